"""Creating a game: its seats, its kingdom and its seed."""

import secrets
from dataclasses import asdict, replace
from datetime import timedelta
from typing import Any

from django.db import transaction

import engine
from bots import BOTS
from bots.catalogue import kingdom_for
from engine.kingdom import KINGDOM_SIZE, fill_kingdom, kingdom_cards, settle_rules
from games.models import Game, Player, Seat
from games.models.game import SeatState
from games.models.notifications import Notice
from games.services.accounts import accounts, blocks
from games.services.common import access, game_time, quotas
from games.services.common.idempotency import KeyedRequest
from games.services.lobby import playing_on
from games.services.lobby.seats import save_and_start_if_full
from games.services.lobby.setups import Setup, WantedSeat
from games.services.notifications import inbox
from games.services.play import clocks, listing


@transaction.atomic
def create_game(creator: Player, setup: Setup, idempotency_key: str | None = None) -> Game:
    """Create a game. A request that repeats an `idempotency_key` gets the game that the first one made."""
    setup.check()
    request = KeyedRequest(creator, idempotency_key, _request_of(setup))
    # A repeat is answered before the seats are checked, because an invited player may have gone since.
    if (earlier := request.earlier()) and earlier.game:
        return earlier.game
    if setup.play_on_from:
        setup = playing_on.complete(setup, setup.play_on_from, creator)
    seats = _lock_players_and_make_seats(creator, setup)
    # Look again now that the creator is locked: a simultaneous request with this key may just have finished.
    if (earlier := request.earlier()) and earlier.game:
        return earlier.game
    game = open_game(creator, setup, seats)
    request.note(game=game)
    return game


def open_game(creator: Player, setup: Setup, seats: list[Seat], rematch_of: Game | None = None) -> Game:
    """Open a lobby, which starts at once if it is full. The caller has locked the players."""
    _check_quotas(creator, seats)
    blocks.check_inviting(creator, _invited(seats))
    invite_code = new_invite_code() if setup.has_guests else ""
    return store_game(Game(creator=creator, invite_code=invite_code, rematch_of=rematch_of), setup, seats)


def new_invite_code() -> str:
    return secrets.token_hex(10)


def new_seed() -> str:
    return secrets.token_hex(16)


def store_game(game: Game, setup: Setup, seats: list[Seat]) -> Game:
    """Fill in a new game's options and seats, save it, and start it if it is full. No quota is checked."""
    game.tag, game.practice, game.public, game.rated = setup.tag, setup.practice, setup.public, setup.rated
    game.seconds_to_move, game.time_bank = setup.clock, setup.time_bank
    game.random_order, game.revision = setup.random_order, setup.revision
    game.position, game.lead_in = setup.position, setup.lead_in
    game.seed, game.seed_given = (new_seed(), False) if setup.seed is None else (setup.seed, True)
    game.kingdom, game.rules = choose_kingdom_and_rules(setup, [seat.bot for seat in seats if seat.bot], game.seed)
    game.deadline = game.due_at = game_time.now() + clocks.LOBBY_LIFE
    game.save(force_insert=True)
    for number, seat in enumerate(seats):
        seat.game, seat.number, seat.time_bank = game, number, timedelta(seconds=setup.time_bank)
    game.roster = Seat.objects.bulk_create(seats)
    listing.update_participants(game)
    if invited := _invited(seats):
        inbox.notify(game, Notice.INVITED, invited, by=game.creator)
    save_and_start_if_full(game, [])
    return game


def _invited(seats: list[Seat]) -> list[Player]:
    return [seat.player for seat in seats if seat.player and seat.state == SeatState.INVITED]


def _check_quotas(creator: Player, seats: list[Seat]) -> None:
    invited = _invited(seats)
    seated = {seat.player for seat in seats if seat.player}
    for player in {creator, *seated}.difference(invited):
        quotas.check_games(player)
    quotas.check_invitations(creator, invited)


def choose_kingdom_and_rules(setup: Setup, bots: list[str], seed: str) -> tuple[list[str], dict[str, Any]]:
    """The kingdom has the cards that were asked for and those that the bots need, filled up to ten at random."""
    defaults = engine.Rules(edition=engine.PRESETS[setup.preset].edition) if setup.preset else engine.Rules()
    rules = replace(defaults, **setup.rules)
    kinds = [BOTS[bot] for bot in bots]
    wanted = kingdom_for(kinds, _wanted_cards(setup), setup.banned, "preset" if setup.preset else "kingdom")
    kingdom = fill_kingdom(wanted, seed=seed, edition=rules.edition, banned=setup.banned, sets=setup.sets or ["base"])
    return list(kingdom), asdict(settle_rules(rules, kingdom, seed, setup.position))


def seat_for(player: Player, asker: Player) -> Seat:
    """A taken seat if `player` is the one who asks, and else an invitation. For a closed account, an open seat."""
    if not player.is_active:
        return Seat(state=SeatState.OPEN)
    return Seat(player=player, state=SeatState.PLAYING if player == asker else SeatState.INVITED)


def lock_named_players(creator: Player, wanted: list[WantedSeat], field: str) -> dict[int, Player]:
    """Find and lock the creator, and the players that a request's `field` lists. Return those by their index in it."""
    holders = {index: creator for index, seat in enumerate(wanted) if seat.kind == "me"}
    for index, seat in enumerate(wanted):
        if seat.kind == "player":
            guest = accounts.look_up(seat.name, f"{field}.{index}.name")
            if guest in holders.values():
                raise engine.InvalidInput(f"{field}.{index}.name", "unique", f"{guest.name} is listed twice.")
            holders[index] = guest
    locked = access.lock_caller_and(creator, holders.values())
    return {index: locked[player.id] for index, player in holders.items()}


def _lock_players_and_make_seats(creator: Player, setup: Setup) -> list[Seat]:
    """The seats that were asked for, not yet saved."""
    holders = lock_named_players(creator, setup.seats, "seats")
    seats = []
    for index, wanted in enumerate(setup.seats):
        if index in holders:
            seats.append(seat_for(holders[index], creator))
        elif wanted.kind == "bot":
            seats.append(Seat(bot=wanted.name))
        else:
            seats.append(Seat(state=SeatState.OPEN))
    return seats


def _wanted_cards(setup: Setup) -> list[str]:
    if setup.preset:
        return list(engine.PRESETS[setup.preset].kingdom)
    cards = kingdom_cards(setup.kingdom, "kingdom")
    # The piles that a position names are in the kingdom, so that `GET /position` is enough to start a game from.
    piles = setup.position["supply"] if setup.position else ()
    extra = [pile for pile in piles if engine.CARDS[pile].kingdom and pile not in cards]
    return cards + extra[: max(0, KINGDOM_SIZE - len(cards))]


def _request_of(setup: Setup) -> dict[str, object]:
    """What tells two requests apart. Release 0.1.0 had fewer options, and the keys that it stored must still match."""
    options = {name: value for name, value in asdict(setup).items() if name != "revision"}
    newer = ("sets", "time_bank", "play_on_from", "lead_in")
    return {name: value for name, value in options.items() if value or name not in newer}
