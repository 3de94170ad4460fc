"""Games per CPU-second, beside pyminion's in the same run; and the cost of a copy, in moves."""

import logging
import statistics
import time
from argparse import ArgumentParser
from copy import copy
from random import Random

from pyminion.bots.examples import BigMoney, BigMoneySmithy
from pyminion.expansions import base
from pyminion.game import Game as TheirGame
from reference import KINGDOM, bot

import engine.game
from bots import simulate
from engine import Game

OURS = [bot("money"), bot("smithy")]


def our_rate(games: int, seed: int) -> float:
    began = time.process_time()
    simulate(OURS, games, seed=str(seed), kingdom=KINGDOM)
    return games / (time.process_time() - began)


def their_rate(games: int) -> float:
    """As pyminion's own Simulator does it, but without keeping the results."""
    cards = [getattr(base, card) for card in KINGDOM]
    game = TheirGame([BigMoney(), BigMoneySmithy()], [base.base_set], cards, log_stdout=False)
    began = time.process_time()
    for _ in range(games):
        copy(game).play()
    return games / (time.process_time() - began)


def copy_in_moves(games: int = 300) -> float:
    """The time to copy a game at its halfway point, over the engine's mean time for one of its moves."""
    players = [kind.make(Random()) for kind in OURS]
    copying = moving = 0.0
    for seed in range(games):
        game, moves = Game.start(seed=str(seed), kingdom=KINGDOM), []
        replay, halfway = game.copy(), game.copy()
        while (seat := game.waiting_on) is not None:
            moves.append(players[seat].decide(game.view(seat)))
            game.apply(moves[-1])
        for move in moves[: len(moves) // 2]:
            halfway.apply(move)
        began = time.process_time()
        for move in moves:
            replay.apply(move)
        moved = time.process_time()
        for _ in moves:
            halfway.copy()
        copying += time.process_time() - moved
        moving += moved - began
    return copying / moving


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=61, help="each times both engines; short ones cancel drift")
    rounds = parser.parse_args().rounds
    logging.disable(logging.CRITICAL)
    rates = [(our_rate(600, seed), their_rate(100)) for seed in range(rounds)]
    ratios = [ours / theirs for ours, theirs in rates]
    ours, theirs = (statistics.median(column) for column in zip(*rates, strict=True))
    print("engine:", "plain Python" if engine.game.__file__.endswith(".py") else "compiled")
    print(f"games per CPU-second: {ours:.0f}, pyminion {theirs:.0f} (medians of {rounds} rounds)")
    print("ratio: {1:.1f} (quartiles {0:.1f} and {2:.1f})".format(*statistics.quantiles(ratios)))
    print(f"a copy costs {copy_in_moves():.1f} moves")


if __name__ == "__main__":
    main()
