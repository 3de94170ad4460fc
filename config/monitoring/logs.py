import logging

from games.services.common import log_context


class Formatter(logging.Formatter):
    """Names the request and the game, and hides secrets, in tracebacks too."""

    def format(self, record: logging.LogRecord) -> str:
        about = f"request={log_context.request_id.get()} game={log_context.game_id.get()}"
        text = log_context.without_secrets(super().format(record))
        return f"{self.formatTime(record)} {record.levelname} {record.name} {about}: {text}"
