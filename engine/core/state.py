"""`State`, which holds everything about one game, and its parts. This is data only: the rules are elsewhere."""

from typing import Final, NamedTuple

from engine.core.setup import Setup, setup_for
from engine.core.stack import NO_MOMENT, Frame, Step
from engine.core.triggers import TRIGGERS, Trigger
from engine.core.zones import DECK, DISCARD, HAND, HELD, IN_PLAY, SET_ASIDE
from engine.events import Event
from engine.moves import Decision
from engine.rules import REVISION, Rules

HAND_SIZE: Final = 5

# How long an effect waits: until the end of this turn, or until the start of its owner's next turn.
THIS_TURN: Final = "this_turn"
NEXT_TURN: Final = "next_turn"


class Seat:
    """One player's cards. The hand is kept sorted, and the top of a pile is the end of its list."""

    __slots__ = (
        "deck",
        "discard",
        "extra_zones",
        "gained",
        "hand",
        "held",
        "in_play",
        "number",
        "owned",
        "picked",
        "play_ids",
        "set_aside",
        "shuffles",
        "tokens",
        "top_known_to_all",
        "top_known_to_owner",
        "turns",
    )  # fmt: skip

    def __init__(self, number: int) -> None:
        self.number = number
        self.deck: list[str] = []
        self.hand: list[str] = []
        self.discard: list[str] = []
        self.in_play: list[str] = []
        # The play id of each card in play, by its index in `in_play`. Treasures that only give coins may have none.
        self.play_ids: dict[int, int] = {}
        # Cards that an effect is working on: face up in `set_aside`, and seen only by their owner in `held`.
        self.set_aside: list[str] = []
        self.held: list[str] = []
        # The zones that particular cards bring, such as the Island mat, by name. Each is added when first used.
        self.extra_zones: dict[str, list[str]] = {}
        # Cards that the seat has chosen in secret, and that are still in its hand (Masquerade).
        self.picked: tuple[str, ...] = ()
        self.tokens: dict[str, int] = {}
        # The cards that it has gained in its present or last turn. Kept only if `Setup.remembers_gains`.
        self.gained: tuple[str, ...] = ()
        # How many of each card it has in all zones together. Kept up to date, because bots and scoring ask often.
        self.owned: dict[str, int] = {}
        # How many turns it has finished, not counting extra turns.
        self.turns = 0
        # How often it has shuffled. This is part of the key for its next shuffle.
        self.shuffles = 0
        # How many cards on top of the deck are known. See `memory`.
        self.top_known_to_owner = 0
        self.top_known_to_all = 0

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
        return self.held if name == HELD else self.extra_zones.setdefault(name, [])

    def recount(self) -> None:
        """Work `owned` out anew from the zones."""
        self.owned.clear()
        cards = self.deck + self.hand + self.discard + self.in_play + self.set_aside + self.held
        for pile in self.extra_zones.values():
            cards += pile
        # Sorted, because players can see the order of the keys, which must not give away the order of the cards.
        for card in sorted(cards):
            self.owned[card] = self.owned.get(card, 0) + 1

    def copy(self) -> "Seat":
        clone = Seat(self.number)
        clone.deck += self.deck
        clone.hand += self.hand
        clone.discard += self.discard
        clone.in_play += self.in_play
        clone.play_ids.update(self.play_ids)
        clone.set_aside += self.set_aside
        clone.held += self.held
        for name, cards in self.extra_zones.items():
            clone.extra_zones[name] = cards[:]
        clone.picked = self.picked
        clone.tokens.update(self.tokens)
        clone.gained = self.gained
        clone.owned = self.owned.copy()
        clone.turns = self.turns
        clone.shuffles = self.shuffles
        clone.top_known_to_owner = self.top_known_to_owner
        clone.top_known_to_all = self.top_known_to_all
        return clone


class Effect:
    """A trigger that waits for its moment. `owner` has set it up by playing `card`, and it acts on `seat`.

    `lasts` is `THIS_TURN` or `NEXT_TURN`. While an effect lasts to the next turn, the copy of the card with its
    `play_id` stays in play. A window also makes short-lived effects from listeners, and for those `lasts` is the
    listener's place, such as `HAND`.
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
    """Something that has happened to `seat`, such as gaining `card`. It is kept while cards may respond to it.

    The moment of a gain is also the *handle* on the gained card: it records where that very copy lies, so that
    Watchtower can move it. The handle stops working once the card has been moved or shuffled away.
    """

    __slots__ = (
        "bought", "card", "due", "kind", "origin", "place", "play_id", "seat", "shuffles", "unaffected", "used", "zone",
    )  # fmt: skip

    def __init__(self, kind: str, seat: int, card: str = "", play_id: int = 0) -> None:
        self.kind = kind
        self.seat = seat
        self.card = card
        self.play_id = play_id
        # The compulsory effects that are still to happen, the oldest first.
        self.due: tuple[Effect, ...] = ()
        # The cards whose optional effects have been used by the seat that is now responding.
        self.used: tuple[str, ...] = ()
        # For an Attack: the seats that it does not affect.
        self.unaffected: tuple[int, ...] = ()
        # For a gain: whether the card was bought, and the zone that it came from.
        self.bought = False
        self.origin = ""
        # For a gain: the card's zone and index there, and how often its owner had shuffled by then. `zone` is emptied
        # when an effect moves the card.
        self.zone = ""
        self.place = 0
        self.shuffles = 0

    def copy(self) -> "Moment":
        clone = Moment(self.kind, self.seat, self.card, self.play_id)
        clone.due, clone.used, clone.unaffected = self.due, self.used, self.unaffected
        clone.bought, clone.origin = self.bought, self.origin
        clone.zone, clone.place, clone.shuffles = self.zone, self.place, self.shuffles
        return clone


class TurnModifiers(NamedTuple):
    """What cards have changed about the present turn. Clean-up resets it."""

    # Pairs of a card type (None for all cards) and how much less such cards cost (Bridge, Quarry).
    discounts: tuple[tuple[str | None, int], ...] = ()
    # Pairs of a card that had a card named, and the card that was named (War Chest).
    named: tuple[tuple[str, str], ...] = ()
    cannot_buy: tuple[str, ...] = ()
    gained_in_buy_phase: tuple[str, ...] = ()
    next_hand_size: int = HAND_SIZE
    # The play ids of cards that this turn's clean-up leaves in play although no effect waits (Outpost).
    kept_in_play: tuple[int, ...] = ()


NO_MODIFIERS: Final = TurnModifiers()


class State:
    """One game: its set-up, the cards, the present turn, and whatever is waiting or half done."""

    __slots__ = (
        "actions",
        "active",
        "buys",
        "coins",
        "disclosed",
        "effects",
        "end",
        "events",
        "extra",
        "extra_turns",
        "kingdom",
        "last_play_id",
        "modifiers",
        "moments",
        "phase",
        "pile_tokens",
        "played",
        "question",
        "repeats",
        "resigned",
        "revision",
        "rules",
        "seats",
        "seed",
        "setup",
        "simple",
        "stack",
        "supply",
        "trash",
        "waiting_on",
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
        # The tokens on supply piles: by the card that they belong to, then by pile. No count is 0.
        self.pile_tokens: dict[str, dict[str, int]] = {}
        self.seats = seats
        self.trash: list[str] = []
        # The seats that have resigned, in the order in which they did.
        self.resigned: tuple[int, ...] = ()
        # Why the game has ended, or None while it goes on.
        self.end: str | None = None

        # The seat whose turn it is, and whether that is an extra turn.
        self.active = seats[0]
        self.extra = False
        # "action", then "treasure" once a Treasure is played, then "buy" once a card is bought.
        self.phase = "action"
        self.actions = 1
        self.buys = 1
        self.coins = 0
        # The cards that the active seat has played in this turn. A card that was played twice is listed twice.
        self.played: list[str] = []
        self.modifiers = NO_MODIFIERS
        # The seats that are to take an extra turn, the next first.
        self.extra_turns: tuple[int, ...] = ()

        # The effects that are waiting, the oldest first.
        self.effects: tuple[Effect, ...] = ()
        # Pairs of play ids: a card such as Throne Room, and a Duration that it has repeated. The first stays in play as
        # long as the second does.
        self.repeats: tuple[tuple[int, int], ...] = ()
        self.last_play_id = 0
        # Whether moves can take their short path now: `Setup.simple` holds, and there are no effects or modifiers.
        self.simple = setup.simple

        self.stack: list[Frame] = []
        # The moments since the stack was last empty. Frames refer to them by index.
        self.moments: list[Moment] = []
        # The decision of the stack's top frame. With none, the active seat is asked for its next move.
        self.question: Decision | None = None
        # The seat that must answer or move next. None once the game is over.
        self.waiting_on: int | None = 0

        # Whether the latest move may have shown its player something hidden.
        self.disclosed = False
        # The list that events are appended to. With None, as in a simulation, no events are made.
        self.events: list[Event] | None = None

    def update_waiting(self) -> None:
        """Bring `question` and `waiting_on` up to date with the stack, the active seat and the end."""
        question = self.stack[-1].question if self.stack else None
        if question is not None:
            self.question, self.waiting_on = question.decision, question.decision.seat
        else:
            self.question, self.waiting_on = None, self.active.number if self.end is None else None

    def open_moments(self) -> list[int]:
        """The indexes of the moments that a frame still refers to. The others are over, and kept only so that indexes
        hold.
        """
        in_use = {index for frame in self.stack for index in (frame.cause.moment, frame.cause.gain)}
        return sorted(in_use - {NO_MOMENT})

    def refresh_setup(self) -> None:
        """Work `setup` out anew from all cards in the game, after a position or a saved game has been laid out."""
        owned = [card for seat in self.seats for card in seat.owned]
        self.setup = setup_for(self.kingdom, [*owned, *self.trash, *self.pile_tokens])
        self.simple = self.setup.simple and not self.effects and self.modifiers == NO_MODIFIERS
        self.update_waiting()

    def others(self, seat: Seat) -> list[Seat]:
        """The other seats that are still playing, in turn order, starting with the one to this seat's left."""
        around = self.seats[seat.number + 1 :] + self.seats[: seat.number]
        return [other for other in around if other.number not in self.resigned] if self.resigned else around

    def copy(self) -> "State":
        seats = [seat.copy() for seat in self.seats]
        clone = State(self.rules, self.kingdom, self.seed, self.supply.copy(), seats, self.setup)
        clone.revision = self.revision
        for card, piles in self.pile_tokens.items():
            clone.pile_tokens[card] = piles.copy()
        clone.trash += self.trash
        clone.resigned = self.resigned
        clone.end = self.end
        clone.active = seats[self.active.number]
        clone.extra = self.extra
        clone.phase = self.phase
        clone.actions = self.actions
        clone.buys = self.buys
        clone.coins = self.coins
        clone.played += self.played
        clone.modifiers = self.modifiers
        clone.extra_turns = self.extra_turns
        clone.effects = self.effects
        clone.repeats = self.repeats
        clone.last_play_id = self.last_play_id
        clone.simple = self.simple
        clone.stack += self.stack
        clone.moments += [moment.copy() for moment in self.moments]
        clone.question = self.question
        clone.waiting_on = self.waiting_on
        return clone
