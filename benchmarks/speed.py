"""Compares this engine's games per CPU-second with pyminion's, and measures how many moves a copy of a game costs."""

import logging
import statistics
import time
from argparse import ArgumentParser
from copy import copy
from random import Random
from typing import NamedTuple

from pyminion.bots.bot import Bot
from pyminion.bots.examples import BigMoney, BigMoneySmithy
from pyminion.bots.optimized_bot import OptimizedBotDecider
from pyminion.expansions import base
from pyminion.game import Game as TheirGame
from reference import KINGDOM, bot

import engine.game
from bots import BotKind, simulate
from engine import Game

# No release of pyminion has Durations. In their place it gets the closest Base cards of the same cost.
STAND_INS = {"caravan": "poacher", "fishing_village": "village", "sea_witch": "witch", "wharf": "council_room"}
THEIR_CARDS = vars(base) | {card: getattr(base, stand_in) for card, stand_in in STAND_INS.items()}

# The games in one round. This engine plays more, so that both take a similar time.
OUR_GAMES, THEIR_GAMES = 600, 100


class Match(NamedTuple):
    """A kingdom and two bots, once for each engine."""

    name: str
    kingdom: list[str]
    ours: list[BotKind]
    theirs: list[Bot]


class Plan(OptimizedBotDecider):
    """One strategy in a form for each engine.

    It buys the first affordable card in `buys` of which it has fewer than the number given (None for no limit), and
    plays the Actions in `plays` in that order.
    """

    def __init__(self, buys: dict[str, int | None], plays: list[str]) -> None:
        self.buys, self.plays = buys, plays

    def ours(self) -> BotKind:
        rules = [
            {"card": card} | ({"if": {"own_fewer_than": most}} if most else {}) for card, most in self.buys.items()
        ]
        return BotKind.from_strategy({"name": self.plays[-1], "buy": rules, "play": self.plays})

    def theirs(self) -> Bot:
        return Bot(decider=self, player_id=self.plays[-1])

    def action_priority(self, player, game):
        return (THEIR_CARDS[card] for card in self.plays)

    def buy_priority(self, player, game):
        for name, most in self.buys.items():
            card = THEIR_CARDS[name]
            if card.get_cost(player, game) <= player.state.money and (not most or player.get_card_count(card) < most):
                yield card


def match_of(name: str, village: str, draw: str, non_terminal: str, attack: str) -> Match:
    """A match in which one seat buys villages and cards that draw, and the other hands out Curses."""
    plans = [
        Plan({"province": None, draw: 2, "gold": None, village: 2, "silver": None}, [village, draw]),
        Plan({"province": None, attack: 2, "gold": None, non_terminal: 2, "silver": None}, [non_terminal, attack]),
    ]
    kingdom = [village, draw, non_terminal, attack, "cellar", "market", "militia", "moat", "remodel", "smithy"]
    return Match(name, kingdom, [plan.ours() for plan in plans], [plan.theirs() for plan in plans])


MONEY = Match("Base money", KINGDOM, [bot("money"), bot("smithy")], [BigMoney(), BigMoneySmithy()])
ATTACKS = match_of("Base attacks", "village", "council_room", "poacher", "witch")
DURATIONS = match_of("Durations and attacks", "fishing_village", "wharf", "caravan", "sea_witch")


def our_rate(match: Match, games: int, seed: int) -> float:
    """Games per CPU-second of this engine."""
    began = time.process_time()
    simulate(match.ours, games, seed=str(seed), kingdom=match.kingdom)
    return games / (time.process_time() - began)


def their_rate(match: Match, games: int) -> float:
    """Games per CPU-second of pyminion, played as its own Simulator does, but without keeping the results."""
    cards = [THEIR_CARDS[card] for card in match.kingdom]
    game = TheirGame(match.theirs, [base.base_set], cards, log_stdout=False)
    began = time.process_time()
    for _ in range(games):
        copy(game).play()
    return games / (time.process_time() - began)


def compare(match: Match, rounds: int) -> None:
    rates = [(our_rate(match, OUR_GAMES, seed), their_rate(match, THEIR_GAMES)) for seed in range(rounds)]
    ours, theirs = (statistics.median(column) for column in zip(*rates, strict=True))
    low, median, high = statistics.quantiles([our / their for our, their in rates])
    print(f"{match.name}: {ours:.0f} games per CPU-second, pyminion {theirs:.0f} (medians of {rounds} rounds)")
    print(f"  ratio: {median:.1f} (quartiles {low:.1f} and {high:.1f})")


def copy_in_moves(games: int = 300) -> float:
    """The time to copy a game at its halfway point, divided by the engine's mean time for one move of that game."""
    players = [kind.make(Random()) for kind in MONEY.ours]
    copying = moving = 0.0
    for seed in range(games):
        game, moves = Game.start(seed=str(seed), kingdom=KINGDOM), []
        replay, halfway = game.copy(), game.copy()
        while (seat := game.waiting_on) is not None:
            moves.append(players[seat].decide(game.view(seat)))
            game.apply(moves[-1])
        for move in moves[: len(moves) // 2]:
            halfway.apply(move)
        began = time.process_time()
        for move in moves:
            replay.apply(move)
        moved = time.process_time()
        for _ in moves:
            halfway.copy()
        copying += time.process_time() - moved
        moving += moved - began
    return copying / moving


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=61, help="each round times both engines, so load affects both")
    rounds = parser.parse_args().rounds
    logging.disable(logging.CRITICAL)
    print("engine:", "plain Python" if engine.game.__file__.endswith(".py") else "compiled")
    for match in (MONEY, ATTACKS, DURATIONS):
        compare(match, rounds)
    print(f"a copy costs {copy_in_moves():.1f} moves")


if __name__ == "__main__":
    main()
