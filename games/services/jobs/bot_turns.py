"""Makes the bots' moves, in slices of time, so that no game keeps the worker from the others."""

import logging
import time
from uuid import UUID

from django.db import transaction

import engine
from games.models import Game
from games.models.game import Status
from games.models.history import Mover
from games.services.common import access, request_priority, task_queue
from games.services.jobs import bot_process
from games.services.play.moves import apply_move

logger = logging.getLogger(__name__)

# Moves for a bot that has failed. It is quick and never fails, so it thinks in this process.
FALLBACK_BOT = "normal"
SLICE_SECONDS = 0.25

child_process = bot_process.BotProcess()


def play_bot(game_id: UUID, decision: str) -> None:
    """If a bot still faces `decision`, move for it until another seat is waited on, or a slice of time is used up.

    Whatever is left to do gets a new task, at the back of its queue.
    """
    game = access.find_game(game_id)
    if game is None or game.status != Status.ACTIVE or game.decision != decision:
        return
    if (seat := game.waiting_on) is None or not game.roster[seat].bot:
        return
    ends_at = time.monotonic() + SLICE_SECONDS
    while game is not None:
        moves = _think(game, game.roster[seat].bot, max(0, ends_at - time.monotonic()))
        if game.long_turn or not game.has_person_playing:
            request_priority.give_way()
        game = _store(game, seat, moves, may_go_on=time.monotonic() < ends_at)


@transaction.atomic
def _store(before: Game, seat: int, moves: list[engine.Move], *, may_go_on: bool) -> Game | None:
    """Make the moves, and return the game if this task is to go on with it."""
    game = access.lock_game(before.id)
    # The bot thinks without the lock, so its moves are dropped if the game has gone on meanwhile.
    if game.status != Status.ACTIVE or (game.decision, game.move_count) != (before.decision, before.move_count):
        return None
    for move in moves:
        apply_move(game, seat, move, Mover.BOT)
        if game.waiting_on != seat:
            return None
    if may_go_on:
        return game
    game.long_turn = True
    game.save(update_fields=["long_turn"])
    task_queue.after_commit(game)
    return None


def _think(game: Game, bot: str, seconds: float) -> list[engine.Move]:
    """The bot's next moves, or the fallback bot's if the bot fails, takes too long or breaks the rules."""
    state = access.load_state(game)
    # A practice game plays out the same for the same seed. In any other game, a bot's choices cannot be predicted.
    seed = game.seed_hash if game.practice else game.decision
    job = bot_process.Job(bot, seed, game.move_count, seconds)
    if bot != FALLBACK_BOT:
        try:
            return child_process.think(state, job)
        except (bot_process.BotFailed, OSError):
            logger.exception("The bot %s has failed in game %s, so %s moves for it.", bot, game.id, FALLBACK_BOT)
    return bot_process.think(state, job._replace(bot=FALLBACK_BOT))
