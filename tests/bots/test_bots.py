from itertools import product
from random import Random

import pytest

from bots import BOTS, play_out
from engine import CARDS, PRESETS, Game, Move, Rules

NORMAL = BOTS["normal"].make(Random())
ACTIONS = [card.id for card in CARDS.values() if "action" in card.types and card.set == "base"]


def table(hand, *, deck=(), discard=(), other=None, **position):
    seats = [{"hand": hand.split(), "deck": list(deck), "discard": list(discard)}, other or {}]
    return Game.start(seed="s", kingdom=PRESETS["first_game"].kingdom, position={"seats": seats, **position})


def after_playing(hand, **position):
    """The game after the first card of this hand."""
    game = table(hand, **position)
    game.apply(Move.play(hand.split()[0]))
    return game


def move_of_normal(game):
    return NORMAL.decide(game.view(game.waiting_on))


@pytest.mark.parametrize(
    ("name", "players"),
    [
        *product(["easy", "normal", "random"], [2, 3, 4]),
        pytest.param("expert", 3, marks=[pytest.mark.compiled, pytest.mark.slow]),
    ],
)
def test_a_bot_plays_every_base_card_legally_to_the_end(name, players, monkeypatch):
    monkeypatch.setattr("bots.expert.search.MOVE_BUDGET", {1: 0, 2: 0})
    monkeypatch.setattr("bots.expert.search.FIRST_GUESSES", 2)
    rng, played = Random(players), set()
    for number in range(20):
        decks = [rng.sample(ACTIONS, 8) + ["copper"] * 6 + ["silver", "estate", "curse"] for _ in range(players)]
        for deck in decks:
            rng.shuffle(deck)
        position = {"seats": [{"hand": deck[:5], "deck": deck[5:]} for deck in decks]}
        events = []
        game = Game.start(players, seed=str(number), rules=Rules(1 + number % 2), position=position, events=events)
        assert play_out(game, [BOTS[name].make(rng)] * players).end in ("provinces", "piles")
        played.update(card for event in events if event.type == "play" for card in event.public)
    assert played >= set(ACTIONS)


def test_normal_beats_random():
    games = [Game.start(seed=str(seed)) for seed in range(50)]
    assert sum(play_out(game, [BOTS["random"].make(Random(1)), NORMAL]).ranks == (2, 1) for game in games) >= 48


@pytest.mark.parametrize(
    ("hand", "card"), [("smithy village", "village"), ("moat witch", "witch"), ("smithy throne_room", "throne_room")]
)
def test_normal_orders_its_actions(hand, card):
    assert move_of_normal(table(hand)) == Move.play(card)


def test_normal_leaves_a_harmful_action_unplayed():
    assert move_of_normal(table("remodel province", discard=["gold"] * 2)) == Move.end_turn()


RICH = ["gold"] * 6


@pytest.mark.parametrize(
    ("game", "choice"),
    [
        (after_playing("cellar estate gold curse"), ["curse", "estate"]),
        (after_playing("chapel estate silver curse province", discard=RICH), ["curse", "estate"]),
        (after_playing("chapel copper copper copper estate", discard=["copper"] * 4), ["estate"]),
        (after_playing("mine copper silver gold"), ["silver"]),
        (after_playing("remodel estate gold"), ["estate"]),
        (after_playing("remodel estate gold", supply={"province": 3}), ["gold"]),
        (after_playing("workshop"), ["militia"]),
        (after_playing("throne_room smithy chapel"), ["smithy"]),
        (after_playing("library", deck=["smithy"]), ["smithy"]),
        (after_playing("library", deck=["smithy"], turn={"actions": 2}), []),
        (after_playing("harbinger", deck=["copper"], discard=["estate", "gold", "silver"]), ["gold"]),
        (after_playing("sentry", deck=["copper", "curse", "gold"]), ["curse"]),
        (after_playing("vassal", deck=["market"]), ["market"]),
        (after_playing("spy", deck=["copper", "estate"]), ["estate"]),
        (after_playing("spy", other={"deck": ["estate"]}), []),
        (after_playing("spy", other={"deck": ["gold"]}), ["gold"]),
        (after_playing("thief", other={"deck": ["silver", "gold"]}), ["gold"]),
        (after_playing("thief", other={"deck": ["copper"]}), []),
        (after_playing("bandit", other={"deck": ["silver", "gold"]}), ["silver"]),
        (after_playing("witch", other={"hand": ["moat"]}), ["moat"]),
        (
            after_playing("militia", other={"hand": ["gold", "duchy", "copper", "silver", "smithy"]}),
            ["duchy", "copper"],
        ),
        (after_playing("militia", other={"hand": ["witch", "smithy", "silver", "silver"]}), ["smithy"]),
    ],
)
def test_normal_answers_sensibly(game, choice):
    assert move_of_normal(game) == Move.choose(*choice)


@pytest.mark.parametrize(("duchies", "card"), [(1, "province"), (3, "duchy")])
def test_normal_takes_the_last_province_only_to_win(duchies, card):
    game = table("", discard=RICH, other={"hand": ["duchy"] * duchies}, turn={"coins": 8}, supply={"province": 1})
    assert move_of_normal(game) == Move.buy(card)
