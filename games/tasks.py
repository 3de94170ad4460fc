"""The workers' entry points. Any of them may run twice or never, and neither does harm."""

from uuid import UUID

from celery import shared_task

from games.services import bot_turns, dispatch, faults, scoring


@shared_task(name="games.play_bot")
def play_bot(game_id: str, decision: str) -> None:
    with faults.contained(UUID(game_id)):
        bot_turns.play_bot(UUID(game_id), decision)


@shared_task(name="games.score")
def score(game_id: str) -> None:
    with faults.contained(UUID(game_id)):
        scoring.score(UUID(game_id))


@shared_task(name="games.sweep")
def sweep() -> None:
    dispatch.sweep()
