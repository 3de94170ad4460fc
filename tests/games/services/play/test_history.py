from hashlib import sha256

from engine import verify
from games.api.waiting import HEADER
from games.services.play import history
from tests.support.api import ME, NORMAL, RANDOM, field_errors, problem

FIVE = ["copper", "copper", "silver", "estate", "gold"]


def test_events_tell_an_attack_from_each_side(ada):
    start = ada.practice({"hand": ["militia"]}, {"hand": FIVE})
    ada.move(ada.move(start, "play", card="militia"), "choose", choice=["estate", "copper"])
    attacker, victim = (ada.events(start, f"?after={start['cursor']}&seat={seat}") for seat in (0, 1))
    assert [event["text"] for event in attacker] == [
        "ada (seat 0) plays Militia.",
        "ada (seat 0) gets +2 coins (Militia).",
        "ada (seat 1) is to decide.",
        "ada (seat 1) discards Copper and 1 other card (Militia).",
        "ada (seat 0) is to decide.",
    ]
    assert victim[3] == {
        "seq": attacker[3]["seq"],
        "type": "discard",
        "seat": 1,
        "cards": ["estate", "copper"],
        "count": 2,
        "from": "hand",
        "to": "discard",
        "source": "militia",
        "coins": 0,
        "actions": 0,
        "buys": 0,
        "options": None,
        "token": None,
        "tokens": 0,
        "text": "ada (seat 1) discards Estate and Copper (Militia).",
        "phrase": "discards Estate and Copper",
    }


def test_a_private_choice_that_moves_no_card_leaves_the_cursor(ada):
    asked = ada.move(ada.practice({"hand": ["chapel", "gold"]}, {}), "play", card="chapel")
    assert ada.move(asked, "choose", choice=[])["cursor"] == asked["cursor"]


def test_events_come_in_pages_without_gaps(ada, queue, monkeypatch):
    monkeypatch.setattr(history, "EVENTS_PER_PAGE", 37)
    game = ada.create(NORMAL, NORMAL)
    queue.drain()
    events, cursor = [], 0
    while (page := ada.read(f"/games/{game['id']}/events?after={cursor}"))["events"]:
        assert len(page["events"]) <= 37
        events, cursor = events + page["events"], page["cursor"]
    assert [event["seq"] for event in events] == list(range(1, ada.game(game)["cursor"] + 1))
    assert [event["type"] for event in (events[0], *events[-2:])] == ["start", "end", "result"]


def test_reading_events_asks_to_wait_only_while_there_are_none(ada):
    game = ada.create()
    assert HEADER in ada.get(f"/games/{game['id']}/events?after={game['cursor']}&wait=5")
    assert HEADER not in ada.get(f"/games/{game['id']}/events?after={game['cursor'] - 1}&wait=5")


def test_position_and_record_are_secret_until_the_game_is_over(ada, bob):
    real, practice = ada.create(), ada.create(seed="s", public=True)
    for caller, game, part in ((ada, real, "position"), (ada, real, "record"), (bob, practice, "position")):
        assert problem(caller.get(f"/games/{game['id']}/{part}")) == (409, "wrong_status")
    ada.resign(practice)
    assert bob.read(f"/games/{practice['id']}/position")["seats"][1]["deck"]


def test_the_seed_opens_at_the_end_and_matches_its_hash(ada):
    game = ada.create()
    seed = ada.resign(game)["seed"]
    assert len(bytes.fromhex(seed)) == 16
    assert sha256(seed.encode()).hexdigest() == game["seed_hash"]


def test_earlier_positions(ada):
    game = ada.create(ME, ME, ME)
    path = f"/games/{game['id']}/position"
    positions = [ada.read(path)]
    for kind in ("play_treasures", "end_turn"):
        game = ada.move(game, kind)
        positions.append(ada.read(path))
    ada.resign(game)
    positions.append(ada.read(path))
    assert [ada.read(f"{path}?move={number}") for number in range(4)] == positions
    assert field_errors(ada.get(f"{path}?move=4")) == {"move": "max_value"}


def test_a_position_for_a_replay_has_the_board_and_the_last_move_face_up(ada, bob):
    position = {"seats": [{"hand": ["bridge", "smithy"], "deck": ["gold"]}, {}], "turn": {"actions": 2}}
    start = ada.create(ME, ME, position=position, public=True)
    path = f"/games/{start['id']}/position"
    undone = ada.move(start, "play", card="smithy")
    game = ada.post(f"/games/{start['id']}/undo", {"decision": undone["undoable"]}).json()
    games = [start, game := ada.move(game, "play", card="bridge"), ada.move(game, "play", card="smithy")]
    assert problem(bob.get(f"{path}?board=true")) == (409, "wrong_status")
    ada.resign(game)
    shown = [bob.read(f"{path}?move={number}&board=true") for number in range(3)]
    assert [position["cursor"] for position in shown] == [game["cursor"] for game in games]
    assert [position["board"]["costs"]["gold"] for position in shown] == [6, 5, 5]
    assert [[event["phrase"] for event in position["events"]] for position in shown] == [
        [],
        ["plays Bridge", "gets +1 Buy, +1 coin"],
        ["plays Smithy", "draws Gold"],
    ]
    assert shown[2].keys() - bob.read(f"{path}?move=2").keys() == {"board", "events", "cursor"}


def test_a_phrase_leaves_out_the_seat_and_the_card_at_work(ada):
    start = ada.practice({"hand": ["village"], "deck": ["gold"]}, {})
    ada.move(start, "play", card="village")
    draw = ada.events(start, f"?after={start['cursor']}&seat=1")[1]
    assert (draw["text"], draw["phrase"]) == ("ada (seat 0) draws 1 card (Village).", "draws 1 card")


def test_a_record_replays_to_its_outcome(ada, queue):
    game = ada.create(NORMAL, RANDOM, NORMAL, preset="interaction")
    queue.drain()
    record = ada.read(f"/games/{game['id']}/record")
    assert verify(record).result.end == record["outcome"]["end"]
    assert record["outcome"]["scores"] == [seat["score"] for seat in ada.game(game)["result"]["seats"]]


def test_the_scores_turn_by_turn(ada):
    game = ada.practice({"hand": ["gold"] * 3}, {"hand": ["silver"]}, supply={"province": 2})
    for card in ("province", "estate"):
        game = ada.move(ada.move(game, "play_treasures"), "buy", card=card)
    ada.resign(ada.move(game, "play_treasures"))
    turns = ada.read_all(f"/games/{game['id']}/turns")
    assert [turn["hand"] for turn in turns[:3]] == [None, ["gold"] * 3, ["silver"]]
    assert [(turn["seat"], turn["move"], turn["scores"]) for turn in turns] == [
        (None, 0, [0, 0]), (0, 2, [6, 0]), (1, 4, [6, 1]), (0, 6, [6, 1])
    ]  # fmt: skip
