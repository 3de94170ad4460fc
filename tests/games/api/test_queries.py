"""The number of queries, which must not grow with a game or a list."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.tables import start

# With a heartbeat that stays recent, as in a running server.
pytestmark = pytest.mark.usefixtures("clock")


def queries(request):
    with CaptureQueriesContext(connection) as made:
        request()
    return sum(not query["sql"].startswith(("BEGIN", "COMMIT")) for query in made)


def test_a_move_and_a_read_early_and_late(ada, bob):
    game, counts = start(ada, bob), set()
    for player in [ada, bob] * 10:
        game = player.game(game)
        counts.add((queries(lambda: player.move(game, "play_treasures")), queries(lambda: player.game(game))))  # noqa: B023
        player.move(player.game(game), "end_turn")
    assert counts == {(6, 3)}


def test_lists(ada, bob):
    counts = set()
    for _ in range(3):
        start(ada, bob)
        counts.add((queries(lambda: ada.read("/games")), queries(lambda: ada.read("/me/inbox"))))
    assert counts == {(3, 2)}


def test_a_move_that_ends_the_turn_and_notifies_the_next_player(ada, bob):
    game = start(ada, bob)
    assert queries(lambda: ada.move(game, "end_turn")) == 11


def test_a_bad_token_is_looked_up_once(anyone):
    anyone.token = "dom_unknown"
    assert queries(lambda: anyone.get("/me")) == 1
