"""The outbox for mail: what goes in, when it is sent, and how a player opts in and out."""

import logging
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from engine import InvalidInput
from games.models import InboxItem, Letter, Player
from games.models.notifications import Notice
from games.services.common import access, rate_limits
from games.services.notifications import mail_rendering, retries, signed_links

logger = logging.getLogger(__name__)

MAILED = (Notice.INVITED, Notice.YOUR_MOVE, Notice.DEADLINE_NEAR, Notice.GAME_FINISHED)


def settings_of(player: Player) -> dict[str, bool]:
    return {notice: notice not in player.muted for notice in MAILED}


def queue_notice(item: InboxItem) -> None:
    game, player = item.game, item.player
    # Nobody is kept waiting by a game against bots without a clock.
    matters = game.seconds_to_move or len(game.people) > 1 or item.type == Notice.DECLINED
    if mail_rendering.setting_for(item) not in MAILED or not matters or not mail_rendering.is_wanted(item):
        return
    if item.type == Notice.INVITED and not rate_limits.allows(rate_limits.INVITATION_MAIL, str(player.id)):
        # Anyone can invite anyone, so this must be no way to flood a mailbox. The inbox still has them all.
        return
    not_before = None
    if item.type in (Notice.YOUR_MOVE, Notice.DEADLINE_NEAR):
        # Held back for the first minutes of a wait, in which the player may well be at the table.
        began = game.deadline - timedelta(seconds=game.seconds_to_move) if game.deadline else item.at
        not_before = began + timedelta(seconds=settings.MAIL_DELAY_SECONDS)
    retries.add(Letter(kind=Letter.Kind.NOTICE, address=player.email, player=player, item=item), not_before)


def ask_to_confirm(player: Player) -> None:
    if not player.email:
        raise InvalidInput("email", "required", "The account has no address to confirm.")
    if not player.email_confirmed:
        retries.add(Letter(kind=Letter.Kind.CONFIRMATION, address=player.email, player=player))


def offer_reset(address: str) -> None:
    """The worker looks the address up, so that not even this request's duration tells whether it is known."""
    retries.add(Letter(kind=Letter.Kind.PASSWORD_RESET, address=address))


def confirm(token: str) -> None:
    player = signed_links.confirming_player(token)
    Player.objects.filter(id=player.id, email=player.email).update(confirmed_email=player.email)


@transaction.atomic
def unsubscribe(token: str) -> None:
    (player,) = access.lock_players([signed_links.unsubscribing_player(token)])
    player.muted = list(MAILED)
    player.save(update_fields=["muted"])


def send(letter_id: int) -> None:
    """Only workers come here."""
    now = timezone.now()
    row = Letter.objects.filter(id=letter_id)
    claim_end = now + retries.CLAIM + timedelta(seconds=5 * settings.EMAIL_TIMEOUT)
    if not row.filter(try_at__lte=now).update(try_at=claim_end, due_at=claim_end) or (letter := row.first()) is None:
        return
    try:
        for message in mail_rendering.write(letter):
            message.send()
    # Backends raise what they like, and one bad letter must not be tried for ever.
    except Exception as error:
        logger.warning("Could not send letter %s: %r", letter_id, error)
        retries.note_try(letter, repr(error))
        if letter.try_at is not None:
            return
    row.delete()
