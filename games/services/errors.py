"""Why a service says no. Illegal moves and invalid input are the engine's errors."""

from typing import ClassVar


class Refusal(Exception):
    code: ClassVar[str]


class Unreadable(Exception):
    """A stored game is damaged. That is the server's fault, and so no refusal."""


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
