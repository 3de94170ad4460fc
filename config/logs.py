import logging

from games.services import journal


class Formatter(logging.Formatter):
    """Names the request and the game, and hides secrets, in tracebacks too."""

    def format(self, record: logging.LogRecord) -> str:
        about = f"request={journal.request_id.get()} game={journal.game_id.get()}"
        text = journal.without_secrets(super().format(record))
        return f"{self.formatTime(record)} {record.levelname} {record.name} {about}: {text}"
