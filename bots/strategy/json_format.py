"""Reads and checks a strategy in the project's own format, which is JSON."""

from collections.abc import Mapping
from typing import Final

from bots.strategy.rules import MAX_ENTRIES, MAX_NUMBER, Rule, Strategy
from bots.strategy.terms import Chain, Measure, Number, Term
from engine import CARDS
from engine.formats.json_node import Node
from engine.names import title

# The fields of an `if` that is an object, each with its measure and how that must compare with the limit. These take a
# limit for each of several cards, such as {"province": 4}.
_LIMITS_BY_CARD: Final[Mapping[str, tuple[str, str]]] = {
    "supply_at_most": ("supply", "<="),
    "supply_at_least": ("supply", ">="),
    "own_at_least": ("own", ">="),
    "own_at_most": ("own", "<="),
}
# These take one number.
_LIMITS: Final[Mapping[str, tuple[str, str]]] = {
    "own_fewer_than": ("own", "<"),
    "money_over": ("money", ">"),
    "turn_at_least": ("turn", ">="),
    "turn_at_most": ("turn", "<="),
}


def read_json(data: object, default_name: str) -> Strategy:
    root = Node(data).only("name", "buy", "play", "discard", "trash", "avoid_losing_buy")
    play, discard, trash = (root[field].default([]).items(0, MAX_ENTRIES) for field in ("play", "discard", "trash"))
    buy = root["buy"].items(at_most=MAX_ENTRIES)
    return Strategy(
        name=root["name"].default(default_name).text(),
        buy=tuple(map(_read_rule, buy)),
        play=tuple(map(_read_play, play)) if root["play"].present else None,
        discard=tuple(map(_read_entry, discard)),
        trash=tuple(map(_read_entry, trash)) if root["trash"].present else None,
        avoid_losing_buy=root["avoid_losing_buy"].default(False).boolean(),
        # A file that has none of these may have been written for release 0.1.0, and a seed must keep its games.
        uses_tactics=root["trash"].present
        or any(isinstance(rule["if"].value, str) for rule in buy)
        or any(isinstance(entry.value, dict) for entry in play + discard),
    )


def _card(node: Node) -> str:
    return node.name(CARDS, "card")


def _read_play(entry: Node) -> Rule:
    rule = _read_entry(entry)
    if "action" not in CARDS[rule.card].types:
        entry.refuse("invalid", f"{title(rule.card)} is no Action. Treasures are always played.")
    return rule


def _read_entry(entry: Node) -> Rule:
    """A rule, or just the name of a card."""
    return _read_rule(entry) if isinstance(entry.value, dict) else Rule(_card(entry))


def _read_rule(rule: Node) -> Rule:
    card, condition = _card(rule.only("card", "if")["card"]), rule["if"].default({})
    if isinstance(condition.value, str):
        # Imported here, so that only a program that reads an expression takes the time to load a parser.
        from bots.strategy.expressions import read_expression

        return Rule(card, read_expression(condition.text(), condition.path))
    if not isinstance(condition.value, dict):
        condition.refuse("invalid", 'Expected an expression, such as "coins >= 8", or an object.')
    return Rule(card, _read_limits(condition, card))


def _read_limits(condition: Node, card: str) -> tuple[Term, ...]:
    terms = []
    for key, value in condition.only(*_LIMITS_BY_CARD, *_LIMITS).entries():
        if key.text() in _LIMITS:
            name, relation = _LIMITS[key.text()]
            limits = [(Measure(name, (card,) if name == "own" else ()), value)]
        else:
            name, relation = _LIMITS_BY_CARD[key.text()]
            limits = [(Measure(name, (_card(subject),)), limit) for subject, limit in value.entries()]
        terms += [
            Chain((measure, Number(float(limit.integer(0, MAX_NUMBER)))), (relation,)) for measure, limit in limits
        ]
    return tuple(terms)
