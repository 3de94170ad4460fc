"""Roll-outs: trying a line on one guess at the hidden cards, and going on with greedy moves for a turn or two."""

from random import Random
from statistics import fmean
from typing import Final, TypeVar

from bots.expert.greedy import Greedy
from bots.expert.queries import Evaluation, share_of_win, win_chance
from bots.expert.traits import traits_of
from engine import Game, Move, View

T = TypeVar("T")

# The network values about this many options in the time that one move takes. They count against the budget too.
OPTIONS_PER_MOVE: Final = 4
# With more Actions or cards in a deck than this, or more Buys, even one roll-out may take too long. Only a made-up
# position has that many.
MOST_ACTIONS: Final = 60
MOST_CARDS: Final = 150
MOST_BUYS: Final = 16

# A roll-out's chance to win, and how many moves of the budget it has used.
Outcome = tuple[float, int]


def is_too_big_to_search(view: View) -> bool:
    actions = max(sum(n for card, n in seat.owned.items() if traits_of(card).is_action) for seat in view.seats)
    cards = max(sum(seat.owned.values()) for seat in view.seats)
    return actions > MOST_ACTIONS or cards > MOST_CARDS or view.buys > MOST_BUYS


def counting_queries(evaluation: Evaluation[tuple[T, int]]) -> Evaluation[tuple[T, int]]:
    """The same roll-out, but its cost also counts the options that the network has valued for it."""
    options = 0
    try:
        query = next(evaluation)
        while True:
            options += len(query[1])
            query = evaluation.send((yield query))
    except StopIteration as end:
        result, moves = end.value
    return result, moves + options // OPTIONS_PER_MOVE


def roll_out(game: Game, seed: float, seat: int, line: list[Move], turns: int) -> Evaluation[Outcome]:
    """Play the line, and then greedy moves for all seats, up to the purchase in the last of the seat's `turns`.

    The result is the network's estimate for that purchase, or the real outcome if the game ends before.
    """
    mine, rng = game.view(seat), Random(seed)
    views = [game.view(other.number) for other in mine.seats]
    players = [Greedy(rng) for _ in views]
    last_turn = mine.me.turns + turns - 1
    move, players[seat].plan = line[0], line[1:]
    made = 0
    while True:
        game.apply(move)
        made += 1
        if (result := game.result) is not None:
            chance = share_of_win(result, seat)
            break
        view, player = views[mine.waiting_on or 0], players[mine.waiting_on or 0]
        if (next_move := (yield from player.before_planning(view))) is not None:
            move = next_move
            continue
        best, *_ = yield from player.purchases(view)
        if view.seat == seat and mine.me.turns >= last_turn:
            chance = win_chance(best.value)
            break
        move = player.start_buying(view, best.basket)
    return chance, made + sum(player.effort for player in players)


def advantage(chances: list[float], other: list[float], errors: float) -> float:
    """By how much `chances` beat `other` on the same guesses, on average, plus that many standard errors."""
    differences = [one - two for one, two in zip(chances, other, strict=True)]
    mean = fmean(differences)
    variance = fmean([(difference - mean) ** 2 for difference in differences])
    return mean + errors * float((variance / (len(differences) - 1)) ** 0.5)
