"""The `expert` of release 0.1.0, as an opponent. It needs git, and this repository's history.

It runs in a child process, on that release's own engine, which follows the game move by move. On Base kingdoms the two
engines deal the same cards from the same seed.
"""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from engine import Game, Move, View

RELEASE = "71097d1"

CHILD = """
import json, sys
from random import Random
from bots import BOTS
from engine import Game, Move, Rules

for line in sys.stdin:
    match json.loads(line):
        case ["start", seed, kingdom, edition]:
            game, bot = Game.start(seed=seed, kingdom=kingdom, rules=Rules(edition)), BOTS["expert"].make(Random(seed))
        case ["apply", kind, card, choice]:
            game.apply(Move(kind, card, tuple(choice)))
        case ["decide"]:
            move = bot.decide(game.view(game.waiting_on))
            print(json.dumps([move.type, move.card, move.choice]), flush=True)
"""


@cache
def _child() -> tuple[subprocess.Popen[str], TemporaryDirectory[str]]:
    """The process, and the folder with the release's code, which lasts for as long as it is kept here."""
    folder = TemporaryDirectory()
    archive = subprocess.check_output(["git", "archive", RELEASE, "engine", "bots"], cwd=Path(__file__).parents[1])
    subprocess.run(["tar", "-x", "-C", folder.name], input=archive, check=True)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", CHILD], cwd=folder.name, text=True, **pipes), folder


class ReleasedExpert:
    def __init__(self, game: Game, seed: str) -> None:
        self._process, _ = _child()
        self._send("start", seed, game.kingdom, game.rules.edition)

    def decide(self, view: View) -> Move:
        self._send("decide")
        kind, card, choice = json.loads(self._process.stdout.readline())
        return Move(kind, card, tuple(choice))

    def follow(self, move: Move) -> None:
        """Call this with every move of the game, whoever has made it."""
        self._send("apply", move.type, move.card, move.choice)

    def _send(self, *message: object) -> None:
        print(json.dumps(message), file=self._process.stdin, flush=True)
