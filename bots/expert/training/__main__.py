"""Trains the expert's network by self-play. Run the same command again to go on after it was stopped."""

from argparse import ArgumentParser
from pathlib import Path

from bots.expert.training.loop import GAMES_PER_ROUND, LEARNING, REFINING, Run, train
from engine import InvalidInput
from engine.kingdom import kingdom_cards


def main() -> None:
    parser = ArgumentParser("python -m bots.expert.training", description=__doc__)
    parser.add_argument("file", type=Path, help="an .npz file, which is written after each round")
    parser.add_argument("--rounds", type=int, default=1000, help=f"in all, of {GAMES_PER_ROUND} games each")
    parser.add_argument("--refine", action="store_true", help="go on from the file's network, in smaller steps")
    parser.add_argument("--leave-out", nargs="+", default=[], metavar="CARD", help="keep these out of all kingdoms")
    parser.add_argument("--jobs", type=int, default=2, help="how many processes play games")
    given = parser.parse_args()
    if given.refine and not given.file.exists():
        parser.error(f"there is no network to refine in {given.file}")
    if given.jobs < 1:
        parser.error("--jobs must be at least 1")
    try:
        left_out = tuple(kingdom_cards(given.leave_out, "--leave-out"))
    except InvalidInput as error:
        parser.error(error.detail)
    run = Run(given.file, given.rounds, REFINING if given.refine else LEARNING, left_out=left_out, jobs=given.jobs)
    for number, error_size in train(run):
        print(f"Round {number} of {run.rounds}: root mean square error {error_size:.4f}", flush=True)


if __name__ == "__main__":
    main()
