class CommandFailed(Exception):
    """Ends the command with one line for its user, and no traceback."""
