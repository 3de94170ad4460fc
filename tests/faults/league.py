"""An organiser who runs one tournament after another through the faults, and checks each of them afterwards."""

from collections import Counter
from itertools import cycle
from uuid import uuid4

from tests.support.api import ME, invite
from tests.support.processes import until

NAMES = ("cat", "dan", "eve", "fay", "gil")
ORGANISER = NAMES[0]
GAMES_PER_MATCH = 2
# Each format's options, and how many matches each of its rounds has with five entrants, not counting byes.
FORMATS = [
    ({"format": "round_robin"}, [2, 2, 2, 2, 2]),
    ({"format": "knockout"}, [2, 1, 1]),
    ({"format": "swiss", "rounds": 3}, [2, 2, 2]),
]


class League:
    """Its games end by resignation, several at a time, so that most of the work is in going from round to round."""

    def __init__(self, crowd, seconds_to_think):
        self._crowd, self._seconds_to_think = crowd, seconds_to_think
        self.tournaments = []
        for name in NAMES:
            crowd.sign_up(name)

    def keep_playing(self, enough):
        for options, matches_by_round in cycle(FORMATS):
            entrants = [ME, *map(invite, NAMES[1:])]
            setup = {"name": "Cup", "entrants": entrants, "games_per_match": GAMES_PER_MATCH, **options}
            made = self._crowd.call(ORGANISER, "/tournaments", setup, {"Idempotency-Key": uuid4().hex})
            self.tournaments.append((made["id"], matches_by_round))
            self._play(f"/tournaments/{made['id']}", enough)
            if enough.is_set():
                return

    def _play(self, path, enough):
        call = self._crowd.call

        def end_running_games():
            enough.wait(self._seconds_to_think)
            tournament = call(ORGANISER, path)
            for game in self._crowd.read_all(ORGANISER, f"{path}/games?round={tournament['round']}"):
                if game["status"] == "active":
                    # The last in the alphabet loses, so the standings are known beforehand.
                    call(max(seat["name"] for seat in game["seats"]), f"/games/{game['id']}/resign", {})
            return tournament["status"] == "finished"

        for name in NAMES[1:]:
            call(name, f"{path}/join", {})
        call(ORGANISER, f"{path}/start", {})
        until(end_running_games, "the tournament to finish")

    def audit(self):
        """Check that no round, game or piece of news is missing or doubled."""
        read_all = self._crowd.read_all
        listed = [tournament["id"] for tournament in read_all(ORGANISER, "/tournaments")]
        assert listed[::-1] == [id for id, _ in self.tournaments]
        inbox, after = [], 0
        while items := self._crowd.call(ORGANISER, f"/me/inbox?after={after}")["items"]:
            inbox, after = inbox + items, items[-1]["seq"]
        for id, matches_by_round in self.tournaments:
            games = list(read_all(ORGANISER, f"/tournaments/{id}/games"))
            expected = {number: GAMES_PER_MATCH * count for number, count in enumerate(matches_by_round, 1)}
            assert Counter(game["tournament"]["round"] for game in games) == expected
            assert len({tuple(seat["name"] for seat in game["seats"]) for game in games}) == len(games)
            standings = self._crowd.call(ORGANISER, f"/tournaments/{id}")["standings"]
            wins = Counter(min(seat["name"] for seat in game["seats"]) for game in games)
            assert Counter({line["name"]: line["wins"] for line in standings}) == wins
            news = [
                (item["type"].removeprefix("tournament_"), item["round"]) for item in inbox if item["tournament"] == id
            ]
            assert news == [("started", None), *(("round", number) for number in expected), ("finished", len(expected))]
