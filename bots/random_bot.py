"""The bot `random`, which has no plan."""

from random import Random

from engine import Move, View


class RandomBot:
    """Plays its Actions in any order, then its Treasures, and buys anything that it can afford, or nothing."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, view: View) -> Move:
        decision = view.decision
        assert decision is not None
        if decision.kind != "turn":
            size = self._rng.randint(decision.min, decision.max)
            return Move.choose(*self._rng.sample(decision.options, size))
        if actions := [card for card in decision.playable if "action" in view.types(card)]:
            return Move.play(self._rng.choice(actions))
        if decision.playable:
            # This move also plays Treasures that ask a question, one at a time, once the others are in play.
            return Move.play_treasures()
        return self._rng.choice([*map(Move.buy, decision.buyable), Move.end_turn()])
