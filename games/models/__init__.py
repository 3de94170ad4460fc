"""Data and its constraints. What happens to it is in `games.services`."""

from games.models.game import Game, IdempotencyKey, Seat
from games.models.history import EventBatch, Move
from games.models.player import Player, Token

__all__ = ["EventBatch", "Game", "IdempotencyKey", "Move", "Player", "Seat", "Token"]
