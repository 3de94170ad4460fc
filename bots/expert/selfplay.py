"""Plays the practice games from which the network learns, and turns each into training examples."""

from random import Random
from typing import Final

from bots.bot import Bot
from bots.catalogue import BOTS, BotKind
from bots.expert import greedy
from bots.expert.cards import CARD_INDEX
from bots.expert.exploration import Exploration
from bots.expert.queries import Evaluation, Option, Query, share_of_win, win_chance
from bots.expert.trashing import JUNK
from engine import CARDS, PRESETS, Game, Move, Rules, View
from engine.kingdom import KINGDOM_SIZE

# The lambda of TD(lambda): how much a turn's target rests on what really followed, rather than on the estimate for the
# next turn.
LAMBDA: Final = 0.75
# The share of the final target that depends on the lead in points, so that the network still learns something from a
# game that is already decided.
MARGIN_SHARE: Final = 0.08
# A game is stopped after this many turns of the first seat, and judged by the lead.
MOST_TURNS: Final = 45
# A lead of this many points counts as a value of 1, which is a 73% chance to win.
LEAD_SCALE: Final = 8
# A chance this near to 0 or 1 belongs to an option that ends the game.
NEARLY_CERTAIN: Final = 1e-6
# The weights with which a game has two, three or four seats.
SEAT_WEIGHTS: Final = [88, 5, 7]
# The share of games with a chosen kingdom. Of those, this share mixes both editions, and the others use a preset.
CHOSEN_KINGDOM_SHARE: Final = 0.25
MIXED_EDITIONS_SHARE: Final = 0.2
# The share of scripted opponents that are `normal`, and the share of the rest that go for Gardens.
NORMAL_SHARE: Final = 0.3
GARDENS_SHARE: Final = 0.2
KINGDOM_CARDS: Final = [card for card in CARD_INDEX if CARDS[card].kingdom]
BASE_PRESETS: Final = [name for name, preset in PRESETS.items() if set(preset.kingdom) <= set(KINGDOM_CARDS)]
# The presets, with more weight on those that people start with.
POPULAR: Final = [*BASE_PRESETS, *["first_game"] * 4, "first_game_2"]

# A training example: how a turn ended, and the chance to win that the network should learn to give that.
Example = tuple[Query, float]


class Learner:
    """A player in a practice game. It makes greedy moves on distorted values, and records how each turn ended.

    The distortion is an `Exploration` and some noise. `boldness` says how strong both are.
    """

    def __init__(self, kingdom: tuple[str, ...], rng: Random, boldness: float) -> None:
        self._rng = rng
        self._noise = boldness * rng.choice([0.1, 0.3, 1.0])
        self._exploration = Exploration(kingdom, rng, boldness)
        # For each turn: how it ended, the estimate for that, and the estimate for the best way to end it.
        self._turns: list[tuple[Query, float, float]] = []

    def decide(self, view: View) -> Evaluation[list[Move]]:
        evaluation = greedy.decide(view)
        turn: tuple[Query, float, float] | None = None
        try:
            situation, options = next(evaluation)
            while True:
                values = yield situation, options
                bias = self._exploration.bias(view)
                biased = [values[index] + self._preference(option, bias) for index, option in enumerate(options)]
                taken = biased.index(max(biased))
                turn = (situation, [options[taken]]), win_chance(values[taken]), win_chance(max(values))
                situation, options = evaluation.send(biased)
        except StopIteration as end:
            moves: list[Move] = end.value
        if turn is not None and moves[0].type in ("buy", "end_turn"):
            self._turns.append(turn)
        return moves

    def _preference(self, option: Option, bias: dict[str, float]) -> float:
        """What to add to an option's value. A second copy of a card gets less of the bias than the first."""
        gained, trashed = option
        preference = self._noise * self._rng.random()
        for index, card in enumerate(gained):
            preference += bias[card] / (1 + 2 * gained[:index].count(card))
        for card in trashed:
            # A liking for a card is a reason not to trash it, but only a weak one if the card is junk.
            preference -= bias[card] / 4 if card in JUNK else abs(bias[card])
        return preference

    def examples(self, outcome: float) -> list[Example]:
        """An example for each turn, with targets by TD(lambda), worked out backwards from the game's outcome.

        What the learner is estimated to have lost by exploring is added back, so that the network learns the value of
        the best play and not of the play that it saw.
        """
        found: list[Example] = []
        target = outcome
        for query, taken, best in reversed(self._turns):
            if not NEARLY_CERTAIN < taken < 1 - NEARLY_CERTAIN:
                # The turn ended the game, which the network is never asked about.
                continue
            found.append((query, min(1.0, max(0.0, target))))
            target = best + LAMBDA * (target - taken)
        return found


def practice(seed: str, boldness: float, scripted_share: float) -> Evaluation[list[Example]]:
    """Play one game, and return its examples.

    With the chance `scripted_share`, one learner plays against `normal` or a random strategy. Otherwise all seats are
    learners.
    """
    rng = Random(seed)
    seats = rng.choices([2, 3, 4], SEAT_WEIGHTS)[0]
    opponent = _opponent(rng) if rng.random() < scripted_share else None
    edition = rng.choice([1, 2])
    kingdom: list[str] = []
    if opponent is not None and opponent.kingdom:
        kingdom = list(opponent.kingdom)
    if rng.random() < CHOSEN_KINGDOM_SHARE:
        mixes_editions = rng.random() < MIXED_EDITIONS_SHARE
        cards = rng.sample(KINGDOM_CARDS, KINGDOM_SIZE) if mixes_editions else PRESETS[rng.choice(POPULAR)].kingdom
        kingdom = list(cards) if set(kingdom) <= set(cards) else kingdom
    game = Game.start(seats, seed=seed, kingdom=kingdom, rules=Rules(edition))
    own = rng.randrange(seats)
    learners = {seat: Learner(game.kingdom, rng, boldness) for seat in range(seats) if opponent is None or seat == own}
    others: dict[int, Bot] = {seat: opponent.make(rng) for seat in range(seats) if opponent is not None and seat != own}
    views = [game.view(seat) for seat in range(seats)]

    while (to_move := game.waiting_on) is not None and views[0].me.turns < MOST_TURNS:
        if to_move in others:
            game.apply(others[to_move].decide(views[to_move]))
        else:
            for move in (yield from learners[to_move].decide(views[to_move])):
                game.apply(move)
    return [example for seat, learner in learners.items() for example in learner.examples(_outcome(game, seat))]


def _outcome(game: Game, seat: int) -> float:
    """The final target for a seat, from 0 to 1."""
    scores = [other.score for other in game.view(None).seats]
    margin = scores.pop(seat) - max(scores)
    result = game.result
    won = win_chance(margin / LEAD_SCALE) if result is None else share_of_win(result, seat)
    return (1 - MARGIN_SHARE) * won + MARGIN_SHARE * win_chance(margin / LEAD_SCALE)


def _opponent(rng: Random) -> BotKind:
    """`normal`, or a Gardens or money strategy with random thresholds."""
    if rng.random() < NORMAL_SHARE:
        return BOTS["normal"]
    if rng.random() < GARDENS_SHARE:
        helper = rng.choice(["workshop", "workshop", "workshop", "woodcutter", "bureaucrat"])
        rush = [{"card": "gardens", "if": {"own_at_least": {helper: rng.randint(3, 10)}}}]
        buy: list[object] = [*rush, *({"card": card} for card in (helper, "estate", "silver", "copper"))]
        return BotKind.from_strategy({"buy": buy, "play": [helper], "avoid_losing_buy": True})
    card = rng.choice(["witch", "witch", "militia", "smithy", "smithy", "council_room", "library", "bandit", "moat"])
    buy = [
        {"card": "province", "if": {"money_over": rng.randint(10, 18)}},
        {"card": "duchy", "if": {"supply_at_most": {"province": rng.randint(3, 5)}}},
        {"card": "estate", "if": {"supply_at_most": {"province": 2}}},
        {"card": "gold"},
        {"card": "silver"},
    ]
    buy.insert(rng.choice([1, 4]), {"card": card, "if": {"own_fewer_than": rng.choice([0, 1, 2, 2])}})
    return BotKind.from_strategy({"buy": buy, "play": [card], "avoid_losing_buy": True})
