from hashlib import sha256

import pytest

from engine import CARDS, PRESETS
from games import tasks
from games.models import Game
from tests.support.api import ME, NORMAL, RANDOM, field_errors, ok, problem

FIRST_EDITION = sorted(card.id for card in CARDS.values() if card.kingdom and card.set == "base" and 1 in card.editions)


def test_a_new_game(ada):
    game = ada.create(preset="First Game", tag="<b>mine</b>")
    expected = {"status": "active", "creator": "ada", "tag": "<b>mine</b>", "practice": False, "seed": None}
    assert expected.items() <= game.items()
    assert game["rules"] == {"edition": 1, "four_player_piles": 3, "tie_break": "fewer_turns", "colonies": False}
    without_a_clock = {"state": "playing", "deadline": None, "time_bank": 0}
    assert game["seats"] == [
        {"seat": 0, "kind": "player", "name": "ada", "bot": False, **without_a_clock},
        {"seat": 1, "kind": "bot", "name": "normal", "bot": True, **without_a_clock},
    ]
    assert (game["my_seat"], game["waiting_on"], game["decision"]["kind"]) == (0, [0], "turn")
    assert game["board"]["costs"]["market"] == 5
    assert game["board"]["seats"][1]["owned"] == {"copper": 7, "estate": 3}
    assert ada.game(game) == game


def test_null_means_the_default(ada):
    fields = "preset kingdom banned rules seat_order rated public seconds_to_move tag seed position"
    game = ok(ada.post("/games", {"seats": [ME | {"name": None}, NORMAL], **dict.fromkeys(fields.split())}), 201)
    assert not game["practice"]
    assert len(set(game["kingdom"]) & set(FIRST_EDITION)) == 10
    assert ada.create(preset="deck_top", rules={"edition": None})["rules"]["edition"] == 2


def test_a_named_edition_beats_the_presets(ada):
    assert ada.create(preset="first_game", rules={"edition": 2})["rules"]["edition"] == 2


def test_names_as_people_type_them(ada):
    game = ada.create(ME, {"kind": "bot", "name": " NORMAL "}, kingdom=["Throne Room", "council-room", " WITCH "])
    assert {"throne_room", "council_room", "witch"} <= set(game["kingdom"])
    assert game["seats"][1]["name"] == "normal"


def test_bans_keep_cards_out_of_the_filling(ada):
    assert ada.create(banned=FIRST_EDITION[10:])["kingdom"] == FIRST_EDITION[:10]


@pytest.mark.parametrize("seed", ["", " spaced ", "größe 🎲"])
def test_a_seed_fixes_the_game(ada, seed):
    first, second = ada.create(seed=seed), ada.create(seed=seed)
    assert first["practice"]
    assert first["board"] == second["board"]
    assert first["seed_hash"] == sha256(seed.encode()).hexdigest()


def test_seats_are_shuffled_except_in_practice(ada):
    def my_seats(**options):
        return {ok(ada.post("/games", {"seats": [ME, NORMAL], **options}), 201)["my_seat"] for _ in range(30)}

    assert my_seats() == {0, 1}
    assert my_seats(seed="s") == {0}


def test_an_organiser_watches(ada):
    game = ada.create(NORMAL, RANDOM)
    assert (game["my_seat"], game["decision"]) == (None, None)
    assert [seat["hand"] for seat in game["board"]["seats"]] == [None, None]


def test_a_position_can_be_posted_back_alone(ada):
    game = ada.move(ada.create(ME, ME, preset="interaction"), "end_turn")
    position = ada.read(f"/games/{game['id']}/position")
    twin = ada.create(ME, ME, position=position)
    assert twin["kingdom"] == list(PRESETS["interaction"].kingdom)
    assert ada.read(f"/games/{twin['id']}/position") == position


def position(*seats, **parts):
    return {"preset": "first_game", "position": {"seats": [*seats, {}], **parts}}


@pytest.mark.parametrize(
    ("options", "field", "code"),
    [
        ({"seats": None}, "seats", "null"),
        ({"seats": [ME]}, "seats", "min_length"),
        ({"seats": [ME] * 5}, "seats", "max_length"),
        ({"seats": [ME, {"kind": "bot"}]}, "seats.1.name", "required"),
        ({"seats": [ME, {"kind": "bot", "name": "norml"}]}, "seats.1.name", "unknown_name"),
        ({"seats": [ME, {"kind": "ghost"}]}, "seats.1.kind", "invalid_choice"),
        ({"seats": [ME | {"colour": "red"}, NORMAL]}, "seats.0.colour", "unknown_field"),
        ({"presett": "first_game"}, "presett", "unknown_field"),
        ({"preset": "last_game"}, "preset", "unknown_name"),
        ({"preset": "first_game", "kingdom": ["witch"]}, "kingdom", "invalid"),
        ({"kingdom": ["smithee"]}, "kingdom", "unknown_name"),
        ({"kingdom": ["gold"]}, "kingdom", "invalid"),
        ({"kingdom": ["witch", "Witch"]}, "kingdom", "unique"),
        ({"kingdom": FIRST_EDITION[:11]}, "kingdom", "max_length"),
        ({"banned": FIRST_EDITION[9:]}, "banned", "invalid"),
        ({"rules": {"edition": 3}}, "rules.edition", "invalid_choice"),
        ({"rules": {"tiebreak": "later_seat"}}, "rules.tiebreak", "unknown_field"),
        ({"rated": True}, "rated", "invalid"),
        ({"seconds_to_move": 5}, "seconds_to_move", "min_value"),
        ({"seed": "x" * 65}, "seed", "max_length"),
        ({"position": []}, "position", "invalid"),
        (position({}, {}), "position.seats", "invalid"),
        (position({"hand": ["coper"]}), "position.seats.0.hand.0", "unknown_name"),
        (position({"hnad": []}), "position.seats.0.hnad", "unknown_field"),
        (position({"in_play": ["copper"]}), "position.seats.0.in_play", "invalid"),
        (position({"deck": ["copper"] * 1000}, trash=["copper"]), "position", "max_length"),
        (position({}, turn={"seat": 2}), "position.turn.seat", "max_value"),
        (position({}, turn={"buys": 0}), "position.turn.buys", "min_value"),
        (position({}, turn={"coins": True}), "position.turn.coins", "invalid"),
        (position({}, turn={"phase": "buy"}), "position.turn.phase", "invalid"),
        (position({}, supply={"witch": 1}), "position.supply.witch", "invalid"),
        (position({}, supply={"gold": -1}), "position.supply.gold", "min_value"),
    ],
)
def test_refusals_name_the_field(ada, options, field, code):
    assert field_errors(ada.post("/games", {"seats": [ME, NORMAL]} | options)) == {field: code}
    assert not Game.objects.exists()


def test_an_unknown_name_gets_a_suggestion(ada):
    response = ada.post("/games", {"seats": [ME, NORMAL], "kingdom": ["Thron Room"]})
    assert "'throne_room'" in response.json()["errors"][0]["detail"]


def test_an_idempotency_key_belongs_to_one_account_and_one_body(ada, bob):
    body, key = {"seats": [ME, NORMAL]}, {"Idempotency-Key": "one"}
    first = ok(ada.post("/games", body, headers=key), 201)
    assert ok(ada.post("/games", body, headers=key), 201)["id"] == first["id"]
    assert problem(ada.post("/games", body | {"tag": "b"}, headers=key)) == (409, "idempotency_conflict")
    assert ok(bob.post("/games", body, headers=key), 201)["id"] != first["id"]
    assert Game.objects.count() == 2


def test_an_idempotency_key_is_kept_two_days(ada, clock):
    def create_after(**span):
        clock.tick(**span)
        tasks.prune()
        return ada.post("/games", {"seats": [ME, ME]}, headers={"Idempotency-Key": "k"}).json()["id"]

    assert create_after() == create_after(days=2) != create_after(seconds=1)
