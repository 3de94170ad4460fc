"""Making a tournament."""

from dataclasses import asdict, dataclass, field
from itertools import combinations_with_replacement
from typing import Any

from django.db import transaction

from engine import InvalidInput
from games.models import Entrant, Player, Tournament
from games.models.notifications import Notice
from games.models.tournament import EntrantState, Format
from games.services.accounts import blocks
from games.services.common import quotas, rate_limits
from games.services.common.idempotency import KeyedRequest
from games.services.lobby import creation as game_creation
from games.services.lobby.setups import WantedSeat
from games.services.notifications import inbox
from games.services.tournaments import dealing

MOST_ENTRANTS = 256
MOST_IN_A_ROUND_ROBIN = 32
MOST_GAMES_PER_MATCH = 8
MOST_SWISS_ROUNDS = 31


def most_entrants(format: str) -> int:
    return MOST_IN_A_ROUND_ROBIN if format == Format.ROUND_ROBIN else MOST_ENTRANTS


@dataclass(frozen=True)
class TournamentSetup:
    """A request for a tournament. Each field has been validated by itself."""

    name: str
    format: str = Format.ROUND_ROBIN
    rounds: int | None = None
    games_per_match: int = 2
    entrants: list[WantedSeat] = field(default_factory=list)
    public: bool = False
    game: dict[str, Any] = field(default_factory=dict)
    same_kingdoms: bool = True

    @property
    def bots(self) -> list[str]:
        return [entrant.name for entrant in self.entrants if entrant.kind == "bot"]

    def check(self) -> None:
        """Refuse options that contradict each other."""
        if self.format == Format.SWISS and self.rounds is None:
            raise InvalidInput("rounds", "required", "Say how many rounds a Swiss tournament is to have.")
        if self.format != Format.SWISS and self.rounds is not None:
            detail = "Only a Swiss tournament takes `rounds`. In the others they follow from the number of entrants."
            raise InvalidInput("rounds", "invalid", detail)
        if len(self.entrants) > (most := most_entrants(self.format)):
            raise InvalidInput("entrants", "max_length", f"A tournament of this format has at most {most} entrants.")
        if (own := [index for index, entrant in enumerate(self.entrants) if entrant.kind == "me"])[1:]:
            raise InvalidInput(f"entrants.{own[1]}.kind", "unique", "You can enter only once.")
        try:
            self._check_games()
        except InvalidInput as error:
            raise InvalidInput(f"game.{error.field}", error.code, error.detail) from None

    def _check_games(self) -> None:
        """Choose kingdoms on trial, so that no round can fail to be dealt."""
        setup = dealing.setup_from(self.game)
        setup.check()
        bots = sorted(set(self.bots))
        tables = [bots] if self.same_kingdoms or not bots else map(list, combinations_with_replacement(bots, 2))
        for table in tables:
            game_creation.choose_kingdom_and_rules(setup, table, seed="")


@transaction.atomic
def create_tournament(organiser: Player, setup: TournamentSetup, idempotency_key: str | None = None) -> Tournament:
    """Create a tournament. A request that repeats an `idempotency_key` gets the one that the first request made."""
    setup.check()
    request = KeyedRequest(organiser, idempotency_key, {"tournament": asdict(setup)})
    # As for a game, look before the entrants are checked, and again once the organiser is locked.
    if (earlier := request.earlier()) and earlier.tournament:
        return earlier.tournament
    players = game_creation.lock_named_players(organiser, setup.entrants, "entrants")
    if (earlier := request.earlier()) and earlier.tournament:
        return earlier.tournament

    guests = [player for player in players.values() if player != organiser]
    blocks.check_inviting(organiser, guests)
    quotas.check_organising(organiser, len(setup.bots))
    if organiser in players.values():
        quotas.check_entering(organiser)
    rate_limits.spend(rate_limits.NEW_TOURNAMENTS, str(organiser.id))

    tournament = Tournament.objects.create(
        name=setup.name,
        organiser=organiser,
        format=setup.format,
        rounds=setup.rounds,
        games_per_match=setup.games_per_match,
        public=setup.public,
        invite_code="" if setup.public else game_creation.new_invite_code(),
        game_options=setup.game,
        same_kingdoms=setup.same_kingdoms,
        kingdom_seed=game_creation.new_seed(),
    )
    tournament.roster = Entrant.objects.bulk_create(
        Entrant(
            tournament=tournament,
            number=index + 1,
            player=players.get(index),
            bot=wanted.name if wanted.kind == "bot" else "",
            state=EntrantState.INVITED if players.get(index) in guests else EntrantState.PLAYING,
        )
        for index, wanted in enumerate(setup.entrants)
    )
    inbox.notify_of_tournament(tournament, Notice.TOURNAMENT_INVITED, guests, by=organiser)
    request.note(tournament=tournament)
    return tournament
