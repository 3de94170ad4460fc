"""What one account's outsize requests cost everyone else."""

import json
import time
from statistics import median

from benchmarks.load.harness import EXPERT, ME, NORMAL, Client, report, report_ratio


def refusals(server):
    """Bodies near the limit of 256 KiB."""
    ivy = Client(server.url, "ivy")
    game = ivy.create(ME, ME)
    many = {f"{number:x}": 1 for number in range(25_000)}
    bodies = {
        "50,000 cards to discard first": ("PATCH", "/me", {"orders": {"discard_first": ["ab"] * 50_000}}),
        "100 misspelt ones": ("PATCH", "/me", {"orders": {"discard_first": ["throne romo"] * 100}}),
        "25,000 Reactions": ("PATCH", "/me", {"orders": {"react": many}}),
        "25,000 unknown fields": ("POST", "/games", many),
        "25,000 piles": ("POST", "/games", {"seats": [ME, ME], "position": {"seats": [{}, {}], "supply": many}}),
        "80,000 seats": ("POST", "/games", {"seats": [{}] * 80_000}),
        "50,000 scopes": ("POST", "/tokens", {"scopes": ["ab"] * 50_000}),
        "120,000 numbers to choose": ("POST", f"/games/{game['id']}/moves", {"choice": [1] * 120_000}),
        "60,000 fractions to choose": ("POST", f"/games/{game['id']}/moves", {"choice": [1.0] * 60_000}),
        "a name of 250,000 letters": ("POST", "/players", {"username": "a" * 250_000}),
    }
    for what, (method, path, body) in bodies.items():
        sent, pairs = json.dumps(body, separators=(",", ":")).encode(), []
        for _ in range(15):
            game = ivy.move(game, type="end_turn")
            move = ivy.seconds
            assert ivy.request(method, path, sent)[0] == 400
            pairs.append((ivy.seconds, move))
        report_ratio(f"refusing {what}, beside a move", pairs)


def outsize_games(server):
    jay, kim = Client(server.url, "jay"), Client(server.url, "kim")

    def bot_turn():
        began = time.perf_counter()
        game = kim.create(NORMAL, ME)
        while not game["decision"]:
            game = kim.wait(game)
        return time.perf_counter() - began

    rich = {"seats": [{}, {}], "turn": {"coins": 1000, "buys": 1000}}
    villages = {"seats": [{"hand": ["village"] * 495}] * 2}
    quiet = [bot_turn() for _ in range(20)]
    for _ in range(10):
        jay.create(EXPERT, ME, position=rich), jay.create(NORMAL, NORMAL, position=villages)
    # Each game's first slice counts as a turn like any other.
    time.sleep(5)
    busy = [bot_turn() for _ in range(20)]
    figure = f"{median(busy):.2f} s, at most {max(busy):.2f}, beside {median(quiet):.2f}"
    report("normal's first turn beside 20 outsize games, and beside none", figure)
