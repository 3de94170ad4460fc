"""The Celery app."""

import os

import django
from celery import Celery, signals

from config.database import connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")


def make_app() -> Celery:
    # Celery's Django fixup would connect to the database anew for every task. The signals below do its job.
    made = Celery("dominion", include=["games.tasks"], fixups=[], set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    return made


@signals.import_modules.connect
def set_up_django(**details: object) -> None:
    django.setup()


signals.task_prerun.connect(connections.drop_broken)

app = make_app()
app.set_default()
