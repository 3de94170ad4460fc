"""Sets up Django for the subcommands that need it, and reports a wrong setting as one line."""

import os

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from config.commands.errors import CommandFailed


def start_django(data_dir: str | None = None, *, redis_needed_by: str | None = None) -> None:
    """`redis_needed_by` names what cannot work without Redis, for the message if REDIS_URL is not set."""
    if data_dir:
        os.environ["DOMINION_DATA_DIR"] = data_dir
    # Always overwritten, because the user's shell may still name the settings of another Django project.
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise CommandFailed(error) from None
    if redis_needed_by and not settings.REDIS_URL:
        raise CommandFailed(f"{redis_needed_by} needs REDIS_URL: without Redis, tasks cannot leave their process.")
