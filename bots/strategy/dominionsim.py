"""Reads and checks a bot in the XML format of the simulator DominionSim."""

import math
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import Final, NoReturn

from bots.strategy import dominionsim_names as names
from bots.strategy.measures import OF_CARDS
from bots.strategy.rules import MAX_ENTRIES, Rule, Strategy
from bots.strategy.terms import Chain, Measure, Number, Term
from bots.strategy.xml_tree import Element, parse_xml
from engine import CARDS, InvalidInput
from engine.names import MAX_LENGTH, look_up, quote, to_id

# The elements that each element may hold. The others hold none.
_CHILDREN: Final[Mapping[str, tuple[str, ...]]] = {
    "playerCollection": ("player",),
    "player": ("type", "board", "start_state", "buy"),
    "buy": ("condition",),
    "condition": ("left", "operator", "right", "extra_operation"),
}
# What DominionSim writes for a setting that is not in use.
_UNSET: Final = ("", "0", "false", "standard")
# What it writes for a line break in a description.
_LINE_BREAK: Final = "XXXX"


def read_xml(text: str, default_name: str, player_name: str | None) -> Strategy:
    """The strategy of the file's only bot, or of the one with that name. The other bots are not checked."""
    player = _pick_player(parse_xml(text), player_name)
    _check_children(player, "")
    buys = _at_most(player.all("buy"), "buy")
    rules = tuple(_read_rule(buy, f"buy.{index}") for index, buy in enumerate(buys))
    labels = {to_id(_attribute(label, "name", "type")) for label in _at_most(player.all("type"), "type")}
    board, unknown_on_board = _read_board(player)
    # DominionSim puts every card that a condition names into the supply.
    counted = [card for rule in rules for condition in rule.conditions for card in _cards_named_in(condition)]
    return Strategy(
        name=player.attributes.get("name", "").strip() or default_name,
        description=player.attributes.get("description", "").replace(_LINE_BREAK, "\n").strip(),
        buy=rules,
        avoid_losing_buy=True,
        uses_tactics=True,
        suggested=tuple(card for card in dict.fromkeys(counted + board) if CARDS[card].kingdom),
        colonies="colony" in [*labels, *board, *(rule.card for rule in rules)],
        ignored=(*_hints(player), *unknown_on_board),
    )


def _pick_player(root: Element, name: str | None) -> Element:
    if root.tag not in ("player", "playerCollection"):
        _refuse(root, "", "invalid", f"Expected <player> or <playerCollection>, not {quote(root.tag)}.")
    if root.tag == "playerCollection":
        _check_children(root, "")
    players = [root] if root.tag == "player" else root.children
    known = [player.attributes.get("name", "") for player in players]
    if not players:
        _refuse(root, "", "required", "The collection has no <player>.")
    if name is not None:
        return players[known.index(_one_of(root, "", name, known, "bot"))]
    if len(players) > 1:
        detail = (
            f"The file has {len(players)} bots. Pick one by adding # and its name, such as {quote('#' + known[0])}."
        )
        raise InvalidInput("", "required", detail)
    return players[0]


def _read_rule(buy: Element, field: str) -> Rule:
    _check_children(buy, field)
    conditions = _at_most(buy.all("condition"), f"{field}.condition")
    return Rule(
        _card(buy, field, _attribute(buy, "name", field)),
        tuple(_read_condition(condition, f"{field}.condition.{index}") for index, condition in enumerate(conditions)),
    )


def _read_condition(condition: Element, field: str) -> Term:
    _check_children(condition, field)
    parts: dict[str, Element] = {}
    for part in condition.children:
        _check_children(part, field)
        if parts.setdefault(part.tag, part) is not part:
            _refuse(part, field, "unique", f"A condition has only one <{part.tag}>.")
    for tag in ("left", "operator", "right"):
        if tag not in parts:
            _refuse(condition, field, "required", f"The condition has no <{tag}>.")
    left, right = _read_side(parts["left"], field), _read_side(parts["right"], field)
    if extra := parts.get("extra_operation"):
        right = Chain((right, _number(extra, field)), (_operator(extra, field, names.ARITHMETIC),))
    return Chain((left, right), (_operator(parts["operator"], field, names.COMPARISONS),))


def _read_side(side: Element, field: str) -> Term:
    name = _one_of(side, field, _attribute(side, "type", field), [names.CONSTANT, *names.MEASURES], "measure")
    if name == names.CONSTANT:
        return _number(side, field)
    cards: tuple[str, ...] = ()
    if name == names.MEASURE_OF_GROUP:
        cards = names.CARD_TYPES[_one_of(side, field, _attribute(side, "attribute", field), names.CARD_TYPES, "type")]
    elif names.MEASURES[name][0] in OF_CARDS:
        cards = (_card(side, field, _attribute(side, "attribute", field)),)
    measures = tuple(Measure(measure, cards) for measure in names.MEASURES[name])
    return measures[0] if len(measures) == 1 else Chain(measures, ("-",))


def _cards_named_in(term: Term) -> list[str]:
    if isinstance(term, Chain):
        return [card for inner in term.terms for card in _cards_named_in(inner)]
    return list(term.cards) if isinstance(term, Measure) and len(term.cards) == 1 else []


def _read_board(player: Element) -> tuple[list[str], list[str]]:
    """The cards that the bot suggests, and a warning for each that this game does not have."""
    cards, warnings = [], []
    listed = [
        (board, name.strip())
        for board in _at_most(player.all("board"), "board")
        for name in board.attributes.get("contents", "").split(",")
        if name.strip()
    ]
    _at_most([board for board, _ in listed], "board")
    for board, name in listed:
        try:
            cards.append(_card(board, "board", name))
        except InvalidInput as error:
            warnings.append(f"{error} It is left out.")
    return cards, warnings


def _hints(player: Element) -> Iterator[str]:
    """A warning for each thing that the file asks for, besides its buy rules and its kingdom."""
    for label in player.all("type"):
        if to_id(name := label.attributes["name"]) in map(to_id, names.HINT_LABELS):
            yield f"type: At {label.place}: The hint {quote(name)} is not followed."
    for start in player.all("start_state")[:1]:
        yield f"start_state: At {start.place}: This is not followed. The bot starts with the usual cards."
    settings = [("board", board, "contents") for board in player.all("board")]
    settings += [(f"buy.{index}", buy, "name") for index, buy in enumerate(player.all("buy"))]
    for field, element, followed in settings:
        hints = [
            f"{key}={value}" for key, value in element.attributes.items() if key != followed and value not in _UNSET
        ]
        if hints:
            yield f"{field}: At {element.place}: The hint {quote(' '.join(hints))} is not followed."


def _operator(element: Element, field: str, known: Mapping[str, str]) -> str:
    return known[_one_of(element, field, _attribute(element, "type", field), known, "operator")]


def _number(element: Element, field: str) -> Number:
    typed = _attribute(element, "attribute", field)
    try:
        number = float(typed)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        _refuse(element, field, "invalid", f"Expected a number, such as 2.5, not {quote(typed)}.")
    return Number(number)


def _card(element: Element, field: str, typed: str) -> str:
    try:
        return look_up(typed.replace("$", "'"), CARDS, "card")
    except InvalidInput as error:
        _refuse(element, field, error.code, error.detail)


def _one_of(element: Element, field: str, typed: str, known: Collection[str], noun: str) -> str:
    """The name among `known` that was typed, in whichever case."""
    if typed in known:
        return typed
    by_id = {to_id(name[:MAX_LENGTH]): name for name in reversed(list(known))}
    if (typed_id := to_id(typed[:MAX_LENGTH])) not in by_id:
        (nearest,) = get_close_matches(typed_id, by_id, n=1, cutoff=0)
        detail = f"There is no {noun} called {quote(typed)}. Did you mean {quote(by_id[nearest])}?"
        _refuse(element, field, "unknown_name", detail)
    return by_id[typed_id]


def _attribute(element: Element, name: str, field: str) -> str:
    if name not in element.attributes:
        _refuse(element, field, "required", f'<{element.tag}> needs {name}="…".')
    return element.attributes[name]


def _check_children(element: Element, field: str) -> None:
    allowed = _CHILDREN.get(element.tag, ())
    for child in element.children:
        if child.tag not in allowed:
            nearest = get_close_matches(child.tag[:MAX_LENGTH], allowed, n=1, cutoff=0)
            advice = f" Did you mean {nearest[0]!r}?" if nearest else ""
            _refuse(child, field, "unknown_field", f"<{element.tag}> has no element {quote(child.tag)}.{advice}")


def _at_most(elements: list[Element], field: str) -> list[Element]:
    if len(elements) > MAX_ENTRIES:
        _refuse(elements[MAX_ENTRIES], field, "max_length", f"Expected at most {MAX_ENTRIES}, not {len(elements)}.")
    return elements


def _refuse(element: Element, field: str, code: str, detail: str) -> NoReturn:
    raise InvalidInput(field, code, f"At {element.place}: {detail}") from None
