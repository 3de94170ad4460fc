"""Practice games for the network to learn from."""

from random import Random
from typing import Final

from bots.bot import Bot
from bots.catalogue import BOTS, BotKind
from bots.expert import instinct
from bots.expert.cards import COLUMN
from bots.expert.questions import Option, Question, Thinking, chance
from bots.expert.trashing import JUNK
from bots.expert.whims import Whim
from engine import CARDS, PRESETS, Game, Move, Rules, View

# How much a turn's target rests on what really followed, rather than on the next turn's estimate.
LAMBDA: Final = 0.75
# The share of the final target that goes by the margin, so that a game which is all but decided still teaches.
MARGIN_SHARE: Final = 0.08
MOST_TURNS: Final = 45
KINGDOM_CARDS: Final = [card for card in COLUMN if CARDS[card].kingdom]
BASE_PRESETS: Final = [name for name, preset in PRESETS.items() if set(preset.kingdom) <= set(KINGDOM_CARDS)]
# The presets, with more weight on those that people start with.
POPULAR: Final = [*BASE_PRESETS, *["first_game"] * 4, "first_game_2"]

# A way in which a turn ended, and the chance to win that the network should give it.
Lesson = tuple[Question, float]


class Learner:
    """Plays by instinct, but with a whim and some noise, and notes how each of its turns ended."""

    def __init__(self, kingdom: tuple[str, ...], rng: Random, daring: float) -> None:
        self._rng = rng
        self._noise = daring * rng.choice([0.1, 0.3, 1.0])
        self._whim = Whim(kingdom, rng, daring)
        # For each turn: how it ended, the estimate for that, and the estimate for the best way to end it.
        self._turns: list[tuple[Question, float, float]] = []

    def decide(self, view: View) -> Thinking[list[Move]]:
        thought = instinct.decide(view)
        turn: tuple[Question, float, float] | None = None
        try:
            situation, options = next(thought)
            while True:
                values = yield situation, options
                taste = self._whim.taste(view)
                felt = [values[index] + self._leaning(option, taste) for index, option in enumerate(options)]
                taken = felt.index(max(felt))
                turn = (situation, [options[taken]]), chance(values[taken]), chance(max(values))
                situation, options = thought.send(felt)
        except StopIteration as end:
            moves: list[Move] = end.value
        if turn is not None and moves[0].type in ("buy", "end_turn"):
            self._turns.append(turn)
        return moves

    def _leaning(self, option: Option, taste: dict[str, float]) -> float:
        gained, trashed = option
        leaning = self._noise * self._rng.random()
        for index, card in enumerate(gained):
            leaning += taste[card] / (1 + 2 * gained[:index].count(card))
        for card in trashed:
            leaning -= taste[card] / 4 if card in JUNK else abs(taste[card])
        return leaning

    def lessons(self, outcome: float) -> list[Lesson]:
        """TD(lambda), with the estimated cost of each whim given back, so that it is the best play that is learnt."""
        found: list[Lesson] = []
        target = outcome
        for question, taken, best in reversed(self._turns):
            if not 1e-6 < taken < 1 - 1e-6:
                # The turn ended the game, which the network is never asked about.
                continue
            found.append((question, min(1.0, max(0.0, target))))
            target = best + LAMBDA * (target - taken)
        return found


def practice(seed: str, daring: float, rivals: float) -> Thinking[list[Lesson]]:
    """One game among learners or, with the chance `rivals`, against `normal` or a random strategy."""
    rng = Random(seed)
    seats = rng.choices([2, 3, 4], [88, 5, 7])[0]
    rival = _rival(rng) if rng.random() < rivals else None
    edition = rng.choice([1, 2])
    kingdom: list[str] = []
    if rival is not None and rival.kingdom:
        kingdom = list(rival.kingdom)
    if rng.random() < 0.25:
        cards = rng.sample(KINGDOM_CARDS, 10) if rng.random() < 0.2 else PRESETS[rng.choice(POPULAR)].kingdom
        kingdom = list(cards) if set(kingdom) <= set(cards) else kingdom
    game = Game.start(seats, seed=seed, kingdom=kingdom, rules=Rules(edition))
    own = rng.randrange(seats)
    learners = {seat: Learner(game.kingdom, rng, daring) for seat in range(seats) if rival is None or seat == own}
    others: dict[int, Bot] = {seat: rival.make(rng) for seat in range(seats) if rival is not None and seat != own}
    views = [game.view(seat) for seat in range(seats)]

    while (waited := game.waiting_on) is not None and views[0].me.turns < MOST_TURNS:
        if waited in others:
            game.apply(others[waited].decide(views[waited]))
        else:
            for move in (yield from learners[waited].decide(views[waited])):
                game.apply(move)
    return [lesson for seat, learner in learners.items() for lesson in learner.lessons(_outcome(game, seat))]


def _outcome(game: Game, seat: int) -> float:
    scores = [other.score for other in game.view(None).seats]
    margin = scores.pop(seat) - max(scores)
    result = game.result
    won = chance(margin / 8) if result is None else (result.ranks[seat] == 1) / result.ranks.count(1)
    return (1 - MARGIN_SHARE) * won + MARGIN_SHARE * chance(margin / 8)


def _rival(rng: Random) -> BotKind:
    if rng.random() < 0.3:
        return BOTS["normal"]
    if rng.random() < 0.2:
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
