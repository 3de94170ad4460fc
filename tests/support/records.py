"""Records of games, for the tests of what reads them."""

from dataclasses import asdict
from random import Random

from bots import BOTS
from engine import PRESETS, Game
from engine.record import RESIGN, Entry, outcome_of, perform
from engine.rules import REVISION


def record_of(moves=(), *, bots=(), players=2, seed="record", position=None, kingdom=PRESETS["first_game"].kingdom):
    """The record of a game with those moves. Then the `bots` play it out or, without any, the seats resign in turn."""
    game = Game.start(players, seed=seed, kingdom=kingdom, position=position)
    playing, planned, entries = [BOTS[name].make(Random(seed)) for name in bots], list(moves), []
    while (seat := game.waiting_on) is not None:
        move = planned.pop(0) if planned else playing[seat].decide(game.view(seat)) if bots else RESIGN
        entries.append(Entry(seat, move).to_json())
        perform(game, seat, move)
    setup = {"format": 1, "revision": REVISION, "players": players, "rules": asdict(game.rules), "seed": seed}
    return setup | {"kingdom": list(game.kingdom), "position": position, "moves": entries, "outcome": outcome_of(game)}
