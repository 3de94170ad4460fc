"""The error by which a subcommand reports a problem that its user can mend."""


class CommandFailed(Exception):
    """`config.cli` prints the message as one line, with no traceback, and exits with 1."""
