"""The third layer of `Play`: what a card can have happen later.

That is after its function has returned, after a question has been answered, or when some moment comes.
"""

from collections.abc import Mapping
from typing import Final

from engine.core import reports
from engine.core.stack import STEPS, Amount, Frame, Question, Step, step
from engine.core.state import NEXT_TURN, THIS_TURN, Effect, Seat
from engine.intents import PICK_BONUS
from engine.moves import Decision, is_forced
from engine.names import title
from engine.play.operations import Operations

# Amounts for `ask`, which lowers them to the number of options.
_MORE_THAN_ANY_GAME_HAS: Final = 99_999
ANY_NUMBER: Final[Amount] = (0, _MORE_THAN_ANY_GAME_HAS)
ALL: Final[Amount] = (_MORE_THAN_ANY_GAME_HAS, _MORE_THAN_ANY_GAME_HAS)


def exactly(count: int) -> Amount:
    return count, count


def up_to(count: int) -> Amount:
    return 0, count


@step
def among(play: "Queueing", zone: str, only: str | None = None, but: str | None = None) -> list[str]:
    """Options for `ask`: the seat's cards in a zone, of the type or id `only` if given, and without the card `but`."""
    return [card for card in play.cards(zone, only) if card != but]


class Queueing(Operations):
    """Queues frames, which then run in the order in which they were queued, and leaves effects waiting."""

    __slots__ = ()

    def then(self, *steps: Step) -> None:
        """Run the steps after everything that has been queued so far."""
        self._queue(Frame(steps, self._cause, self._seat.number))

    def each_other_seat(self, action: Step) -> None:
        """Run a step for each other seat, in turn order. This is not an attack, so Moat does not stop it."""
        # Even when nothing happens to a seat, that can tell the player something about its cards.
        self._state.disclosed = True
        for seat in self._state.others(self._seat):
            self._queue(Frame((action,), self._cause, seat.number))

    def attack(self, action: Step) -> None:
        """Run a step for each other seat that this Attack affects, in turn order."""
        for seat in self._affected_seats():
            self._queue(Frame((action,), self._cause, seat.number))

    def this_turn(self, trigger: Step) -> None:
        """Have a trigger respond to its moments until this turn ends."""
        self._add_effect(trigger, self._seat, THIS_TURN)

    def until_next_turn(self, trigger: Step) -> None:
        """Have a trigger respond until the seat's next turn starts, and keep this card in play until then.

        A trigger for `TURN_START` runs at the start of that turn.
        """
        self._add_effect(trigger, self._seat, NEXT_TURN)

    def attack_until_next_turn(self, trigger: Step) -> None:
        """Like `until_next_turn`, but each seat that this Attack affects gets the trigger, which acts on its cards."""
        for seat in self._affected_seats():
            self._add_effect(trigger, seat, NEXT_TURN)

    def ask(
        self,
        kind: str,
        prompt: str,
        options: Step | list[str],
        amount: Amount,
        *steps: Step,
        intent: str,
        by_player: bool = False,
        ordered: bool = False,
        labels: Mapping[str, str] | None = None,
    ) -> None:
        """Ask the seat a question, and then run `steps`, which find the answer in `play.chosen`.

        If only one answer is possible, nobody is asked, and the steps run with that answer. Options that depend on
        hidden cards must be given as a step that lists them, such as `among`. With `by_player`, the question goes to
        whoever played the card, though it is about this seat's cards.
        """
        seat = self._seat.number
        decider = self._cause.player if by_player else seat
        listed_by = None if isinstance(options, list) else options
        if listed_by is not None and self._seat is not self._state.active:
            # Whether another seat is asked or not tells the player something about its cards.
            self._state.disclosed = True
        names = tuple(sorted(options)) if isinstance(options, list) else self.options_listed_by(options)
        least, most = min(amount[0], len(names)), min(amount[1], len(names))
        if is_forced(names, least, most, ordered):
            if self._state.events is not None:
                reports.answer(self._state, decider, kind, names[:least], dict(labels or {}), self.card)
            self._queue(Frame(steps, self._cause, seat, names[:least]))
            return
        decision = Decision(
            seat=decider,
            kind=kind,
            prompt=f"{title(self.card)}: {prompt}" if self.card else prompt,
            source=self.card or None,
            target=seat if by_player else None,
            options=names,
            min=least,
            max=most,
            ordered=ordered,
            intent=intent,
            wording=tuple(labels.items()) if labels else (),
        )
        self._queue(Frame(steps, self._cause, seat, (), Question(decision, amount, listed_by)))

    def offer(
        self, prompt: str, labels: Mapping[str, str], amount: Amount, *steps: Step, intent: str = PICK_BONUS
    ) -> None:
        """Ask a question whose options are not cards. `labels` gives the text for each option."""
        self.ask("option", prompt, list(labels), amount, *steps, intent=intent, labels=labels)

    def options_listed_by(self, listing: Step) -> tuple[str, ...]:
        name, arguments = listing
        return tuple(sorted(STEPS[name](self, *arguments)))

    @property
    def _has_queued(self) -> bool:
        """Whether this step has put any frame on the stack."""
        return len(self._state.stack) > self._stack_base

    def _queue(self, frame: Frame) -> None:
        self._state.stack.insert(self._stack_base, frame)

    def _affected_seats(self) -> list[Seat]:
        self._state.disclosed = True
        return [seat for seat in self._state.others(self._seat) if seat.number not in self._cause.unaffected]

    def _add_effect(self, trigger: Step, seat: Seat, lasts: str) -> None:
        effect = Effect(self.card, self._seat.number, seat.number, self._cause.play_id, trigger, lasts)
        self._state.effects += (effect,)
        self._state.simple = False
