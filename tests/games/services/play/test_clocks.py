from datetime import datetime, timedelta
from functools import partial

import pytest
from django.utils import timezone

import engine
from games import tasks
from games.models import Game, Move
from games.services import admin_actions
from games.services.jobs import outages
from games.services.play import halting
from tests.support.api import ME, NORMAL, OPEN, field_errors, ok, problem
from tests.support.races import ROUNDS, at_once
from tests.support.tables import deal, start

HAND = ["copper", "copper", "estate", "estate", "silver"]


def seconds_left(game):
    deadlines = [seat["deadline"] and datetime.fromisoformat(seat["deadline"]) for seat in game["seats"]]
    return [deadline and (deadline - timezone.now()).total_seconds() for deadline in deadlines]


def banks(game):
    return [seat["time_bank"] for seat in game["seats"]]


def states(game):
    return [seat["state"] for seat in game["seats"]]


def test_a_clock_starts_with_a_wait_and_not_with_each_move(clock, ada, bob):
    game = deal(ada, start(ada, bob, seconds_to_move=600), {"hand": ["village", "militia"]}, {"hand": HAND})
    clock.run(seconds=100)
    game = ada.move(game, "play", card="village")
    assert seconds_left(game) == [500, None]
    assert seconds_left(ada.move(game, "play", card="militia")) == [None, 600]
    clock.run(seconds=100)
    assert seconds_left(bob.move(bob.game(game), "choose", choice=["estate", "estate"])) == [600, None]
    assert seconds_left(ada.move(ada.game(game), "end_turn")) == [None, 600]


def test_bots_and_games_without_a_clock_never_run_out(clock, ada, bob):
    assert seconds_left(ada.create(NORMAL, ME, seconds_to_move=10)) == [None, None]
    game = start(ada, bob, seconds_to_move=0)
    clock.run(days=100)
    assert ada.game(game) == game


@pytest.mark.parametrize(("seconds", "warning"), [(10, 7), (600, 200), (14 * 86400, 86400)])
def test_one_reminder_comes_and_then_the_seat_is_resigned(clock, ada, bob, seconds, warning):
    game = start(ada, bob, seconds_to_move=seconds)
    clock.run(seconds=seconds - warning - 1)
    assert "deadline_near" not in ada.notices()
    clock.run(seconds=1)
    assert ada.notices()[-1] == "deadline_near"
    clock.run(seconds=warning - 1)
    assert ada.game(game) == game
    clock.run(seconds=1)

    over = bob.game(game)
    assert (states(over), [seat["rank"] for seat in over["result"]["seats"]]) == (["timed_out", "playing"], [2, 1])
    assert ada.notices() == ["game_started", "your_move", "deadline_near", "game_finished"]
    assert [event["type"] for event in bob.events(game)[-3:]] == ["timeout", "end", "result"]
    record = bob.read(f"/games/{game['id']}/record")
    assert record["moves"] == [{"seat": 0, "type": "resign", "by": "timeout"}]
    engine.verify(record)
    assert ada.resign(game) == ada.game(game)


def test_the_others_play_on(clock, ada, bob, eve):
    game = deal(ada, start(ada, bob, eve, seconds_to_move=60), {"hand": ["militia"]}, {"hand": HAND}, {"hand": HAND})
    ada.move(game, "play", card="militia")
    clock.run(seconds=60)
    game = eve.game(game)
    assert (states(game), game["decision"]["kind"]) == (["playing", "timed_out", "playing"], "discard")
    assert seconds_left(game) == [None, None, 60]


def test_a_bystanders_resignation_leaves_the_clock_alone(clock, ada, bob, eve):
    game = start(ada, bob, eve, seconds_to_move=60)
    clock.run(seconds=10)
    assert seconds_left(eve.resign(game)) == [50, None, None]
    assert ada.notices().count("your_move") == 1


def test_a_late_move_counts_until_the_timeout_is_committed(clock, queue, ada, bob):
    game = start(ada, bob, seconds_to_move=10)
    clock.tick(seconds=11)
    tasks.sweep()
    ada.move(game, "end_turn")
    queue.drain()
    assert states(ada.game(game)) == ["playing", "playing"]


def test_a_move_that_races_its_timeout_has_one_outcome(clock, ada, bob):
    for _ in range(ROUNDS):
        game = start(ada, bob, seconds_to_move=10)
        clock.tick(seconds=11)
        timeout = partial(tasks.check_clock, game["id"])
        answer, *_ = at_once(partial(ada.try_move, game, "end_turn"), timeout, timeout)
        made = list(Move.objects.filter(game=game["id"]).values_list("by", flat=True))
        assert made == ["player"] if answer.status_code == 200 else (made, problem(answer)[0]) == (["timeout"], 409)


@pytest.mark.parametrize(("seconds", "outage"), [(10, 20), (600, 7200), (86400, 61)])
def test_an_outage_is_given_back_once(clock, ada, bob, seconds, outage):
    game = start(ada, bob, seconds_to_move=seconds)
    clock.run(seconds=2)
    clock.run_without_web(seconds=outage)
    tasks.check_clock(game["id"])
    at_once(outages.beat, outages.beat)
    clock.sweep()
    assert seconds_left(ada.game(game)) == [seconds - 2, None]
    clock.run(seconds=seconds - 2)
    assert states(ada.game(game)) == ["timed_out", "playing"]


def test_an_outage_rewrites_no_game_and_makes_no_task(clock, queue, ada, bob):
    game = start(ada, bob, seconds_to_move=600)
    before = list(Game.objects.values())
    clock.run_without_web(days=3)
    outages.beat()
    tasks.sweep()
    assert (list(Game.objects.values()), list(queue.messages)) == (before, [])
    assert seconds_left(ada.game(game)) == [600, None]


def test_a_move_before_the_first_heartbeat_after_an_outage_starts_an_exact_clock(clock, ada, bob):
    game = start(ada, bob, seconds_to_move=600, time_bank=50)
    clock.run_without_web(hours=5)
    assert seconds_left(ada.game(game)) == [650, None]
    ada.move(game, "end_turn")
    outages.beat()
    assert (seconds_left(ada.game(game)), banks(ada.game(game))) == ([None, 650], [50, 50])


def test_the_time_of_a_halt_is_given_back(clock, ada, bob):
    game = start(ada, bob, seconds_to_move=600)
    clock.run(seconds=100)
    halting.halt(game["id"], RuntimeError())
    clock.run(days=2)
    clock.run_without_web(days=1)
    outages.beat()
    assert seconds_left(ada.game(game)) == [None, None]
    admin_actions.resume(game["id"])
    assert seconds_left(ada.game(game)) == [pytest.approx(500), None]
    assert ada.notices() == ["game_started", "your_move", "your_move"]


def test_after_an_outage_of_the_workers_the_seat_still_gets_its_warning(clock, ada, bob):
    game = start(ada, bob, seconds_to_move=600)
    clock.tick(hours=5)
    clock.sweep()
    assert (seconds_left(ada.game(game)), ada.notices()[-1]) == ([200, None], "deadline_near")
    assert ada.events(game)[-1]["type"] == "wait"
    clock.run(seconds=200)
    assert states(ada.game(game)) == ["timed_out", "playing"]


@pytest.mark.parametrize("tries", [1, halting.FAILURES_BEFORE_HALT])
def test_a_move_that_the_server_fails_on_halts_the_game_and_nobody_loses(clock, ada, bob, monkeypatch, tries):
    game = start(ada, bob, seconds_to_move=60)
    monkeypatch.setattr("games.services.play.moves.perform", lambda state, seat, move: 1 / 0)
    assert {problem(ada.try_move(game, "end_turn")) for _ in range(tries)} == {(500, "server_error")}
    assert ada.game(game)["status"] == ("active" if tries == 1 else "halted")
    clock.run(seconds=61)
    assert (ada.game(game)["status"], states(ada.game(game))) == ("halted", ["playing", "playing"])


def test_a_seat_whose_game_halts_at_its_deadline_gets_a_new_clock(clock, ada, bob):
    game = start(ada, bob, seconds_to_move=60)
    row = Game.objects.filter(id=game["id"])
    row.update(snapshot={})
    clock.run(seconds=61)
    assert ada.game(game)["status"] == "halted"
    admin_actions.rebuild(game["id"])
    assert row.get().deadline == timezone.now() + timedelta(seconds=60)


def test_deadlines_and_lost_tasks_follow_a_clock_that_is_set_back(clock, queue, ada, bob):
    quick, slow = start(ada, bob, seconds_to_move=600), start(ada, bob, seconds_to_move=86400)
    extended = start(ada, bob, seconds_to_move=600)
    admin_actions.extend_deadline(extended["id"], timedelta(hours=5))
    clock.run(seconds=100)
    on_bot = ada.create(NORMAL, ME)
    queue.messages.clear()

    clock.traveller.shift(timedelta(hours=-2))
    begun_since = start(ada, bob, seconds_to_move=600)
    tasks.check_clock(begun_since["id"])
    at_once(outages.beat, outages.beat)
    clock.sweep()
    left = [seconds_left(ada.game(game))[0] for game in (quick, slow, extended, begun_since)]
    assert left == [500, 86300, 18500, 600]
    clock.run(seconds=500)
    assert ada.game(on_bot)["waiting_on"] == [1]
    assert states(ada.game(quick)) == ["timed_out", "playing"]


def test_the_bank_is_spent_only_when_the_clock_has_run_out(clock, ada, bob):
    game = start(ada, bob, seconds_to_move=60, time_bank=100)
    assert (game["time_bank"], banks(game), seconds_left(game)) == (100, [100, 100], [160, None])
    clock.run(seconds=59)
    assert banks(ada.move(game, "end_turn")) == [100, 100]
    clock.run(seconds=90)
    assert banks(bob.game(game)) == [100, 70]
    assert banks(bob.move(bob.game(game), "play_treasures")) == [100, 70]
    clock.run(seconds=10)
    bob.move(bob.game(game), "end_turn")
    game = ada.move(ada.game(game), "end_turn")
    assert (banks(game), seconds_left(game)) == ([100, 60], [None, 120])
    clock.run(seconds=119)
    assert states(ada.game(game)) == ["playing", "playing"]
    clock.run(seconds=1)
    assert (states(ada.game(game)), banks(ada.game(game))) == (["playing", "timed_out"], [100, 0])
    assert ok(ada.act(game, "rematch"))["time_bank"] == 100


def test_a_halt_costs_no_banked_time(clock, ada, bob):
    game = start(ada, bob, seconds_to_move=60, time_bank=100)
    clock.run(seconds=80)
    halting.halt(game["id"], RuntimeError())
    clock.run(days=1)
    admin_actions.resume(game["id"])
    assert banks(ada.move(ada.game(game), "end_turn")) == [80, 100]


@pytest.mark.parametrize("options", [{"seats": [ME, NORMAL]}, {"seats": [ME, OPEN], "seconds_to_move": 0}])
def test_a_bank_needs_a_clock(ada, options):
    assert field_errors(ada.post("/games", {"time_bank": 60, **options})) == {"time_bank": "invalid"}


def test_an_opponent_gives_more_time_once_for_each_key(clock, ada, bob):
    game = start(ada, bob, seconds_to_move=60, time_bank=100)
    clock.run(seconds=100)

    def give(seconds):
        return bob.post(f"/games/{game['id']}/extend", {"seconds": seconds}, headers={"Idempotency-Key": "k"})

    assert [seconds_left(ok(answer)) for answer in at_once(*[partial(give, 120)] * 3)] == [[180, None]] * 3
    assert problem(give(60)) == (409, "idempotency_conflict")
    [event] = ada.events(game, f"?after={game['cursor']}")
    assert (event["type"], event["seat"], event["count"]) == ("extend", 0, 120)
    assert event["text"] == "ada is given 2 minutes more by another player."
    # What was spent from the bank stays spent, and the gift is used before the rest.
    clock.run(seconds=120)
    assert banks(ada.move(game, "end_turn")) == [60, 100]


def test_who_may_not_give_time(clock, ada, bob, eve, sign_in):
    game = start(ada, bob, eve, public=True, seconds_to_move=60)
    eve.resign(game)
    for refused in (ada, eve, sign_in("watcher")):
        assert problem(refused.act(game, "extend", seconds=60)) == (403, "forbidden")
    assert field_errors(bob.act(game, "extend", seconds=0)) == {"seconds": "min_value"}
    answers = [bob.act(game, "extend", seconds=14 * 86400) for _ in range(5)]
    assert (problem(answers[-1]), seconds_left(ada.game(game))[0]) == ((409, "limit_reached"), 60 + 56 * 86400)
    assert problem(bob.act(start(ada, bob, seconds_to_move=0), "extend", seconds=60)) == (409, "wrong_status")
    ada.resign(game)
    assert problem(bob.act(game, "extend", seconds=60)) == (409, "wrong_status")
