"""Prints a table of how often each bot beats each opponent, and of its CPU time. Name rows to run only those."""

import os
import time
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

import engine.game
from bots import BOTS
from bots.catalogue import kingdom_for
from bots.tally import wilson_interval
from engine import PRESETS, SETS, Game, Rules


class Row(NamedTuple):
    """One row of the table: `bot` plays that many games, with `against` in all other seats."""

    bot: str
    against: str
    games: int
    seats: int = 2
    preset: str = ""
    all_sets: bool = False

    @property
    def name(self) -> str:
        cards = "all_sets" if self.all_sets else self.preset
        seats = str(self.seats) if self.seats > 2 else ""
        return "/".join(part for part in (self.bot, self.against, cards, seats) if part)


ROWS = [
    Row("expert", "big_money", 400),
    Row("expert", "double_witch", 400),
    *(Row("expert", other, 200) for other in ("smithy_money", "double_militia", "workshop_gardens", "normal")),
    Row("expert", "smithy_money", 200, preset="first_game"),
    Row("expert", "normal", 200, seats=4),
    Row("normal", "big_money", 4000),
    Row("normal", "big_money", 4000, all_sets=True),
    Row("easy", "random", 4000),
    Row("easy", "normal", 4000),
]


def play(row: Row, seed: str, number: int) -> tuple[float, int, float, float]:
    """Play one game. Returns the bot's score, its turns, and the CPU-seconds of all its moves and of the slowest."""
    own = number % row.seats
    kinds = [BOTS[row.bot if seat == own else row.against] for seat in range(row.seats)]
    preset = PRESETS.get(row.preset)
    # The bot takes each seat in turn, and after each such round the edition changes.
    rules = Rules(preset.edition if preset else 1 + number // row.seats % 2)
    kingdom = kingdom_for(kinds, preset.kingdom if preset else ())
    sets = SETS if row.all_sets else ("base",)
    game = Game.start(row.seats, seed=f"{seed}/{row.name}/{number}", kingdom=kingdom, rules=rules, sets=sets)
    bots, costs = [kind.make(Random(f"{number}/{seat}")) for seat, kind in enumerate(kinds)], []
    while (seat := game.waiting_on) is not None:
        began = time.process_time()
        move = bots[seat].decide(game.view(seat))
        if seat == own:
            costs.append(time.process_time() - began)
        game.apply(move)
    ranks = game.result.ranks
    if ranks[own] > 1:
        share = 0
    elif ranks.count(1) == 1:
        share = 1
    else:
        share = 0.5
    return share, game.result.turns[own], sum(costs), max(costs)


def main() -> None:
    rows = {row.name: row for row in ROWS}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(rows))
    parser.add_argument("--games", type=int, help="for each row, instead of its own number")
    parser.add_argument("--seed", default="table")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    if unknown := set(given.rows) - set(rows):
        parser.error(f"there is no row {unknown.pop()}")
    print("engine:", "plain Python" if engine.game.__file__.endswith(".py") else "compiled")
    print(f"{'row':32}{'games':>6}{'score':>8}{'95% interval':>15}{'CPU ms a turn':>15}{'longest, ms':>13}")
    with ProcessPoolExecutor(given.jobs) as pool:
        for row in map(rows.get, given.rows or rows):
            games = given.games or row.games
            played = pool.map(partial(play, row, given.seed), range(games), chunksize=5)
            shares, turns, seconds, longest = zip(*played, strict=True)
            interval = "{:.1%} to {:.1%}".format(*wilson_interval(sum(shares), games))
            costs = f"{1000 * sum(seconds) / sum(turns):13.2f}{1000 * max(longest):13.0f}"
            print(f"{row.name:32}{games:6}{sum(shares) / games:8.1%}{interval:>17}{costs}", flush=True)


if __name__ == "__main__":
    main()
