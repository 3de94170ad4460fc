"""Trains the expert's network by self-play. Run the same command again to go on after it was stopped."""

from argparse import ArgumentParser
from pathlib import Path

from bots.expert.training.loop import GAMES_PER_ROUND, LEARNING, REFINING, Run, train
from bots.expert.training.tuning import tune
from engine import InvalidInput
from engine.kingdom import kingdom_cards


def main() -> None:
    parser = ArgumentParser("python -m bots.expert.training", description=__doc__)
    parser.add_argument("file", type=Path, help="an .npz file, which is written after each round")
    parser.add_argument("--rounds", type=int, default=1000, help=f"in all, of {GAMES_PER_ROUND} games each")
    stage = parser.add_mutually_exclusive_group()
    stage.add_argument("--refine", action="store_true", help="go on from the file's network, in smaller steps")
    stage.add_argument("--tune", action="store_true", help="keep its weights, and correct its opinion of each card")
    parser.add_argument("--leave-out", nargs="+", default=[], metavar="CARD", help="keep these out of all kingdoms")
    parser.add_argument("--jobs", type=int, default=2, help="how many processes play games")
    given = parser.parse_args()
    if (given.refine or given.tune) and not given.file.exists():
        parser.error(f"there is no network to {'tune' if given.tune else 'refine'} in {given.file}")
    if given.jobs < 1:
        parser.error("--jobs must be at least 1")
    try:
        left_out = tuple(kingdom_cards(given.leave_out, "--leave-out"))
    except InvalidInput as error:
        parser.error(error.detail)
    run = Run(given.file, given.rounds, REFINING if given.refine else LEARNING, left_out=left_out, jobs=given.jobs)
    measure, rounds = ("greatest preference", tune(run)) if given.tune else ("root mean square error", train(run))
    for number, figure in rounds:
        print(f"Round {number} of {run.rounds}: {measure} {figure:.4f}", flush=True)


if __name__ == "__main__":
    main()
