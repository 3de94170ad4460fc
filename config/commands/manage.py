"""`dominion manage`: Django's management commands, for an installation that has no manage.py."""

from argparse import Namespace

from django.core.management import execute_from_command_line

from config.commands.startup import start_django


def run(arguments: Namespace) -> None:
    start_django(arguments.data_dir)
    execute_from_command_line(["dominion manage", *arguments.django_arguments])
