"""How long the largest tournament takes to pair."""

import time
from uuid import UUID

from benchmarks.load.harness import Client, report

ENTRANTS = 256


def _wait_for_games(server, count):
    while server.sql("SELECT count(*) FROM games_game")[0][0] < count:
        time.sleep(0.05)


def pairing(server):
    """A Swiss tournament between people, with two games in a match."""
    organiser = Client(server.url, "ida")
    entrants = [{"kind": "player", "name": name} for name in server.inside("add_players", ENTRANTS)]
    made = organiser.call("/tournaments", {"name": "Open", "format": "swiss", "rounds": 8, "entrants": entrants})
    report(f"inviting {ENTRANTS} entrants", f"{organiser.seconds:.2f} s")
    path = f"/tournaments/{made['id']}"
    server.sql("UPDATE games_entrant SET state = 'playing'")

    began = time.perf_counter()
    assert organiser.call(f"{path}/start", {})["round"] == 1
    paired = organiser.seconds
    _wait_for_games(server, ENTRANTS)
    report(
        "from the start until all are paired; all games are dealt",
        f"{paired:.2f} s; {time.perf_counter() - began:.2f} s",
    )

    *others, last = [game for (game,) in server.sql("SELECT id FROM games_game ORDER BY seed")]
    for number, game in enumerate(others):
        organiser.call(f"/games/{UUID(str(game))}/forfeit", {"seat": number % 2})
    while sum(line["wins"] for line in organiser.call(path)["standings"]) < len(others):
        time.sleep(0.2)
    report("reading the standings", f"{1000 * organiser.seconds:.0f} ms")
    began = time.perf_counter()
    organiser.call(f"/games/{UUID(str(last))}/forfeit", {"seat": 0})
    _wait_for_games(server, 2 * ENTRANTS)
    report("from a round's last result until the next one's games are dealt", f"{time.perf_counter() - began:.2f} s")
