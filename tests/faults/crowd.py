"""Clients that play through any fault, as the API's docs tell them to, and remember what they were told."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from threading import Event
from uuid import uuid4

import httpx

import engine.verification
from tests.faults.league import League
from tests.support.api import ME, NORMAL, PASSWORD, invite, money_move
from tests.support.processes import PATIENCE, SHORT_GAME, until

NAMES = ("ada", "bob")
# The least time between two looks at a tournament.
SECONDS_BETWEEN_LOOKS = 0.3


class Crowd:
    """Ada plays all the games: three in five rated against Bob, and the others against a bot.

    Beside them, the players of a `League` hold tournaments.
    """

    def __init__(self, urls, games, seconds_to_think):
        self.size, self._seconds_to_think = games, seconds_to_think
        self._urls, self._tokens, self._enough, self._given_up = cycle(urls), {}, Event(), Event()
        self._http = httpx.Client(timeout=PATIENCE, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))
        self.games, self.accepted, self.retries = [], [], Counter()
        for name in NAMES:
            self.sign_up(name)
        self.league = League(self, max(seconds_to_think, SECONDS_BETWEEN_LOOKS))
        self._pool = ThreadPoolExecutor(games + 1)
        self._tables = [self._pool.submit(self._keep_playing, rated=number % 5 in (0, 2, 4)) for number in range(games)]
        self._tables.append(self._pool.submit(self.league.keep_playing, self._enough))

    def sign_up(self, name):
        self._tokens[name] = self.call(None, "/players", {"username": name, "password": PASSWORD})["token"]

    def call(self, name, path, body=None, headers=None):
        """Asks each web process in turn, until one answers with anything but a 503."""
        headers = ({"Authorization": f"Bearer {self._tokens[name]}"} if name else {}) | (headers or {})
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and not self._given_up.is_set():
            url = f"{next(self._urls)}/api/v1{path}"
            try:
                response = self._http.request("GET" if body is None else "POST", url, json=body, headers=headers)
                if response.status_code != 503:
                    assert response.is_success, f"{path}: {response.text}"
                    return response.json()
                self.retries["503"] += 1
            except httpx.TransportError:
                self.retries["no answer"] += 1
            time.sleep(0.3)
        raise AssertionError(f"No answer to {path}.")

    def _keep_playing(self, rated):
        while not self._enough.is_set():
            setup = {"seats": [ME, invite("bob") if rated else NORMAL], "rated": rated, "seconds_to_move": 3600}
            game = self.call("ada", "/games", setup, {"Idempotency-Key": uuid4().hex})
            self.games.append(game["id"])
            self._play(self.call("bob", f"/games/{game['id']}/join", {}) if rated else game)

    def _play(self, game):
        path, changed = f"/games/{game['id']}", time.monotonic()
        # Scoring is not waited for. It needs a worker, and people should go on moving while there is none.
        while game["status"] not in ("scoring", "finished"):
            assert time.monotonic() - changed < PATIENCE, f"Stuck: {game}"
            waited_on = [game["seats"][seat]["name"] for seat in game["waiting_on"]]
            name, cursor = next((name for name in waited_on if name in NAMES), "ada"), game["cursor"]
            if decision := game["decision"]:
                # Once the faults are over, nobody thinks any more.
                self._enough.wait(self._seconds_to_think)
                move = {"decision": decision["id"], **money_move(decision)}
                game = self.call(name, f"{path}/moves", move)
                self.accepted.append((game["id"], move))
            else:
                game = self.call(name, f"{path}?after={cursor}&wait=10")
            assert game["cursor"] >= cursor
            changed = time.monotonic() if game["cursor"] > cursor else changed

    def start_games_of_bots(self, count):
        for _ in range(count):
            game = self.call(
                "ada", "/games", {"seats": [NORMAL, NORMAL], **SHORT_GAME}, {"Idempotency-Key": uuid4().hex}
            )
            self.games.append(game["id"])

    def raise_any_failure(self):
        for table in self._tables:
            if table.done():
                table.result()

    def finish(self):
        self._enough.set()
        for table in self._tables:
            table.result()

    def close(self):
        self._given_up.set()
        self._pool.shutdown()
        self._http.close()

    def read_all(self, name, path):
        while path:
            page = self.call(name, path)
            yield from page["results"]
            path = page["next"] and page["next"].partition("/api/v1")[2]

    def audit(self):
        """Check that every accepted move is stored once, that each record verifies, and that the ratings add up."""
        self.league.audit()
        until(
            lambda: all(game["status"] == "finished" for game in self.read_all("ada", "/games?limit=100")),
            "the scoring",
        )
        games = list(self.read_all("ada", "/games?limit=100"))
        assert sorted(game["id"] for game in games) == sorted(self.games)
        stored = []
        for game in games:
            assert game["result"]["end"] != "resignation"
            engine.verification.verify(self.call("ada", f"/games/{game['id']}/record"))
            moves = [
                move for move in self.read_all("ada", f"/games/{game['id']}/moves?limit=100") if move["by"] == "player"
            ]
            stored += [(game["id"], move) for move in moves]
        assert sorted(map(_gist, stored)) == sorted(map(_gist, self.accepted))
        for name in NAMES:
            changes = [
                result["rating_change"] or 0
                for game in games
                for seat, result in zip(game["seats"], game["result"]["seats"], strict=True)
                if seat["name"] == name
            ]
            profile = self.call(None, f"/players/{name}")
            assert (profile["rating"], profile["record"]["games"]) == (1500 + sum(changes), len(changes))
            assert profile["rated_games"] == sum(game["rated"] for game in games) > 0


def _gist(entry):
    game, move = entry
    return game, move["decision"], move["type"], move.get("card"), move.get("choice")
