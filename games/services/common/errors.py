"""The errors that services raise. For illegal moves and invalid input they use the engine's own."""

from typing import ClassVar
from uuid import UUID

from django.db import InterfaceError, InternalError, OperationalError

# What is raised when the database is away, locked, full or read-only. No request or game is to blame.
DATABASE_TROUBLE = (OperationalError, InterfaceError, InternalError)


class Refusal(Exception):
    """A request that cannot be granted. The API answers with its `code` and its message."""

    code: ClassVar[str]


class DamagedGame(Exception):
    """A game's stored snapshot cannot be loaded. Unlike a `Refusal`, that is the server's fault."""

    def __init__(self, game_id: UUID, cause: object) -> None:
        super().__init__(f"The snapshot of game {game_id} is damaged: {cause}")
        self.game_id = game_id


class NotAuthenticated(Refusal):
    code = "not_authenticated"


class Forbidden(Refusal):
    code = "forbidden"


class MissingScope(Refusal):
    code = "missing_scope"


class NotFound(Refusal):
    code = "not_found"


class WrongStatus(Refusal):
    code = "wrong_status"


class StaleDecision(Refusal):
    code = "stale_decision"


class GameFull(Refusal):
    code = "game_full"


class CannotUndo(Refusal):
    code = "cannot_undo"


class IdempotencyConflict(Refusal):
    code = "idempotency_conflict"


class LimitReached(Refusal):
    code = "limit_reached"


class RateLimited(Refusal):
    code = "rate_limited"

    def __init__(self, detail: str, retry_after: int) -> None:
        super().__init__(detail)
        self.retry_after = retry_after
