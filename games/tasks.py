"""The Celery tasks. Each is safe to run twice, and the sweep queues it again if its message is lost."""

from uuid import UUID

from celery import shared_task

from games.services.jobs import bot_turns, scoring, timeouts
from games.services.jobs import sweep as sweeping
from games.services.notifications import mail, webhook_delivery
from games.services.play import halting
from games.services.study import analyses
from games.services.tournaments import progress


@shared_task(name="games.play_bot")
def play_bot(game_id: str, decision: str) -> None:
    with halting.catching_errors(UUID(game_id)):
        bot_turns.play_bot(UUID(game_id), decision)


@shared_task(name="games.play_bot_alone")
def play_bot_alone(game_id: str, decision: str) -> None:
    """`play_bot` for a game without people, in a queue of its own, so that it keeps no person waiting."""
    play_bot(game_id, decision)


@shared_task(name="games.play_long_turn")
def play_long_turn(game_id: str, decision: str) -> None:
    """`play_bot` for a turn that has used up its first slice of time, in a third queue."""
    play_bot(game_id, decision)


@shared_task(name="games.score")
def score(game_id: str) -> None:
    with halting.catching_errors(UUID(game_id)):
        scoring.score(UUID(game_id))


@shared_task(name="games.check_clock")
def check_clock(game_id: str) -> None:
    with halting.catching_errors(UUID(game_id)):
        timeouts.check_clock(UUID(game_id))


@shared_task(name="games.advance_tournament")
def advance_tournament(tournament_id: str) -> None:
    progress.advance(UUID(tournament_id))


@shared_task(name="games.analyse")
def analyse() -> None:
    analyses.make_next()


@shared_task(name="games.deliver")
def deliver(webhook_id: int) -> None:
    webhook_delivery.deliver(webhook_id)


@shared_task(name="games.send_letter")
def send_letter(letter_id: int) -> None:
    mail.send(letter_id)


@shared_task(name="games.sweep")
def sweep() -> None:
    sweeping.sweep()


@shared_task(name="games.prune")
def prune() -> None:
    sweeping.prune()
