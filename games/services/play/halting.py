"""Halts a game that keeps failing or whose snapshot is damaged.

A halted game has no running clock and takes up no worker, until an admin resumes it.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from uuid import UUID

from django.db import transaction

import engine
from games.models import Game
from games.models.game import Status
from games.services.common import access, game_time, log_context
from games.services.common.access import Viewpoint
from games.services.common.errors import DATABASE_TROUBLE, DamagedGame, Refusal
from games.services.play import commit

logger = logging.getLogger(__name__)

FAILURES_BEFORE_HALT = 3


@contextmanager
def catching_errors(game_id: UUID) -> Iterator[None]:
    """For a worker's task: log any error, and count it against the game. The sweep will queue the task again."""
    outer_game = log_context.game_id.set(str(game_id))
    try:
        yield
    except Game.DoesNotExist:
        logger.warning("A task names the game %s, which this database does not hold.", game_id)
    except DATABASE_TROUBLE as error:
        # This is not the game's fault, so it is not counted.
        logger.warning("Work on game %s has to wait for the database: %s", game_id, error)
    except DamagedGame as error:
        halt(game_id, error)
    except Exception as error:
        logger.exception("Work on game %s failed.", game_id)
        _count_failure(game_id, error)
    finally:
        log_context.game_id.reset(outer_game)


@contextmanager
def counting_errors(game_id: UUID) -> Iterator[None]:
    """For a person's move: count an unexpected error against the game, and raise it on.

    A player whom a bug keeps from moving then finds the game halted, and does not lose it on time.
    """
    try:
        yield
    except (Refusal, DamagedGame, engine.IllegalMove, *DATABASE_TROUBLE):
        raise
    except Exception as error:
        _count_failure(game_id, error)
        raise


def halt_if_damaged(viewpoint: Viewpoint) -> Viewpoint:
    """For a game that is about to be shown. If its snapshot cannot be loaded, halt it and show it as halted."""
    try:
        _ = viewpoint.view
    except DamagedGame as error:
        return replace(viewpoint, game=halt(error.game_id, error))
    return viewpoint


@transaction.atomic
def halt(game_id: UUID, error: Exception) -> Game:
    game = access.lock_game(game_id)
    if game.is_running:
        game.status, game.fault = Status.HALTED, log_context.describe(error)
        game.halted_at = game_time.now()
        commit.save_change(game, [engine.Event("halt")])
        logger.error("Game %s is halted. %s", game_id, game.fault)
    return game


@transaction.atomic
def _count_failure(game_id: UUID, error: Exception) -> None:
    game = access.lock_game(game_id)
    if not game.is_running:
        return
    game.failures += 1
    game.fault = log_context.describe(error)
    if game.due_at is not None:
        # Have the next sweep try again.
        game.due_at = game_time.now()
    game.save(update_fields=["failures", "fault", "due_at"])
    if game.failures >= FAILURES_BEFORE_HALT:
        halt(game_id, error)
