"""Playing the bots' seats. Only workers come here."""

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


def play_bot(game_id: UUID, decision: str) -> None:
    """If a bot still faces `decision`, move for it until another seat is waited on.

    That seat gets a task of its own, so that a game of bots alone leaves the worker to others between turns.
    """
    game = Game.objects.filter(id=game_id, status=Status.ACTIVE, decision=decision).first()
    if game is None or (seat := game.waiting_on) is None or not game.roster[seat].bot:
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
    # A practice game repeats itself for a seed. In any other, nobody can foresee a bot's dice.
    rng = Random(f"{game.seed_hash}/{game.move_count}" if game.practice else game.decision)
    bot = BOTS[game.roster[seat].bot].make(rng)
    return bot.decide(engine.Game.load(game.snapshot).view(seat))
