"""Which mails are queued and when they are sent, and how a player confirms an address or unsubscribes."""

import logging
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from engine import InvalidInput
from games.models import Game, InboxItem, Letter, Player
from games.models.notifications import Notice
from games.services.common import access, game_time, rate_limits
from games.services.notifications import mail_rendering, retries, signed_links

logger = logging.getLogger(__name__)

MAILED = (Notice.INVITED, Notice.YOUR_MOVE, Notice.DEADLINE_NEAR, Notice.GAME_FINISHED)
# Sending one mail takes several exchanges with the mail server, and each may take up to EMAIL_TIMEOUT.
EXCHANGES_PER_MAIL = 5


def settings_of(player: Player) -> dict[str, bool]:
    return {notice: notice not in player.muted for notice in MAILED}


def queue_notice(item: InboxItem) -> None:
    """Queue a mail about an inbox item, if its player wants one."""
    player, setting = item.player, mail_rendering.setting_for(item)
    if setting not in MAILED or not _is_worth_a_mail(item) or not mail_rendering.is_wanted(item):
        return
    is_invitation = item.type in (Notice.INVITED, Notice.TOURNAMENT_INVITED)
    if is_invitation and not rate_limits.allows(rate_limits.INVITATION_MAIL, str(player.id)):
        # Anyone can invite anyone, so invitations must not be able to flood a mailbox. The inbox has them all.
        return
    not_before = None
    if item.game and setting in (Notice.YOUR_MOVE, Notice.DEADLINE_NEAR):
        # Wait a few minutes first. A player who is at the table will have moved by then, and gets no mail.
        not_before = (_start_of_wait(item.game) or item.at) + timedelta(seconds=settings.MAIL_DELAY_SECONDS)
    retries.schedule(Letter(kind=Letter.Kind.NOTICE, address=player.email, player=player, item=item), not_before)


def _is_worth_a_mail(item: InboxItem) -> bool:
    if (game := item.game) is None:
        # The mail about a tournament's start tells of its first round too.
        return (item.type, item.round) != (Notice.TOURNAMENT_ROUND, 1)
    # A game against bots without a clock keeps nobody waiting, unless it holds up a tournament.
    keeps_someone_waiting = game.seconds_to_move or len(game.people) > 1 or game.tournament_id
    return bool(keeps_someone_waiting) or item.type == Notice.DECLINED


def _start_of_wait(game: Game) -> datetime | None:
    """When the running clock was started, if there is one."""
    if game.deadline is None or game.waiting_on is None:
        return None
    allowed = timedelta(seconds=game.seconds_to_move) + game.roster[game.waiting_on].time_bank
    return game_time.to_time_of_day(game.deadline - allowed)


def count_request(ip_address: str, email: str, mailbox_rate: rate_limits.Rate) -> None:
    """Count a mail that a client asks for against the limits for that client and for the mailbox."""
    rate_limits.spend(rate_limits.MAIL_FROM_ADDRESS, ip_address)
    rate_limits.spend(mailbox_rate, email.lower())


def queue_confirmation(player: Player) -> None:
    retries.schedule(Letter(kind=Letter.Kind.CONFIRMATION, address=player.email, player=player))


def resend_confirmation(player: Player, ip_address: str) -> None:
    """Mail the link that confirms the player's address again, unless that is confirmed already."""
    if not player.email:
        raise InvalidInput("email", "required", "The account has no address to confirm.")
    if not player.email_confirmed:
        count_request(ip_address, player.email, rate_limits.CONFIRMATIONS)
        queue_confirmation(player)


def offer_reset(email: str, ip_address: str) -> None:
    """Mail a link that resets the password, if an account has confirmed this address.

    The worker looks the address up, so that not even this request's duration tells whether it is known.
    """
    count_request(ip_address, email, rate_limits.RESETS)
    retries.schedule(Letter(kind=Letter.Kind.PASSWORD_RESET, address=email))


def confirm(token: str) -> None:
    player = signed_links.confirming_player(token)
    Player.objects.filter(id=player.id, email=player.email).update(confirmed_email=player.email)


@transaction.atomic
def unsubscribe(token: str) -> None:
    (player,) = access.lock_players([signed_links.unsubscribing_player(token)])
    player.muted = list(MAILED)
    player.save(update_fields=["muted"])


def send(letter_id: int) -> None:
    """A worker's attempt to send a queued mail. It is deleted once it has been sent or given up."""
    now = timezone.now()
    row = Letter.objects.filter(id=letter_id)
    # Moving `try_at` on claims the letter: no other worker sends it, unless this one dies.
    claim_end = now + retries.ATTEMPT_TIME_LIMIT + timedelta(seconds=EXCHANGES_PER_MAIL * settings.EMAIL_TIMEOUT)
    claimed = row.filter(try_at__lte=now).update(try_at=claim_end, due_at=claim_end)
    if not claimed or (letter := row.first()) is None:
        return
    try:
        for message in mail_rendering.write(letter):
            message.send()
    # Mail backends raise errors of all kinds. Each must count as a failure, or the letter would be tried for ever.
    except Exception as error:
        logger.warning("Could not send letter %s: %r", letter_id, error)
        retries.record_attempt(letter, repr(error))
        if letter.try_at is not None:
            return
    row.delete()
