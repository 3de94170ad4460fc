"""Creating a game: its seats, its kingdom and its seed."""

import json
import secrets
from dataclasses import asdict, replace
from hashlib import sha256

from django.db import transaction
from django.utils import timezone

import engine
from bots import BOTS
from bots.catalogue import kingdom_for
from engine.kingdom import KINGDOM_SIZE, fill_kingdom, kingdom_cards, settle_rules
from engine.rules import REVISION
from games.models import Game, IdempotencyKey, Player, Seat
from games.models.game import SeatState
from games.models.notifications import Notice
from games.services.accounts import accounts
from games.services.common import access, quotas
from games.services.common.errors import IdempotencyConflict
from games.services.lobby.seats import save_and_start_if_full
from games.services.lobby.setups import Setup
from games.services.notifications import inbox
from games.services.play import clocks, listing


@transaction.atomic
def create_game(creator: Player, setup: Setup, idempotency_key: str | None = None) -> Game:
    """Create a game. A request that repeats an `idempotency_key` gets the game that the first one made."""
    setup.check()
    if not idempotency_key:
        return open_game(creator, setup, _lock_players_and_make_seats(creator, setup))
    key, request = _digest(idempotency_key), _digest(_request_of(setup))
    # A repeat is answered before the seats are checked, because an invited player may have gone since.
    if earlier := _made_earlier(creator, key, request):
        return earlier
    seats = _lock_players_and_make_seats(creator, setup)
    # Look again now that the creator is locked: a simultaneous request with this key may just have finished.
    if earlier := _made_earlier(creator, key, request):
        return earlier
    game = open_game(creator, setup, seats)
    IdempotencyKey.objects.create(player=creator, key=key, request=request, game=game)
    return game


def _made_earlier(creator: Player, key: str, request: str) -> Game | None:
    used = IdempotencyKey.objects.select_related("game").filter(player=creator, key=key).first()
    if used is not None and used.request != request:
        raise IdempotencyConflict("This Idempotency-Key has been used for a different game.")
    return used.game if used else None


def open_game(creator: Player, setup: Setup, seats: list[Seat], rematch_of: Game | None = None) -> Game:
    """Open a lobby, which starts at once if it is full. The caller has locked the players."""
    _check_quotas(creator, seats)
    seed = secrets.token_hex(16) if setup.seed is None else setup.seed
    defaults = engine.Rules(edition=engine.PRESETS[setup.preset].edition) if setup.preset else engine.Rules()
    rules = replace(defaults, **setup.rules)
    kingdom = _choose_kingdom(setup, seats, seed, rules.edition)
    expiry = timezone.now() + clocks.LOBBY_LIFE
    game = Game.objects.create(
        creator=creator,
        tag=setup.tag,
        practice=setup.practice,
        public=setup.public,
        rated=setup.rated,
        seconds_to_move=setup.clock,
        random_order=setup.random_order,
        seed_given=setup.seed is not None,
        invite_code=secrets.token_hex(10) if setup.has_guests else "",
        rematch_of=rematch_of,
        rules=asdict(settle_rules(rules, kingdom, seed, setup.position)),
        revision=REVISION,
        kingdom=list(kingdom),
        seed=seed,
        position=setup.position,
        deadline=expiry,
        due_at=expiry,
    )
    for number, seat in enumerate(seats):
        seat.game, seat.number = game, number
    game.roster = Seat.objects.bulk_create(seats)
    listing.update_participants(game)
    inbox.notify(game, Notice.INVITED, _invited(seats), by=creator)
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


def _choose_kingdom(setup: Setup, seats: list[Seat], seed: str, edition: int) -> tuple[str, ...]:
    """The cards that the creator asked for and those that the bots need, filled up to ten at random."""
    bots = [BOTS[seat.bot] for seat in seats if seat.bot]
    wanted = kingdom_for(bots, _wanted_cards(setup), setup.banned, "preset" if setup.preset else "kingdom")
    return fill_kingdom(wanted, seed=seed, edition=edition, banned=setup.banned, sets=setup.sets or ["base"])


def seat_for(player: Player, asker: Player) -> Seat:
    """A taken seat if `player` is the one who asks, and else an invitation. For a closed account, an open seat."""
    if not player.is_active:
        return Seat(state=SeatState.OPEN)
    return Seat(player=player, state=SeatState.PLAYING if player == asker else SeatState.INVITED)


def _lock_players_and_make_seats(creator: Player, setup: Setup) -> list[Seat]:
    """The seats that were asked for, not yet saved."""
    holders = {index: creator for index, seat in enumerate(setup.seats) if seat.kind == "me"}
    for index, seat in enumerate(setup.seats):
        if seat.kind == "player":
            guest = accounts.look_up(seat.name, f"seats.{index}.name")
            if guest in holders.values():
                raise engine.InvalidInput(f"seats.{index}.name", "unique", f"{guest.name} has a seat already.")
            holders[index] = guest
    locked = access.lock_caller_and(creator, holders.values())
    seats = []
    for index, wanted in enumerate(setup.seats):
        if index in holders:
            seats.append(seat_for(locked[holders[index].id], creator))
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
    """What tells two requests apart. Release 0.1.0 had no `sets`, and the keys that it stored must still match."""
    return {name: value for name, value in asdict(setup).items() if name != "sets" or value is not None}


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
