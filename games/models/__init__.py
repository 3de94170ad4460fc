"""Data and its constraints. What happens to it is in `games.services`."""

from games.models.game import Game, IdempotencyKey, Participant, Seat
from games.models.heartbeat import Heartbeat
from games.models.history import EventBatch, Move
from games.models.notifications import Delivery, Inbox, InboxItem, Letter, Webhook
from games.models.player import Player, Standing, Token

__all__ = [
    "Delivery",
    "EventBatch",
    "Game",
    "Heartbeat",
    "IdempotencyKey",
    "Inbox",
    "InboxItem",
    "Letter",
    "Move",
    "Participant",
    "Player",
    "Seat",
    "Standing",
    "Token",
    "Webhook",
]
