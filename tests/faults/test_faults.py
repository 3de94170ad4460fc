import pytest

from tests.faults.run import run


@pytest.mark.needs("initdb", "redis-server")
def test_fifty_games_survive_every_fault(site):
    assert run(site).retries.keys() == {"503", "no answer"}


def test_the_embedded_server_survives_being_killed(site):
    assert run(site, embedded=True, games=10).retries["no answer"]
