from collections import deque
from datetime import timedelta

import pytest
from django.db.models import F

from config.celery import app
from games import tasks
from games.models import Game
from games.services import accounts
from tests.support.api import Api
from tests.support.factories import PlayerFactory


class Queue:
    """Stands in for the broker, and is the only worker: a task runs when a test says so."""

    def __init__(self):
        self.messages = deque()

    def send_task(self, name, args):
        self.messages.append((name, args))

    def run(self, message):
        name, args = message
        app.tasks[name](*args)

    def run_next(self):
        self.run(self.messages.popleft())

    def drain(self):
        while self.messages:
            self.run_next()

    def sweep_after(self, seconds):
        Game.objects.update(due_at=F("due_at") - timedelta(seconds=seconds))
        tasks.sweep()


@pytest.fixture(autouse=True)
def queue(transactional_db, monkeypatch):
    queue = Queue()
    monkeypatch.setattr(app, "send_task", queue.send_task)
    return queue


@pytest.fixture
def sign_in():
    def make(username, **token):
        player = PlayerFactory(username=username)
        return Api(player, accounts.issue_token(player, **token)[1])

    return make


@pytest.fixture
def ada(sign_in):
    return sign_in("ada")


@pytest.fixture
def bob(sign_in):
    return sign_in("bob")


@pytest.fixture
def anyone():
    return Api()
