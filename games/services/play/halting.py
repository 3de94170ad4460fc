"""Keeps a broken game from troubling the others."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.utils import timezone

import engine
from games.models import Game
from games.models.game import Status
from games.services.common import access, log_context
from games.services.common.errors import DATABASE_TROUBLE, Refusal, Unreadable
from games.services.play import commit

logger = logging.getLogger(__name__)

TRIES = 3


@contextmanager
def contained(game_id: UUID) -> Iterator[None]:
    """Count an error against the game, which the sweep tries again until it is halted."""
    earlier = log_context.game_id.set(str(game_id))
    try:
        yield
    except Game.DoesNotExist:
        logger.warning("A task names the game %s, which this database does not hold.", game_id)
    except DATABASE_TROUBLE as error:
        # The database's trouble is not the game's fault.
        logger.warning("Work on game %s has to wait for the database: %s", game_id, error)
    except Unreadable as error:
        halt(game_id, error)
    except Exception as error:
        logger.exception("Work on game %s failed.", game_id)
        _count_failure(game_id, error)
    finally:
        log_context.game_id.reset(earlier)


@contextmanager
def noted(game_id: UUID) -> Iterator[None]:
    """Count a fault in a person's move against the game too, so that it halts rather than have them run out of time."""
    try:
        yield
    except (Refusal, Unreadable, engine.IllegalMove, *DATABASE_TROUBLE):
        raise
    except Exception as error:
        _count_failure(game_id, error)
        raise


@transaction.atomic
def _count_failure(game_id: UUID, error: Exception) -> None:
    game = access.lock(game_id)
    if game.status not in (Status.ACTIVE, Status.SCORING):
        return
    game.failures += 1
    game.fault, game.due_at = _describe(error), game.due_at and timezone.now()
    game.save(update_fields=["failures", "fault", "due_at"])
    if game.failures >= TRIES:
        halt(game_id, error)


@transaction.atomic
def halt(game_id: UUID, error: Exception) -> None:
    game = access.lock(game_id)
    if game.status in (Status.ACTIVE, Status.SCORING):
        game.status, game.fault = Status.HALTED, _describe(error)
        commit.commit(game, [engine.Event("halt")])
        logger.error("Game %s is halted. %s", game_id, game.fault)


def _describe(error: Exception) -> str:
    return log_context.without_secrets(f"{type(error).__name__}: {error}")
