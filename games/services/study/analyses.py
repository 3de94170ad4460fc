"""Asking for the analysis of a game, and making it in a worker."""

import json
import logging
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Analysis, Game, Player
from games.models.analysis import AnalysisStatus
from games.models.game import Status
from games.services.common import access, log_context, quotas, rate_limits, task_queue
from games.services.common.errors import DATABASE_TROUBLE, NotFound
from games.services.jobs.bot_process import start_program
from games.services.play import history

logger = logging.getLogger(__name__)

PROGRAM = ["-m", "games.services.study.analysis_process"]
# A worker renews its claim on an analysis this often. If it is killed, the claim runs out and another takes over.
RENEWAL_SECONDS = 3.0
CLAIM = timedelta(seconds=10)
# The program limits its own CPU time. This allows for a machine so busy that it gets hardly any.
LONGEST_SECONDS = 3600
MOST_FAILURES = 3


def of(game: Game) -> Analysis:
    access.require_status(game, Status.SCORING, Status.FINISHED, to="read its analysis")
    if (analysis := Analysis.objects.filter(game=game).first()) is None:
        raise NotFound("Nobody has asked for this game's analysis yet. Ask with a POST.")
    return analysis


def status_of(game: Game) -> str | None:
    return Analysis.objects.filter(game=game).values_list("status", flat=True).first() if game.over else None


@transaction.atomic
def ask_for(game_id: UUID, player: Player) -> Analysis:
    """Asking again changes nothing and counts against no quota, unless the analysis has failed."""
    game = access.viewpoint_of(game_id, player, locked=True).game
    access.require_status(game, Status.SCORING, Status.FINISHED, to="ask for its analysis")
    if earlier := Analysis.objects.filter(game=game).exclude(status=AnalysisStatus.FAILED).first():
        return earlier
    quotas.check_analyses(access.lock_caller(player))
    rate_limits.spend(rate_limits.ANALYSES, str(player.id))
    Analysis.objects.filter(game=game).delete()
    analysis = Analysis.objects.create(game=game, asked_by=player, due_at=timezone.now() + task_queue.HEAD_START)
    task_queue.after_commit(analysis)
    return analysis


def make_next() -> None:
    """Make the analysis that has waited longest, unless another worker is at it."""
    if (analysis := _claim_next()) is None:
        return
    row = Analysis.objects.filter(id=analysis.id, status=AnalysisStatus.WAITING)
    try:
        result = _run_program(analysis.game, lambda: row.update(busy_until=timezone.now() + CLAIM))
        row.update(status=AnalysisStatus.DONE, result=result, due_at=None, fault="")
    except DATABASE_TROUBLE as error:
        logger.warning("The analysis of game %s has to wait for the database: %s", analysis.game_id, error)
        return
    except Exception as error:
        logger.exception("The analysis of game %s has failed.", analysis.game_id)
        row.update(failures=analysis.failures + 1, fault=log_context.describe(error))
        row.filter(failures__gte=MOST_FAILURES).update(status=AnalysisStatus.FAILED, due_at=None)
    if following := _unclaimed().first():
        task_queue.after_commit(following)


def _unclaimed() -> QuerySet[Analysis]:
    now = timezone.now()
    # A claim that lasts too long is from before the machine's clock was set back.
    waiting = Analysis.objects.filter(due_at__isnull=False).exclude(busy_until__gt=now, busy_until__lte=now + 2 * CLAIM)
    return waiting.order_by("asked_at")


def _claim_next() -> Analysis | None:
    while (analysis := _unclaimed().first()) is not None:
        if _unclaimed().filter(id=analysis.id).update(busy_until=timezone.now() + CLAIM):
            return analysis
    return None


def _run_program(game: Game, renew_claim: Callable[[], object]) -> Any:
    """In a process of its own, where it slows neither requests nor bots."""
    record: str | None = json.dumps(history.record_of(game) | {"id": None, "seats": None})
    ends_at = time.monotonic() + LONGEST_SECONDS
    with start_program(PROGRAM) as child:
        try:
            while time.monotonic() < ends_at:
                with suppress(subprocess.TimeoutExpired):
                    answer, _ = child.communicate(record, timeout=RENEWAL_SECONDS)
                    if child.returncode:
                        raise subprocess.CalledProcessError(child.returncode, PROGRAM[-1])
                    return json.loads(answer)
                record = None
                renew_claim()
            raise subprocess.TimeoutExpired(PROGRAM[-1], LONGEST_SECONDS)
        finally:
            child.kill()
