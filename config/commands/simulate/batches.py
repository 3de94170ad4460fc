"""Plays a batch: some games of one match, which one process plays in one go."""

import json
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from bots import play_out
from bots.simulation import Match, Report
from config.commands.errors import CommandFailed
from config.commands.simulate.transcripts import Transcript
from config.commands.simulate.turn_totals import TurnTotals, count_turns
from engine import IllegalMove, Result


class Wanted(NamedTuple):
    """What is to be kept of the games, besides their results."""

    logs: bool
    records: bool
    turn_totals: bool


class Batch(NamedTuple):
    """The games of `match` with these `numbers`. `players` are the places of its bots on the command line."""

    match: Match
    players: tuple[int, ...]
    numbers: range
    wanted: Wanted


class Failure(NamedTuple):
    """What a user's bot did wrong in the game with that number."""

    number: int
    message: str


@dataclass
class Outcome:
    """What comes of a batch. After a `failure` it holds the games before that, and the failed game's log so far."""

    report: Report
    turn_totals: list[TurnTotals]
    logs: list[str] = field(default_factory=list)
    records: list[str] = field(default_factory=list)
    failure: Failure | None = None


def play_batch(batch: Batch) -> Outcome:
    began = time.process_time()
    match = batch.match
    tallies = match.empty_tallies()
    outcome = Outcome(Report(0, tallies, 0), [TurnTotals() for _ in tallies])
    for number in batch.numbers:
        try:
            if any(batch.wanted):
                result = _play_and_keep(batch, number, outcome)
            else:
                result = play_out(match.start(number), match.make_bots(number))
        except (CommandFailed, IllegalMove) as error:
            outcome.failure = Failure(number, _describe(error))
            break
        except Exception as error:
            error.add_note(f"The game's seed is {match.seed_of(number)!r}.")
            raise
        match.count(number, result, tallies)
    outcome.report = Report(tallies[0].games, tallies, time.process_time() - began)
    return outcome


def _play_and_keep(batch: Batch, number: int, outcome: Outcome) -> Result:
    """Play one game, and add what is wanted of it to the outcome."""
    match, wanted = batch.match, batch.wanted
    transcript = Transcript(match, number)
    try:
        result = transcript.play()
    finally:
        if wanted.logs:
            outcome.logs.append(transcript.log())
    if wanted.records:
        outcome.records.append(json.dumps(transcript.record(), separators=(",", ":")))
    if wanted.turn_totals:
        count_turns(transcript, [outcome.turn_totals[player] for player in match.seating(number)])
    return result


def _describe(error: CommandFailed | IllegalMove) -> str:
    if isinstance(error, IllegalMove):
        # `play_out` has added a note that says which bot made which move.
        return f"{' '.join(error.__notes__)} It is refused as {error.code}: {error}"
    return str(error)
