from functools import partial

import pytest

from tests.support.tournaments import League


@pytest.fixture
def boss(sign_in):
    return sign_in("boss")


@pytest.fixture
def league(queue, boss):
    """Starts a tournament that `boss` organises without playing in it."""
    return partial(League, queue, boss)


@pytest.fixture
def five(ada, bob, eve, sign_in):
    return [ada, bob, sign_in("cat"), sign_in("dan"), eve]
