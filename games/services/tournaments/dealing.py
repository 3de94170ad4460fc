"""Turns the games that a round's matches are to have into real games."""

from dataclasses import replace
from typing import Any

from games.models import Entrant, Game, MatchGame, Seat, Tournament
from games.models.tournament import EntrantState, Outcome
from games.services.common import access
from games.services.lobby import creation
from games.services.lobby.setups import Setup, WantedSeat
from games.services.tournaments import rounds

# They are dealt in one transaction. This keeps that short, since other writers may have to wait for it.
GAMES_AT_ONCE = 24


def setup_from(game_options: dict[str, Any]) -> Setup:
    """The options as a game between two people, so that it has a clock by default, even against a bot."""
    return Setup([WantedSeat("player"), WantedSeat("player")], **game_options)


def deal_some(tournament: Tournament) -> bool:
    """Start some of a locked tournament's games that wait to be dealt. Return False if there are none."""
    waiting = rounds.undecided_games(tournament).filter(game=None).order_by("match__number", "number")
    batch = list(waiting.select_related("match__first__player", "match__second__player")[:GAMES_AT_ONCE])
    players = [entrant.player for match_game in batch for entrant in match_game.turn_order if entrant.player]
    # Closing an account takes it out of its tournaments, but that may not have got here yet.
    closed = [player for player in access.lock_players(players) if not player.is_active]
    if closed and tournament.entrants.filter(player__in=closed, state=EntrantState.PLAYING).update(
        state=EntrantState.LEFT
    ):
        return True
    for match_game in batch:
        stays = [entrant.state == EntrantState.PLAYING for entrant in match_game.match.entrants]
        if all(stays):
            match_game.game = _start_game(tournament, match_game)
            match_game.save(update_fields=["game"])
        else:
            winner = Outcome.FIRST if stays[0] else Outcome.SECOND if stays[1] else Outcome.NOBODY
            rounds.record_outcome(tournament, match_game, winner)
    return bool(batch)


def _start_game(tournament: Tournament, match_game: MatchGame) -> Game:
    entrants = match_game.turn_order
    setup = setup_from(tournament.game_options)
    kingdom, rules = _kingdom_and_rules(tournament, match_game, setup)
    setup = replace(
        setup,
        preset=None,
        kingdom=kingdom,
        rules=rules,
        seat_order="given",
        public=tournament.public,
        rated=setup.rated and not _bots_among(entrants),
    )
    game = Game(creator=tournament.organiser, tournament=tournament, round=tournament.round)
    return creation.store_game(game, setup, [Seat(player=entrant.player, bot=entrant.bot) for entrant in entrants])


def _kingdom_and_rules(tournament: Tournament, match_game: MatchGame, setup: Setup) -> tuple[list[str], dict[str, Any]]:
    """They follow from the game's place in the tournament, so a game that is dealt anew gets the same again."""
    seed = f"{tournament.kingdom_seed}/{tournament.round}/{match_game.number}"
    if tournament.same_kingdoms:
        return creation.choose_kingdom_and_rules(setup, _bots_among(tournament.roster), seed)
    bots = _bots_among(match_game.turn_order)
    return creation.choose_kingdom_and_rules(setup, bots, f"{seed}/{match_game.match.number}")


def _bots_among(entrants: list[Entrant]) -> list[str]:
    return sorted({entrant.bot for entrant in entrants if entrant.bot})
