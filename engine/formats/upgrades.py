"""Converts a saved game from each earlier format to the next. `loading.load` applies these one after another."""

from collections.abc import Callable
from typing import Any, Final

from engine import intents

Saved = dict[str, Any]

# Format 1 stored no intents. A question's intent is looked up by its kind and source, or else by its kind alone.
_INTENTS: Final = {
    ("discard", "cellar"): intents.SWAP_WEAK,
    ("discard", "sentry"): intents.SWAP_WEAK,
    ("discard", "spy"): intents.HARM_TARGET,
    ("trash", "mine"): intents.TRADE,
    ("trash", "moneylender"): intents.CASH_IN,
    ("trash", "remodel"): intents.TRADE,
    ("trash", "thief"): intents.HARM_TARGET,
    ("topdeck", "artisan"): intents.SAVE_FOR_LATER,
    ("topdeck", "bureaucrat"): intents.LOSE_WORST,
    "discard": intents.LOSE_WORST,
    "trash": intents.LOSE_WORST,
    "topdeck": intents.KEEP_BEST,
    "gain": intents.GAIN_BEST,
    "play": intents.PLAY_BEST,
    "set_aside": intents.SWAP_WEAK,
    "option": intents.PICK_BONUS,
    "react": intents.USE_EFFECT,
}
# The steps that format 2 has replaced, each with the name and arguments of its successor.
_NEW_STEPS: Final[dict[str, list[object]]] = {
    "offer_reaction": ["begin_responding"],
    "react": ["use_chosen_effect"],
    "play_twice": ["play_chosen", "hand", 2],
    "return_in_order": ["put_back", "held"],
}
# A frame that starts with one of these belongs to an Attack that is waiting for Reactions.
_ATTACK_STEPS: Final = ("offer_reaction", "react", "take_effect")


def _from_format_1(old: Saved) -> Saved:
    """Format 1 had only the Base set. An Attack's Reactions become a window, and Merchant's triggers effects."""
    active = old["active"]
    new = {key: value for key, value in old.items() if key not in ("triggers", "shielded")}
    new["stack"] = [_frame_from_format_1(frame, active) for frame in old["stack"]]
    new["effects"] = [
        [frame["card"], active, active, 0, ["coin_for_first_silver"], "this_turn"] for _, frame in old["triggers"]
    ]
    new["moments"] = [
        {"kind": "attack", "seat": active, "card": frame["card"], "safe": old["shielded"]}
        for frame in old["stack"]
        if frame["steps"] == [["take_effect"]]
    ]
    return new | {"format": 2}


def _frame_from_format_1(old: Saved, active: int) -> Saved:
    new = {
        "steps": [_step_from_format_1(*step) for step in old["steps"]],
        "card": old["card"],
        "player": active,
        "seat": old["seat"],
        "chosen": old["chosen"],
    }
    if old["steps"][0][0] in _ATTACK_STEPS:
        new["moment"] = 0
    if (decision := old.get("decision")) is not None:
        kind = decision["kind"]
        intent = _INTENTS.get((kind, decision["source"])) or _INTENTS[kind]
        new["decision"] = decision | {"options": old["options"], "intent": intent}
        if old["among"]:
            new["listed_by"] = ["possible_effects"] if kind == "react" else ["among", *old["among"]]
    return new


def _step_from_format_1(name: str, *arguments: object) -> list[object]:
    if name == "play_again":
        # Format 1 had no play ids, so this gets 0. Of the Base cards only Feast uses its play id, to trash itself,
        # and it has done that before any game could be saved.
        return [name, *arguments, 0]
    return _NEW_STEPS.get(name, [name, *arguments])


# By the format that each converts from.
UPGRADES: Final[dict[int, Callable[[Saved], Saved]]] = {1: _from_format_1}
