"""No accepted move is lost or doubled, whatever breaks. `run` makes the assertions."""

import pytest

from tests.faults.run import run

# Players who take their time keep a few games going through all the faults, at little cost.
SECONDS_TO_THINK = 0.1


@pytest.fixture(autouse=True)
def real_timeouts(site):
    site.overrides.clear()


@pytest.mark.needs("initdb", "redis-server")
def test_two_games_survive_every_fault(site):
    assert run(site, games=2, seconds_to_think=SECONDS_TO_THINK).accepted


def test_the_embedded_server_survives_being_killed(site):
    assert run(site, embedded=True, games=2, seconds_to_think=SECONDS_TO_THINK).retries["no answer"]


@pytest.mark.slow
@pytest.mark.needs("initdb", "redis-server")
def test_fifty_games_survive_every_fault(site):
    assert run(site, games=50).retries.keys() == {"503", "no answer"}


@pytest.mark.slow
def test_ten_games_on_the_embedded_server_survive_its_being_killed(site):
    assert run(site, embedded=True, games=10).retries["no answer"]
