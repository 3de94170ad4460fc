"""Random games with the invariants on, for as long as you like: python -m tests.soak --games 200000

Cards and table are checked at every decision, and the slower invariants at some, mostly in the middle of a card.
"""

from argparse import ArgumentParser
from collections import Counter
from multiprocessing import Pool
from random import Random

from tests.support import invariants


def play(number):
    rng = Random(number)
    game = invariants.random_game(rng)
    cards, counts = invariants.all_cards(game), Counter()
    try:
        for _ in invariants.walk(game, rng):
            counts["decisions"] += 1
            assert invariants.all_cards(game) == cards
            invariants.check_table(game)
            if rng.random() < (0.05 if game.decision and game.decision.kind != "turn" else 0.005):
                counts["thorough checks"] += 1
                for check in invariants.THOROUGH_CHECKS:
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
