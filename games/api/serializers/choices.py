"""The values of the open strings that no model or table of the engine lists."""

from engine import CARDS, IllegalMove
from games.services.narration import SENTENCES

CARD_TYPES = sorted({card_type for card in CARDS.values() for card_type in card.types})
SETS = sorted({card.set for card in CARDS.values()})
HOLDERS = ["player", "bot", "open"]
PHASES = ["action", "treasure", "buy"]
DECISION_KINDS = ["turn", "discard", "trash", "gain", "topdeck", "play", "react", "set_aside", "option"]
ZONES = ["supply", "deck", "hand", "in_play", "set_aside", "discard", "trash"]
ENDS = ["provinces", "piles", "turn_limit", "resignation"]
EVENT_TYPES = [kind for kind in SENTENCES if isinstance(kind, str)]
REFUSALS = [refusal.code for refusal in IllegalMove.__subclasses__()]
