"""What a seat remembers of the decks, in its view and in its samples."""

from collections import Counter
from random import Random

import pytest

from engine import Game, Move
from tests.support.invariants import random_game, random_move

DECK = ["copper", "estate", "silver", "duchy", "gold", "curse"]
play, choose = Move.play, Move.choose


def after(hand, *moves, others=()):
    seats = [
        {"hand": hand.split(), "deck": DECK, "discard": ["province", "moat"]},
        {"hand": list(others), "deck": DECK},
    ]
    game = Game.start(seed="s", position={"seats": seats, "turn": {"actions": 3, "coins": 3, "buys": 2}})
    for move in moves:
        game.apply(move)
    return Game.load(game.save())


def test_a_seat_knows_its_own_piles_but_not_their_order():
    game = after("smithy", play("smithy"))
    me, as_others_see_me = game.view(0).me, game.view(1).seats[0]
    assert (me.deck, me.discard, me.deck_top) == (["curse", "duchy", "gold"], ["moat", "province"], [])
    assert (as_others_see_me.deck, as_others_see_me.discard) == (None, None)
    guesses = [Game.sample(game.view(0), Random(seed)).position()["seats"][0]["deck"] for seed in range(40)]
    assert {tuple(sorted(deck)) for deck in guesses} == {tuple(me.deck)}
    assert len(set(map(tuple, guesses))) == 6


@pytest.mark.parametrize(
    ("hand", "moves", "seat", "own", "public"),
    [
        ("bureaucrat", [play("bureaucrat")], 0, ["silver"], ["silver"]),
        ("courtyard", [play("courtyard"), choose("estate")], 0, ["estate"], []),
        ("bureaucrat village", [play("bureaucrat"), play("village")], 0, [], []),
        (
            "bureaucrat harbinger",
            [play("harbinger"), choose("moat"), play("bureaucrat")],
            0,
            ["silver", "moat"],
            ["silver"],
        ),
        ("sentry", [play("sentry"), choose(), choose(), choose("silver", "estate")], 0, ["silver", "estate"], []),
        ("secret_passage", [play("secret_passage"), choose("estate"), choose("depth_000")], 0, ["estate"], []),
        ("secret_passage", [play("secret_passage"), choose("estate"), choose("depth_002")], 0, [], []),
        ("bureaucrat chancellor", [play("bureaucrat"), play("chancellor"), choose("discard_deck")], 0, [], []),
        ("watchtower", [Move.buy("silver"), choose("watchtower"), choose("topdeck")], 0, ["silver"], ["silver"]),
        ("sea_hag", [play("sea_hag")], 1, ["curse"], ["curse"]),
        ("spy", [play("spy"), choose(), choose()], 1, ["copper"], ["copper"]),
    ],
)
def test_cards_that_were_seen_going_onto_a_deck(hand, moves, seat, own, public):
    game = after(hand, *moves)
    for reader, expected in ((seat, own), (1 - seat, public), (None, public)):
        view = game.view(reader)
        assert view.seats[seat].deck_top == expected
        for seed in range(5):
            assert Game.sample(view, Random(seed)).position()["seats"][seat]["deck"][: len(expected)] == expected


@pytest.mark.parametrize("seed", range(12))
def test_nobody_knows_a_card_on_a_deck_without_having_seen_it_go_there(seed):
    rng, events = Random(seed), []
    game = Game.load(random_game(rng).save(), events)
    readers = range(len(game.view(None).seats))
    for _ in range(400):
        if game.decision is None:
            break
        before = {(reader, seat.number): seat.deck_top for reader in readers for seat in game.view(reader).seats}
        events.clear()
        game.apply(random_move(game.decision, rng))
        for (reader, number), known in before.items():
            onto_deck = [event for event in events if event.seat == number and event.destination == "deck"]
            seen = known + [card for event in onto_deck for card in event.cards_for(reader)]
            assert not Counter(game.view(reader).seats[number].deck_top) - Counter(seen)
