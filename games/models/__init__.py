"""Data and its constraints. What happens to it is in `games.services`."""

from games.models.analysis import Analysis
from games.models.game import Game, Participant, Seat
from games.models.heartbeat import Heartbeat
from games.models.history import EventBatch, Move
from games.models.idempotency import IdempotencyKey
from games.models.notifications import Delivery, Inbox, InboxItem, Letter, Webhook
from games.models.player import Block, Player, Standing, Token
from games.models.tournament import Entrant, Match, MatchGame, Tournament

__all__ = [
    "Analysis",
    "Block",
    "Delivery",
    "Entrant",
    "EventBatch",
    "Game",
    "Heartbeat",
    "IdempotencyKey",
    "Inbox",
    "InboxItem",
    "Letter",
    "Match",
    "MatchGame",
    "Move",
    "Participant",
    "Player",
    "Seat",
    "Standing",
    "Token",
    "Tournament",
    "Webhook",
]
