"""Positions and files for the tests of strategies."""

from random import Random

from bots import BotKind
from engine import CARDS, Game, Move

MONEY = [{"card": "province", "if": "turn > 0"}, {"card": "gold"}, {"card": "silver"}]


def start(seat=None, other=None, kingdom=("smithy",), **position):
    seats = [seat or {}, other or {}]
    named = [card for zones in seats for zone in ("hand", "deck", "discard") for card in zones.get(zone, [])]
    cards = {*kingdom, *(card for card in named if CARDS[card].kingdom)}
    return Game.start(seed="s", kingdom=sorted(cards), position={"seats": seats, **position})


def decide(strategy, game):
    data = {"buy": MONEY, **strategy} if isinstance(strategy, dict) else strategy
    return BotKind.from_strategy(data).make(Random()).decide(game.view(game.waiting_on))


def answer(strategy, game, card):
    """The bot's first answer after the first seat has played the card."""
    game.apply(Move.play(card))
    return sorted(decide(strategy, game).choice)


def turn(strategy, game):
    """Let the bot play the first seat's turn. Returns the cards that it played one by one, and those it bought."""
    played, bought = [], []
    while game.result is None and game.view(0).active == 0:
        move = decide(strategy, game)
        {"play": played, "buy": bought}.get(move.type, []).append(move.card)
        game.apply(move)
    return played, bought


def condition(left, operator="greaterThan", right=0, extra=""):
    """A DominionSim condition. Each side is a number, a measure, or a measure, a space and its attribute."""
    sides = []
    for tag, side in (("left", left), ("right", right)):
        name, _, attribute = (side if isinstance(side, str) else f"constant {side}").partition(" ")
        sides.append(f'<{tag} type="{name}"' + (f' attribute="{attribute}"/>' if attribute else "/>"))
    operation = '<extra_operation type="{}" attribute="{}"/>'.format(*extra.split()) if extra else ""
    return f'<condition>{sides[0]}<operator type="{operator}"/>{sides[1]}{operation}</condition>'


def player(*children, name="Test"):
    return "\n".join([f'<player name="{name}">', *children, "</player>"])
