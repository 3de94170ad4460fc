"""What a card can do that others may respond to, and the loop that works the stack off."""

from collections.abc import Sequence
from typing import Final

from engine.core import reports, table
from engine.core.card import REGISTRY
from engine.core.stack import NO_MOMENT, STEPS, Cause, Frame, Step, step
from engine.core.state import Moment, Seat, State
from engine.core.triggers import ATTACK, GAINED, PLAYED, TRASHED, Trigger
from engine.core.zones import DECK, DISCARD, IN_PLAY, SET_ASIDE, SUPPLY, TRASH
from engine.play.queueing import Queueing

# By name, because `windows` is written in this module's words.
OPEN_WINDOW: Final[Step] = ("open_window", ())


class Play(Queueing):
    """One card at work on one seat's cards: its player's, or in an attack a victim's.

    Most words act at once. `then`, `attack` and `ask` queue their steps, which run in the order written once the
    function has returned, and so do the responses to a gain, a trashing or a play. Whatever must follow goes in a step.
    """

    __slots__ = ()

    # The same card at work on other seats' cards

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
        """In turn order, from this seat on."""
        self._state.disclosed = True
        return [self._on(seat) for seat in [self._seat, *self._state.others(self._seat)]]

    # Gaining

    def gain(self, card: str, to: str = DISCARD, origin: str = SUPPLY, bought: bool = False) -> None:
        """An empty or missing pile gives nothing. Gains come one at a time, each after the last one's window."""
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
        self._cause = Cause(cause.card, cause.player, cause.play_id, cause.safe, cause.moment, index)

    def topdeck_gained(self) -> None:
        """This and the next two do nothing once the card has been moved."""
        if (origin := self._pick_up_gained()) and (card := self.gained):
            table.put(self._seat, DECK, card)
            reports.cards(self._state, "topdeck", self._seat, (card,), origin, DECK, self.card, (card,))

    def trash_gained(self) -> None:
        if (origin := self._pick_up_gained()) and (card := self.gained):
            self._into_trash((card,), origin)

    def play_gained(self) -> None:
        if (origin := self._pick_up_gained()) and (card := self.gained):
            self._into_play(card, origin)

    def _pick_up_gained(self) -> str | None:
        if (origin := self.gained_lies_in) is not None:
            gain = self._state.moments[self._cause.gain]
            table.remove(self._state.seats[gain.seat], origin, gain.card, table.place_of_gain(self._state, gain))
            gain.zone = ""
        return origin

    # Trashing

    def trash(self, cards: Sequence[str], origin: str) -> None:
        """From one of the seat's zones, or from the supply."""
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
        """False if the very copy that was played has left play."""
        return self._trash_play(self.card, self._cause.play_id)

    def trash_played_card(self) -> bool:
        """The same for the card whose play this responds to."""
        return self._trash_play(self.moment.card, self.moment.play_id)

    def _trash_play(self, card: str, play_id: int) -> bool:
        if (place := table.place_in_play(self._seat, play_id)) >= 0:
            table.remove(self._seat, IN_PLAY, card, place)
            self._into_trash((card,), IN_PLAY)
        return place >= 0

    def _into_trash(self, cards: Sequence[str], origin: str) -> None:
        state = self._state
        state.trash += cards
        reports.cards(state, "trash", self._seat, cards, origin, TRASH, self.card)
        for card in cards:
            if origin != SUPPLY:
                table.own(self._seat, card, -1)
            if is_heard(state, TRASHED, card):
                self.open_window(Moment(TRASHED, self._seat.number, card))

    # Playing

    def play_card(self, card: str, origin: str, times: int = 1) -> None:
        """At no Action's cost. Each time is finished before the next begins."""
        # Of equal cards the topmost, which is the one that was just discarded.
        cards = self._seat.zone(origin)
        table.remove(self._seat, origin, card, len(cards) - 1 - cards[::-1].index(card))
        play_id = self._into_play(card, origin)
        if times > 1 and self.is_a(card, "duration"):
            self._state.repeats += ((self._cause.play_id, play_id),)
        for _ in range(1, times):
            self.then(play_again(card, play_id))

    def _into_play(self, card: str, origin: str) -> int:
        play_id = table.put_in_play(self._state, self._seat, card)
        reports.cards(self._state, "play", self._seat, (card,), origin, IN_PLAY, self.card, (card,))
        resolve(self._state, self._seat, card, play_id, self._floor)
        return play_id

    def _take_effect(self) -> None:
        card = REGISTRY[self.card]
        if card.effect is None:
            self.plus(coins=self._state.setup.plain_treasures[self.card])
        else:
            cards, actions, buys, coins = card.bonus
            self.plus(cards=cards, actions=actions, buys=buys, coins=coins)
            card.effect(self)

    def open_window(self, moment: Moment) -> int:
        """Queue the responses to a moment, if anything listens. Returns the moment's index."""
        state, index = self._state, len(self._state.moments)
        state.moments.append(moment)
        if moment.due or is_heard(state, moment.kind, moment.card):
            self._queue(Frame((OPEN_WINDOW,), Cause(moment.card, moment.seat, 0, (), index), moment.seat))
        return index

    def _on(self, seat: Seat) -> "Play":
        return Play(self._state, self._cause, seat, (), self._floor)


def resolve(state: State, seat: Seat, card: str, play_id: int, floor: int) -> None:
    """Begin the effect of a card that has been played. An Attack's waits until the others have had their chance."""
    if seat is state.active:
        state.played.append(card)
    play = Play(state, Cause(card, seat.number, play_id), seat, (), floor)
    if "attack" in state.setup.types[card]:
        state.disclosed = True
        attack = play.open_window(Moment(ATTACK, seat.number, card, play_id))
        play._queue(Frame((take_effect(),), Cause(card, seat.number, play_id, (), attack), seat.number))
    else:
        play._take_effect()
    if not state.simple and is_heard(state, PLAYED, card):
        play.open_window(Moment(PLAYED, seat.number, card, play_id))


def is_heard(state: State, kind: str, card: str) -> bool:
    """Whether anything in this game may respond to such a moment. It goes by nothing that is hidden."""
    for effect in state.effects:
        if effect.trigger.moment == kind and is_about(state, effect.trigger, card):
            return True
    if kind in state.setup.listeners:
        for listener in state.setup.listeners[kind]:
            if is_about(state, listener.trigger, card):
                return True
    return False


def is_awaited(state: State, kind: str) -> bool:
    """The same for a moment about any card at all."""
    for effect in state.effects:
        if effect.trigger.moment == kind:
            return True
    return kind in state.setup.listeners


def is_about(state: State, trigger: Trigger, card: str) -> bool:
    return not trigger.only or any(table.matches(state, card, wanted) for wanted in trigger.only)


def run(state: State) -> None:
    """Work the stack off, until it is empty or a frame waits for an answer."""
    stack = state.stack
    while stack and stack[-1].question is None:
        frame = stack.pop()
        play = Play(state, frame.cause, state.seats[frame.seat], frame.chosen, len(stack))
        for done, (name, arguments) in enumerate(frame.steps):
            if done and play._has_queued:
                # What the steps so far have set off comes before the rest.
                play._queue(Frame(frame.steps[done:], play._cause, frame.seat, frame.chosen))
                break
            STEPS[name](play, *arguments)
    if not stack:
        state.moments.clear()
    state.ask_next()


@step
def take_effect(play: Play) -> None:
    cause = play._cause
    play._cause = Cause(cause.card, cause.player, cause.play_id, play.moment.safe)
    play._take_effect()


@step
def play_again(play: Play, card: str, play_id: int) -> None:
    reports.cards(play._state, "play", play._seat, (card,), None, None, play.card, (card,))
    resolve(play._state, play._seat, card, play_id, play._floor)


@step
def gain_in_turn(play: Play, card: str, to: str, origin: str, bought: bool) -> None:
    play.gain(card, to, origin, bought)
