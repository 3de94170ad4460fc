import json
from collections import Counter

import pytest

from bots.analysis import analyse, report
from config.cli import main
from engine import InvalidInput, Move, verify
from tests.support.records import record_of

TREASURES, END = Move.play_treasures(), Move.end_turn()
MONEY = ["gold"] * 3 + ["silver"] * 5 + ["copper"] * 7 + ["estate"] * 3


def midgame(hand, deck=MONEY, **rest):
    """A level game, in which seat 0 is to move."""
    theirs = {"hand": hand.split(), "deck": MONEY, "turns": 10}
    return {"seats": [theirs | {"deck": deck}, theirs], **rest}


def faults(record):
    return [(verdict["move"], verdict["seat"], verdict["best"]) for verdict in analyse(record)["verdicts"]]


@pytest.mark.compiled
@pytest.mark.parametrize("players", [2, 3])
def test_each_turn_has_its_coins_its_cards_and_chances_that_add_up(players, monkeypatch):
    monkeypatch.setattr(report, "VERDICTS_MOVES", 0)
    record = record_of(bots=["normal"] * players, players=players)
    analysis, outcome = analyse(record), record["outcome"]
    turns = analysis["turns"]
    assert not analysis["complete"]
    assert [turn["seat"] for turn in turns] == [number % players for number in range(sum(outcome["turns"]))]
    assert all(sum(turn["win_chances"]) == pytest.approx(1) for turn in turns)
    assert all(0 < chance < 1 for turn in turns[:-1] for chance in turn["win_chances"])
    assert [chance > 0 for chance in turns[-1]["win_chances"]] == [rank == 1 for rank in outcome["ranks"]]
    for seat in range(players):
        owned = Counter(copper=7, estate=3)
        for turn in turns[seat::players]:
            owned.update(turn["gained"])
            owned.subtract(turn["trashed"])
        assert +owned == outcome["owned"][seat]


def test_coins_are_all_that_the_turn_has_had():
    position = midgame("market remodel estate gold silver", deck=["copper"] * 9, turn={"coins": 2})
    plays = [Move.play("market"), Move.play("remodel"), Move.choose("estate"), Move.choose("smithy"), TREASURES]
    (turn,) = analyse(record_of([*plays, Move.buy("silver"), END], position=position))["turns"]
    assert (turn["coins"], turn["gained"], turn["trashed"], turn["move"]) == (9, ["smithy", "silver"], ["estate"], 7)


def test_a_chance_does_not_depend_on_what_follows():
    opening = [TREASURES, END] * 3
    one, other = (analyse(record_of(opening + more))["turns"] for more in ([], [TREASURES, Move.buy("curse"), END]))
    assert one == other[:3]
    assert len(other) == 5


def test_the_better_deck_has_the_better_chance_though_it_is_behind_on_points():
    seats = [{"hand": ["duchy"] * 2, "deck": ["copper"] * 9, "turns": 6}, {"deck": ["gold", "silver"] * 5, "turns": 6}]
    (turn,) = analyse(record_of([END], position={"seats": seats}))["turns"]
    assert turn["win_chances"][1] > 0.8


@pytest.mark.parametrize("blunder", [Move.buy("curse"), Move.buy("copper"), END])
def test_a_wasted_purchase_is_found(blunder):
    position = midgame("gold gold silver estate estate", supply={"province": 5})
    (verdict,) = analyse(record_of([TREASURES, blunder], position=position))["verdicts"]
    assert (verdict["move"], verdict["made"], verdict["best"]) == (1, blunder.to_json(), Move.buy("province").to_json())
    assert verdict["label"] == "blunder"


def test_a_missed_win_costs_and_the_win_does_not():
    position = midgame("gold gold silver estate estate", supply={"province": 1})
    assert faults(record_of([TREASURES, Move.buy("gold")], position=position)) == [
        (1, 0, Move.buy("province").to_json())
    ]
    assert faults(record_of([TREASURES, Move.buy("province")], position=position)) == []


def test_the_order_of_playing_treasures_is_no_fault():
    plays = [Move.play(card) for card in ("silver", "gold", "gold")]
    position = midgame("gold gold silver estate estate", supply={"province": 5})
    assert faults(record_of([*plays, Move.buy("province")], position=position)) == []


@pytest.mark.parametrize("move", [Move.play("smithy"), TREASURES])
def test_a_verdict_is_the_same_whatever_lay_on_the_deck(move):
    def verdicts(deck):
        position = midgame("smithy silver copper estate estate", deck, supply={"province": 4})
        return analyse(record_of([move], position=position))["verdicts"]

    assert verdicts(MONEY) == verdicts(MONEY[::-1])
    assert bool(verdicts(MONEY)) == (move == TREASURES)


def test_a_false_record_is_refused():
    record = record_of([TREASURES, END])
    record["outcome"]["scores"][0] += 1
    with pytest.raises(InvalidInput, match="the moves lead to 3"):
        analyse(record)


def test_a_record_with_a_lead_in_is_checked_and_analysed_from_where_it_begins():
    earlier = record_of([END, END, END])
    lead_in = [{"seed": "record", "moves": earlier["moves"][:2]}]
    record = earlier | {"lead_in": lead_in, "moves": earlier["moves"][2:]}
    assert [(turn["seat"], turn["move"]) for turn in analyse(record)["turns"]] == [(0, 1)]
    lead_in[0]["moves"][1] = {"seat": 1, "type": "buy", "card": "gold"}
    with pytest.raises(InvalidInput) as refusal:
        verify(record)
    assert refusal.value.field == "lead_in.0.moves.1"


def test_the_command_prints_a_line_of_json_or_a_table_for_each_record(tmp_path, capsys):
    position = midgame("gold gold silver estate estate", supply={"province": 5})
    records = [record_of([TREASURES, Move.buy("curse")], position=position), record_of([END])]
    file = tmp_path / "games.jsonl"
    file.write_text("".join(json.dumps(record) + "\n" for record in records))
    assert main(["analyse", str(file), "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert lines == [{"status": "done"} | analyse(record) for record in records]
    assert main(["analyse", str(file)]) == 0
    table = capsys.readouterr().out
    assert "gained Curse" in table
    assert "Blunder by seat 0 at move 1: buy Curse costs" in table
    assert "Better: buy Province." in table
