"""Making a game."""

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
from games.services.lobby.seats import advance
from games.services.lobby.setups import Setup
from games.services.notifications import inbox
from games.services.play import clocks, listing


@transaction.atomic
def create_game(creator: Player, setup: Setup, idempotency_key: str | None = None) -> Game:
    """A request that repeats an `idempotency_key` gets the game that the first one made."""
    setup.check()
    if not idempotency_key:
        return open_game(creator, setup, _seats(creator, setup))
    key, request = _digest(idempotency_key), _digest(_request_of(setup))
    used = IdempotencyKey.objects.select_related("game").filter(player=creator, key=key)
    if (earlier := used.first()) is None:
        seats = _seats(creator, setup)
        # Two requests with one key have taken turns at the creator's lock, and the second finds the first's game.
        if (earlier := used.first()) is None:
            game = open_game(creator, setup, seats)
            return IdempotencyKey.objects.create(player=creator, key=key, request=request, game=game).game
    if earlier.request != request:
        raise IdempotencyConflict("This Idempotency-Key has been used for a different game.")
    return earlier.game


def open_game(creator: Player, setup: Setup, seats: list[Seat], rematch_of: Game | None = None) -> Game:
    """Open a lobby, which starts at once if it is full. The caller has locked the players."""
    guests = [seat.player for seat in seats if seat.player and seat.state == SeatState.INVITED]
    for player in {creator, *(seat.player for seat in seats if seat.player)}.difference(guests):
        quotas.check_games(player)
    quotas.check_invitations(creator, guests)
    seed = secrets.token_hex(16) if setup.seed is None else setup.seed
    defaults = engine.Rules(edition=engine.PRESETS[setup.preset].edition) if setup.preset else engine.Rules()
    rules = replace(defaults, **setup.rules)
    bots = [BOTS[seat.bot] for seat in seats if seat.bot]
    wanted = kingdom_for(bots, _wanted_cards(setup), setup.banned, "preset" if setup.preset else "kingdom")
    sets = setup.sets or ["base"]
    kingdom = fill_kingdom(wanted, seed=seed, edition=rules.edition, banned=setup.banned, sets=sets)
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
    listing.index(game)
    inbox.notify(game, Notice.INVITED, guests, by=creator)
    advance(game, [])
    return game


def seat_for(player: Player, asker: Player) -> Seat:
    """The asker's own seat, or an invitation. Nobody can be invited whose account is closed."""
    if not player.is_active:
        return Seat(state=SeatState.OPEN)
    return Seat(player=player, state=SeatState.PLAYING if player == asker else SeatState.INVITED)


def _seats(creator: Player, setup: Setup) -> list[Seat]:
    """The seats that were asked for, with their players and the creator locked."""
    holders = {index: creator for index, seat in enumerate(setup.seats) if seat.kind == "me"}
    for index, seat in enumerate(setup.seats):
        if seat.kind == "player":
            guest = accounts.look_up(seat.name, f"seats.{index}.name")
            if guest in holders.values():
                raise engine.InvalidInput(f"seats.{index}.name", "unique", f"{guest.name} has a seat already.")
            holders[index] = guest
    fresh = access.lock_caller_and(creator, holders.values())
    return [
        seat_for(fresh[holders[index].id], creator)
        if index in holders
        else Seat(bot=seat.name, state=SeatState.PLAYING if seat.name else SeatState.OPEN)
        for index, seat in enumerate(setup.seats)
    ]


def _wanted_cards(setup: Setup) -> list[str]:
    if setup.preset:
        return list(engine.PRESETS[setup.preset].kingdom)
    cards = kingdom_cards(setup.kingdom, "kingdom")
    # A position's piles come before random ones, so that a game's own position can be posted back alone.
    piles = setup.position["supply"] if setup.position else ()
    extra = [pile for pile in piles if engine.CARDS[pile].kingdom and pile not in cards]
    return cards + extra[: max(0, KINGDOM_SIZE - len(cards))]


def _request_of(setup: Setup) -> dict[str, object]:
    """`sets` counts only if it is given, so that keys which release 0.1.0 has stored still match."""
    return {name: value for name, value in asdict(setup).items() if name != "sets" or value is not None}


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
