"""Plays the practice games from which the network learns, and turns each into training examples."""

from math import tanh
from random import Random
from typing import Final, NamedTuple

from bots.bot import Bot
from bots.expert.greedy import Greedy
from bots.expert.queries import Evaluation, Option, Query, is_certain_loss, is_certain_win, share_of_win, win_chance
from bots.expert.training.exploration import Exploration
from bots.expert.training.matchups import scripted_opponent, start_game
from engine import CARDS, Game, Move, View

# The lambda of TD(lambda): how much a turn's target rests on what really followed, rather than on the estimate for the
# next turn.
LAMBDA: Final = 0.7
# The share of the final target that depends on the lead in points, so that the network still learns something from a
# game that is already decided.
MARGIN_SHARE: Final = 0.1
# A game is stopped after this many turns of the first seat, and judged by the lead.
MOST_TURNS: Final = 40
# A lead of this many points counts as a value of 1, which is a 73% chance to win.
LEAD_SCALE: Final = 10
# How many of the following turns the targets for coins look at.
TURNS_AHEAD: Final = 4
# A card that costs no more than this is junk, which a learner likes to trash whatever its plan.
JUNK_COST: Final = 2


class Targets(NamedTuple):
    """What the network learns to foresee from the end of a turn.

    Only the chance to win is used in play. The others depend far less on luck, and so teach it what cards do much
    sooner than wins and losses alone would.
    """

    win_chance: float
    # The mean coins of the seat's next turns, the mean number of Actions that they play, and the turns still to come.
    coins: float
    actions_played: float
    turns_left: float
    final_lead: float


Example = tuple[Query, Targets]


class Turn:
    """How one turn ended: the `query` for that, the estimate for it, and the estimate for the best way to end it."""

    def __init__(self, view: View, query: Query, taken: float, best: float) -> None:
        self.query = query
        self.taken = taken
        self.best = best
        # What the exploring of other learners has added to the seat's chance, from then until its next turn.
        self.gift = 0.0
        self.coins = view.coins
        self.actions_played = len([card for card in view.me.in_play if "action" in CARDS[card].types])


class Learner:
    """A player in a practice game. It makes greedy moves on distorted values, and records how each turn ended.

    The distortion is an `Exploration` and some noise. `boldness` says how strong both are.
    """

    def __init__(self, kingdom: tuple[str, ...], rng: Random, boldness: float) -> None:
        self._rng = rng
        self._greedy = Greedy(rng)
        self._noise = boldness * rng.choice([0.1, 0.3, 1.0])
        self._exploration = Exploration(kingdom, rng, boldness)
        self._turns: list[Turn] = []
        # The other learners of its game.
        self.rivals: list[Learner] = []

    def decide(self, view: View) -> Evaluation[Move]:
        move = yield from self._keen_to_trash(view, self._greedy.before_planning(view))
        if move is None:
            move = yield from self._buy(view)
        return move

    def _buy(self, view: View) -> Evaluation[Move]:
        evaluation, bias = self._greedy.purchases(view), self._exploration.bias(view)
        situation, options = next(evaluation)
        while True:
            values = yield situation, options
            biased = [values[index] + self._wish_to_gain(option, bias) for index, option in enumerate(options)]
            taken = biased.index(max(biased))
            turn = Turn(view, (situation, [options[taken]]), values[taken], max(values))
            try:
                situation, options = evaluation.send(biased)
            except StopIteration as end:
                if view.phase != "buy":
                    self.record(turn)
                return self._greedy.start_buying(view, end.value[0].basket)

    def record(self, turn: Turn) -> None:
        self._turns.append(turn)
        for rival in self.rivals:
            if rival._turns:
                rival._turns[-1].gift += (win_chance(turn.best) - win_chance(turn.taken)) / len(self.rivals)

    def _keen_to_trash(self, view: View, evaluation: Evaluation[Move | None]) -> Evaluation[Move | None]:
        """Run an evaluation with distorted values for losing cards, but true ones for gaining them.

        Only a purchase's distortion is made up for in `examples`. So if the cards that a Workshop gains were chosen
        badly on purpose, the network would blame the Workshop.
        """
        try:
            situation, options = next(evaluation)
            bias = self._exploration.bias(view)
            while True:
                values = yield situation, options
                biased = [values[index] + _wish_to_lose(option, bias) for index, option in enumerate(options)]
                situation, options = evaluation.send(biased)
        except StopIteration as end:
            move: Move | None = end.value
        return move

    def _wish_to_gain(self, option: Option, bias: dict[str, float]) -> float:
        """What to add to an option's value. A second copy of a card gets less of the bias than the first."""
        if not option.gained:
            return 0.0
        wish = self._noise * (self._rng.random() - 0.5)
        for index, card in enumerate(option.gained):
            wish += bias.get(card, 0.0) / (1 + 2 * option.gained[:index].count(card))
        return wish

    def examples(self, outcome: float, lead: int) -> list[Example]:
        """An example for each turn. Its chance to win is by TD(lambda), worked out backwards from the game's outcome.

        What the learner is estimated to have lost by exploring is added back, and what its rivals have lost that way is
        taken off. So the network learns the value of the best play, and not of the play that it saw.
        """
        found: list[Example] = []
        target = outcome
        for index in reversed(range(len(self._turns))):
            turn = self._turns[index]
            if is_certain_win(turn.taken) or is_certain_loss(turn.taken):
                # The turn ended the game, which the network is never asked about.
                continue
            target -= turn.gift
            ahead = self._turns[index + 1 : index + 1 + TURNS_AHEAD] or [turn]
            targets = Targets(
                min(1.0, max(0.0, target)),
                sum([min(later.coins, 20) for later in ahead]) / len(ahead) / 4 - 1.5,
                sum([min(later.actions_played, 12) for later in ahead]) / len(ahead) / 3 - 0.5,
                (len(self._turns) - 1 - index) / 8 - 1,
                tanh(lead / (2 * LEAD_SCALE)),
            )
            found.append((turn.query, targets))
            target = win_chance(turn.best) + LAMBDA * (target - win_chance(turn.taken))
        return found


def _wish_to_lose(option: Option, bias: dict[str, float]) -> float:
    """A dislike for a card is a weak reason to trash it, if it is junk."""
    wish = 0.0
    for card in option.lost:
        if CARDS[card].cost <= JUNK_COST:
            wish += max(0.0, -bias.get(card, 0.0)) / 3
    return wish


def practice(seed: str, boldness: float, scripted_share: float, left_out: tuple[str, ...]) -> Evaluation[list[Example]]:
    """Play one game, and return its examples.

    With the chance `scripted_share`, one learner plays against scripted opponents. Otherwise all seats are learners.
    """
    rng = Random(seed)
    game = start_game(rng, seed, left_out)
    views = [game.view(seat.number) for seat in game.view(None).seats]
    opponent = scripted_opponent(rng, game.kingdom) if rng.random() < scripted_share else None
    own, seats = rng.randrange(len(views)), range(len(views))
    learners = {seat: Learner(game.kingdom, rng, boldness) for seat in seats if opponent is None or seat == own}
    others: dict[int, Bot] = {seat: opponent.make(rng) for seat in seats if opponent is not None and seat != own}
    for learner in learners.values():
        learner.rivals = [other for other in learners.values() if other is not learner]

    while (to_move := game.waiting_on) is not None and views[0].me.turns < MOST_TURNS:
        if to_move in others:
            game.apply(others[to_move].decide(views[to_move]))
        else:
            move = yield from learners[to_move].decide(views[to_move])
            game.apply(move)
    return [example for seat, learner in learners.items() for example in _examples_of(learner, game, seat)]


def _examples_of(learner: Learner, game: Game, seat: int) -> list[Example]:
    scores = [other.score for other in game.view(None).seats]
    lead = scores.pop(seat) - max(scores)
    by_lead, result = win_chance(lead / LEAD_SCALE), game.result
    won = by_lead if result is None else share_of_win(result, seat)
    return learner.examples((1 - MARGIN_SHARE) * won + MARGIN_SHARE * by_lead, lead)
