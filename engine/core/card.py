"""What a card is, and the decorators that define one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple, TypeVar

from engine import names
from engine.core.stack import Step

Effect = TypeVar("Effect", bound=Callable[[Any], None])
Points = Callable[[Mapping[str, int]], int]

FIRST: Final = (1,)
SECOND: Final = (2,)
BOTH: Final = (1, 2)


class Bonus(NamedTuple):
    """What a card gives whenever it is played, before anything else that it does."""

    cards: int = 0
    actions: int = 0
    buys: int = 0
    coins: int = 0


NO_BONUS: Final = Bonus()


@dataclass(frozen=True)
class Card:
    """One kind of card. Everywhere else in the engine a card is just its `id`."""

    id: str
    cost: int
    types: tuple[str, ...]
    text: str
    set: str = "base"
    editions: tuple[int, ...] = BOTH
    kingdom: bool = True
    # Of a Treasure. An Action's coins are in its `bonus` alone.
    coins: int = 0
    # Of one copy, given all that its owner has. `fixed_points` is None if that matters.
    points: Points | None = None
    fixed_points: int | None = 0
    bonus: Bonus = NO_BONUS
    effect: Callable[[Any], None] | None = None
    first_edition_text: str = ""

    # How `play_treasures` deals with a Treasure: it leaves out one that asks something, and plays some last.
    asks: bool = False
    played_last: bool = False

    # What it listens for: from a hand, from play, when it is itself gained or trashed, and through a token on a pile.
    in_hand: Step | None = None
    in_play: Step | None = None
    itself: Step | None = None
    on_pile: Step | None = None

    # Both are given the cards that the active seat has in play.
    buy_phase_discount: Callable[[Sequence["Card"]], int] | None = None
    buy_ban: Callable[[Sequence["Card"]], str | None] | None = None

    # What being in the kingdom changes: cards that become Treasures, with their coins, and piles that get a token.
    makes_treasures: tuple[tuple[str, int], ...] = ()
    starts_on_piles: str = ""
    # Whether it asks what a seat has gained, which is noted only in games that need it.
    remembers_gains: bool = False

    @property
    def name(self) -> str:
        return names.title(self.id)

    def text_in(self, edition: int) -> str:
        return self.first_edition_text if edition == 1 and self.first_edition_text else self.text


REGISTRY: Final[dict[str, Card]] = {}
# What the hot paths ask about a card, ready to look up.
COSTS: Final[dict[str, int]] = {}
TYPES: Final[dict[str, tuple[str, ...]]] = {}
TREASURES: Final[set[str]] = set()
# Treasures that do nothing but give coins.
PLAIN_TREASURES: Final[dict[str, int]] = {}
# Cards whose presence a game has to prepare for. See `setup`.
SPECIAL: Final[set[str]] = set()
# The kinds of token that a seat can have. A point token is a point.
POINT_TOKENS: Final = "points"
TOKENS: Final = [POINT_TOKENS]


def define(card: Card) -> None:
    REGISTRY[card.id] = card
    COSTS[card.id] = card.cost
    TYPES[card.id] = card.types
    if "treasure" in card.types:
        TREASURES.add(card.id)
    if "treasure" in card.types and card.effect is None:
        PLAIN_TREASURES[card.id] = card.coins
    listens = card.in_hand or card.in_play or card.itself or card.on_pile
    changes_rules = card.buy_phase_discount or card.buy_ban or card.makes_treasures or card.remembers_gains
    if listens or changes_rules or "duration" in card.types:
        SPECIAL.add(card.id)


def token(name: str) -> str:
    """Declare a kind of token that seats collect."""
    TOKENS.append(name)
    return name


def action(**details: Any) -> Callable[[Effect], Effect]:
    """Define an Action. The function's name is the card's id, and its docstring the card's text. See `_playable`."""
    return _playable("action", **details)


def treasure(**details: Any) -> Callable[[Effect], Effect]:
    """Define a Treasure, in the same way."""
    return _playable("treasure", **details)


def _playable(
    main_type: str,
    *,
    cost: int,
    cards: int = 0,
    actions: int = 0,
    buys: int = 0,
    coins: int = 0,
    points: int = 0,
    attack: bool = False,
    duration: bool = False,
    name: str = "",
    former_id: str = "",
    **fields: Any,
) -> Callable[[Effect], Effect]:
    """`cards`, `actions`, `buys` and `coins` come before the function runs. `fields` are those of `Card`."""
    others = {"victory": points, "duration": duration, "attack": attack, "reaction": "in_hand" in fields}

    def decorate(effect: Effect) -> Effect:
        card_id, text, card_set = _describe(effect)
        names.register(card_id, name, former_id)
        card = Card(
            card_id,
            cost,
            (main_type, *[card_type for card_type, has in others.items() if has]),
            text,
            card_set,
            coins=coins if main_type == "treasure" else 0,
            points=(lambda owned: points) if points else None,
            fixed_points=points,
            bonus=Bonus(cards, actions, buys, coins),
            effect=effect,
            **fields,
        )
        define(card)
        return effect

    return decorate


def victory(*, cost: int) -> Callable[[Points], Points]:
    """Define a Victory card of the kingdom, by the points of one copy given all that its owner has."""

    def decorate(points: Points) -> Points:
        card_id, text, card_set = _describe(points)
        define(Card(card_id, cost, ("victory",), text, card_set, points=points, fixed_points=None))
        return points

    return decorate


def _describe(definition: Callable[..., object]) -> tuple[str, str, str]:
    """The id, the text and the set. A set is a module of `engine.cards`, or a package there."""
    text = " ".join((definition.__doc__ or "").split())
    return definition.__name__, text, definition.__module__.removeprefix("engine.cards.").partition(".")[0]
