"""Limits on how much an account may have at once.

Lock the player before calling a check, or two simultaneous requests could both pass it.
"""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.db.models import OuterRef, Q, QuerySet, Subquery

from games.models import Entrant, Participant, Player, Seat
from games.models.game import SeatState
from games.models.tournament import UNFINISHED, EntrantState
from games.services.common.errors import LimitReached

RUNNING_GAMES = 200
INVITATIONS_SENT = 200
INVITATIONS_TO_ONE_PLAYER = 60
# This one also holds when DOMINION_RATE_LIMITS is off. Moves that were taken back count too.
MOVES_PER_GAME = 10_000
# These three count tournaments that are neither finished nor cancelled.
TOURNAMENTS_ORGANISED = 20
TOURNAMENTS_ENTERED = 20
BOTS_ENTERED = 256
BLOCKS = 1000
ANALYSES_WAITING = 5
TOKENS = 100
WEBHOOKS = 10
# Long polls and streams of one caller. Each web process counts its own, since it is its memory that they take.
OPEN_WAITS = 200


def check_games(player: Player) -> None:
    """Games to which the player is only invited do not count, or others could use up the player's quota."""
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


def check_organising(organiser: Player, bots: int) -> None:
    """Built-in bots have no quota of their own, so those that an organiser enters count against the organiser."""
    unfinished = organiser.tournaments.filter(status__in=UNFINISHED)
    advice = "Wait for one to end, or cancel it."
    _check(unfinished, TOURNAMENTS_ORGANISED, "unfinished tournaments of its own", advice)
    entered = Entrant.objects.filter(tournament__in=unfinished, player=None)
    _check(entered, BOTS_ENTERED, "built-in bots in its unfinished tournaments", advice, adding=bots)


def check_entering(player: Player) -> None:
    """A tournament's games start whatever the quota of games says, so that is checked on entering too."""
    check_games(player)
    entries = player.entries.filter(state=EntrantState.PLAYING, tournament__status__in=UNFINISHED)
    _check(entries, TOURNAMENTS_ENTERED, "entries in unfinished tournaments", "Wait for one to end, or leave it.")


def check_analyses(player: Player) -> None:
    waiting = player.analyses.filter(due_at__isnull=False)
    _check(waiting, ANALYSES_WAITING, "analyses waiting", "Ask again when one of them is done.")


def check_blocks(player: Player) -> None:
    _check(player.blocks.all(), BLOCKS, "blocked players", "Unblock one.")


def check_tokens(player: Player) -> None:
    _check(player.tokens.all(), TOKENS, "tokens", "Revoke one.")


def revoke_tokens_over_limit(player: Player) -> None:
    """Make room for a sign-in with the password.

    That must work even at the limit, because a player needs a token in order to revoke others. So one token over the
    limit is allowed, and each further sign-in replaces it.
    """
    if settings.RATE_LIMITS:
        over_limit = list(player.tokens.order_by("id").values_list("id", flat=True)[TOKENS:])
        player.tokens.filter(id__in=over_limit).delete()


def check_webhooks(player: Player) -> None:
    _check(player.webhooks.all(), WEBHOOKS, "webhooks", "Delete one.")


def _check(existing: QuerySet[Any], most: int, what: str, advice: str, adding: int = 1) -> None:
    if settings.RATE_LIMITS and existing.count() + adding > most:
        raise LimitReached(f"An account may have {most} {what}. {advice}")
