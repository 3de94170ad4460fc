"""What an admin can do. Each function returns a sentence for the admin's log, or refuses and says why."""

from datetime import timedelta
from functools import partial
from uuid import UUID

from django.db import transaction

import engine
from engine.record import RESIGN
from games.models import Delivery, Entrant, Game, Player, Webhook
from games.models.game import SeatState, Status
from games.models.history import Mover
from games.models.notifications import Notice
from games.models.tournament import UNFINISHED
from games.services import withdrawal
from games.services.common import access, game_time, wakeups
from games.services.common.errors import DamagedGame, WrongStatus
from games.services.lobby import seats
from games.services.notifications import inbox, retries
from games.services.play import clocks, commit, history, moves
from games.services.tournaments import entries, finding, running


@transaction.atomic
def extend_deadline(game_id: UUID, by: timedelta) -> str:
    game = access.lock_game(game_id)
    access.require_status(game, Status.LOBBY, Status.ACTIVE, to="extend a deadline")
    deadline = game_time.to_time_of_day(clocks.extend(game, by))
    game.extended = True
    commit.save_change(game, [])
    return f"Extended the deadline to {deadline:%Y-%m-%d %H:%M} UTC."


@transaction.atomic
def resign_seat(game_id: UUID, number: int) -> str:
    game = access.lock_game(game_id)
    access.require_status(game, Status.ACTIVE, to="resign a seat")
    if game.roster[number].state != SeatState.PLAYING:
        raise WrongStatus(f"Seat {number} has left the game already.")
    moves.apply_move(game, number, RESIGN, Mover.ADMIN)
    return f"Resigned seat {number} ({game.roster[number].name})."


@transaction.atomic
def cancel(game_id: UUID) -> str:
    game = access.lock_game(game_id)
    access.require_status(game, Status.LOBBY, Status.ACTIVE, Status.HALTED, to="cancel it")
    seats.mark_cancelled(game)
    return "Cancelled."


@transaction.atomic
def resume(game_id: UUID) -> str:
    game = access.lock_game(game_id)
    access.require_status(game, Status.HALTED, to="resume it")
    try:
        access.load_state(game)
    except DamagedGame:
        raise WrongStatus("Its snapshot is damaged. Rebuild that from the moves, which also resumes it.") from None
    _resume(game)
    return "Resumed."


@transaction.atomic
def rebuild(game_id: UUID) -> str:
    """Make the snapshot anew from the seed and the moves, and let a halted game go on."""
    game = access.lock_game(game_id)
    access.require_status(game, Status.ACTIVE, Status.HALTED, Status.SCORING, Status.FINISHED, to="rebuild it")
    try:
        state = history.replay(game, history.moves_not_undone(game))
    except (engine.IllegalMove, engine.InvalidInput) as error:
        # Only the error's code is shown, because its message can name a hidden card.
        raise WrongStatus(f"Its moves cannot be replayed ({error.code}).") from None
    if state.waiting_on != game.waiting_on:
        raise WrongStatus("Its moves do not lead to the seat that it waits on.")
    game.snapshot = state.save()
    game.save(update_fields=["snapshot"])
    if game.status != Status.HALTED:
        return "Rebuilt the snapshot."
    _resume(game)
    return "Rebuilt the snapshot, and resumed."


def _resume(game: Game) -> None:
    game.status = Status.SCORING if game.waiting_on is None else Status.ACTIVE
    game.failures, game.fault = 0, ""
    clocks.resume(game)
    commit.save_change(game, [engine.Event("resume")])
    players = access.lock_players(game.people)
    if game.person_to_move:
        inbox.notify(game, Notice.YOUR_MOVE, [game.person_to_move])
    # An account that was deleted while the game was halted could not resign then.
    for player in players:
        if player.deleted_at:
            moves.resign_everywhere(game, player)


@transaction.atomic
def cancel_tournament(tournament_id: UUID) -> str:
    tournament = finding.lock(tournament_id)
    finding.require_status(tournament, *UNFINISHED, to="cancel it")
    running.mark_cancelled(tournament)
    return "Cancelled."


@transaction.atomic
def remove_entrant(entrant: Entrant) -> str:
    tournament = finding.lock(entrant.tournament_id)
    finding.require_status(tournament, *UNFINISHED, to="remove an entrant")
    entrant.refresh_from_db()
    if not entries.take_out(tournament, entrant):
        raise WrongStatus("The entrant is out already.")
    return f"Removed {entrant.name}."


@transaction.atomic
def send_again(delivery: Delivery) -> str:
    """Queue a delivery again, with the same `webhook-id` and a new day of retries, and switch its webhook on."""
    access.lock_players([delivery.item.player])
    if not Delivery.objects.filter(id=delivery.id).exists():
        raise WrongStatus("Its webhook has been deleted.")
    if not Webhook.objects.filter(id=delivery.webhook_id, paused=False, player__is_active=True).exists():
        raise WrongStatus("Its owner is suspended, or has not resumed the webhook since changing the password.")
    Webhook.objects.filter(id=delivery.webhook_id, active=False).update(active=True, failing_since=None)
    delivery.failures = 0
    retries.schedule(delivery)
    return "Queued again."


@transaction.atomic
def send_failed_again(webhook: Webhook) -> str:
    failed = list(webhook.deliveries.exclude(error="").select_related("item__player").order_by("id"))
    if not failed:
        raise WrongStatus("None of its deliveries has failed.")
    for delivery in failed:
        send_again(delivery)
    return f"Queued {len(failed)} again."


@transaction.atomic
def suspend(player: Player) -> str:
    """Its tokens, password and mailed links stop working, and nothing is sent to it. Its running games go on.

    It leaves its tournaments, though, whose rounds would otherwise have to wait for it.
    """
    if not Player.objects.filter(id=player.id, is_active=True).update(is_active=False):
        raise WrongStatus("The account is suspended or deleted already.")
    retries.give_up(Delivery.objects.filter(webhook__player=player), "The account was suspended.")
    for token in player.tokens.all():
        wakeups.after_commit(wakeups.token_topic(token.id))
    transaction.on_commit(partial(withdrawal.withdraw, player, resigning=False))
    return "Suspended."


def reinstate(player: Player) -> str:
    if not Player.objects.filter(id=player.id, is_active=False, deleted_at=None).update(is_active=True):
        raise WrongStatus("The account is not suspended.")
    return "Reinstated."
