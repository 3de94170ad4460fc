"""`Play` itself, whose last layer is gaining, trashing and playing cards; and `run`, the loop that runs the stack."""

from collections.abc import Sequence
from typing import Final

from engine.core import reports, table
from engine.core.card import REGISTRY
from engine.core.stack import NO_MOMENT, STEPS, Cause, Frame, Step, step
from engine.core.state import Moment, Seat, State
from engine.core.triggers import ATTACK, GAINED, PLAYED, TRASHED, Trigger
from engine.core.zones import DECK, DISCARD, IN_PLAY, SET_ASIDE, SUPPLY, TRASH
from engine.play.queueing import Queueing

# The step `engine.flow.windows.open_window`. It is named here as data, because that module builds on this one.
OPEN_WINDOW: Final[Step] = ("open_window", ())


class Play(Queueing):
    """One play of a card, acting on one seat's cards: those of its player or, in an attack, of an affected seat.

    Most methods act at once. `then`, `attack` and `ask` only queue steps, which run in the order written after the
    card's function has returned. Other cards' responses to a gain, a trashing or a play are queued in the same way. So
    whatever must happen after one of those has to be a step too.
    """

    __slots__ = ()

    # The same play, acting on other seats' cards

    @property
    def player(self) -> "Play":
        return self._on(self._state.seats[self._cause.player])

    @property
    def left(self) -> "Play":
        return self._on(self._state.others(self._seat)[0])

    @property
    def right(self) -> "Play":
        return self._on(self._state.others(self._seat)[-1])

    @property
    def everyone(self) -> list["Play"]:
        """All seats that are still playing, in turn order, starting with this one."""
        self._state.disclosed = True
        return [self._on(seat) for seat in [self._seat, *self._state.others(self._seat)]]

    # Gaining

    def gain(self, card: str, to: str = DISCARD, origin: str = SUPPLY, bought: bool = False) -> None:
        """Gain a card, or nothing if its pile is empty or missing.

        If anything is queued already, such as the responses to an earlier gain, this gain waits until that is done.
        """
        if self._has_queued:
            self.then(gain_in_turn(card, to, origin, bought))
            return
        state, seat, cause = self._state, self._seat, self._cause
        index = NO_MOMENT
        if table.gain(state, seat, card, self.card, to, origin):
            gain = Moment(GAINED, seat.number, card)
            gain.bought, gain.origin, gain.zone = bought, origin, to
            gain.place, gain.shuffles = self.count(to) - 1, seat.shuffles
            index = self.open_window(gain)
        self._cause = Cause(cause.card, cause.player, cause.play_id, cause.unaffected, cause.moment, index)

    def topdeck_gained(self) -> None:
        """Put the gained card onto the deck, unless it has been moved since."""
        if (origin := self._pick_up_gained()) and (card := self.gained):
            table.put(self._seat, DECK, card)
            reports.cards(self._state, "topdeck", self._seat, (card,), origin, DECK, self.card, (card,))

    def trash_gained(self) -> None:
        """Trash the gained card, unless it has been moved since."""
        if (origin := self._pick_up_gained()) and (card := self.gained):
            self._into_trash((card,), origin)

    def play_gained(self) -> None:
        """Play the gained card, unless it has been moved since."""
        if (origin := self._pick_up_gained()) and (card := self.gained):
            self._into_play(card, origin)

    def _pick_up_gained(self) -> str | None:
        """Take the gained card out of its zone, and return that zone. None if the card has been moved already."""
        if (origin := self.gained_card_zone) is not None:
            gain = self._state.moments[self._cause.gain]
            table.remove(self._state.seats[gain.seat], origin, gain.card, table.place_of_gain(self._state, gain))
            gain.zone = ""
        return origin

    # Trashing

    def trash(self, cards: Sequence[str], origin: str) -> None:
        """Trash cards from one of the seat's zones, or from the supply."""
        for card in cards:
            if origin == SUPPLY:
                self._state.supply[card] -= 1
            else:
                table.remove(self._seat, origin, card)
        self._into_trash(cards, origin)

    def trash_top(self) -> list[str]:
        cards = self.reveal_top(1)
        self.trash(cards, SET_ASIDE)
        return cards

    def trash_this(self) -> bool:
        """Trash the very copy that was played. Returns False if that has left play already."""
        return self._trash_play(self.card, self._cause.play_id)

    def trash_played_card(self) -> bool:
        """Like `trash_this`, for the card whose play this trigger responds to."""
        return self._trash_play(self.moment.card, self.moment.play_id)

    def _trash_play(self, card: str, play_id: int) -> bool:
        if (place := table.place_in_play(self._seat, play_id)) != table.NOWHERE:
            table.remove(self._seat, IN_PLAY, card, place)
            self._into_trash((card,), IN_PLAY)
        return place != table.NOWHERE

    def _into_trash(self, cards: Sequence[str], origin: str) -> None:
        state = self._state
        state.trash += cards
        reports.cards(state, "trash", self._seat, cards, origin, TRASH, self.card)
        for card in cards:
            if origin != SUPPLY:
                table.change_owned(self._seat, card, -1)
            if has_trigger_for_card(state, TRASHED, card):
                self.open_window(Moment(TRASHED, self._seat.number, card))

    # Playing

    def play_card(self, card: str, origin: str, times: int = 1) -> None:
        """Play a card without using up an Action. If it is played several `times`, each is finished before the next."""
        # Take the topmost copy: in a discard pile, that is the one that has just been discarded (Vassal).
        cards = self._seat.zone(origin)
        cards_above = cards[::-1].index(card)
        table.remove(self._seat, origin, card, len(cards) - 1 - cards_above)
        play_id = self._into_play(card, origin)
        if times > 1 and self.is_a(card, "duration"):
            self._state.repeats += ((self._cause.play_id, play_id),)
        for _ in range(1, times):
            self.then(play_again(card, play_id))

    def _into_play(self, card: str, origin: str) -> int:
        play_id = table.put_in_play(self._state, self._seat, card)
        reports.cards(self._state, "play", self._seat, (card,), origin, IN_PLAY, self.card, (card,))
        resolve(self._state, self._seat, card, play_id, self._stack_base)
        return play_id

    def _take_effect(self) -> None:
        """Give the card's bonus, and call its function."""
        card = REGISTRY[self.card]
        if card.effect is None:
            self.plus(coins=self._state.setup.plain_treasures[self.card])
        else:
            cards, actions, buys, coins = card.bonus
            self.plus(cards=cards, actions=actions, buys=buys, coins=coins)
            card.effect(self)

    def open_window(self, moment: Moment) -> int:
        """Record a moment, and queue its window if anything may respond. Returns its index in `State.moments`."""
        state, index = self._state, len(self._state.moments)
        state.moments.append(moment)
        if moment.due or has_trigger_for_card(state, moment.kind, moment.card):
            self._queue(Frame((OPEN_WINDOW,), Cause(moment.card, moment.seat, 0, (), index), moment.seat))
        return index

    def _on(self, seat: Seat) -> "Play":
        return Play(self._state, self._cause, seat, (), self._stack_base)


def resolve(state: State, seat: Seat, card: str, play_id: int, stack_base: int) -> None:
    """Begin to carry out a card that has been played. An Attack first waits for the other seats' Reactions."""
    if seat is state.active:
        state.played.append(card)
    play = Play(state, Cause(card, seat.number, play_id), seat, (), stack_base)
    if "attack" in state.setup.types[card]:
        state.disclosed = True
        attack = play.open_window(Moment(ATTACK, seat.number, card, play_id))
        play._queue(Frame((take_effect(),), Cause(card, seat.number, play_id, (), attack), seat.number))
    else:
        play._take_effect()
    if not state.simple and has_trigger_for_card(state, PLAYED, card):
        play.open_window(Moment(PLAYED, seat.number, card, play_id))


def has_trigger_for_card(state: State, kind: str, card: str) -> bool:
    """Whether anything in the game may respond to that kind of moment about that card.

    This looks at nothing hidden: a Moat counts wherever it is.
    """
    for effect in state.effects:
        if effect.trigger.moment == kind and trigger_matches_card(state, effect.trigger, card):
            return True
    if kind in state.setup.listeners:
        for listener in state.setup.listeners[kind]:
            if trigger_matches_card(state, listener.trigger, card):
                return True
    return False


def has_trigger(state: State, kind: str) -> bool:
    """Whether anything in the game may respond to that kind of moment, about whichever card."""
    for effect in state.effects:
        if effect.trigger.moment == kind:
            return True
    return kind in state.setup.listeners


def trigger_matches_card(state: State, trigger: Trigger, card: str) -> bool:
    return not trigger.only or any(table.matches(state, card, wanted) for wanted in trigger.only)


def run(state: State) -> None:
    """Run the frames on the stack from the top, until it is empty or a frame waits for an answer."""
    stack = state.stack
    while stack and stack[-1].question is None:
        frame = stack.pop()
        play = Play(state, frame.cause, state.seats[frame.seat], frame.chosen, len(stack))
        for done, (name, arguments) in enumerate(frame.steps):
            if done and play._has_queued:
                # What the earlier steps have queued must happen before the remaining steps.
                play._queue(Frame(frame.steps[done:], play._cause, frame.seat, frame.chosen))
                break
            STEPS[name](play, *arguments)
    if not stack:
        state.moments.clear()
    state.update_waiting()


@step
def take_effect(play: Play) -> None:
    """Carry out an Attack, now that its window has settled which seats it does not affect."""
    cause = play._cause
    play._cause = Cause(cause.card, cause.player, cause.play_id, play.moment.unaffected)
    play._take_effect()


@step
def play_again(play: Play, card: str, play_id: int) -> None:
    reports.cards(play._state, "play", play._seat, (card,), None, None, play.card, (card,))
    resolve(play._state, play._seat, card, play_id, play._stack_base)


@step
def gain_in_turn(play: Play, card: str, to: str, origin: str, bought: bool) -> None:
    """A gain that had to wait for what was queued before it."""
    play.gain(card, to, origin, bought)
