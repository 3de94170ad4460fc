"""Random games with the invariants on, for as long as you like: python -m tests.soak --games 200000

Cards and table are checked at every decision, and the slower invariants at one decision in two hundred.
"""

from argparse import ArgumentParser
from collections import Counter
from multiprocessing import Pool
from random import Random

from engine import Game, Rules
from engine.rules import RULE_CHOICES
from tests.support import invariants


def play(number):
    rng = Random(number)
    players = rng.randint(2, 4)
    game = Game.start(
        players,
        seed=str(number),
        kingdom=rng.sample(invariants.KINGDOM_CARDS, 10),
        rules=Rules(**{option: rng.choice(choices) for option, choices in RULE_CHOICES.items()}),
        position=invariants.busy_position(rng, players) if number % 2 else None,
    )
    cards, counts = invariants.all_cards(game), Counter()
    try:
        for _ in invariants.walk(game, rng):
            counts["decisions"] += 1
            assert invariants.all_cards(game) == cards
            invariants.check_table(game)
            if rng.random() < 0.005:
                counts["thorough checks"] += 1
                for check in (invariants.check_moves, invariants.check_saving, invariants.check_secrecy):
                    check(game, rng)
    except Exception as error:
        error.add_note(f"In game {number}.")
        raise
    return counts + Counter({"games": 1, f"ended by {game.result.end}": 1})


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200_000)
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    arguments = parser.parse_args()
    with Pool(arguments.jobs) as pool:
        totals = sum(pool.imap_unordered(play, range(arguments.games), chunksize=50), Counter())
    print("No invariant was broken:", ", ".join(f"{count:,} {what}" for what, count in sorted(totals.items())))
