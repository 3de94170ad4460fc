"""DominionSim's files as arguments of `dominion simulate`."""

import json

import pytest

from config.cli import main
from tests.support.processes import ROOT
from tests.support.strategies import player


@pytest.fixture
def simulate(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(argument, *options):
        code = main(["simulate", argument, "big_money", "--games", "4", "--seed", "1", "--json", *options])
        out, err = capsys.readouterr()
        return (json.loads(out)["players"][0] if code == 0 else None), err

    return run


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_known_by_its_content_however_it_was_saved(simulate, tmp_path, encoding):
    example = ROOT / "examples" / "wharves.xml"
    (tmp_path / "saved #2.txt").write_text(f"\n<!-- Caf\xe9 -->\n{example.read_text()}", encoding, newline="\r\n")
    result, messages = simulate("saved #2.txt", "--jobs", "2")
    assert (result["name"], messages) == ("Wharves and villages", "")
    assert simulate(str(example), "--jobs", "1") == (result, "")


def test_a_bot_is_picked_from_a_collection(simulate, tmp_path):
    bots = player('<buy name="Potion"/>'), player('<type name="AppliesPPR"/>', name="Game #1/Idle:Mine")
    (tmp_path / "bots.xml").write_text(f"<playerCollection>{''.join(bots)}</playerCollection>")
    result, messages = simulate("bots.xml#Game #1/Idle:Mine", "--jobs", "1")
    assert result["name"] == "Game #1/Idle:Mine"
    assert messages.endswith("The hint 'AppliesPPR' is not followed.\n")
    assert "such as '#Test'" in simulate("bots.xml")[1]
    assert "bots.xml#Test: buy.0: At line 2, column 1: There is no card called 'Potion'" in simulate("bots.xml#Test")[1]
