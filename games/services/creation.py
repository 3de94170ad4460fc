"""Starting a game."""

import json
import secrets
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from typing import Any

from django.db import transaction

import engine
from engine.kingdom import KINGDOM_SIZE, fill_kingdom, kingdom_cards
from engine.shuffle import shuffled
from games.models import Game, IdempotencyKey, Player, Seat
from games.services import changes
from games.services.errors import IdempotencyConflict


@dataclass(frozen=True)
class Setup:
    """What a creator asks for. `seats` holds a bot's name, or None for the creator, and `position` is checked."""

    seats: list[str | None]
    preset: str | None = None
    kingdom: list[str] = field(default_factory=list)
    banned: list[str] = field(default_factory=list)
    rules: dict[str, Any] = field(default_factory=dict)
    seat_order: str | None = None
    public: bool = False
    tag: str = ""
    seed: str | None = None
    position: dict[str, Any] | None = None

    @property
    def practice(self) -> bool:
        return self.seed is not None or self.position is not None or self.seats.count(None) > 1


@transaction.atomic
def create_game(creator: Player, setup: Setup, idempotency_key: str | None = None) -> Game:
    """Start a game. A request that repeats an `idempotency_key` gets the game that the first one made."""
    if not idempotency_key:
        return _start(creator, setup)
    key, request = _digest(idempotency_key), _digest(asdict(setup))
    # Two requests with one key take turns here, so that the second finds the first one's game.
    Player.objects.select_for_update(no_key=True).get(id=creator.id)
    earlier = IdempotencyKey.objects.select_related("game").filter(player=creator, key=key).first()
    if earlier is None:
        return IdempotencyKey.objects.create(player=creator, key=key, request=request, game=_start(creator, setup)).game
    if earlier.request != request:
        raise IdempotencyConflict("This Idempotency-Key has been used for a different game.")
    return earlier.game


def _start(creator: Player, setup: Setup) -> Game:
    seed = secrets.token_hex(16) if setup.seed is None else setup.seed
    defaults = engine.Rules(edition=engine.PRESETS[setup.preset].edition) if setup.preset else engine.Rules()
    rules = replace(defaults, **setup.rules)
    kingdom = fill_kingdom(_wanted_cards(setup), seed=seed, edition=rules.edition, banned=setup.banned)
    events: list[engine.Event] = []
    state = engine.Game.start(
        len(setup.seats), seed=seed, kingdom=kingdom, rules=rules, position=setup.position, events=events
    )
    game = Game(
        creator=creator,
        tag=setup.tag,
        practice=setup.practice,
        public=setup.public,
        rules=asdict(rules),
        kingdom=list(kingdom),
        seed=seed,
        position=setup.position,
    )
    game.roster = [
        Seat(game=game, number=number, player=None if bot else creator, bot=bot or "")
        for number, bot in enumerate(_seating(setup, seed))
    ]
    changes.adopt(game, state)
    changes.commit(game, events)
    Seat.objects.bulk_create(game.roster)
    return game


def _wanted_cards(setup: Setup) -> list[str]:
    if setup.preset:
        return list(engine.PRESETS[setup.preset].kingdom)
    cards = kingdom_cards(setup.kingdom, "kingdom")
    # A position's piles come before random ones, so that a game's own position can be posted back alone.
    piles = setup.position["supply"] if setup.position else ()
    extra = [pile for pile in piles if engine.CARDS[pile].kingdom and pile not in cards]
    return cards + extra[: max(0, KINGDOM_SIZE - len(cards))]


def _seating(setup: Setup, seed: str) -> list[str | None]:
    if (setup.seat_order or ("given" if setup.practice else "random")) == "given":
        return setup.seats
    order = shuffled(map(str, range(len(setup.seats))), f"{seed}/seats")
    return [setup.seats[int(index)] for index in order]


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
