"""`dominion simulate` and `dominion verify`."""

import json
import os
import pty
import subprocess
import sys

import pytest

from config.cli import main
from engine import PRESETS
from tests.support.processes import PROGRAMS, ROOT
from tests.support.scenarios import DATA

SMITHY = ROOT / "examples" / "smithy.json"
RECORDS = (DATA / "recorded-games.jsonl").read_text().splitlines()


def results(dominion, *arguments, games=10):
    return json.loads(dominion("simulate", *arguments, "--games", games, "--seed", 1, "--json"))["players"]


def test_simulate_prints_json_in_the_order_given(dominion):
    report = json.loads(dominion("simulate", "Random", SMITHY, "--games", 30, "--preset", "First Game", "--json"))
    assert report["games"] == 30
    assert report["cpu_seconds"] > 0
    loser, winner = report["players"]
    assert (loser["name"], winner["name"]) == ("random", "smithy")
    assert winner.keys() == {"name", "wins", "shared", "mean_score", "mean_turns"}
    assert winner["wins"] > 25


def test_simulate_prints_a_table_in_which_a_name_stays_text(dominion, tmp_path):
    (tmp_path / "idle.json").write_text('{"name": "[/bold]", "buy": []}')
    table = dominion("simulate", "idle.json", "normal", "--games", 10, "--kingdom", "Throne Room, witch,")
    assert "[/bold] 0.0% 0.0% - 27.8%" in " ".join(table.split())


@pytest.mark.parametrize(
    ("options", "seen"),
    [
        ([], "base False"),
        (["--colonies"], "base True"),
        (["--sets", "Prosperity"], "prosperity True"),
        (["--sets", "prosperity", "--no-colonies"], "prosperity False"),
        (["--sets", "intrigue, seaside"], "intrigue seaside False"),
    ],
)
def test_simulate_takes_sets_and_colonies(dominion, tmp_path, options, seen):
    (tmp_path / "surveyor.py").write_text(
        "from engine import CARDS\n"
        "def survey(view):\n"
        "    raise ValueError(' '.join([*sorted({CARDS[c].set for c in view.kingdom}), str('colony' in view.supply)]))"
    )
    line = dominion("simulate", "surveyor.py:survey", "normal", "--seed", 1, "--jobs", 1, *options, code=1)
    assert line.endswith(f"ValueError: {seen}\n")


def test_simulate_plays_every_preset(dominion):
    for preset in PRESETS:
        report = dominion(
            "simulate", "normal", "easy", "--preset", preset, "--games", 1, "--seed", 1, "--jobs", 1, "--json"
        )
        assert json.loads(report)["games"] == 1


def test_simulate_shows_a_progress_bar_on_a_terminal():
    ours, theirs = pty.openpty()
    command = [PROGRAMS / "dominion", "simulate", "normal", "normal", "--games", "3"]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=theirs, env=os.environ | {"TERM": "xterm"}, check=True)
    assert b"Playing" in os.read(ours, 10_000)


@pytest.mark.parametrize("arguments", [["simulate", "normal", "random", "--games", "2"], ["verify", "records"]])
def test_neither_loads_django(tmp_path, arguments):
    (tmp_path / "records").write_text(RECORDS[0])
    script = f"import sys; from config.cli import main; print(main({arguments}), 'django' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).endswith("0 False\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_files_as_people_save_them(dominion, tmp_path, encoding):
    strategy = SMITHY.read_text().replace('"card": "smithy"', '"card": " Smithy"')
    pretty = json.dumps(json.loads(RECORDS[0]), indent=2)
    for name, text in (("strategy", strategy), ("one", f"\n{pretty}"), ("many", "\n\n".join(RECORDS[:3]) + "\n\n")):
        (tmp_path / name).write_text(text, encoding, newline="\r\n")
    assert results(dominion, "strategy", "normal") == results(dominion, SMITHY, "normal")
    assert dominion("verify", "one") == "one: 1 record verified.\n"
    assert dominion("verify", "many") == "many: 3 records verified.\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{\n"buy": [,]}', "Not JSON at line 2, column 9"),
        (b'{"buy": [{"card": "gol', "column 19: The text that starts here has no closing quote."),
        (b" \r\n", "It is empty"),
        (b'{"buy": [{"card": "gold"},\n]}', "line 1, column 26: Remove this comma"),
        (b'{"buy": [],\n}', "line 1, column 11: Remove this comma"),
        (b"{'buy': []}", "double quotes"),
        (b'{\n// Money\n"buy": []}', "line 2, column 1: JSON has no comments"),
        (b'{"buy": [', "ends before"),
        (b'{"buy": [], "buy": []}', "The key 'buy' is given twice."),
        (b'{"buy": [{"card": "gold", "card": "silver"}]}', "The key 'card' is given twice in 'buy.0'."),
        (b'{\n"name": "caf\xe9"}', "Line 2 is not Unicode text"),
        (b"\xff\xfe{\x00}", "not whole utf-16"),
        (b"[" * 40_000 + b"]" * 40_000, "nested more than 20"),
        (b" " * 9_000_000, "longer than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("command", [["simulate", "normal"], ["verify"]], ids=lambda command: command[0])
def test_a_file_that_is_not_json(dominion, tmp_path, command, content, message):
    (tmp_path / "bad.json").write_bytes(content)
    line = dominion(*command, "bad.json", code=1)
    assert line.startswith("dominion: bad.json: ")
    assert message in line


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["normal"], "2 to 4 seats, not 1"),
        (["normal", "norml"], "Did you mean 'normal'?"),
        (["normal", "absent.json"], "absent.json: No such file"),
        (["normal", "."], "Is a directory"),
        (["normal", "normal", "--preset", "frist game"], "Did you mean 'first_game'?"),
        (["normal", "normal", "--kingdom", "wich"], "Did you mean 'witch'?"),
        (["normal", "normal", "--sets", "base,seasde"], "Did you mean 'seaside'?"),
        (["normal", "normal", "--sets", ","], "Name at least one of the sets"),
        (["normal", "normal", "--kingdom", "colony"], "no kingdom card"),
        (["normal", SMITHY, "--preset", "interaction"], "smithy"),
        (["normal", "absent:Bot"], "No module named 'absent'"),
        (["normal", "json:Bot"], "no function Bot"),
    ],
)
def test_a_wrong_simulation(dominion, arguments, message):
    assert message in dominion("simulate", *arguments, code=1)


def test_a_users_bot_repeats_itself_with_any_number_of_jobs(dominion, tmp_path):
    (tmp_path / "dice.py").write_text(
        "import random\n"
        "def decide(view): return random.choice(list(view.legal_moves()))\n"
        "class Dice:\n"
        "    def __init__(self, rng): self.rng = rng\n"
        "    def decide(self, view): return self.rng.choice(list(view.legal_moves()))\n"
    )
    kinds = ["dice:decide", "dice:Dice", f"{ROOT / 'examples' / 'my_bot.py'}:Curser"]
    assert results(dominion, *kinds, "--jobs", 1) == results(dominion, *kinds, "--jobs", 2)


@pytest.mark.parametrize(
    ("name", "body", "message"),
    [
        ("raising", "1 / 0", "raising.py, line 3): ZeroDivisionError"),
        ("silent", "None", "returned None instead of a Move"),
        ("cheating", "Move.buy('gold')", "cheating:decide in seat"),
    ],
)
def test_a_users_bot_that_fails(dominion, tmp_path, name, body, message):
    (tmp_path / f"{name}.py").write_text(f"from engine import Move\ndef decide(view):\n    return {body}\n")
    assert message in dominion("simulate", f"{name}:decide", "normal", "--jobs", 2, code=1)


def test_verify_accepts_the_recorded_games_whatever_part_it_reads_first(dominion, monkeypatch):
    monkeypatch.setattr("config.commands.verify.MAX_RECORD_CHARACTERS", max(map(len, RECORDS)) + 100)
    assert dominion("verify", DATA / "recorded-games.jsonl").endswith(": 80 records verified.\n")


@pytest.mark.parametrize(
    ("forge", "message"),
    [
        (lambda record: record["outcome"].update(scores=[5, 27]), "outcome.scores.1: The record says 27, but"),
        (lambda record: record["outcome"].update(ranks=[True, 2]), "outcome.ranks.0: Expected a whole number"),
        (lambda record: record["outcome"]["owned"][0].pop("gold"), "outcome.owned.0.gold: The record says 0"),
        (lambda record: record["moves"][1].update(card="province"), "moves.1: Seat 0's 'buy' is refused as not_enough"),
        (lambda record: record["moves"][0].update(seat=1), "moves.0: Seat 1 moves, but"),
        (lambda record: record["moves"].pop(), "moves: The moves end while"),
        (lambda record: record["moves"].append({"seat": 0, "type": "end_turn"}), "The game is over"),
        (lambda record: record["kingdom"].pop(), "kingdom: Expected at least 10"),
        (lambda record: record["rules"].update(edition=True), "rules.edition: Expected 1 or 2"),
        (lambda record: record.update(format=2), "format: This version reads"),
        (lambda record: record.pop("outcome"), "outcome: Expected an object"),
    ],
)
def test_verify_names_the_first_difference(dominion, tmp_path, forge, message):
    record = json.loads(RECORDS[0])
    forge(record)
    (tmp_path / "records").write_text(f"{RECORDS[1]}\n\n{json.dumps(record)}\n")
    line = dominion("verify", "records", code=1)
    assert line.startswith("dominion: records, line 3: ")
    assert message in line


@pytest.mark.parametrize("command", ["verify", "analyse"])
@pytest.mark.parametrize("content", ['{"buy": [{"card": "gold"}]}', '{"status": 404, "code": "not_found"}', '"gold"'])
def test_other_json_is_said_to_be_no_record(dominion, tmp_path, command, content):
    (tmp_path / "game.json").write_text(content)
    assert "game.json: This is not the record of a game" in dominion(command, "game.json", code=1)


def test_verify_reads_an_array_of_records(dominion, tmp_path):
    records = [json.loads(record) for record in RECORDS[:3]]
    for indent in (None, 2):
        (tmp_path / "array").write_text(json.dumps(records, indent=indent))
        assert dominion("verify", "array") == "array: 3 records verified.\n"
    for content, message in (([records[0], {}], "array, entry 1: This is not"), ([], "The array is empty")):
        (tmp_path / "array").write_text(json.dumps(content))
        assert message in dominion("verify", "array", code=1)


@pytest.mark.parametrize("typed", ["Throne Room\nwitch\n", "\ufeffThrone Room,\r\nWitch", '"throne room";\t"witch"'])
def test_a_kingdom_as_it_is_pasted(dominion, typed):
    def played(kingdom):
        return results(dominion, "random", "random", "--kingdom", kingdom, "--jobs", 1, games=3)

    assert played(typed) == played("throne_room,witch") != played("")


def test_simulate_warns_of_a_rule_that_never_holds_and_plays_on(tmp_path, capsys):
    (tmp_path / "never.json").write_text('{"buy": [{"card": "gold", "if": {"own_fewer_than": 0}}]}')
    assert main(["simulate", str(tmp_path / "never.json"), "normal", "--games", "1"]) == 0
    assert "never.json: buy.0.if: This can never hold" in capsys.readouterr().err
