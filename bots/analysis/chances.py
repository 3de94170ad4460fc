"""Each seat's chance to win, between two turns. It rests only on what the next seat to move can see."""

from random import Random
from statistics import fmean
from typing import Final

from bots.analysis.budget import Budget
from bots.expert.greedy import Greedy
from bots.expert.queries import NO_CHANGE, Evaluation, Situation, share_of_win, win_chance
from bots.expert.rollouts import is_too_big_to_search
from engine import Game

GUESSES: Final = 12
# Until the game is over, anyone may still slip.
LEAST_CHANCE: Final = 0.005


def win_chances(game: Game, rng: Random, budget: Budget) -> list[float]:
    """By seat. They add up to 1."""
    view = game.view(game.waiting_on)
    if (result := game.result) is not None:
        return [share_of_win(result, seat.number) for seat in view.seats]
    if budget.is_spent or is_too_big_to_search(view):
        estimates = budget.run([_as_it_stands(game)])
    else:
        estimates = budget.run(_after_a_round(Game.sample(view, rng), Random(rng.random())) for _ in range(GUESSES))
    # Each seat judges for itself, so that any optimism which they share drops out when the sum is made 1.
    weights = [
        0.0 if seat.resigned else max(LEAST_CHANCE, fmean(chances[seat.number] for chances in estimates))
        for seat in view.seats
    ]
    return [weight / sum(weights) for weight in weights]


def _playing(game: Game) -> list[int]:
    return [seat.number for seat in game.view(None).seats if not seat.resigned]


def _after_a_round(game: Game, rng: Random) -> Evaluation[tuple[dict[int, float], int]]:
    """Play on with greedy moves, and note each seat's own estimate when it comes to its purchase."""
    players = {seat: Greedy(rng) for seat in _playing(game)}
    chances: dict[int, float] = {}
    made = 0
    while (seat := game.waiting_on) is not None and len(chances) < len(players):
        view, player = game.view(seat), players[seat]
        move = yield from player.before_planning(view)
        if move is None:
            best, *_ = yield from player.purchases(view)
            chances[seat] = win_chance(best.value)
            move = player.start_buying(view, best.basket)
        game.apply(move)
        made += 1
    if (result := game.result) is not None:
        chances = {seat: share_of_win(result, seat) for seat in players}
    return chances, made + sum(player.effort for player in players.values())


def _as_it_stands(game: Game) -> Evaluation[tuple[dict[int, float], int]]:
    """The quick estimate: each seat's, as if it had just ended a turn."""
    chances: dict[int, float] = {}
    for seat in _playing(game):
        (value,) = yield Situation(game.view(seat)), [NO_CHANGE]
        chances[seat] = win_chance(value)
    return chances, 0
