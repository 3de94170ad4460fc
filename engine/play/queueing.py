"""What a card can have happen later: after its function has returned, after an answer, or in another turn."""

from collections.abc import Mapping
from typing import Final

from engine.core import reports
from engine.core.stack import STEPS, Amount, Frame, Question, Step, step
from engine.core.state import NEXT_TURN, THIS_TURN, Effect, Seat
from engine.intents import PICK_BONUS
from engine.moves import Decision, is_forced
from engine.names import title
from engine.play.handling import Handling

# More than any game has cards.
_COUNTLESS: Final = 99_999
ANY_NUMBER: Final[Amount] = (0, _COUNTLESS)
ALL: Final[Amount] = (_COUNTLESS, _COUNTLESS)


def exactly(count: int) -> Amount:
    return count, count


def up_to(count: int) -> Amount:
    return 0, count


@step
def among(play: "Queueing", zone: str, only: str | None = None, but: str | None = None) -> list[str]:
    """Options for `ask`: the seat's cards in a zone that have the type or id `only`, apart from the card `but`."""
    return [card for card in play.cards(zone, only) if card != but]


class Queueing(Handling):
    __slots__ = ()

    def then(self, *steps: Step) -> None:
        self._queue(Frame(steps, self._cause, self._seat.number))

    def each_other_seat(self, action: Step) -> None:
        # Even that nothing happens to a seat can tell something about its cards.
        self._state.disclosed = True
        for seat in self._state.others(self._seat):
            self._queue(Frame((action,), self._cause, seat.number))

    def attack(self, action: Step) -> None:
        for seat in self._victims():
            self._queue(Frame((action,), self._cause, seat.number))

    def this_turn(self, trigger: Step) -> None:
        """Listen for the trigger's moment until this turn ends."""
        self._wait(trigger, self._seat, THIS_TURN)

    def until_next_turn(self, trigger: Step) -> None:
        """Listen until the seat's next turn starts, which may itself be the moment. This card stays in play."""
        self._wait(trigger, self._seat, NEXT_TURN)

    def attack_until_next_turn(self, trigger: Step) -> None:
        """The same, but each victim of this play gets the effect, and it acts on their cards."""
        for seat in self._victims():
            self._wait(trigger, seat, NEXT_TURN)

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
        """Have the seat choose, and take `steps` with the answer. With one possible answer, nobody is asked.

        Options that depend on hidden cards must be a step that lists them, such as `among`.
        With `by_player`, whoever played the card decides about this seat's cards.
        """
        seat = self._seat.number
        decider = self._cause.player if by_player else seat
        listed_by = None if isinstance(options, list) else options
        if listed_by is not None and self._seat is not self._state.active:
            # Whether the seat stops to decide tells something about its cards.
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
        """Ask among options that are no cards, each given with its label."""
        self.ask("option", prompt, list(labels), amount, *steps, intent=intent, labels=labels)

    def options_listed_by(self, listing: Step) -> tuple[str, ...]:
        return tuple(sorted(STEPS[listing[0]](self, *listing[1])))

    @property
    def _has_queued(self) -> bool:
        return len(self._state.stack) > self._floor

    def _queue(self, frame: Frame) -> None:
        self._state.stack.insert(self._floor, frame)

    def _victims(self) -> list[Seat]:
        self._state.disclosed = True
        return [seat for seat in self._state.others(self._seat) if seat.number not in self._cause.safe]

    def _wait(self, trigger: Step, seat: Seat, lasts: str) -> None:
        effect = Effect(self.card, self._seat.number, seat.number, self._cause.play_id, trigger, lasts)
        self._state.effects += (effect,)
        self._state.simple = False
