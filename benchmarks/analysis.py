"""Measures the analysis of games: how true its chances are, which moves it finds fault with, and its CPU time."""

import os
import time
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random
from statistics import fmean

import numpy as np

import engine.game
from bots import BOTS
from bots.analysis import analyse, chances
from bots.analysis.budget import Budget
from bots.analysis.report import CHANCES_MOVES
from bots.catalogue import kingdom_for
from bots.expert.network import trained
from engine import SETS, Game, Move, Rules, record
from engine.record import Entry

OTHER_BOTS = ["normal", "easy", "big_money", "smithy_money", "double_witch", "double_militia", "workshop_gardens"]
# Each is a name, and the move to make instead of the expert's, if the expert's is of the right kind.
BLUNDERS = {
    "Curse for a buy": lambda view, move: move.type == "buy" and view.may_buy("curse") and Move.buy("curse"),
    "Copper for a card of 5 or more": lambda view, move: _buys_from(5, view, move) and Move.buy("copper"),
    "nothing for a Province or Colony": lambda view, move: move.card in ("province", "colony") and Move.end_turn(),
    "a turn ended with an Action to play": lambda view, move: _has_a_good_hand(view, move) and Move.end_turn(),
}
# A game counts as open while the seat's chance to win is in this range. Outside it, no move can cost much.
OPEN = (0.25, 0.75)


def _buys_from(cost, view, move):
    return move.type == "buy" and view.price(move.card) >= cost and view.may_buy("copper")


def _has_a_good_hand(view, move):
    return move.type == "play" and not view.me.in_play and "estate" not in view.hand


def start(names, seed):
    kingdom, rules = kingdom_for([BOTS[name] for name in names], []), Rules(Random(seed).choice([1, 2]))
    game = Game.start(len(names), seed=seed, kingdom=kingdom, rules=rules, sets=SETS)
    return game, [BOTS[name].make(Random(f"{seed}/{seat}")) for seat, name in enumerate(names)]


def forecasts(names, seed):
    """After each turn but the last: the first seat's chance, its lead in points, and how it did in the end."""
    game, bots = start(names, seed)
    table, budget, rows = game.view(None), Budget(trained(), CHANCES_MOVES, seconds=60), []
    while (seat := game.waiting_on) is not None:
        active = table.active
        game.apply(bots[seat].decide(game.view(seat)))
        if game.result is None and table.active != active:
            first, second = table.seats
            rows.append([chances.win_chances(game, Random(len(rows)), budget)[0], first.score - second.score])
    won = {(1, 2): 1, (1, 1): 0.5, (2, 1): 0}[game.result.ranks]
    return [[*row, won] for row in rows]


def calibration(pool, games, seed):
    pairs = list(product(OTHER_BOTS[:3], OTHER_BOTS))
    lineups = [pairs[number % len(pairs)][:: 1 if number // len(pairs) % 2 else -1] for number in range(games)]
    played = pool.map(forecasts, lineups, [f"{seed}/{number}" for number in range(games)])
    chance, lead, won = np.array([row for rows in played for row in rows]).T
    print(f"{games} games between other bots, {len(won):,} turns\nchance given   turns   mean chance   really won")
    tenth = np.minimum(9, (10 * chance).astype(int))
    for index in np.unique(tenth):
        these = tenth == index
        print(
            f"{10 * index:3}-{10 * index + 10}%".ljust(13),
            f"{these.sum():6}{chance[these].mean():14.1%}{won[these].mean():13.1%}",
        )

    def best_fit(logits, factors):
        """The least Brier score that any multiple of these logits gets, and that multiple."""
        return min((np.mean((1 / (1 + np.exp(-factor * logits)) - won) ** 2), factor) for factor in factors)

    by_score, _ = best_fit(lead, np.linspace(0.01, 0.5, 50))
    _, factor = best_fit(np.log(chance / (1 - chance)), np.linspace(0.3, 2, 86))
    print(f"Brier score: {np.mean((chance - won) ** 2):.3f}; by the lead in points, best fitted: {by_score:.3f}")
    print(f"The log-odds would fit best times {factor:.2f}. Below 1, the chances are too sure of themselves.")


def analysed_with_blunders(seed):
    """The expert plays itself, and each kind of blunder is made once, while the game is still open."""
    game, bots = start(["expert", "expert"], seed)
    rng, moves, planted = Random(seed), [], {}
    while (seat := game.waiting_on) is not None:
        view = game.view(seat)
        move = bots[seat].decide(view)
        kind = rng.choice(list(BLUNDERS))
        if view.question is None and kind not in planted.values() and (blunder := BLUNDERS[kind](view, move)):
            chance = chances.win_chances(game, rng, Budget(trained(), CHANCES_MOVES, seconds=60))[seat]
            if OPEN[0] < chance < OPEN[1] and blunder != move:
                move, planted[len(moves)] = blunder, kind
        moves.append(Entry(seat, move))
        game.apply(move)
    began = time.process_time()
    analysis = analyse(record.write(game, seed, moves))
    return planted, analysis, len(moves), time.process_time() - began


def blunders(pool, games, seed):
    planted, found, own, own_moves, costs, cut_short = Counter(), Counter(), Counter(), 0, [], 0
    for plants, analysis, moves, seconds in pool.map(analysed_with_blunders, [f"{seed}/{n}" for n in range(games)]):
        planted.update(plants.values())
        found.update(plants[verdict["move"]] for verdict in analysis["verdicts"] if verdict["move"] in plants)
        own.update(verdict["label"] for verdict in analysis["verdicts"] if verdict["move"] not in plants)
        own_moves += moves - len(plants)
        costs.append(seconds)
        cut_short += not analysis["complete"]
    print(f"{games} games of the expert against itself")
    for kind in BLUNDERS:
        print(f"  {kind:36}{found[kind]:4} of {planted[kind]} found")
    print(f"  of its own {own_moves:,} moves: {dict(own) or 'none'} flagged")
    print(f"  CPU-seconds for an analysis: mean {fmean(costs):.1f}, most {max(costs):.1f}; {cut_short} were cut short")


def main():
    parts = {"calibration": (calibration, 420), "blunders": (blunders, 40)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--games", type=int, help="for each part, instead of its own number")
    parser.add_argument("--seed", default="table")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    if unknown := set(given.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()}")
    print("engine:", "plain Python" if engine.game.__file__.endswith(".py") else "compiled")
    with ProcessPoolExecutor(given.jobs) as pool:
        for measure, games in map(parts.get, given.parts or parts):
            measure(pool, given.games or games, given.seed)


if __name__ == "__main__":
    main()
