#!/usr/bin/env python3
"""Django's management commands, on the same data as `dominion serve`."""

import os
import sys

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        from django.core.management import execute_from_command_line
    except ImportError:
        sys.exit("This Python has no Django. Run scripts/serve once, then use .venv/bin/python manage.py.")
    execute_from_command_line(sys.argv)
