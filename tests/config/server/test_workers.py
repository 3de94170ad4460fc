"""The scheduler of periodic tasks. The workers are tested through the commands that run them."""

import time
from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from config.server import workers
from games.services.common import task_queue


def test_beat_goes_on_when_the_clock_is_set_back(monkeypatch, settings):
    def send(task):
        sent.append(task[0])
        clock.shift(timedelta(hours=-1))
        if len(sent) == 5:
            raise InterruptedError

    sent, sleep = [], time.sleep
    settings.CELERY_BEAT_SCHEDULE = {
        task: {"task": task, "schedule": n} for task, n in (("often", 0.01), ("rare", 3600))
    }
    monkeypatch.setattr(task_queue, "send", send)
    monkeypatch.setattr(
        time, "sleep", lambda seconds: sleep(seconds) if seconds < 1 else pytest.fail("It stands still.")
    )
    with time_machine.travel(datetime.now(UTC)) as clock, pytest.raises(InterruptedError):
        workers._send_periodic_tasks()
    assert sent == ["often", "rare", "often", "often", "often"]
