from random import Random

import numpy as np
import pytest

from bots import BOTS, play_out, simulate
from bots.expert import search, training
from bots.expert.cards import ACTIONS, TRAITS
from bots.expert.features import encode
from bots.expert.network import MODEL, Network
from bots.expert.queries import NO_CHANGE, situation
from bots.expert.selfplay import BASE_PRESETS, KINGDOM_CARDS
from engine import CARDS, PRESETS, Game, Move, Rules
from tests.support.invariants import busy_position

RICH = ["gold"] * 5 + ["silver"] * 3


def expert(seed=0):
    return BOTS["expert"].make(Random(seed))


def table(hand="", *, lead=0, deck=RICH, **position):
    """Late in a game of two, in which seat 0 is to move and `lead` points ahead."""
    seats = [
        {"hand": hand.split(), "discard": [*deck, *["estate"] * lead], "turns": 15},
        {"hand": RICH[:5], "discard": deck + ["estate"] * -lead, "turns": 15},
    ]
    return Game.start(seed="s", kingdom=PRESETS["first_game"].kingdom, position={"seats": seats, **position})


def turn_of(game):
    bot, moves = expert(), []
    while game.waiting_on == 0:
        moves.append(bot.decide(game.view(0)))
        game.apply(moves[-1])
    return moves


def test_it_knows_every_base_card_and_ships_small():
    assert set(TRAITS) == {card.id for card in CARDS.values() if card.set == "base"}
    assert MODEL.stat().st_size < 2_000_000


def test_it_practises_on_the_base_presets_only():
    assert "first_game" in BASE_PRESETS
    assert {CARDS[card].set for name in BASE_PRESETS for card in PRESETS[name].kingdom} == {"base"}


@pytest.mark.compiled
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_its_move_is_the_same_whatever_is_hidden_and_whatever_the_secret_seed(seats, monkeypatch):
    monkeypatch.setattr(search, "MOVE_BUDGET", {1: 200, 2: 400})
    rng, searched = Random(seats), 0
    kingdom = rng.sample(KINGDOM_CARDS, 10)
    position = busy_position(rng, seats, [*ACTIONS, *["throne_room", "village", "moat"] * 3])
    game = Game.start(seats, seed="secret", kingdom=kingdom, position=position)
    while (seat := game.waiting_on) is not None:
        twin = Game.sample(game.view(seat), rng)
        assert twin.save()["seed"] != "secret"
        dice, twins_dice = Random(1), Random(1)
        move = BOTS["expert"].make(dice).decide(game.view(seat))
        assert BOTS["expert"].make(twins_dice).decide(twin.view(seat)) == move
        assert dice.getstate() == twins_dice.getstate()
        searched += dice.getstate() != Random(1).getstate()
        game.apply(move)
    assert searched > 5


@pytest.mark.compiled
def test_a_seed_gives_the_same_game():
    def played():
        events = []
        play_out(Game.start(seed="same", events=events), [expert(), BOTS["normal"].make(Random())])
        return events

    assert played() == played()


@pytest.mark.parametrize(
    ("game", "end"),
    [
        (table(lead=-5, turn={"coins": 8}, supply={"province": 1}), "provinces"),
        (table(lead=-8, turn={"coins": 13, "buys": 2}, supply={"province": 1}), "provinces"),
        (table(lead=-11, turn={"coins": 16, "buys": 2}, supply={"province": 2}), "provinces"),
        (table("remodel gold", lead=-5, supply={"province": 1}), "provinces"),
        (table("remodel province", lead=1, supply={"province": 1}), "provinces"),
        (table(lead=1, turn={"coins": 8}, supply={"village": 0, "smithy": 0, "cellar": 1}), "piles"),
        (table(lead=-1, turn={"coins": 11, "buys": 3}, supply={"village": 0, "moat": 1, "smithy": 1}), "piles"),
        (table(lead=4, turn={"buys": 3}, supply={"village": 0, "moat": 0, "curse": 3}), "piles"),
        (table("workshop gold silver", lead=-2, supply={"village": 0, "moat": 0, "smithy": 1}), "piles"),
        (table(lead=-10, turn={"coins": 18, "buys": 7}, supply={"province": 1, "duchy": 0}), "provinces"),
    ],
)
def test_it_ends_the_game_when_that_wins(game, end):
    turn_of(game)
    assert (game.result.end, game.result.ranks) == (end, (1, 2))


@pytest.mark.parametrize(
    "game",
    [
        table(lead=-7, turn={"coins": 8}, supply={"province": 1}),
        table(lead=-6, turn={"coins": 8}, supply={"province": 1}),
        table(lead=-40, turn={"coins": 16, "buys": 2}, supply={"province": 2}),
        table(lead=-4, turn={"coins": 5}, supply={"village": 0, "smithy": 0, "duchy": 1}),
        table("workshop", lead=-9, supply={"village": 0, "smithy": 0, "silver": 1}),
    ],
)
def test_it_does_not_end_the_game_when_that_loses(game):
    turn_of(game)
    assert game.result is None


@pytest.mark.parametrize(("lead", "card"), [(-2, "duchy"), (-1, "duchy"), (2, "province"), (5, "province")])
def test_it_leaves_the_last_province_but_one_if_the_other_would_win_with_the_last(lead, card):
    deck = RICH + ["copper"] * 7 + ["province"] * 3
    game = table(lead=lead, deck=deck, turn={"coins": 8}, supply={"province": 2})
    assert turn_of(game) == [Move.buy(card)]


def test_it_orders_its_actions():
    moves = turn_of(table("militia smithy village market"))
    assert [move.card for move in moves[:4]] == ["village", "market", "smithy", "militia"]


@pytest.mark.compiled
def test_it_thins_its_deck_and_builds_an_engine_where_one_wins():
    cards = "chapel laboratory market village smithy militia festival throne_room cellar remodel"
    for seed in range(3):
        game = Game.start(seed=f"engine/{seed}", kingdom=cards.split(), rules=Rules(2))
        play_out(game, [expert(), BOTS["big_money"].make(Random())])
        owned = game.view(0).me.owned
        assert owned.get("copper", 0) <= 4
        assert sum(copies for card, copies in owned.items() if card in ACTIONS) >= 8


@pytest.mark.compiled
def test_the_levels_are_in_order():
    def score(bot, other, games):
        tally = simulate([BOTS[bot], BOTS[other]], games, seed="levels").players[0]
        return (tally.wins + tally.shared / 2) / games

    assert score("easy", "random", 200) > 0.95
    assert 0.1 < score("easy", "normal", 400) < 0.35
    assert score("normal", "big_money", 400) > 0.72
    assert score("expert", "big_money", 12) > 0.7


@pytest.mark.compiled
def test_training_repeats_itself_and_its_network_can_be_stored(tmp_path):
    first, second = training.fresh_network(), training.fresh_network()
    assert list(training.train(first, 2, games=4)) == list(training.train(second, 2, games=4))
    first.save(tmp_path / "model.npz")
    question = situation(Game.start(seed="s").view(0)), [NO_CHANGE]
    stored, untrained = Network.load(tmp_path / "model.npz"), training.fresh_network()
    assert stored.answer([question]) == second.answer([question]) != untrained.answer([question])


def test_the_optimizer_learns_what_it_is_shown():
    here = situation(Game.start(seed="s").view(0))
    inputs = encode([(here, [NO_CHANGE, (("gold",), ()), (("curse",), ())])]).inputs
    examples = np.vstack([inputs, [0.5, 0.8, 0.1]], dtype=np.float32).T
    optimizer = training.Optimizer(training.fresh_network())
    errors = [optimizer.step(examples, 1e-3) for _ in range(300)]
    assert errors[-1] < errors[0] / 100
