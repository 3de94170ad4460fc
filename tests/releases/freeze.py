"""Keeps what this version stores and promises, for later versions to be tested on: python -m tests.releases.freeze

It writes two files to tests/data/releases. VERSION.json.gz has the OpenAPI document, the public names, the example
strategy files, and a database with the server's answers about it. VERSION.library.json describes the Python API (see
`library`).
"""

import gzip
import json
import re
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import bots
import config
import engine
import games as app
from tests.releases import library
from tests.support.api import ME, NORMAL, invite
from tests.support.processes import PROGRAMS, ROOT, SHORT_GAME, Remote, Site, until

RELEASES = ROOT / "tests" / "data" / "releases"
KINDS = {
    "turn", "discard", "trash", "gain", "topdeck", "play", "react", "set_aside", "option",
    "name", "pass", "reveal", "return", "bury", "take",
}  # fmt: skip


def public_names(site):
    """The names that programs may rely on: exports, settings, commands, flags, bots and presets."""
    names = [f"{package.__name__}.{name}" for package in (engine, bots) for name in package.__all__]
    names += re.findall(
        r'"(DOMINION_\w+|\w+_URL)"', "".join(map(Path.read_text, Path(config.__file__).parent.glob("*.py")))
    )
    names += [f"manage {path.stem}" for path in Path(app.__file__).with_name("management").glob("commands/[a-z]*.py")]
    names += [f"bot {name}" for name in bots.BOTS] + [f"preset {name}" for name in engine.PRESETS]
    for command in ("serve", "worker", "simulate", "verify", "analyse"):
        names += [
            f"{command} {flag}" for flag in re.findall(r"--[a-z-]+", site.run(PROGRAMS / "dominion", command, "-h"))
        ]
    return sorted(set(names))


def openings():
    """A position and moves that lead to each question of each card, and to each kind of question under Throne Room.

    Only one Province is left, so that each game can soon be played to its end.
    """
    seen, deck = set(), ["smithy", "gold", "silver", "estate", *["gold"] * 12]
    rival = {"hand": ["moat", "estate", "duchy", "gold", "copper"], "deck": ["silver", *["gold"] * 9]}
    for card in sorted(card.id for card in engine.CARDS.values() if "action" in card.types or card.asks):
        for first in (card, "throne_room"):
            own = {
                "hand": [card, "throne_room", "copper", "silver", "estate"],
                "deck": deck,
                "discard": ["copper", "gold", "moat"],
            }
            position = {"seats": [own, rival], "supply": {"province": 1, "village": 0}}
            game = engine.Game.start(seed="", kingdom=["village"], position=position)
            moves = [engine.Move.choose()] * (game.decision.kind == "react") + [engine.Move.play(first)]
            for move in moves:
                game.apply(move)
            while (asked := game.decision).kind != "turn":
                if (key := (asked.kind, asked.source if first == card else None)) not in seen:
                    seen.add(key)
                    yield position, list(moves)
                choice = () if asked.kind == "react" else asked.options[: asked.max]
                moves.append(
                    engine.Move.choose(*([card] if asked.source == "throne_room" and card in asked.options else choice))
                )
                game.apply(moves[-1])


def play_some(server):
    ada, bob = Remote(server), Remote(server, "bob")
    games = [ada.finish(ada.create(ME, NORMAL))]
    rated = ada.create(ME, invite("bob"), rated=True, seat_order="random")
    bob.call(f"/games/{rated['id']}/join", {})
    games.append(ada.call(f"/games/{rated['id']}"))
    for position, moves in openings():
        game = ada.create(ME, ME, position=position, seed="")
        for move in moves:
            game = ada.move(game, **move.to_json())
        games.append(game)
    games.append(ada.move(ada.create(ME, NORMAL), type="play_treasures"))
    assert {game["decision"]["kind"] for game in games if game["decision"]} == KINDS
    events = [ada.call(f"/games/{game['id']}/events") for game in games]
    answers = {path: ada.call(path) for path in [*study_a_game(ada), *hold_tournaments(ada)]}
    return {"headers": {"ada": ada.headers, "bob": bob.headers}, "games": games, "events": events, "answers": answers}


def study_a_game(ada):
    """Have a game analysed, open its record, and play on from it. Returns the paths that show the results."""
    game = ada.finish(ada.create(ME, NORMAL, **SHORT_GAME))
    path = f"/games/{game['id']}"
    ada.call(f"{path}/analysis", {})
    until(lambda: ada.call(f"{path}/analysis")["status"] == "done", "the analysis")
    opened = ada.call("/records", ada.call(f"{path}/record"))
    played_on = ada.finish(ada.call("/games", {"from": {"game": game["id"], "move": 2}}))
    games = [f"/games/{each['id']}{part}" for each in (game, opened, played_on) for part in ("", "/record")]
    return [f"{path}/analysis", *games]


def hold_tournaments(ada):
    """One tournament that is over, and one that has not begun. Returns the paths that show them."""
    over = ada.call("/tournaments", {"name": "Cup", "format": "knockout", "entrants": [NORMAL] * 3})
    path = f"/tournaments/{over['id']}"
    ada.call(f"{path}/start", {})
    until(lambda: ada.call(path)["status"] == "finished", "the tournament to end")
    waiting = ada.call("/tournaments", {"name": "League", "entrants": [ME, invite("bob"), NORMAL]})
    return [path, f"{path}/matches", f"/tournaments/{waiting['id']}"]


def main():
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(Path(scratch))
        try:
            server = site.serve()
            kept = play_some(server) | {"names": public_names(site)}
            server.stop()
        finally:
            site.close(quietly=True)
        with closing(sqlite3.connect(site.folder / "data" / "dominion.sqlite3")) as database:
            kept["database"] = "\n".join(database.iterdump())
    kept["openapi"] = json.loads((ROOT / "docs" / "openapi.json").read_text())
    strategies = [path for path in sorted((ROOT / "examples").iterdir()) if path.suffix in (".json", ".xml")]
    kept["strategy_files"] = {path.name: path.read_text() for path in strategies}
    RELEASES.mkdir(exist_ok=True)
    release = version("dominion-server")
    # Mode "x" refuses to overwrite the files of a release.
    with (RELEASES / f"{release}.json.gz").open("xb") as file:
        file.write(gzip.compress(json.dumps(kept).encode(), mtime=0))
    freeze_library(RELEASES, release)


def freeze_library(folder, release):
    with library_file(folder, release).open("x") as file:
        file.write(library.as_json(library.describe()))


def library_file(folder, release):
    return folder / f"{release}.library.json"


if __name__ == "__main__":
    main()
