"""Prints a table of how often each bot beats each opponent, and of its CPU time. Name rows to run only those."""

import os
import time
from argparse import ArgumentParser, Namespace
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from released_expert import ReleasedExpert

import engine.game
from bots import BOTS, BotKind
from bots.catalogue import kingdom_for
from bots.expert.network import Network
from bots.expert.search import ExpertBot
from bots.expert.training.exploration import draws, is_village, offers_an_engine
from bots.expert.training.matchups import money_with
from bots.tally import wilson_interval
from engine import CARDS, PRESETS, SETS, Game, Rules
from engine.kingdom import fill_kingdom

# The opponent "one_card" plays money with two or three copies of one of these, each in turn.
STRONG_CARDS = [
    "charlatan", "council_room", "courtyard", "ghost_ship", "goons", "masquerade", "militia", "monument", "mountebank",
    "patrol", "rabble", "sea_hag", "sea_witch", "smithy", "swindler", "torturer", "vault", "wharf", "witch", "bandit",
]  # fmt: skip
# A deck counts as an engine if it ends with at least this many villages and cards that draw.
ENGINE_PARTS = 6


class Row(NamedTuple):
    """One row of the table: `bot` plays that many games, with `against` in all other seats.

    `cards` is "all_sets", "base" or the name of a preset.
    """

    bot: str
    against: str
    games: int
    cards: str = "all_sets"
    seats: int = 2

    @property
    def name(self) -> str:
        return "/".join([self.bot, self.against, self.cards, *([str(self.seats)] if self.seats > 2 else [])])


ROWS = [
    Row("expert", "big_money", 200),
    Row("expert", "normal", 400),
    Row("expert", "one_card", 400),
    Row("expert", "normal", 100, seats=4),
    Row("expert", "released_expert", 200, "base"),
    *(Row("expert", other, 200, "base") for other in ("big_money", "double_witch", "normal")),
    Row("normal", "big_money", 4000),
    Row("normal", "big_money", 4000, "base"),
    Row("easy", "random", 4000, "base"),
    Row("easy", "normal", 4000, "base"),
]


class Played(NamedTuple):
    """How one game went for the bot. `seconds` and `longest` are the CPU time of all its moves and of the slowest."""

    score: float
    turns: int
    seconds: float
    longest: float
    opponent: str
    # None if the kingdom offers none.
    built_an_engine: bool | None


def opponent_for(row: Row, number: int) -> BotKind | None:
    """None stands for the released expert, which plays in a process of its own."""
    if row.against == "one_card":
        # Each card gets both seats in a row, and the next time round another number of copies.
        copies, index = divmod(number // row.seats, len(STRONG_CARDS))
        return money_with(STRONG_CARDS[index], 2 + copies % 2)
    return None if row.against == "released_expert" else BOTS[row.against]


def play(row: Row, given: Namespace, number: int) -> Played:
    own, opponent = number % row.seats, opponent_for(row, number)
    preset = PRESETS.get(row.cards)
    # The bot takes each seat in turn, and after each such round the edition changes.
    rules = Rules(preset.edition if preset else 1 + number // row.seats % 2)
    wanted = kingdom_for([opponent] if opponent else [], preset.kingdom if preset else given.include, given.ban)
    sets, seed = SETS if row.cards == "all_sets" else ("base",), f"{given.seed}/{row.name}/{number}"
    kingdom = fill_kingdom(wanted, seed=seed, edition=rules.edition, banned=given.ban, sets=sets)
    game = Game.start(row.seats, seed=seed, kingdom=kingdom, rules=rules, sets=sets)
    released = None if opponent else ReleasedExpert(game, seed)
    bots = [opponent.make(Random(f"{number}/{seat}")) if opponent else released for seat in range(row.seats)]
    rng = Random(f"{number}/{own}")
    uses_other_model = row.bot == "expert" and given.model
    bots[own] = ExpertBot(rng, Network.load(given.model)) if uses_other_model else BOTS[row.bot].make(rng)
    costs = []
    while (seat := game.waiting_on) is not None:
        began = time.process_time()
        move = bots[seat].decide(game.view(seat))
        if seat == own:
            costs.append(time.process_time() - began)
        game.apply(move)
        if released:
            released.follow(move)
    ranks = game.result.ranks
    score = 0 if ranks[own] > 1 else 1 if ranks.count(1) == 1 else 0.5
    name = opponent.name if opponent else row.against
    return Played(score, game.result.turns[own], sum(costs), max(costs), name, has_built_an_engine(game, own))


def has_built_an_engine(game: Game, seat: int) -> bool | None:
    if not offers_an_engine(game.kingdom):
        return None
    actions = {card: copies for card, copies in game.view(seat).me.owned.items() if "action" in CARDS[card].types}
    return sum(copies for card, copies in actions.items() if is_village(card) or draws(card)) >= ENGINE_PARTS


def print_row(name: str, games: list[Played]) -> None:
    score = sum(game.score for game in games)
    interval = "{:.1%} to {:.1%}".format(*wilson_interval(score, len(games)))
    per_turn = 1000 * sum(game.seconds for game in games) / sum(game.turns for game in games)
    longest = 1000 * max(game.longest for game in games)
    engines = [game.built_an_engine for game in games if game.built_an_engine is not None]
    costs = f"{per_turn:15.2f}{longest:13.0f}{sum(engines) / max(1, len(engines)):9.0%}"
    print(f"{name:34}{len(games):6}{score / len(games):8.1%}{interval:>17}{costs}", flush=True)


def main() -> None:
    rows = {row.name: row for row in ROWS}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(rows))
    parser.add_argument("--games", type=int, help="for each row, instead of its own number")
    parser.add_argument("--seed", default="table")
    parser.add_argument("--include", nargs="+", default=[], metavar="CARD", help="put these into every kingdom")
    parser.add_argument("--ban", nargs="+", default=[], metavar="CARD", help="keep these out of every kingdom")
    parser.add_argument("--model", type=Path, help="a trained network for the expert, in place of the shipped one")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    if unknown := set(given.rows) - set(rows):
        parser.error(f"there is no row {unknown.pop()}")
    print("engine:", "plain Python" if engine.game.__file__.endswith(".py") else "compiled")
    print(
        f"{'row':34}{'games':>6}{'score':>8}{'95% interval':>17}{'CPU ms a turn':>15}{'longest, ms':>13}{'engines':>9}"
    )
    with ProcessPoolExecutor(given.jobs) as pool:
        for row in map(rows.get, given.rows or rows):
            games = list(pool.map(partial(play, row, given), range(given.games or row.games), chunksize=4))
            print_row(row.name, games)
            if len(opponents := sorted({game.opponent for game in games})) > 1:
                for opponent in opponents:
                    print_row(f"  {opponent}", [game for game in games if game.opponent == opponent])


if __name__ == "__main__":
    main()
