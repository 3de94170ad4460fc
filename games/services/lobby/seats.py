"""Joining, leaving and cancelling a lobby, and starting the game when its last seat is taken."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction

import engine
from engine.core.shuffle import shuffled
from games.models import Game, Player, Seat
from games.models.game import SeatState, Status
from games.models.notifications import Notice
from games.services.accounts import blocks
from games.services.common import access, quotas
from games.services.common.access import Viewpoint
from games.services.common.errors import Forbidden, GameFull, WrongStatus
from games.services.notifications import inbox
from games.services.play import commit, history, listing


@transaction.atomic
def join(game_id: UUID, player: Player, invite_code: str = "") -> Viewpoint:
    game = access.find_game(game_id, locked=True)
    viewpoint = access.require_visible(game, player, as_guest=access.is_invite_code(game, invite_code))
    take_seat(viewpoint.game, player)
    return viewpoint


def take_seat(game: Game, player: Player) -> None:
    """Seat a player in a locked game, unless they sit in it already."""
    seat = next((seat for seat in game.roster if seat.player == player), None)
    if seat is not None and seat.state != SeatState.INVITED:
        return
    seat = seat or next((seat for seat in game.roster if seat.state == SeatState.OPEN), None)
    # Someone who has just missed the last seat finds the game started. The error for that is "full", not its status.
    access.require_status(game, Status.LOBBY, Status.ACTIVE, Status.HALTED, to="join")
    if seat is None:
        raise GameFull("Every seat is taken, or kept for someone else.")
    if not access.lock_caller_and(player, game.people)[game.creator_id].is_active:
        raise WrongStatus("The lobby is closed, because its creator's account is suspended.")
    if player != game.creator:
        quotas.check_games(player)
    if seat.state == SeatState.OPEN:
        blocks.check_joining(game.creator, player)
    seat.player, seat.state = player, SeatState.PLAYING
    seat.save(update_fields=["player", "state"])
    listing.update_participants(game)
    save_and_start_if_full(game, [engine.Event("join", seat.number)])


@transaction.atomic
def leave(game_id: UUID, player: Player, reason: str = "") -> Viewpoint:
    game = access.find_game(game_id, locked=True)
    # Someone who has left a private lobby may repeat the request, but only until the game starts without them.
    has_left = game is not None and player.id in game.leavers
    viewpoint = access.require_visible(game, player, as_guest=has_left and game is not None and not game.has_started)
    if viewpoint.own_seats or not has_left:
        seat = viewpoint.require_seat()
        access.require_status(viewpoint.game, Status.LOBBY, to="give a seat back")
        vacate(viewpoint.game, viewpoint.game.roster[seat], reason)
    return viewpoint


@transaction.atomic
def decline(game_id: UUID, player: Player) -> None:
    """Decline the player's invitation, if it is still open."""
    game = access.lock_game(game_id)
    for seat in game.roster:
        if game.status == Status.LOBBY and seat.player == player and seat.state == SeatState.INVITED:
            vacate(game, seat)


def vacate(game: Game, seat: Seat, reason: str = "") -> None:
    """Open a seat of a locked lobby, and tell the others. A public one that everyone has left is cancelled.

    The leaver's `reason` goes only to the creator, and not to one who has blocked the leaver.
    """
    leaver, declined = seat.player, seat.state == SeatState.INVITED
    game.leavers = sorted({*game.leavers, seat.player_id})
    game.save(update_fields=["leavers"])
    seat.player, seat.state = None, SeatState.OPEN
    seat.save(update_fields=["player", "state"])
    listing.update_participants(game)
    commit.save_change(game, [engine.Event("leave", seat.number)])
    # A lobby whose creator never had a seat stays open: that is an organiser, waiting for players.
    if game.public and game.creator_id in game.leavers and not any(seat.player for seat in game.roster):
        mark_cancelled(game, by=leaver)
    else:
        notice = Notice.DECLINED if declined else Notice.PLAYER_LEFT
        for player in access.lock_players(player for player in game.people if player != leaver):
            gets_reason = player == game.creator and leaver is not None and not blocks.has_blocked(player, leaver)
            inbox.notify(game, notice, [player], by=leaver, reason=reason if gets_reason else "")


@transaction.atomic
def cancel(game_id: UUID, player: Player) -> Viewpoint:
    viewpoint = access.viewpoint_of(game_id, player, locked=True)
    game = viewpoint.game
    if game.creator != player:
        raise Forbidden("Only its creator can cancel a game.")
    if game.tournament_id:
        raise Forbidden("A tournament's game cannot be cancelled by itself. Void it, or cancel the tournament.")
    if game.status != Status.CANCELLED:
        allowed = [Status.LOBBY, Status.ACTIVE, Status.HALTED] if is_left_to_bots(game) else [Status.LOBBY]
        access.require_status(game, *allowed, to="cancel it")
        mark_cancelled(game, by=player)
    return viewpoint


def is_left_to_bots(game: Game) -> bool:
    """Whether only bots still play, and neither a tournament nor any person but its creator expects a result."""
    return game.tournament_id is None and game.people == [game.creator] and not game.has_person_playing


def mark_cancelled(game: Game, by: Player | None = None, cause: Sequence[engine.Event] = ()) -> None:
    """Cancel a locked game. The events of its `cause` come before the one that says so."""
    game.status, game.deadline, game.waiting_on, game.decision = Status.CANCELLED, None, None, ""
    commit.save_change(game, [*cause, engine.Event("cancel")])
    listing.update_participants(game)
    inbox.notify(game, Notice.GAME_CANCELLED, game.people, by=by)


def save_and_start_if_full(game: Game, events: list[engine.Event]) -> None:
    """Save a change to a lobby, and start the game if every seat is now taken."""
    if all(seat.state == SeatState.PLAYING for seat in game.roster):
        if game.random_order:
            _shuffle_seats(game)
        state = history.replay(game, [], events)
        commit.copy_state(game, state)
        for seat in game.roster:
            # Only in a game that plays on from another can a seat be out from the start.
            if state.view(None).seats[seat.number].resigned:
                seat.state = SeatState.RESIGNED
                seat.save(update_fields=["state"])
        inbox.notify(game, Notice.GAME_STARTED, game.people)
        commit.start_waiting(game)
    commit.save_change(game, events)


def _shuffle_seats(game: Game) -> None:
    holders = [(seat.player, seat.bot) for seat in game.roster]
    order = shuffled(map(str, range(len(holders))), f"{game.seed}/seats")
    for seat, index in zip(game.roster, order, strict=True):
        seat.player, seat.bot = holders[int(index)]
    Seat.objects.bulk_update(game.roster, ["player", "bot"])
