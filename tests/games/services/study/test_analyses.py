from datetime import timedelta

import pytest
from django.utils import timezone

from bots.analysis import analyse
from games.models import Analysis
from games.services.common import quotas
from games.services.study import analyses
from tests.support.api import ME, NORMAL, ok, problem


@pytest.fixture
def over(ada, queue):
    """Makes a finished game, in which Ada has bought a Curse."""

    def make(**options):
        game = ada.move(ada.create(ME, NORMAL, **options), "play_treasures")
        ada.resign(ada.move(game, "buy", card="curse"))
        queue.drain()
        return game

    return make


def analysis_of(game):
    return f"/games/{game['id']}/analysis"


def test_a_game_is_analysed_once_for_all_who_may_see_it(ada, bob, anyone, over, queue):
    game = over(public=True)
    assert problem(ada.get(analysis_of(game))) == (404, "not_found")
    assert ada.game(game)["analysis"] is None
    assert ok(bob.act(game, "analysis")) == ok(ada.act(game, "analysis")) == {"status": "waiting"}
    assert anyone.read(analysis_of(game)) == {"status": "waiting"}
    assert list(queue.messages) == [("games.analyse", [])]
    queue.messages *= 2
    queue.drain()
    done = anyone.read(analysis_of(game))
    assert done == {"status": "done"} | analyse(ada.read(f"/games/{game['id']}/record"))
    assert [(verdict["move"], verdict["made"]["card"]) for verdict in done["verdicts"]] == [(1, "curse")]
    assert (ok(ada.act(game, "analysis")), ada.game(game)["analysis"]) == (done, "done")
    assert not queue.messages


def test_a_private_games_analysis_is_private(ada, bob, over):
    game = over()
    ok(ada.act(game, "analysis"))
    assert problem(bob.get(analysis_of(game))) == problem(bob.act(game, "analysis")) == (404, "not_found")


def test_only_so_many_may_wait_for_one_account(ada, over, monkeypatch):
    monkeypatch.setattr(quotas, "ANALYSES_WAITING", 1)
    first, second = over(), over()
    ok(ada.act(first, "analysis"))
    ok(ada.act(first, "analysis"))
    assert problem(ada.act(second, "analysis")) == (409, "limit_reached")


def test_another_worker_takes_over_when_the_claim_of_a_killed_one_has_run_out(ada, over, queue, clock):
    game = over()
    ok(ada.act(game, "analysis"))
    Analysis.objects.update(busy_until=timezone.now() + analyses.CLAIM)
    queue.drain()
    assert ada.read(analysis_of(game))["status"] == "waiting"
    clock.run(seconds=analyses.CLAIM / timedelta(seconds=1))
    assert ada.read(analysis_of(game))["status"] == "done"


def test_one_that_keeps_failing_is_given_up_and_can_be_asked_for_again(ada, over, queue, clock, monkeypatch):
    monkeypatch.setattr(analyses, "PROGRAM", ["-c", "raise SystemExit(3)"])
    game = over()
    ok(ada.act(game, "analysis"))
    for _ in range(analyses.MOST_FAILURES):
        assert ada.read(analysis_of(game))["status"] == "waiting"
        clock.run(minutes=1)
    assert ada.read(analysis_of(game)) == {"status": "failed"}
    assert "CalledProcessError" in Analysis.objects.get().fault
    assert ok(ada.act(game, "analysis")) == {"status": "waiting"}


def test_a_slow_one_keeps_its_claim(ada, over, queue, monkeypatch):
    slow = "import sys, time; sys.stdin.read(); time.sleep(0.2); print('{}')"
    monkeypatch.setattr(analyses, "PROGRAM", ["-c", slow])
    monkeypatch.setattr(analyses, "RENEWAL_SECONDS", 0.02)
    ok(ada.act(over(), "analysis"))
    first_claim_ends = timezone.now() + analyses.CLAIM
    queue.drain()
    assert Analysis.objects.get(status="done").busy_until > first_claim_ends + timedelta(seconds=0.1)
