"""All that there is to a game at one moment. Data only: the rules are elsewhere."""

from typing import Final

from engine.events import Event
from engine.moves import Decision
from engine.rules import Rules
from engine.stack import Frame

SUPPLY: Final = "supply"
TRASH: Final = "trash"
DECK: Final = "deck"
HAND: Final = "hand"
DISCARD: Final = "discard"
IN_PLAY: Final = "in_play"
SET_ASIDE: Final = "set_aside"
# Set aside for its owner's eyes only. Outside the engine it is a part of `set_aside`.
HELD: Final = "held"

SEAT_ZONES: Final = (DECK, HAND, DISCARD, IN_PLAY, SET_ASIDE, HELD)


class Seat:
    """One player's cards. The hand is kept sorted, and the top of a pile is the end of its list."""

    __slots__ = (
        "deck",
        "discard",
        "hand",
        "held",
        "in_play",
        "number",
        "owned",
        "set_aside",
        "shuffles",
        "turns",
    )

    def __init__(self, number: int) -> None:
        self.number = number
        self.deck: list[str] = []
        self.hand: list[str] = []
        self.discard: list[str] = []
        self.in_play: list[str] = []
        self.set_aside: list[str] = []
        self.held: list[str] = []
        # The zones added up, kept current because bots and scoring ask all the time.
        self.owned: dict[str, int] = {}
        self.turns = 0
        self.shuffles = 0

    def zone(self, name: str) -> list[str]:
        cards: list[str] = getattr(self, name)
        return cards

    def recount(self) -> None:
        self.owned.clear()
        # Sorted, because the order of the keys is public and the order of the cards is not.
        for card in sorted(card for zone in SEAT_ZONES for card in self.zone(zone)):
            self.owned[card] = self.owned.get(card, 0) + 1

    def copy(self) -> "Seat":
        twin = Seat(self.number)
        twin.deck += self.deck
        twin.hand += self.hand
        twin.discard += self.discard
        twin.in_play += self.in_play
        twin.set_aside += self.set_aside
        twin.held += self.held
        twin.owned = self.owned.copy()
        twin.turns = self.turns
        twin.shuffles = self.shuffles
        return twin


class State:
    __slots__ = (
        "actions",
        "active",
        "buys",
        "coins",
        "end",
        "events",
        "kingdom",
        "phase",
        "question",
        "resigned",
        "rules",
        "seats",
        "seed",
        "shielded",
        "stack",
        "supply",
        "trash",
        "triggers",
        "waiting_on",
    )

    def __init__(
        self, rules: Rules, kingdom: tuple[str, ...], seed: str, supply: dict[str, int], seats: list[Seat]
    ) -> None:
        self.rules = rules
        self.kingdom = kingdom
        self.seed = seed
        self.supply = supply
        self.seats = seats
        self.trash: list[str] = []
        # In the order in which they left.
        self.resigned: tuple[int, ...] = ()
        self.end: str | None = None

        self.active = seats[0]
        self.phase = "action"
        self.actions = 1
        self.buys = 1
        self.coins = 0
        # Frames that run when the named card is next played this turn.
        self.triggers: tuple[tuple[str, Frame], ...] = ()

        self.stack: list[Frame] = []
        # The decision of the stack's top frame. With none, the active seat is asked for its next move.
        self.question: Decision | None = None
        # The seat that must answer that or move, and None once the game is over.
        self.waiting_on: int | None = 0
        # The seats that the Attack being played cannot touch.
        self.shielded: tuple[int, ...] = ()

        # Where events go. A simulation leaves it out, and none are made.
        self.events: list[Event] | None = None

    def ask_next(self) -> None:
        """Bring `question` and `waiting_on` up to date with the stack, the active seat and the end."""
        self.question = question = self.stack[-1].decision if self.stack else None
        self.waiting_on = question.seat if question is not None else self.active.number if self.end is None else None

    def others(self) -> list[Seat]:
        """The seats that are still playing, in turn order from the active seat's left."""
        number = self.active.number
        around = self.seats[number + 1 :] + self.seats[:number]
        return [seat for seat in around if seat.number not in self.resigned]

    def copy(self) -> "State":
        twin = State(self.rules, self.kingdom, self.seed, self.supply.copy(), [s.copy() for s in self.seats])
        twin.trash += self.trash
        twin.resigned = self.resigned
        twin.end = self.end
        twin.active = twin.seats[self.active.number]
        twin.phase = self.phase
        twin.actions = self.actions
        twin.buys = self.buys
        twin.coins = self.coins
        twin.triggers = self.triggers
        twin.stack += self.stack
        twin.question = self.question
        twin.waiting_on = self.waiting_on
        twin.shielded = self.shielded
        return twin
