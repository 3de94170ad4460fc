"""Writes the text of a queued mail at the moment it is sent, unless its news has become outdated by then."""

from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models.functions import Lower
from django.template.loader import render_to_string
from django.urls import reverse

from games.models import Game, InboxItem, Letter, Player
from games.models.game import SeatState, Status
from games.models.notifications import Notice
from games.models.tournament import EntrantState
from games.services.common import game_time
from games.services.notifications import signed_links

# The types of item that have no mail setting of their own, each with the setting that it goes by.
SETTINGS_SHARED: dict[str, str] = {
    Notice.DECLINED: Notice.INVITED,
    Notice.TOURNAMENT_INVITED: Notice.INVITED,
    Notice.TOURNAMENT_STARTED: Notice.YOUR_MOVE,
    Notice.TOURNAMENT_ROUND: Notice.YOUR_MOVE,
    Notice.TOURNAMENT_FINISHED: Notice.GAME_FINISHED,
    Notice.TOURNAMENT_CANCELLED: Notice.GAME_FINISHED,
}


def write(letter: Letter) -> list[EmailMessage]:
    """The messages to send. There can be none, and for a password reset one for each account with that address."""
    if letter.kind == Letter.Kind.PASSWORD_RESET:
        owners = Player.objects.alias(folded=Lower("confirmed_email")).filter(folded=letter.address.lower())
        return [
            _message("password_reset", owner, link=_link("reset-password", signed_links.reset_token(owner)))
            for owner in owners
            if owner.is_active and owner.email_confirmed
        ]
    player, item = letter.player, letter.item
    if player is None or not player.is_active or player.email != letter.address:
        return []
    if item is None:
        link = _link("confirm-address", signed_links.confirmation_token(player))
        return [_message("confirmation", player, link=link)]
    return [_notice(item)] if is_wanted(item) and _is_still_true(item) else []


def setting_for(item: InboxItem) -> str:
    """The mail setting that decides about an item."""
    return SETTINGS_SHARED.get(item.type, item.type)


def is_wanted(item: InboxItem) -> bool:
    return item.player.email_confirmed and setting_for(item) not in item.player.muted


def _is_still_true(item: InboxItem) -> bool:
    game, player = item.game, item.player
    if item.type == Notice.TOURNAMENT_INVITED:
        return player.entries.filter(tournament=item.tournament, state=EntrantState.INVITED).exists()
    if game is None:
        return True
    if item.type == Notice.INVITED:
        return game.status == Status.LOBBY and game.seats.filter(player=player, state=SeatState.INVITED).exists()
    if item.type == Notice.DECLINED:
        return game.status == Status.LOBBY and game.creator == player
    if item.type in (Notice.YOUR_MOVE, Notice.DEADLINE_NEAR):
        later_wait = player.inbox.filter(seq__gt=item.seq, game=game, type=Notice.YOUR_MOVE)
        return game.person_to_move == player and not later_wait.exists()
    return True


def _notice(item: InboxItem) -> EmailMessage:
    player = item.player
    unsubscribe = _link("unsubscribe", signed_links.unsubscribe_token(player))
    about = _about_game(item.game, player) if item.game else {"page": f"tournaments/{item.tournament_id}"}
    message = _message(item.type, player, item=item, server=settings.PUBLIC_URL, unsubscribe=unsubscribe, **about)
    # RFC 8058: a mail program may unsubscribe with one POST to the link.
    message.extra_headers["List-Unsubscribe"] = f"<{unsubscribe}>"
    message.extra_headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return message


def _about_game(game: Game, reader: Player) -> dict[str, Any]:
    results = sorted(game.result["seats"], key=lambda result: result["rank"]) if game.result else []
    return {
        "game": game,
        "page": f"games/{game.id}",
        "deadline": game.deadline and game_time.to_time_of_day(game.deadline),
        "others": [seat.name for seat in game.roster if seat.name and seat.player != reader],
        "results": [result | {"name": game.roster[result["seat"]].name} for result in results],
    }


def _message(template: str, player: Player, **context: Any) -> EmailMessage:
    """A template's first line is the subject."""
    subject, _, body = render_to_string(f"mail/{template}.txt", {"player": player, **context}).partition("\n")
    return EmailMessage(subject, body.strip() + "\n", to=[player.email], headers={"Auto-Submitted": "auto-generated"})


def _link(page: str, token: str) -> str:
    return f"{settings.PUBLIC_URL}{reverse(page, args=[token])}"
