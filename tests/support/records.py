"""Records of games, for the tests of what reads them."""

from random import Random

from bots import BOTS
from engine import PRESETS, Game
from engine.record import RESIGN, Entry, perform, write


def record_of(moves=(), *, bots=(), players=2, seed="record", position=None, kingdom=PRESETS["first_game"].kingdom):
    """The record of a game with those moves. Then the `bots` play it out or, without any, the seats resign in turn."""
    game = Game.start(players, seed=seed, kingdom=kingdom, position=position)
    playing, planned, entries = [BOTS[name].make(Random(seed)) for name in bots], list(moves), []
    while (seat := game.waiting_on) is not None:
        move = planned.pop(0) if planned else playing[seat].decide(game.view(seat)) if bots else RESIGN
        entries.append(Entry(seat, move))
        perform(game, seat, move)
    return write(game, seed, entries, position)
