"""Beginning a locked tournament's rounds, recording their games' outcomes, and ending them."""

from django.db.models import QuerySet

from games.models import Game, Match, MatchGame, Player, Tournament
from games.models.notifications import Notice
from games.models.tournament import EntrantState, Format, Outcome, TournamentStatus
from games.services.notifications import inbox
from games.services.tournaments import pairing, results, standings, swiss
from games.services.tournaments.pairing import Pair


def followers(tournament: Tournament) -> list[Player]:
    """Who is told of its start and its end: the organiser, and the entrants who have not left."""
    staying = [entrant.player for entrant in tournament.roster if entrant.state == EntrantState.PLAYING]
    return [tournament.organiser, *filter(None, staying)]


def begin_first(tournament: Tournament) -> None:
    entrants = [entrant.id for entrant in tournament.competitors]
    if tournament.format == Format.KNOCKOUT:
        tournament.rounds = pairing.knockout_rounds(len(entrants))
    else:
        # With more rounds than this, a Swiss tournament would have to repeat a pair.
        most = pairing.round_robin_rounds(len(entrants))
        tournament.rounds = min(tournament.rounds or most, most)
    if tournament.format == Format.ROUND_ROBIN:
        # All its rounds are paired at once, so that entrants can see whom they will play.
        for number, pairs in enumerate(pairing.round_robin(entrants), 1):
            _add_matches(tournament, number, pairs)
    _begin_next(tournament)


def undecided_games(tournament: Tournament) -> QuerySet[MatchGame]:
    return MatchGame.objects.filter(match__tournament=tournament, match__round=tournament.round, outcome="")


def count_game(tournament: Tournament, game: Game) -> None:
    """Take note of a game that has ended. One that was cancelled is left to be dealt anew."""
    match_game = game.match_game
    if game.result is None:
        match_game.game = None
        match_game.save(update_fields=["game"])
        return
    winners = [match_game.turn_order[seat["seat"]] for seat in game.result["seats"] if seat["rank"] == 1]
    if len(winners) > 1:
        record_outcome(tournament, match_game, Outcome.SHARED)
    else:
        record_outcome(tournament, match_game, Outcome.FIRST if match_game.match.first in winners else Outcome.SECOND)


def record_outcome(tournament: Tournament, match_game: MatchGame, outcome: Outcome) -> None:
    """If that leaves a knockout match level, it gets one more game, unless nobody is left to play it."""
    match_game.outcome = outcome
    match_game.save(update_fields=["outcome"])
    if tournament.format == Format.KNOCKOUT and outcome != Outcome.NOBODY:
        outcomes = list(match_game.match.games.values_list("outcome", flat=True))
        if all(outcomes) and outcomes.count(Outcome.FIRST) == outcomes.count(Outcome.SECOND):
            match_game.match.games.create(number=len(outcomes) + 1)


def end_if_played(tournament: Tournament) -> bool:
    """If all of the round's games are decided, begin the next round or finish. Return whether they were."""
    if undecided_games(tournament).exists():
        return False
    if tournament.round == tournament.rounds or not _begin_next(tournament):
        tournament.status, tournament.rounds = TournamentStatus.FINISHED, tournament.round
        inbox.notify_of_tournament(tournament, Notice.TOURNAMENT_FINISHED, followers(tournament))
    return True


def _begin_next(tournament: Tournament) -> bool:
    """Return False if no further round can be paired."""
    number = tournament.round + 1
    if tournament.format != Format.ROUND_ROBIN:
        _add_matches(tournament, number, _next_pairs(tournament))
    if not (matches := list(tournament.matches.filter(round=number))):
        return False
    tournament.round = number
    MatchGame.objects.bulk_create(
        MatchGame(match=match, number=game)
        for match in matches
        if match.second_id is not None
        for game in range(1, tournament.games_per_match + 1)
    )
    paired = {entrant for match in matches for entrant in (match.first_id, match.second_id)}
    playing = [entrant for entrant in tournament.roster if entrant.id in paired]
    told = [entrant.player for entrant in playing if entrant.player and entrant.state == EntrantState.PLAYING]
    inbox.notify_of_tournament(tournament, Notice.TOURNAMENT_ROUND, [tournament.organiser, *told])
    return True


def _next_pairs(tournament: Tournament) -> list[Pair]:
    played = results.of(tournament)
    if tournament.format == Format.KNOCKOUT:
        pairs = pairing.knockout([entrant.id for entrant in tournament.competitors], played)
    else:
        lines = standings.of(tournament, played)
        points = {line.entrant.id: line.points for line in lines if line.entrant.state == EntrantState.PLAYING}
        pairs = swiss.pair(points, played, rounds_left=(tournament.rounds or 0) - tournament.round)
    return pairing.share_first_turns(pairs, played)


def _add_matches(tournament: Tournament, round: int, pairs: list[Pair]) -> None:
    Match.objects.bulk_create(
        Match(tournament=tournament, round=round, number=number, first_id=first, second_id=second)
        for number, (first, second) in enumerate(pairs, 1)
    )
