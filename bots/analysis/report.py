"""Replays a record, and puts its analysis together as JSON data."""

from collections.abc import Iterator
from random import Random
from typing import Any, Final

from bots.analysis import chances, verdicts
from bots.analysis.budget import Budget
from bots.analysis.verdicts import Choice
from bots.expert.network import trained
from engine import Event, Game
from engine.record import RESIGN, Record, perform
from engine.verification import read_record

# The moves that may be simulated for each part, and the CPU time after which it is cut short anyway.
CHANCES_MOVES, CHANCES_SECONDS = 150_000, 7.0
VERDICTS_MOVES, VERDICTS_SECONDS = 400_000, 17.0
DECIMALS: Final = 4


def analyse(record: object) -> dict[str, Any]:
    """The `turns` and `verdicts` of a record, which is checked first. A bad one raises `InvalidInput`."""
    game, network = read_record(record), trained()
    turns = list(_turns(game, Budget(network, CHANCES_MOVES, CHANCES_SECONDS)))
    found, is_complete = verdicts.judge(_choices(game), Budget(network, VERDICTS_MOVES, VERDICTS_SECONDS))
    return {"turns": turns, "verdicts": [_verdict(each) for each in found], "complete": is_complete}


def _turns(record: Record, budget: Budget) -> Iterator[dict[str, Any]]:
    events: list[Event] = []
    game = record.opening.start(events)
    events[:] = _split_at_last_turn(events)[1]
    # A position can start with coins, which no event tells of.
    coins_given = game.view(None).coins - sum(event.coins for event in events)
    has_moved = False
    for number, (seat, move) in enumerate(record.moves, 1):
        active, events_before = game.view(None).active, len(events)
        perform(game, seat, move)
        has_moved = has_moved or move != RESIGN
        if any(event.type == "turn" for event in events[events_before:]):
            past, events[:] = _split_at_last_turn(events)
        elif game.result is not None:
            past = events
        else:
            continue
        # A turn that its seat gives up before any move has not been played.
        if has_moved:
            yield _turn(active, past, coins_given) | {"move": number, "win_chances": _chances(game, number, budget)}
        coins_given, has_moved = 0, False


def _split_at_last_turn(events: list[Event]) -> tuple[list[Event], list[Event]]:
    start = max(index for index, event in enumerate(events) if event.type == "turn")
    return events[:start], events[start:]


def _turn(seat: int, events: list[Event], coins_given: int) -> dict[str, Any]:
    def cards(kind: str) -> list[str]:
        return [card for event in events if (event.type, event.seat) == (kind, seat) for card in event.cards_for(seat)]

    coins = coins_given + sum(event.coins for event in events if event.type != "buy")
    return {"seat": seat, "coins": coins, "gained": cards("gain"), "trashed": cards("trash")}


def _chances(game: Game, moves_made: int, budget: Budget) -> list[float]:
    """Rounded, with the greatest taking up what that has lost."""
    rounded = [round(chance, DECIMALS) for chance in chances.win_chances(game, Random(moves_made), budget)]
    greatest = rounded.index(max(rounded))
    rounded[greatest] = round(rounded[greatest] + 1 - sum(rounded), DECIMALS)
    return rounded


def _choices(record: Record) -> Iterator[Choice]:
    game = record.opening.start()
    for number, (seat, move) in enumerate(record.moves):
        if move != RESIGN:
            yield Choice(number, game.copy().view(seat), move)
        perform(game, seat, move)


def _verdict(found: verdicts.Suspicion) -> dict[str, Any]:
    return {
        "move": found.choice.number,
        "seat": found.choice.view.seat,
        "made": found.choice.made.to_json(),
        "best": found.better.to_json(),
        "loss": round(found.loss, DECIMALS),
        "label": verdicts.label_for(found.loss),
    }
