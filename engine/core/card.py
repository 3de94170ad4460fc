"""`Card`, the registry of all cards, and the decorators with which `engine.cards` defines them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple, TypeVar

from engine import names
from engine.core.stack import Step

# What a card does when it is played. Its argument is a `Play`, which cannot be named here: `engine.play` builds on this
# module.
CardFunction = TypeVar("CardFunction", bound=Callable[[Any], None])
# The points of one copy of a card, given all its owner's cards, counted by id.
Points = Callable[[Mapping[str, int]], int]

# The editions of its set that a card is in.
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
    """The definition of one kind of card. Everywhere else in the engine, a card is just its `id`."""

    id: str
    cost: int
    types: tuple[str, ...]
    text: str
    set: str = "base"
    editions: tuple[int, ...] = BOTH
    # False for the basic cards, such as Copper and Province.
    kingdom: bool = True
    # A Treasure's coins. For an Action this is 0, and its coins are in `bonus`.
    coins: int = 0
    # `points` is None for a card that does not score. `fixed_points` is None if the points depend on the deck
    # (Gardens).
    points: Points | None = None
    fixed_points: int | None = 0
    bonus: Bonus = NO_BONUS
    # What playing it does after the `bonus`. None for basic Treasures, and for cards that cannot be played.
    effect: Callable[[Any], None] | None = None
    first_edition_text: str = ""

    # For the move `play_treasures`, which leaves out a Treasure that asks a question, and plays some last (Bank).
    asks: bool = False
    played_last: bool = False

    # Triggers that work while the card is in a hand (Moat), while it is in play (Goons), when this very card is bought,
    # gained or trashed (Mint), and for each of its tokens on a pile (Embargo).
    in_hand: Step | None = None
    in_play: Step | None = None
    itself: Step | None = None
    on_pile: Step | None = None

    # How much less it costs in the Buy phase (Peddler), and why it cannot be bought now, if so (Grand Market). Both
    # functions are given the cards that the active seat has in play.
    buy_phase_discount: Callable[[Sequence["Card"]], int] | None = None
    buy_ban: Callable[[Sequence["Card"]], str | None] | None = None

    # The cards that are also Treasures while this one is in the kingdom, each with its coins (Charlatan).
    makes_treasures: tuple[tuple[str, int], ...] = ()
    # A card type. Each pile of that type starts with one of this card's tokens (Trade Route).
    starts_on_piles: str = ""
    # Whether it needs to know what a seat has gained (Smugglers). Only games with such a card keep track of that.
    remembers_gains: bool = False

    @property
    def name(self) -> str:
        return names.title(self.id)

    @property
    def reaction(self) -> Step | None:
        """None unless the card is a Reaction. This is `in_hand`, under the name that the public API has for it."""
        return self.in_hand

    def text_in(self, edition: int) -> str:
        return self.first_edition_text if edition == 1 and self.first_edition_text else self.text


# Every card, by id. `define` fills this and the tables below.
REGISTRY: Final[dict[str, Card]] = {}
# Facts from the registry that are needed at nearly every move, in tables of their own for speed.
COSTS: Final[dict[str, int]] = {}
TYPES: Final[dict[str, tuple[str, ...]]] = {}
TREASURES: Final[set[str]] = set()
# The Treasures that do nothing but give coins, with their coins.
PLAIN_TREASURES: Final[dict[str, int]] = {}
# The cards that change how a game runs just by being in it. See `engine.core.setup`.
SPECIAL: Final[set[str]] = set()
# The cards that can put tokens on supply piles.
WITH_PILE_TOKENS: Final[set[str]] = set()
# The kinds of token that a seat can have. Each point token scores one point.
POINT_TOKENS: Final = "points"
TOKENS: Final = [POINT_TOKENS]


def define(card: Card) -> None:
    """Add a card to the registry."""
    REGISTRY[card.id] = card
    COSTS[card.id] = card.cost
    TYPES[card.id] = card.types
    if "treasure" in card.types:
        TREASURES.add(card.id)
    if "treasure" in card.types and card.effect is None:
        PLAIN_TREASURES[card.id] = card.coins
    if card.on_pile:
        WITH_PILE_TOKENS.add(card.id)
    listens = card.in_hand or card.in_play or card.itself or card.on_pile
    changes_rules = card.buy_phase_discount or card.buy_ban or card.makes_treasures or card.remembers_gains
    if listens or changes_rules or "duration" in card.types:
        SPECIAL.add(card.id)


def token(name: str) -> str:
    """Declare a kind of token that seats collect."""
    TOKENS.append(name)
    return name


def action(**details: Any) -> Callable[[CardFunction], CardFunction]:
    """Define an Action. The function's name is the card's id, and its docstring is the card's text.

    The arguments are those of `_playable`, and docs/adding-a-card.md explains them.
    """
    return _playable("action", **details)


def treasure(**details: Any) -> Callable[[CardFunction], CardFunction]:
    """Define a Treasure, in the same way as `action` defines an Action."""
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
) -> Callable[[CardFunction], CardFunction]:
    """The decorator behind `action` and `treasure`.

    `cards`, `actions`, `buys` and `coins` are given before the decorated function runs. Any further `fields` are passed
    on to `Card`.
    """
    further_types = {"victory": points, "duration": duration, "attack": attack, "reaction": "in_hand" in fields}

    def decorate(effect: CardFunction) -> CardFunction:
        card_id, text, card_set = _describe(effect)
        names.register(card_id, name, former_id)
        card = Card(
            card_id,
            cost,
            (main_type, *[card_type for card_type, applies in further_types.items() if applies]),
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
    """Define a kingdom card that only scores. The function returns the points of one copy."""

    def decorate(points: Points) -> Points:
        card_id, text, card_set = _describe(points)
        define(Card(card_id, cost, ("victory",), text, card_set, points=points, fixed_points=None))
        return points

    return decorate


def _describe(definition: Callable[..., object]) -> tuple[str, str, str]:
    """A card's id, text and set, from the name, docstring and module of the function that defines it."""
    text = " ".join((definition.__doc__ or "").split())
    return definition.__name__, text, definition.__module__.removeprefix("engine.cards.").partition(".")[0]
