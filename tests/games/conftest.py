from collections import deque
from datetime import timedelta

import pytest
import time_machine
from django.db.models import F
from django.utils import timezone

from config.celery import app
from games import tasks
from games.models import Game, Heartbeat
from games.services.accounts import accounts
from games.services.common import rate_limits
from games.services.jobs import bot_turns, outages
from tests.support.api import Api
from tests.support.factories import PlayerFactory
from tests.support.post_office import PostOffice, link_in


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
    rate_limits.counts.cache_clear()
    outages.disk_may_be_full.clear()
    # So that a slow machine makes the same tasks as a fast one.
    monkeypatch.setattr(bot_turns, "SLICE_SECONDS", 60)
    queue = Queue()
    monkeypatch.setattr(app, "send_task", queue.send_task)
    return queue


class Clock:
    """Lets time pass, with the server up or down. Then the sweep runs, and whatever it sends for."""

    def __init__(self, traveller, queue):
        self.traveller, self.queue = traveller, queue
        outages.beat()

    def tick(self, **span):
        self.traveller.shift(timedelta(**span))
        Heartbeat.objects.update(at=timezone.now())

    def run(self, **span):
        end = timezone.now() + timedelta(**span)
        alarms = Game.objects.filter(deadline__isnull=False, due_at__lt=end).order_by("due_at")
        while alarm := alarms.filter(due_at__gt=timezone.now()).first():
            self.tick(seconds=(alarm.due_at - timezone.now()).total_seconds())
            self.sweep()
        self.tick(seconds=(end - timezone.now()).total_seconds())
        self.sweep()

    def run_without_web(self, **span):
        self.traveller.shift(timedelta(**span))
        self.sweep()

    def sweep(self):
        tasks.sweep()
        self.queue.drain()


@pytest.fixture
def clock(queue):
    with time_machine.travel(timezone.now().replace(microsecond=0), tick=False) as traveller:
        yield Clock(traveller, queue)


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
def eve(sign_in):
    return sign_in("eve")


@pytest.fixture
def anyone():
    return Api()


@pytest.fixture
def office(settings):
    with PostOffice() as office:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", office.port
        yield office


@pytest.fixture
def subscribed(bob, office, queue, client):
    """Bob has confirmed bob@example.org."""
    bob.change(email="bob@example.org")
    queue.drain()
    assert client.post(link_in(*office.take())).status_code == 200
