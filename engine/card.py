"""What a card is, and the decorators that define one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from engine.names import title

if TYPE_CHECKING:
    from engine.play import Play
    from engine.stack import Step

Effect = Callable[["Play"], None]
Points = Callable[[Mapping[str, int]], int]


@dataclass(frozen=True)
class Card:
    """One kind of card. Everywhere else in the engine a card is just its `id`."""

    id: str
    cost: int
    types: tuple[str, ...]
    text: str
    set: str = "base"
    editions: tuple[int, ...] = (1, 2)
    kingdom: bool = True
    coins: int = 0
    points: Points | None = None
    effect: Effect | None = None
    reaction: "Step | None" = None

    @property
    def name(self) -> str:
        return title(self.id)


REGISTRY: Final[dict[str, Card]] = {}
# What the hot paths ask about a card, ready to look up.
COSTS: Final[dict[str, int]] = {}
ACTIONS: Final[dict[str, Effect]] = {}
TREASURES: Final[dict[str, int]] = {}


def define(card: Card) -> None:
    REGISTRY[card.id] = card
    COSTS[card.id] = card.cost
    if card.effect is not None:
        ACTIONS[card.id] = card.effect
    if "treasure" in card.types:
        TREASURES[card.id] = card.coins


def action(
    *, cost: int, editions: tuple[int, ...] = (1, 2), attack: bool = False, reaction: "Step | None" = None
) -> Callable[[Effect], Effect]:
    """Define an Action. The function's name is the card's id, and its docstring the card's text."""

    def decorate(effect: Effect) -> Effect:
        types = ("action",) + ("attack",) * attack + ("reaction",) * (reaction is not None)
        name, text, card_set = _describe(effect)
        define(Card(name, cost, types, text, card_set, editions, effect=effect, reaction=reaction))
        return effect

    return decorate


def victory(*, cost: int) -> Callable[[Points], Points]:
    """Define a Victory card of the kingdom, by the points of one copy given all that its owner has."""

    def decorate(points: Points) -> Points:
        name, text, card_set = _describe(points)
        define(Card(name, cost, ("victory",), text, card_set, points=points))
        return points

    return decorate


def _describe(definition: Callable[..., object]) -> tuple[str, str, str]:
    text = " ".join((definition.__doc__ or "").split())
    return definition.__name__, text, definition.__module__.rpartition(".")[2]
