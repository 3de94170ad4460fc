import copy
import json
import pickle
import subprocess
import sys
from random import Random

import pytest

from engine import Decision, Game, IllegalMove, InvalidInput, Move
from engine.core.stack import STEPS
from engine.formats.saving import FORMAT
from tests.support.invariants import seen_by

FIVE = ["copper", "copper", "estate", "gold", "moat"]


def after(*moves, seats, events=None):
    game = Game.start(len(seats), seed="s", position={"seats": seats}, events=events)
    for move in moves:
        game.apply(move)
    return game


def python(script, given=""):
    return subprocess.run(
        [sys.executable, "-c", script], input=given, capture_output=True, text=True, check=True
    ).stdout


def test_a_game_goes_on_in_another_process_from_the_middle_of_throne_room_on_an_attack():
    game = after(Move.play("throne_room"), Move.choose(), seats=[{"hand": ["throne_room", "militia"]}, {"hand": FIVE}])
    script = """
import json, sys
from engine import Game, Move
game = Game.load(json.load(sys.stdin))
game.apply(Move.choose("estate", "copper"))
game.apply(Move.choose("moat"))
print(game.view(0).coins, game.view(1).hand, game.decision.kind)
"""
    assert python(script, json.dumps(game.save())) == "4 ['copper', 'gold', 'moat'] turn\n"


def test_steps_keep_the_names_that_saved_games_hold():
    saved = """add_coins among begin_blockade begin_responding block_attack bonus_by_type bury_picked
        choose_card_to_pass choose_depth choose_favours choose_return choose_torment clean_up coin_for_copper
        coin_for_first_silver coins_and_trash coins_for_cost coins_for_each coins_for_mat collect_rent curse_for_copy
        curse_for_token curse_top_of_deck discard_chosen discard_deck discard_down_to discard_one_held
        discard_or_put_back discard_or_return discard_rest discard_two discard_two_if_chosen do_bidding draw_and_discard
        draw_and_discard_two draw_and_put_back draw_as_many draw_cards draw_for_gain end_turn_without_buys fates_of_held
        fill_hand_to find_gold_or_silver forbid_chosen gain_card gain_chosen gain_copy_of_buy gain_costing_more
        gain_for_total gain_if_discarded gain_in_turn gain_junk_unless_discarded gain_next_up gain_treasure_to_hand
        gain_unnamed go_on_responding gold_for_victory_card grant_wish hold_court inspect_top_card keep_only_dead_cards
        keep_safe later_bonus later_draw lose_copper lose_first_silver_or_gold lose_treasure lurk may_trash_one
        melt_treasures move_token_to_mat note_chosen offer_return offer_to_topdeck offer_two_for_one offer_way_out
        open_window pass_cards pick_chosen play_again play_at_start play_chosen play_for_treasure play_further_treasures
        play_gained_duration possible_effects put_back put_token_on_chosen redirect_gain redraw_hand_of replace_chosen
        return_chosen return_next_turn return_to_bottom return_victory_card reveal_and_topdeck reveal_chosen
        reward_two_discards sabotage seal_fate serve set_aside_chosen set_aside_or_keep silver_for_two spend_or_plunder
        steal_treasure suffer_torment swap_top_card take_chosen take_effect take_favours take_kept_card take_loot
        take_one_of_each take_return token_for_action token_for_buy token_for_plunder tokens_for_cost topdeck_chosen
        topdeck_down_to topdeck_from_hand topdeck_gain topdeck_one_of topdeck_or_curse topdeck_rest trash_chosen
        trash_or_topdeck_gain trash_this_for_coins use_chosen_effect use_village_mat"""
    assert set(saved.split()) <= STEPS.keys()


@pytest.mark.parametrize("damage", [{"format": FORMAT + 1}, {"seats": None}, {"supply": {}}, {"active": 7}])
def test_a_damaged_save_is_refused(damage):
    with pytest.raises(InvalidInput):
        Game.load(Game.start(seed="s").save() | damage)


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_pythons_own_ways_to_copy_give_an_independent_game(clone):
    game = Game.start(seed="s")
    before, twin = game.save(), clone(game)
    assert twin.save() == before
    twin.apply(Move.end_turn())
    assert game.save() == before


def test_a_view_cannot_change_its_game():
    game = Game.start(seed="s")
    before, view = game.save(), game.view(0)
    for cards in (view.hand, view.trash, view.me.hand, view.me.in_play, view.me.set_aside):
        cards.append("province")
    for counts in (view.supply, view.me.owned):
        with pytest.raises(TypeError):
            counts["province"] = 1
    assert game.save() == before


def test_nobody_moves_or_resigns_when_it_is_too_late():
    game = Game.start(3, seed="s")
    game.resign(1)
    for seat in (1, 3, -1):
        with pytest.raises(IllegalMove, match="not playing"):
            game.resign(seat)
    game.resign(0)
    for late in (lambda: game.resign(2), lambda: game.apply(Move.end_turn())):
        with pytest.raises(IllegalMove, match="over"):
            late()


def test_a_waiting_effect_does_not_change_the_phase_in_which_a_game_ends():
    game = Game.start(seed="s", position={"seats": [{"hand": ["merchant"]}, {}], "supply": {"province": 0}})
    game.apply(Move.play("merchant"))
    game.apply(Move.end_turn())
    assert (game.result.end, game.view(None).phase) == ("provinces", "action")


def test_choices_have_no_repeats_however_many_cards_are_alike():
    decision = Decision(0, "discard", "", options=("copper",) * 40 + ("gold",), min=0, max=41)
    assert len(list(decision.choices())) == 82


def test_samples_differ_and_keep_the_moat_that_a_wait_gives_away():
    game = after(Move.play("witch"), seats=[{"hand": ["witch"]}, {"hand": FIVE, "deck": ["silver"] * 9}])
    hands = {tuple(Game.sample(game.view(0), Random(seed)).view(1).hand) for seed in range(20)}
    assert len(hands) > 3
    assert all("moat" in hand for hand in hands)


def test_of_equal_cards_harbinger_takes_the_lowest_and_vassal_the_top():
    discard = ["village", "estate", "village", "duchy"]
    seat = {"hand": ["harbinger", "vassal"], "deck": ["copper"], "discard": discard}
    game = after(Move.play("harbinger"), Move.choose("village"), seats=[seat, {}])
    assert game.position()["seats"][0]["discard"] == discard[1:]
    seat = {"hand": ["vassal"], "deck": ["village", "copper"], "discard": discard}
    assert (
        after(Move.play("vassal"), Move.choose("village"), seats=[seat, {}]).position()["seats"][0]["discard"]
        == discard
    )


@pytest.mark.parametrize(
    ("hand", "moves", "shown"),
    [
        (["gold", "estate"], [Move.end_turn()], [("gold",)]),
        (["gold", "estate"], [Move.play("gold"), Move.end_turn()], [(), ("gold",)]),
        (["cellar", "gold", "estate"], [Move.play("cellar"), Move.choose("gold", "estate")], [("estate",)]),
        (["chancellor"], [Move.play("chancellor"), Move.choose("discard_deck")], [("silver",)]),
        (["adventurer"], [Move.play("adventurer")], [("curse", "duchy")]),
    ],
)
def test_what_others_see_of_a_discard(hand, moves, shown):
    events = []
    after(*moves, seats=[{"hand": hand, "deck": ["silver", "duchy", "curse", "copper"]}, {}], events=events)
    assert [event.cards_for(1) for event in events if event.type == "discard"] == shown


def test_library_shows_an_action_only_once_it_is_set_aside():
    game = after(
        Move.play("library"), Move.choose("smithy"), seats=[{"hand": ["library"], "deck": ["smithy", "moat"]}, {}]
    )
    assert [game.view(reader).seats[0].set_aside for reader in (0, 1, None)] == [
        ["smithy", "moat"],
        ["smithy"],
        ["smithy"],
    ]


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize("reader", [1, None])
def test_library_tells_others_the_same_for_an_action_that_is_kept_as_for_any_card(place, reader):
    def log(card):
        events, deck = [], ["copper"] * 3
        deck[place] = card
        seat = {"hand": ["library", *["estate"] * 4], "deck": deck}
        after(Move.play("library"), *[Move.choose()] * (card == "witch"), seats=[seat, {}], events=events)
        return [event._replace(private=event.cards_for(reader)) for event in events]

    assert log("witch") == log("gold")


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("wrong", [None, "text", 1.5, [None], {"key": None}])
@pytest.mark.parametrize(
    ("hand", "moves"),
    [
        (["merchant", "militia"], [Move.play("merchant"), Move.play("militia"), Move.choose()]),
        (["lighthouse", "quarry", "watchtower"], [Move.play("lighthouse"), Move.play("quarry"), Move.buy("estate")]),
    ],
)
def test_a_damaged_save_is_refused_when_it_is_loaded_and_not_later(hand, moves, wrong):
    saved = after(*moves, seats=[{"hand": hand, "deck": ["gold"]}, {"hand": FIVE, "discard": ["duchy"]}]).save()
    refused = 0
    for path in places({"saved": saved}):
        parent = damaged = {"saved": copy.deepcopy(saved)}
        for key in path[:-1]:
            parent = parent[key]
        parent[path[-1] if path else "saved"] = wrong
        try:
            game = Game.load(damaged["saved"])
        except InvalidInput:
            refused += 1
        else:
            assert all(seen_by(game, reader) for reader in (0, 1, None)), path
    assert refused > 50


@pytest.mark.parametrize("make", [lambda: Move.buy(None), lambda: Move.play(3), lambda: Move.choose(["copper"])])
def test_a_move_of_anything_but_ids_says_so(make):
    with pytest.raises(TypeError, match="takes ids"):
        make()
