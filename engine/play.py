"""The vocabulary in which cards are written, and the loop that carries them out."""

import sys
from collections.abc import Sequence
from typing import Final

from engine import table
from engine.card import ACTIONS, REGISTRY
from engine.moves import Decision
from engine.names import title
from engine.stack import STEPS, Among, Frame, Step, step
from engine.state import DECK, DISCARD, HAND, HELD, IN_PLAY, SET_ASIDE, SUPPLY, Seat, State

# The least and the most that a seat is to choose.
Amount = tuple[int, int]

ANY_NUMBER: Final[Amount] = (0, sys.maxsize)
ALL: Final[Amount] = (sys.maxsize, sys.maxsize)


def exactly(count: int) -> Amount:
    return count, count


def up_to(count: int) -> Amount:
    return 0, count


class Play:
    """One card at work on one seat's cards: its player's, or in an attack a victim's.

    Most words act at once. `then`, `attack` and `ask` queue their steps, which run in the order written
    once the function has returned. So whatever must follow a decision goes in a step.
    """

    __slots__ = ("_floor", "_seat", "_state", "card", "chosen")

    def __init__(self, state: State, card: str, seat: Seat, chosen: tuple[str, ...] = ()) -> None:
        self._state = state
        self._seat = seat
        self._floor = len(state.stack)
        self.card = card
        self.chosen = chosen

    # Looking

    def cards(self, zone: str) -> list[str]:
        """The seat's cards in a zone, in id order."""
        return sorted(self._seat.zone(zone))

    def count(self, zone: str) -> int:
        return len(self._seat.zone(zone))

    def has(self, type_or_id: str, zone: str = HAND) -> bool:
        return any(table.matches(card, type_or_id) for card in self._seat.zone(zone))

    def next_card(self) -> str | None:
        """The card that a draw would bring, after a shuffle if it needs one."""
        return self._seat.deck[-1] if table.restock(self._state, self._seat) else None

    def cost(self, card: str) -> int:
        return table.cost_of(self._state, card)

    def piles(self, costing_up_to: int, only: str | None = None) -> list[str]:
        return [card for card in table.piles_up_to(self._state, costing_up_to) if table.matches(card, only)]

    @property
    def empty_piles(self) -> int:
        return table.empty_piles(self._state)

    @property
    def trashed(self) -> tuple[str, ...]:
        """The trash, oldest first."""
        return tuple(self._state.trash)

    @property
    def edition(self) -> int:
        return self._state.rules.edition

    # Acting at once

    def plus(self, *, cards: int = 0, actions: int = 0, buys: int = 0, coins: int = 0) -> None:
        state = self._state
        if cards:
            table.take(state, "draw", self._seat, cards, HAND, self.card)
        state.actions += actions
        state.buys += buys
        state.coins += coins

    def gain(self, card: str, to: str = DISCARD, origin: str = SUPPLY) -> None:
        table.gain(self._state, self._seat, card, self.card, to, origin)

    def trash(self, cards: Sequence[str], origin: str) -> None:
        table.trash(self._state, self._seat, cards, origin, self.card)

    def discard(self, cards: Sequence[str], origin: str) -> None:
        self._move("discard", cards, origin, DISCARD)

    def topdeck(self, cards: Sequence[str], origin: str, *, revealed: bool = False) -> None:
        self._move("topdeck", cards, origin, DECK, cards if revealed else None)

    def put_in_hand(self, cards: Sequence[str], origin: str) -> None:
        self._move("draw", cards, origin, HAND)

    def discard_deck(self) -> None:
        table.discard_deck(self._state, self._seat, self.card)

    def discard_top(self) -> list[str]:
        return self._take("discard", 1, DISCARD)

    def reveal_top(self, count: int) -> list[str]:
        """Turn cards of the deck face up, into SET_ASIDE."""
        return self._take("reveal", count, SET_ASIDE)

    def look_at_top(self, count: int) -> list[str]:
        """Show cards of the deck to their owner alone, in HELD."""
        return self._take("look", count, HELD)

    def draw_and_hold(self) -> None:
        """Draw a card, which waits in HELD until `finish_draw`. To the others it is a draw like any other."""
        if card := self.next_card():
            self._seat.held.append(self._seat.deck.pop())
            table.report(self._state, "draw", self._seat, (card,), DECK, HAND, self.card)

    def finish_draw(self, set_aside: Sequence[str]) -> None:
        """The held cards join the hand without an event, and some go on from there to SET_ASIDE."""
        self._seat.hand += self._seat.held
        self._seat.held.clear()
        self._move("set_aside", set_aside, HAND, SET_ASIDE)

    def reveal(self, cards: Sequence[str], origin: str) -> None:
        table.report(self._state, "reveal", self._seat, cards, origin, None, self.card, cards)

    def look_through(self, zone: str) -> None:
        table.report(self._state, "look", self._seat, self.cards(zone), zone, None, self.card)

    def shield(self) -> None:
        """Keep the Attack that is being played away from this seat."""
        self._state.shielded += (self._seat.number,)

    def play_action(self, card: str, origin: str | None) -> None:
        """Play an Action at no Action's cost. With no `origin` it has been played already, and stays put."""
        if origin is not None:
            # Of equal cards the topmost, which is the one that was just discarded.
            zone = self._seat.zone(origin)
            del zone[-1 - zone[::-1].index(card)]
            self._seat.in_play.append(card)
        destination = None if origin is None else IN_PLAY
        table.report(self._state, "play", self._seat, (card,), origin, destination, self.card, (card,))
        resolve(self._state, card)

    # Queueing

    def then(self, action: Step) -> None:
        self._queue(Frame((action,), self.card, self._seat.number))

    def each_other_seat(self, action: Step) -> None:
        for seat in self._state.others():
            self._queue(Frame((action,), self.card, seat.number))

    def attack(self, action: Step) -> None:
        for seat in self._state.others():
            if seat.number not in self._state.shielded:
                self._queue(Frame((action,), self.card, seat.number))

    def when_next_played(self, card: str, action: Step) -> None:
        """Take a step when `card` is next played, if that is in this turn."""
        self._state.triggers += ((card, Frame((action,), self.card, self._seat.number)),)

    def ask(
        self,
        kind: str,
        prompt: str,
        options: Among | list[str],
        amount: Amount,
        *steps: Step,
        by_attacker: bool = False,
        ordered: bool = False,
    ) -> None:
        """Have the seat choose, and take `steps` with the answer. With one possible answer, nobody is asked."""
        among = options if isinstance(options, Among) else None
        names = table.eligible(self._seat, options) if isinstance(options, Among) else sorted(options)
        seat = self._seat.number
        decision = Decision(
            seat=self._state.active.number if by_attacker else seat,
            kind=kind,
            prompt=f"{title(self.card)}: {prompt}",
            source=self.card,
            target=seat if by_attacker else None,
            options=tuple(names),
            min=min(amount[0], len(names)),
            max=min(amount[1], len(names)),
            ordered=ordered,
        )
        if decision.forced:
            self._queue(Frame(steps, self.card, seat, decision.options[: decision.min]))
        else:
            self._queue(Frame(steps, self.card, seat, (), decision, among))

    def _queue(self, frame: Frame) -> None:
        self._state.stack.insert(self._floor, frame)

    def _take(self, kind: str, count: int, to: str) -> list[str]:
        if self.next_card() is None:
            return []
        before = self.count(to)
        table.take(self._state, kind, self._seat, count, to, self.card)
        return self._seat.zone(to)[before:]

    def _move(self, kind: str, cards: Sequence[str], origin: str, to: str, shown: Sequence[str] | None = None) -> None:
        table.move(self._state, kind, self._seat, cards, origin, to, self.card, shown)


def resolve(state: State, card: str) -> None:
    """Begin an Action's effect. An Attack's waits until the other seats have had their chance to react."""
    play = Play(state, card, state.active)
    if "attack" in REGISTRY[card].types:
        state.shielded = ()
        play.each_other_seat(offer_reaction())
        play.then(take_effect())
    else:
        ACTIONS[card](play)


def run(state: State) -> None:
    """Work the stack off, until it is empty or a frame waits for an answer."""
    stack = state.stack
    while stack and stack[-1].decision is None:
        frame = stack.pop()
        play = Play(state, frame.card, state.seats[frame.seat], frame.chosen)
        for name, arguments in frame.steps:
            STEPS[name](play, *arguments)
    state.ask_next()


@step
def offer_reaction(play: Play) -> None:
    prompt = "you may reveal a Reaction before this Attack takes effect."
    play.ask("react", prompt, Among(HAND, "reaction"), up_to(1), react())


@step
def react(play: Play) -> None:
    for card in play.chosen:
        table.report(play._state, "react", play._seat, (card,), HAND, None, play.card, (card,))
        if (reaction := REGISTRY[card].reaction) is not None:
            play.then(reaction)


@step
def take_effect(play: Play) -> None:
    ACTIONS[play.card](play)
