"""How much an account may hold at once. The caller has locked the player, so that two requests cannot both pass."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.db.models import OuterRef, Q, QuerySet, Subquery

from games.models import Participant, Player, Seat
from games.models.game import SeatState
from games.services.common.errors import LimitReached

RUNNING_GAMES = 200
INVITATIONS_SENT = 200
INVITATIONS_TO_ONE_PLAYER = 60
# Not lifted with the other limits. Moves that were taken back count too.
MOVES_A_GAME = 10_000
TOKENS = 100
WEBHOOKS = 10
# In each web process, whose memory they take.
OPEN_WAITS = 200


def check_games(player: Player) -> None:
    """Invitations do not count, or anyone could use up another's share."""
    seated = Seat.objects.filter(game=OuterRef("game"), player=player, state=SeatState.PLAYING)
    running = Participant.objects.filter(player=player, running=True).alias(seat=Subquery(seated.values("id")[:1]))
    running = running.filter(Q(game__creator=player) | Q(seat__isnull=False))
    _check(running, RUNNING_GAMES, "games in the lobby or running", "Finish or cancel one.")


def check_invitations(host: Player, guests: Sequence[Player]) -> None:
    hosted = Participant.objects.filter(player=host, running=True, game__creator=host).values("game")
    sent = Seat.objects.filter(game__in=hosted, state=SeatState.INVITED)
    advice = "Wait for an answer, or cancel a game."
    if guests:
        _check(sent, INVITATIONS_SENT, "unanswered invitations", advice, adding=len(guests))
    for guest in guests:
        _check(sent.filter(player=guest), INVITATIONS_TO_ONE_PLAYER, f"unanswered invitations to {guest.name}", advice)


def check_tokens(player: Player) -> None:
    _check(player.tokens.all(), TOKENS, "tokens", "Revoke one.")


def free_spare_token(player: Player) -> None:
    """Revoking a token takes a token, so a password always gets one: past the limit, in place of the last such."""
    if settings.RATE_LIMITS:
        player.tokens.filter(id__in=list(player.tokens.order_by("id").values_list("id", flat=True)[TOKENS:])).delete()


def check_webhooks(player: Player) -> None:
    _check(player.webhooks.all(), WEBHOOKS, "webhooks", "Delete one.")


def _check(held: QuerySet[Any], most: int, what: str, advice: str, adding: int = 1) -> None:
    if settings.RATE_LIMITS and held.count() + adding > most:
        raise LimitReached(f"An account may have {most} {what}. {advice}")
