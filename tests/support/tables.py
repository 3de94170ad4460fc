"""Games between accounts, ready to play."""

import engine
from games.models import Game
from tests.support.api import ME, invite

DECK = ["copper"] * 10


def start(host, *guests, **options):
    """A running game with the seats in that order, as the host sees it."""
    game = host.create(ME, *(invite(guest.player.username) for guest in guests), **{"preset": "first_game", **options})
    for guest in guests:
        guest.join(game)
    return host.game(game)


def deal(host, game, *seats, **position):
    """Lay a position out in a game that has just started, as no request can in a game between people."""
    position = {"seats": [{"deck": DECK, **seat} for seat in seats], **position}
    state = engine.Game.start(len(seats), seed="dealt", kingdom=game["kingdom"], position=position)
    Game.objects.filter(id=game["id"]).update(snapshot=state.save())
    return host.game(game)


def in_turn_order(game, *players):
    seen = {player.game(game)["my_seat"]: player for player in players}
    return [seen[seat] for seat in sorted(seen)]


def rated(*players):
    """A rated game in which everyone has had a turn, and the players in their turn order."""
    game = start(*players, rated=True, seat_order=None)
    order = in_turn_order(game, *players)
    for player in order:
        player.move(player.game(game), "end_turn")
    return game, order
