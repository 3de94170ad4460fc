from collections import deque
from datetime import timedelta

import pytest
import time_machine
from django.apps import apps
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from config.celery import app
from games import tasks
from games.models import Game, Heartbeat, Tournament
from games.services.accounts import accounts
from games.services.common import game_time, rate_limits
from games.services.jobs import bot_process, bot_turns, outages
from games.services.tournaments import progress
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
        for model in (Game, Tournament):
            model.objects.update(due_at=F("due_at") - timedelta(seconds=seconds))
        tasks.sweep()


@pytest.fixture
def db(django_db_setup, django_db_blocker):
    """The database, with real commits, emptied after the test.

    This replaces pytest-django's fixture, whose way of emptying it takes longer than most tests.
    """
    with django_db_blocker.unblock():
        yield
        made_by_migrating = (ContentType, Permission)
        with transaction.atomic(), connection.cursor() as cursor:
            for model in apps.get_models(include_auto_created=True):
                if model not in made_by_migrating:
                    cursor.execute(f"DELETE FROM {model._meta.db_table}")


@pytest.fixture(autouse=True)
def static_files_on_demand(settings):
    """Otherwise WhiteNoise would index all static files for each new test client."""
    settings.WHITENOISE_AUTOREFRESH = True


@pytest.fixture(autouse=True)
def queue(db, monkeypatch):
    rate_limits.counts.cache_clear()
    outages.disk_may_be_full.clear()
    game_time.remember(None)
    # So that a slow machine makes the same tasks as a fast one.
    monkeypatch.setattr(bot_turns, "SLICE_SECONDS", 600)
    monkeypatch.setattr(bot_process, "START_SECONDS", 600)
    monkeypatch.setattr(progress, "SLICE_SECONDS", 600)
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
        end = game_time.now() + timedelta(**span)
        alarms = Game.objects.filter(deadline__isnull=False, due_at__lt=end).order_by("due_at")
        while alarm := alarms.filter(due_at__gt=game_time.now()).first():
            self.tick(seconds=(alarm.due_at - game_time.now()).total_seconds())
            self.sweep()
        self.tick(seconds=(end - game_time.now()).total_seconds())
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
