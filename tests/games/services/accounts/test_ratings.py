import json
from functools import partial

import pytest
from openskill.models import PlackettLuce

import engine
from games import tasks
from games.models import Player, Standing
from games.services.accounts import ratings
from tests.support.api import ME, ok, problem
from tests.support.races import at_once
from tests.support.tables import deal, in_turn_order, rated, start


def profile(player):
    return player.read(f"/players/{player.player.username.upper()}")


def changes(player, game):
    return [seat["rating_change"] for seat in player.game(game)["result"]["seats"]]


def test_a_rated_game_moves_the_ratings_once(queue, ada, bob, eve, anyone):
    assert (profile(ada)["rating"], profile(ada)["rated_games"]) == (1500, 0)
    game, (loser, winner) = rated(ada, bob)
    loser.resign(game)
    assert profile(winner)["rating"] == 1500
    at_once(*[partial(tasks.score, game["id"])] * 2)
    queue.drain()
    assert changes(ada, game) == [-158, 158]
    assert [profile(player)["rating"] for player in (loser, winner)] == [1342, 1658]
    assert profile(winner)["record"] == {"games": 1, "wins": 1, "draws": 0, "losses": 0}
    assert anyone.read_all("/leaderboard?limit=1") == [profile(winner), profile(loser)]


def test_games_that_end_together_build_on_each_other(ada, sign_in):
    games = [rated(ada, sign_in(f"rival{number}"))[0] for number in range(6)]
    for game in games:
        ada.resign(game)
    at_once(*(partial(tasks.score, game["id"]) for game in games))

    model = PlackettLuce()
    expected = model.rating()
    for _ in games:
        _, (expected,) = model.rate([[model.rating()], [expected]])
    assert (profile(ada)["rated_games"], profile(ada)["rating"]) == (6, round(expected.mu * 60))
    assert sum(changes(ada, game)[ada.game(game)["my_seat"]] for game in games) == profile(ada)["rating"] - 1500


@pytest.mark.parametrize("ranks", [(1, 1), (1, 1, 3), (2, 1, 2), (1, 1, 1), (3, 1, 3, 2), (1, 1, 1, 4), (4, 3, 2, 1)])
def test_among_equals_a_better_rank_gains_more_and_a_tie_the_same(ranks):
    gains = ratings._rate([Standing() for _ in ranks], ranks)
    assert [1 + sum(other > gain for other in gains) for gain in gains] == list(ranks)
    assert max(gains) > 0 > min(gains) if len(set(ranks)) > 1 else set(gains) == {0}


def test_the_leaderboard_pages_through_any_number_of_ties(anyone):
    players = Player.objects.bulk_create(Player(username=f"tied{number}") for number in range(1250))
    Standing.objects.bulk_create(Standing(player=player, rated_games=1) for player in players)
    listed = anyone.read_all("/leaderboard?limit=100")
    assert [profile["username"] for profile in listed] == [player.username for player in players]


def test_a_shared_win_is_a_draw(queue, ada, bob):
    game, (first, _) = rated(ada, bob)
    game = deal(first, game, {"turns": 1}, {"turns": 2}, supply={"province": 0})
    first.move(game, "end_turn")
    queue.drain()
    assert (changes(ada, game), profile(bob)["record"]["draws"]) == ([0, 0], 1)


@pytest.mark.parametrize("by_timeout", [False, True])
def test_nothing_is_rated_if_a_seat_leaves_before_its_first_move(clock, ada, bob, eve, by_timeout):
    game = start(ada, bob, eve, rated=True, seat_order=None)
    first, second, third = in_turn_order(game, ada, bob, eve)
    first.move(first.game(game), "end_turn")
    clock.run(days=3) if by_timeout else second.resign(game)
    third.move(third.game(game), "end_turn")
    third.resign(game)
    clock.sweep()
    assert (changes(ada, game), ada.read_all("/leaderboard")) == ([None] * 3, [])


def test_taking_the_first_move_back_is_no_way_out(queue, ada, bob):
    game = start(ada, bob, rated=True, seat_order=None)
    first, _ = in_turn_order(game, ada, bob)
    first.resign(first.undo(first.move(first.game(game), "play_treasures")))
    queue.drain()
    assert profile(first)["rating"] < 1500


def test_unrated_games_count_in_the_record_and_practice_does_not(queue, ada, anyone):
    ada.resign(ada.create())
    ada.resign(ada.create(ME, ME))
    queue.drain()
    assert (profile(ada)["rating"], profile(ada)["record"]["games"], profile(ada)["record"]["losses"]) == (1500, 1, 1)
    assert problem(anyone.get("/players/nobody")) == problem(anyone.get("/players/a%00b")) == (404, "not_found")


def test_all_own_finished_records_come_one_a_line(queue, ada, bob):
    finished = [ada.resign(ada.create()), ada.resign(start(bob, ada))]
    ada.create(), bob.resign(bob.create()), ok(ada.act(ada.create(ME, {"kind": "open"}), "cancel"))
    queue.drain()
    records = [json.loads(line) for line in ada.get("/me/records").getvalue().splitlines()]
    assert records == [ada.read(f"/games/{game['id']}/record") for game in finished]
    for record in records:
        engine.verify(record)
