"""The Celery app, through which the services queue background tasks. The tasks themselves are in `games.tasks`.

`config.server.workers` runs the workers, and the CELERY_ entries of `config.settings` configure both.
"""

import os

import django
from celery import Celery, signals

from config.database import connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")


def make_app() -> Celery:
    # Celery's built-in support for Django (its "fixup") is left out, because it would connect to the database anew for
    # every task. The two signal handlers below do the rest of its job.
    new_app = Celery("dominion", include=["games.tasks"], fixups=[], set_as_current=False)
    new_app.config_from_object("django.conf:settings", namespace="CELERY")
    return new_app


@signals.import_modules.connect
def set_up_django(**details: object) -> None:
    django.setup()


signals.task_prerun.connect(connections.close_if_broken)

app = make_app()
app.set_default()
