"""Shorthands for tests of tournaments."""

from tests.support.api import invite, ok


def make(organiser, *entrants, **options):
    return ok(organiser.post("/tournaments", {"name": "Cup", "entrants": entrants, **options}), 201)


def act(player, tournament, action, **body):
    return player.post(f"/tournaments/{tournament['id']}/{action}", body or None)


class League:
    """A tournament that has started, between these people, who are given in the order of their seeds."""

    def __init__(self, queue, organiser, people, **options):
        self.queue, self.organiser = queue, organiser
        self.people = {person.player.username: person for person in people}
        entrants = [{"kind": "me"} if person is organiser else invite(name) for name, person in self.people.items()]
        self.made = make(organiser, *entrants, **options)
        self.path = f"/tournaments/{self.made['id']}"
        for person in people:
            ok(act(person, self.made, "join"))
        ok(act(organiser, self.made, "start"))
        queue.drain()

    def read(self, reader=None):
        return (reader or self.organiser).read(self.path)

    def games(self, status=None):
        return [game for game in self.organiser.read_all(f"{self.path}/games") if status in (None, game["status"])]

    def matches(self):
        return self.organiser.read_all(f"{self.path}/matches?limit=3")

    def table(self, *columns):
        return [tuple(line[column] for column in ("name", *columns)) for line in self.read()["standings"]]

    def play_round(self, loser_of=max):
        """In each running game, `loser_of` picks the name that resigns. By default the first in the alphabet wins."""
        for game in self.games("active"):
            self.people[loser_of(names(game))].resign(game)
        self.queue.drain()

    def play_out(self, loser_of=max):
        while self.games("active"):
            self.play_round(loser_of)


def names(game):
    return [seat["name"] for seat in game["seats"]]
