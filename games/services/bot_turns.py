"""Playing the bots' seats. Only workers come here."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from random import Random
from uuid import UUID

from django.db import transaction

import engine
from bots import BOTS
from games.models import Game
from games.models.game import Status
from games.models.history import Mover
from games.services import access
from games.services.play import apply_move

logger = logging.getLogger(__name__)

STAND_IN = "normal"
THINKING_SECONDS = 5.0


def play_bot(game_id: UUID, decision: str) -> None:
    """If a bot still faces `decision`, move for it until another seat is waited on.

    That seat gets a task of its own, so that a game of bots alone leaves the worker to others between turns.
    """
    game = access.find(game_id)
    if game is None or game.status != Status.ACTIVE or game.decision != decision:
        return
    if (seat := game.waiting_on) is None or not game.roster[seat].bot:
        return
    while game.waiting_on == seat:
        # The bot thinks without the lock, so its move is dropped if the game has gone on meanwhile.
        decision, move = game.decision, _think(game, seat)
        with transaction.atomic():
            game = access.lock(game_id)
            if game.status != Status.ACTIVE or game.decision != decision:
                return
            apply_move(game, seat, move, Mover.BOT)


def _think(game: Game, seat: int) -> engine.Move:
    """The bot's move, or the stand-in's if the bot fails, takes too long or breaks the rules."""
    name = game.roster[seat].bot
    # A practice game repeats itself for a seed. In any other, nobody can foresee a bot's dice.
    dice = f"{game.seed_hash}/{game.move_count}" if game.practice else game.decision

    def decide(bot: str) -> engine.Move:
        state = access.state_of(game)
        move = BOTS[bot].make(Random(dice)).decide(state.view(seat))
        state.apply(move)
        return move

    if name != STAND_IN:
        try:
            return _within(THINKING_SECONDS, partial(decide, name))
        except Exception:
            logger.exception("The bot %s has failed in game %s, so %s moves for it.", name, game.id, STAND_IN)
    return decide(STAND_IN)


def _within(seconds: float, think: Callable[[], engine.Move]) -> engine.Move:
    """Celery's solo pool has no time limits. A thought that overruns is left to end in its own thread."""
    thought: Future[engine.Move] = Future()

    def run() -> None:
        try:
            thought.set_result(think())
        except Exception as error:
            thought.set_exception(error)

    threading.Thread(target=run, name="thinking", daemon=True).start()
    return thought.result(seconds)
