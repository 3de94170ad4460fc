"""The values that string fields of responses can have, for the OpenAPI document."""

from engine import CARDS, IllegalMove
from engine.core.zones import MATS
from engine.narration import SENTENCES

CARD_TYPES = sorted({card_type for card in CARDS.values() for card_type in card.types})
HOLDERS = ["player", "bot", "open", "recorded"]
PHASES = ["action", "treasure", "buy"]
DECISION_KINDS = [
    "turn", "discard", "trash", "gain", "topdeck", "play", "react", "set_aside", "option",
    "order", "name", "pass", "reveal", "return", "bury", "take",
]  # fmt: skip
ZONES = ["supply", "deck", "hand", "in_play", "set_aside", "discard", "trash", *MATS]
ENDS = ["provinces", "colonies", "piles", "turn_limit", "resignation"]
MOMENTS = ["turn_start", "attack", "played", "bought", "gained", "trashed", "turn_end"]
EFFECT_TIMES = ["next_turn", "until_next_turn", "this_turn"]
EVENT_TYPES = [kind for kind in SENTENCES if isinstance(kind, str)]
REFUSALS = [refusal.code for refusal in IllegalMove.__subclasses__()]
