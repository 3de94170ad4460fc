"""Measurements that need a server's settings and database. Calls the named function, and prints its answer as JSON."""

import json
import sys
import time
import uuid
from copy import copy
from datetime import timedelta
from statistics import median

from config.commands.startup import start_django

start_django()

from django.db import connection, transaction  # noqa: E402
from django.db.models import F  # noqa: E402
from django.test import Client  # noqa: E402
from django.test.utils import CaptureQueriesContext  # noqa: E402
from django.utils import timezone  # noqa: E402

from games.models import EventBatch, Game, Heartbeat, Inbox, InboxItem, Move, Participant, Player, Seat  # noqa: E402
from games.services.accounts import accounts  # noqa: E402
from games.services.common import game_time  # noqa: E402
from games.services.jobs import sweep  # noqa: E402
from games.services.play import clocks  # noqa: E402

HISTORY_KEPT = 3


def add_games(count):
    """Fill the database with copies of its two games, each with its first few moves.

    One copy in ten is running on a clock, and the others are finished. Another one in ten belongs to the first account.
    """
    finished, running = Game.objects.get(status="finished"), Game.objects.get(status="active")
    owner, now = finished.creator, timezone.now()
    others = Player.objects.bulk_create(Player(username=f"stock-{number}-") for number in range(int(count) // 20))
    history = [
        row for model in (Move, EventBatch) for row in model.objects.filter(game=finished).order_by("pk")[:HISTORY_KEPT]
    ]
    for first in range(0, int(count), 1000):
        rows = []
        for number in range(first, first + 1000):
            game = _copy_of(running if number % 10 == 1 else finished, id=uuid.uuid4())
            game.creator = player = others[number % len(others)] if number % 10 else owner
            game.created_at = now - timedelta(minutes=1 + number)
            rows += [game, Seat(game=game, number=0, player=player), Seat(game=game, number=1, bot="normal")]
            rows.append(Participant(player=player, game=game, created_at=game.created_at, running=not game.closed))
            rows.append(InboxItem(player=player, game=game, seq=1000 + number, type="game_finished"))
            rows += [_copy_of(row, id=None, game_id=game.id) for row in history]
        with transaction.atomic():
            for model in (Game, Seat, Participant, InboxItem, Move, EventBatch):
                model.objects.bulk_create([row for row in rows if type(row) is model])
    Inbox.objects.filter(player=owner).update(last_seq=1000 + int(count))
    connection.cursor().execute("ANALYZE" if connection.vendor == "sqlite" else "VACUUM ANALYZE")
    return Game.objects.count()


def add_players(count):
    return [
        player.username for player in Player.objects.bulk_create(Player(username=f"p{n:03}") for n in range(int(count)))
    ]


def add_running_games(count):
    """Fill the database with copies of its one game. Their deadlines are spread evenly, from ten minutes on."""
    original, count = Game.objects.get(), int(count)
    nearest = game_time.now() + timedelta(minutes=10)
    for first in range(0, count, 1000):
        games = [_copy_of(original, id=uuid.uuid4()) for _ in range(1000)]
        for number, game in enumerate(games, first):
            game.deadline = nearest + (original.deadline - nearest) * number / count
            game.reminded = game.deadline - clocks.warning_time(game) < nearest
            game.due_at = clocks.next_check_at(game)
        with transaction.atomic():
            Game.objects.bulk_create(games)
            Seat.objects.bulk_create(
                _copy_of(seat, id=None, game_id=game.id) for game in games for seat in original.roster
            )
    connection.cursor().execute("ANALYZE")


@transaction.atomic
def age_by(seconds):
    """Make the database look as if the server had stopped that much earlier."""
    span = timedelta(seconds=int(seconds))
    Heartbeat.objects.update(at=F("at") - span)
    Game.objects.update(deadline=F("deadline") - span, due_at=F("due_at") - span)


def _copy_of(row, **changes):
    duplicate = copy(row)
    vars(duplicate).update(changes)
    return duplicate


def sweep_time():
    times = []
    for _ in range(100):
        began = time.perf_counter()
        sweep.sweep()
        times.append(time.perf_counter() - began)
    return median(times)


def search_time():
    """Of the admin's list of games, searched for a player with a few games and for a name that nobody has."""
    client, times = Client(), []
    client.force_login(Player.objects.get_or_create(username="root", is_staff=True, is_superuser=True)[0])
    for typed in ["stock-499-", "nobody"] * 10:
        began = time.perf_counter()
        assert client.get("/admin/games/game/", {"q": typed}).status_code == 200
        times.append(time.perf_counter() - began)
    return median(times[::2]) + median(times[1::2])


def queries():
    token = accounts.sign_up("counter", "a long pass phrase", "127.0.0.1")[1]
    client = Client(headers={"Authorization": f"Bearer {token}"})
    game = client.post("/api/v1/games", {"seats": [{"kind": "me"}] * 2}, "application/json").json()
    url, move = f"/api/v1/games/{game['id']}", {"decision": game["decision"]["id"], "type": "play_treasures"}
    counts = []
    for request in (lambda: client.post(f"{url}/moves", move, "application/json"), lambda: client.get(url)):
        with CaptureQueriesContext(connection) as made:
            assert request().status_code == 200
        counts.append(sum(not query["sql"].startswith(("BEGIN", "COMMIT")) for query in made))
    return counts


print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
