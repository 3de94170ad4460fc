"""All that there is to a game at one moment. Data only: the rules are elsewhere."""

from typing import Final, NamedTuple

from engine.core.setup import Setup, setup_for
from engine.core.stack import NO_MOMENT, Frame, Step
from engine.core.triggers import TRIGGERS, Trigger
from engine.core.zones import DECK, DISCARD, HAND, HELD, IN_PLAY, SET_ASIDE
from engine.events import Event
from engine.moves import Decision
from engine.rules import REVISION, Rules

HAND_SIZE: Final = 5

# How long an effect waits: to the end of this turn, or to the start of its owner's next.
THIS_TURN: Final = "this_turn"
NEXT_TURN: Final = "next_turn"


class Seat:
    """One player's cards. The hand is kept sorted, and the top of a pile is the end of its list."""

    __slots__ = (
        "deck", "discard", "gained", "hand", "held", "in_play", "number", "owned", "picked", "piles", "play_ids",
        "set_aside", "shuffles", "tokens", "turns",
    )  # fmt: skip

    def __init__(self, number: int) -> None:
        self.number = number
        self.deck: list[str] = []
        self.hand: list[str] = []
        self.discard: list[str] = []
        self.in_play: list[str] = []
        # The ids of the cards in play, by their place there. Plain Treasures need none.
        self.play_ids: dict[int, int] = {}
        self.set_aside: list[str] = []
        self.held: list[str] = []
        # The zones that cards declare, such as mats, as far as they have been used.
        self.piles: dict[str, list[str]] = {}
        # Cards of the hand that the seat has chosen in secret, and that are yet to leave it.
        self.picked: tuple[str, ...] = ()
        self.tokens: dict[str, int] = {}
        # In its present or last turn, if the game remembers gains.
        self.gained: tuple[str, ...] = ()
        # The zones added up, kept current because bots and scoring ask all the time.
        self.owned: dict[str, int] = {}
        self.turns = 0
        self.shuffles = 0

    def zone(self, name: str) -> list[str]:
        if name == HAND:
            return self.hand
        if name == DISCARD:
            return self.discard
        if name == DECK:
            return self.deck
        if name == IN_PLAY:
            return self.in_play
        if name == SET_ASIDE:
            return self.set_aside
        return self.held if name == HELD else self.piles.setdefault(name, [])

    def recount(self) -> None:
        self.owned.clear()
        cards = self.deck + self.hand + self.discard + self.in_play + self.set_aside + self.held
        for pile in self.piles.values():
            cards += pile
        # Sorted, because the order of the keys is public and the order of the cards is not.
        for card in sorted(cards):
            self.owned[card] = self.owned.get(card, 0) + 1

    def copy(self) -> "Seat":
        twin = Seat(self.number)
        twin.deck += self.deck
        twin.hand += self.hand
        twin.discard += self.discard
        twin.in_play += self.in_play
        twin.play_ids.update(self.play_ids)
        twin.set_aside += self.set_aside
        twin.held += self.held
        for name, cards in self.piles.items():
            twin.piles[name] = cards[:]
        twin.picked = self.picked
        twin.tokens.update(self.tokens)
        twin.gained = self.gained
        twin.owned = self.owned.copy()
        twin.turns = self.turns
        twin.shuffles = self.shuffles
        return twin


class Effect:
    """A step that waits for its moment. `owner` has set it up with a play of `card`, and it concerns `seat`.

    That copy of the card stays in play while an effect that lasts to the `NEXT_TURN` cites its `play_id`.
    """

    __slots__ = ("card", "lasts", "owner", "play_id", "seat", "step", "trigger")

    def __init__(self, card: str, owner: int, seat: int, play_id: int, step: Step, lasts: str) -> None:
        self.card = card
        self.owner = owner
        self.seat = seat
        self.play_id = play_id
        self.step = step
        self.lasts = lasts
        self.trigger: Trigger = TRIGGERS[step[0]]


class Moment:
    """Something that `seat` has done or met with `card`, for as long as effects may respond to it."""

    __slots__ = (
        "bought",
        "card",
        "due",
        "kind",
        "origin",
        "place",
        "play_id",
        "safe",
        "seat",
        "shuffles",
        "used",
        "zone",
    )

    def __init__(self, kind: str, seat: int, card: str = "", play_id: int = 0) -> None:
        self.kind = kind
        self.seat = seat
        self.card = card
        self.play_id = play_id
        # The compulsory effects that are still to happen, the oldest first.
        self.due: tuple[Effect, ...] = ()
        # The optional ones that the seat now responding has used, by card.
        self.used: tuple[str, ...] = ()
        # Of an Attack: the seats that it cannot touch.
        self.safe: tuple[int, ...] = ()
        # Of a gain: where the card came from, and where it lies. Its `zone` is empty once an effect has moved it.
        self.bought = False
        self.origin = ""
        self.zone = ""
        self.place = 0
        self.shuffles = 0

    def copy(self) -> "Moment":
        twin = Moment(self.kind, self.seat, self.card, self.play_id)
        twin.due, twin.used, twin.safe = self.due, self.used, self.safe
        twin.bought, twin.origin = self.bought, self.origin
        twin.zone, twin.place, twin.shuffles = self.zone, self.place, self.shuffles
        return twin


class Notes(NamedTuple):
    """What cards have changed about this turn."""

    # Pairs of a type (None for every card) and how much less it costs.
    discounts: tuple[tuple[str | None, int], ...] = ()
    # Pairs of a card at work and a card that was named for it.
    named: tuple[tuple[str, str], ...] = ()
    cannot_buy: tuple[str, ...] = ()
    gained_in_buy_phase: tuple[str, ...] = ()
    next_hand_size: int = HAND_SIZE
    # The ids of plays that this turn's clean-up leaves in play, though no effect waits.
    kept_in_play: tuple[int, ...] = ()


NO_NOTES: Final = Notes()


class State:
    __slots__ = (
        "actions", "active", "buys", "coins", "disclosed", "effects", "end", "events", "extra", "extra_turns",
        "kingdom", "last_play_id", "moments", "notes", "phase", "pile_tokens", "played", "question", "repeats",
        "resigned", "revision", "rules", "seats", "seed", "setup", "simple", "stack", "supply", "trash", "waiting_on",
    )  # fmt: skip

    def __init__(
        self,
        rules: Rules,
        kingdom: tuple[str, ...],
        seed: str,
        supply: dict[str, int],
        seats: list[Seat],
        setup: Setup,
    ) -> None:
        self.rules = rules
        self.revision = REVISION
        self.kingdom = kingdom
        self.seed = seed
        self.setup = setup
        self.supply = supply
        # By the card whose tokens they are, and then by pile. No count is 0.
        self.pile_tokens: dict[str, dict[str, int]] = {}
        self.seats = seats
        self.trash: list[str] = []
        # In the order in which they left.
        self.resigned: tuple[int, ...] = ()
        self.end: str | None = None

        self.active = seats[0]
        self.extra = False
        self.phase = "action"
        self.actions = 1
        self.buys = 1
        self.coins = 0
        # By the active seat in this turn, repeats included.
        self.played: list[str] = []
        self.notes = NO_NOTES
        # The seats that are to take an extra turn, the next first.
        self.extra_turns: tuple[int, ...] = ()

        self.effects: tuple[Effect, ...] = ()
        # Pairs of ids: a play that has repeated a Duration stays in play as long as that does.
        self.repeats: tuple[tuple[int, int], ...] = ()
        self.last_play_id = 0
        # The set-up is simple, and this turn has no effects and no notes.
        self.simple = setup.simple

        self.stack: list[Frame] = []
        # The stack's frames refer to these by index. See `open_moments`.
        self.moments: list[Moment] = []
        # The decision of the stack's top frame. With none, the active seat is asked for its next move.
        self.question: Decision | None = None
        # The seat that must answer that or move, and None once the game is over.
        self.waiting_on: int | None = 0

        # Whether the latest move may have shown its maker something hidden.
        self.disclosed = False
        # Where events go. A simulation leaves it out, and none are made.
        self.events: list[Event] | None = None

    def ask_next(self) -> None:
        """Bring `question` and `waiting_on` up to date with the stack, the active seat and the end."""
        question = self.stack[-1].question if self.stack else None
        if question is not None:
            self.question, self.waiting_on = question.decision, question.decision.seat
        else:
            self.question, self.waiting_on = None, self.active.number if self.end is None else None

    def open_moments(self) -> list[int]:
        """The indexes of those that a frame still refers to. The others are over, and only keep their places."""
        cited = {index for frame in self.stack for index in (frame.cause.moment, frame.cause.gain)}
        return sorted(cited - {NO_MOMENT})

    def prepare(self) -> None:
        """Work the set-up out anew, from all the cards that a position or a saved game has brought."""
        owned = [card for seat in self.seats for card in seat.owned]
        self.setup = setup_for(self.kingdom, [*owned, *self.trash, *self.pile_tokens])
        self.simple = self.setup.simple and not self.effects and self.notes == NO_NOTES
        self.ask_next()

    def others(self, seat: Seat) -> list[Seat]:
        """The other seats that are still playing, in turn order from this one's left."""
        around = self.seats[seat.number + 1 :] + self.seats[: seat.number]
        return [other for other in around if other.number not in self.resigned] if self.resigned else around

    def copy(self) -> "State":
        seats = [seat.copy() for seat in self.seats]
        twin = State(self.rules, self.kingdom, self.seed, self.supply.copy(), seats, self.setup)
        twin.revision = self.revision
        for card, piles in self.pile_tokens.items():
            twin.pile_tokens[card] = piles.copy()
        twin.trash += self.trash
        twin.resigned = self.resigned
        twin.end = self.end
        twin.active = seats[self.active.number]
        twin.extra = self.extra
        twin.phase = self.phase
        twin.actions = self.actions
        twin.buys = self.buys
        twin.coins = self.coins
        twin.played += self.played
        twin.notes = self.notes
        twin.extra_turns = self.extra_turns
        twin.effects = self.effects
        twin.repeats = self.repeats
        twin.last_play_id = self.last_play_id
        twin.simple = self.simple
        twin.stack += self.stack
        twin.moments += [moment.copy() for moment in self.moments]
        twin.question = self.question
        twin.waiting_on = self.waiting_on
        return twin
