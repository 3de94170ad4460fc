"""The expansions through the API: setting a game up, and what its board and events tell."""

from random import Random

import pytest

import engine
from engine import PRESETS
from games.models import Game
from tests.support.api import ME, NORMAL, field_errors, ok, problem

COPPERS = ["copper"] * 5


def practice(player, kingdom, *seats, **position):
    return player.create(*[ME] * len(seats), kingdom=kingdom, position={"seats": seats, **position}, public=True)


def told(player, game, query=""):
    """The events since that reading of the game."""
    return player.events(game, f"?after={game['cursor']}{query}")


def test_sets_are_the_pool_that_fills_a_kingdom(ada):
    def sets_of(**options):
        return {engine.CARDS[card].set for card in ada.create(**options)["kingdom"]}

    assert sets_of() == {"base"}
    assert sets_of(sets=["Seaside"]) == {"seaside"}
    assert sets_of(sets=["intrigue"], kingdom=["King's Court", "Harem"]) == {"intrigue", "prosperity"}


@pytest.mark.parametrize(
    ("options", "colonies"),
    [
        ({}, False),
        ({"rules": {"colonies": True}}, True),
        ({"sets": ["prosperity"]}, True),
        ({"sets": ["prosperity"], "rules": {"colonies": False}}, False),
    ],
)
def test_a_game_and_its_record_state_whether_it_has_colonies(ada, options, colonies):
    game = ada.resign(ada.create(**options))
    record = ada.read(f"/games/{game['id']}/record")
    assert [game["rules"]["colonies"], record["rules"]["colonies"]] == [colonies] * 2
    assert ("colony" in game["board"]["supply"]) == ("colony" in engine.verify(record).view(None).supply) == colonies


def test_a_game_that_was_stored_without_the_rule_has_no_colonies(ada):
    game = ada.create()
    Game.objects.update(rules={"edition": 1, "four_player_piles": 3, "tie_break": "fewer_turns"})
    assert ada.game(game)["rules"]["colonies"] is False


@pytest.mark.parametrize(
    ("options", "errors"),
    [
        ({"sets": ["alchemy"]}, {"sets.0": "unknown_name"}),
        ({"sets": []}, {"sets": "min_length"}),
        ({"sets": "seaside"}, {"sets": "not_a_list"}),
        ({"kingdom": ["colony"]}, {"kingdom": "invalid"}),
        ({"rules": {"colonies": "perhaps"}}, {"rules.colonies": "invalid"}),
        (
            {"sets": ["seaside"], "banned": [card.id for card in engine.CARDS.values() if card.set == "seaside"][4:]},
            {"banned": "invalid"},
        ),
        (
            {"position": {"seats": [{"mats": {"tavern": ["gold"]}}, {}]}},
            {"position.seats.0.mats.tavern": "unknown_name"},
        ),
        (
            {"position": {"seats": [{"mats": {"island": ["gol"]}}, {}]}},
            {"position.seats.0.mats.island.0": "unknown_name"},
        ),
        (
            {"position": {"seats": [{}, {}], "pile_tokens": {"embargo": {"wharf": 1}}}},
            {"position.pile_tokens.embargo.wharf": "invalid"},
        ),
    ],
)
def test_a_bad_set_up_is_refused_by_its_field(ada, options, errors):
    assert field_errors(ada.post("/games", {"seats": [ME, NORMAL], **options})) == errors


def test_a_position_with_mats_and_tokens_can_be_posted_back(ada):
    seat = {"hand": COPPERS, "mats": {"island": ["island", "estate"]}, "tokens": {"points": 3}}
    tokens = {"embargo": {"gold": 2}, "trade_route": {"province": 1}}
    game = practice(
        ada,
        ["trade_route", "island", *PRESETS["first_game"].kingdom[2:]],
        seat,
        {},
        pile_tokens=tokens,
        turn={"extra": True},
    )
    board, position = game["board"], ada.read(f"/games/{game['id']}/position")
    assert (board["pile_tokens"], board["tokens_off_piles"]) == (tokens, {"trade_route": 3})
    assert (board["seats"][0]["score"], board["turn"]["extra"]) == (6, True)
    assert ada.create(ME, ME, position=position)["board"] == board


def test_the_board_tells_prices_and_bans(ada):
    seat = {"hand": ["village", "bridge", *COPPERS]}
    game = practice(ada, ["peddler", "grand_market", "charlatan"], seat, {}, turn={"coins": 9})
    game = ada.move(ada.move(game, "play", card="village"), "play", card="bridge")
    board = game["board"]
    assert (board["costs"]["peddler"], board["prices"]["peddler"], board["forbidden"]) == (7, 3, [])
    assert board["added_types"] == {"curse": ["treasure"]}
    game = ada.move(game, "play_treasures")
    assert game["board"]["forbidden"] == ["grand_market"]
    assert problem(ada.try_move(game, "buy", card="grand_market")) == (422, "cannot_buy")


def test_events_tell_of_amounts_options_and_tokens(ada):
    game = practice(ada, [], {"hand": ["pawn", "monument"]}, {})
    chosen = ada.move(ada.move(game, "play", card="pawn"), "choose", choice=["coin", "action"])
    ada.move(chosen, "play", card="monument")
    events = told(ada, game)
    assert [sum(event[field] for event in events) for field in ("coins", "actions", "buys", "tokens")] == [3, -1, 0, 1]
    assert [event["options"] for event in events if event["type"] == "choose"] == [["action", "coin"]]
    assert [event["text"] for event in events[-2:]] == [
        "ada (seat 0) gets +2 coins (Monument).",
        "ada (seat 0) gets 1 point token (Monument).",
    ]


def test_a_token_on_a_pile_is_told_with_that_pile(ada):
    game = practice(ada, ["embargo"], {"hand": ["embargo"]}, {})
    ada.move(ada.move(game, "play", card="embargo"), "choose", choice=["gold"])
    (event,) = [event for event in told(ada, game) if event["type"] == "tokens"]
    assert (event["token"], event["tokens"], event["cards"]) == ("embargo", 1, ["gold"])
    assert event["text"] == "ada (seat 0) puts 1 Embargo token on the Gold pile (Embargo)."


def test_a_waiting_effect_is_on_the_board_until_it_happens(ada):
    game = ada.move(practice(ada, [], {"hand": ["merchant_ship"]}, {}), "play", card="merchant_ship")
    game = ada.move(game, "end_turn")
    assert [(effect["card"], effect["seat"], effect["when"]) for effect in game["board"]["effects"]] == [
        ("merchant_ship", 0, "next_turn")
    ]
    assert ada.move(game, "end_turn")["board"]["effects"] == []
    fired = [(event["type"], event["coins"]) for event in told(ada, game) if event["source"] == "merchant_ship"]
    assert fired == [("effect", 0), ("bonus", 2)]


def test_an_extra_turn_is_told_and_listed_as_a_turn(ada):
    game = ada.move(practice(ada, [], {"hand": ["outpost", *COPPERS]}, {}), "play", card="outpost")
    extra = ada.move(game, "end_turn")
    assert extra["board"]["turn"]["extra"]
    assert "ada (seat 0) starts an extra turn." in [event["text"] for event in told(ada, game)]
    ada.resign(ada.move(extra, "end_turn"))
    assert [turn["seat"] for turn in ada.read_all(f"/games/{game['id']}/turns")] == [None, 0, 0, 1]


def test_others_see_only_how_many_cards_lie_on_a_native_village_mat(ada, anyone):
    game = practice(ada, [], {"hand": ["native_village"], "deck": ["gold"]}, {})
    after = ada.move(ada.move(game, "play", card="native_village"), "choose", choice=["add"])
    assert after["board"]["seats"][0]["mats"]["native_village"] == ["gold"]
    seat = anyone.game(game)["board"]["seats"][0]
    assert (seat["mats"], seat["mat_counts"]["native_village"]) == ({"island": [], "native_village": None}, 1)
    assert told(anyone, game)[-1]["text"] == "ada (seat 0) puts 1 card on the Native Village mat (Native Village)."


@pytest.mark.parametrize("card_set", ["intrigue", "seaside", "prosperity"])
def test_a_game_with_many_actions_is_told_in_sentences_and_its_record_verifies(ada, queue, card_set):
    dice = Random(card_set)
    cards = [card.id for card in engine.CARDS.values() if card.set == card_set and card.kingdom]
    seats = [{"hand": dice.sample(cards, 12), "deck": [*dice.sample(cards, 12), *COPPERS]} for _ in range(2)]
    game = ada.create(ME, ME, sets=[card_set], seed=card_set, position={"seats": seats, "turn": {"actions": 20}})
    for _ in range(50):
        decision = game["decision"]
        if decision["kind"] != "turn":
            game = ada.move(game, "choose", choice=dice.sample(decision["options"], decision["max"]))
        elif decision["playable"]:
            game = ada.move(game, "play", card=dice.choice(decision["playable"]))
        else:
            game = ada.move(game, "end_turn")
    ok(ada.act(game, "resign"))
    queue.drain()
    assert all(event["text"].endswith(".") and "None" not in event["text"] for event in ada.events(game))
    assert engine.verify(ada.read(f"/games/{game['id']}/record")).result.end == "resignation"
