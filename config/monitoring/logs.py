"""The format of the server's log. LOGGING in `config.settings` uses it."""

import logging

from games.services.common import log_context


class Formatter(logging.Formatter):
    """Adds the ids of the current request and game to each line, and hides secrets, also in tracebacks."""

    def format(self, record: logging.LogRecord) -> str:
        ids = f"request={log_context.request_id.get()} game={log_context.game_id.get()}"
        text = log_context.without_secrets(super().format(record))
        return f"{self.formatTime(record)} {record.levelname} {record.name} {ids}: {text}"
