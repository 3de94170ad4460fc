"""The secrets of single cards, and what `Game.disclosed` says. `test_properties` looks for the same at random."""

from random import Random

import pytest

from engine import Game, Move
from tests.support.invariants import seen_by

HAND = ["copper", "duchy", "gold"]


def after(*moves, seats, events=None):
    game = Game.start(len(seats), seed="s", position={"seats": seats}, events=events)
    for move in moves:
        game.apply(move)
    return game


def known_to(reader, *moves, seats):
    """The reader's view, its log, and a sample."""
    events = []
    game = after(*moves, seats=seats, events=events)
    log = [event._replace(private=event.cards_for(reader)) for event in events]
    return seen_by(game, reader), log, Game.sample(game.view(reader), Random(0)).save()


@pytest.mark.parametrize("reader", [1, None])
@pytest.mark.parametrize(
    ("card", "then"),
    [
        ("haven", []),
        ("haven", [Move.play("copper"), Move.end_turn(), Move.end_turn()]),
        ("secret_passage", []),
        ("secret_passage", [Move.choose("depth_001")]),
        ("masquerade", []),
        ("courtyard", []),
    ],
)
def test_others_cannot_tell_which_card_was_chosen(card, then, reader):
    seats = [{"hand": [card, *HAND], "deck": ["silver"] * 9}, {"hand": HAND}]
    one, other = (
        known_to(reader, Move.play(card), Move.choose(chosen), *then, seats=seats) for chosen in ("duchy", "gold")
    )
    assert one == other


@pytest.mark.parametrize("reader", [0, 1, None])
def test_only_its_owner_sees_what_goes_on_a_native_village_mat(reader):
    one, other = (
        known_to(
            reader,
            Move.play("native_village"),
            Move.choose("add"),
            seats=[{"hand": ["native_village"], "deck": deck}, {}],
        )
        for deck in (HAND, HAND[::-1])
    )
    assert (one == other) == (reader != 0)


def test_a_sample_does_not_tell_whether_a_card_gained_to_the_hand_is_still_there():
    seats = [{"hand": ["throne_room", "artisan", *HAND]}, {}]
    moves = Move.play("throne_room"), Move.choose("silver")
    one, other = (known_to(1, *moves, Move.choose(topdecked), seats=seats) for topdecked in ("silver", "gold"))
    assert one == other


def test_a_save_holds_no_moment_that_is_over():
    seats = [{"hand": ["kings_court", "workshop"]}, {}]
    moves = Move.play("kings_court"), Move.choose("workshop"), Move.choose("silver"), Move.choose("silver")
    assert "moments" not in after(*moves, seats=seats).save()


@pytest.mark.parametrize(
    ("hand", "others", "moves", "disclosed"),
    [
        (["festival"], {}, [Move.play("festival")], False),
        (["village"], {}, [Move.play("village")], True),
        (["steward"], {}, [Move.play("steward"), Move.choose("coins")], False),
        (["masquerade", *HAND], {"hand": HAND}, [Move.play("masquerade"), Move.choose("gold")], True),
        (["bishop", *HAND], {"hand": HAND}, [Move.play("bishop"), Move.choose("gold")], True),
        (["workshop"], {}, [Move.play("workshop"), Move.choose("silver")], False),
        (["workshop"], {"deck": ["pirate"]}, [Move.play("workshop"), Move.choose("estate")], False),
        (["workshop"], {"deck": ["pirate"]}, [Move.play("workshop"), Move.choose("silver")], True),
        (
            ["workshop", "watchtower"],
            {"hand": ["pirate"]},
            [Move.play("workshop"), Move.choose("silver"), Move.choose()],
            True,
        ),
    ],
)
def test_a_move_discloses_what_is_drawn_and_whether_others_stop_to_decide(hand, others, moves, disclosed):
    assert after(*moves, seats=[{"hand": hand, "deck": ["estate"] * 3}, others]).disclosed == disclosed
