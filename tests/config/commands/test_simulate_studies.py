"""`dominion simulate`: round robins, logs, records, plots, and replaying a game in which a bot has failed."""

import json
import re
import shlex
import sys
from collections import Counter

import pytest

from bots import BOTS, BotKind, simulate
from bots.simulation import Match
from config.cli import main
from config.commands.simulate import chart
from config.commands.simulate.batches import Batch, Wanted, play_batch
from config.commands.simulate.standings import Standings
from engine import Move, Rules, verify

QUICKLY = ("--seed", "s", "--jobs", 1)
FIVE = ["random", "big_money", "double_witch", "smithy_money", "big_money"]


@pytest.fixture
def unplayable(tmp_path):
    """A bot that fails at its first move. Any other error shows that no game was begun."""
    (tmp_path / "unplayable.py").write_text("def decide(view): raise ValueError('A game was played.')")
    return "unplayable:decide"


def results(dominion, *arguments):
    return json.loads(dominion("simulate", *QUICKLY, "--json", *arguments))


def test_a_round_robin_is_made_of_the_matches_that_its_pairs_would_play_alone(dominion):
    report = results(dominion, *FIVE, "--games", 3)
    assert (report["games"], len(report["matches"])) == (30, 10)
    wins = Counter()
    for match in report["matches"]:
        alone = simulate([BOTS[FIVE[bot]] for bot in match["bots"]], 3, seed="s")
        assert [player["mean_score"] for player in match["players"]] == [tally.mean_score for tally in alone.players]
        for bot, tally in zip(match["bots"], alone.players, strict=True):
            wins[bot] += tally.wins + tally.shared / 2
    assert [player["name"] for player in report["players"]] == FIVE
    assert [player["win_rate"] for player in report["players"]] == [wins[bot] / 12 for bot in range(5)]
    assert report["players"][0]["rank"] == 5


def test_seats_decide_whether_there_is_a_round_robin(dominion):
    assert "matches" not in results(dominion, *FIVE[:4], "--games", 1)
    report = results(dominion, *FIVE[:4], "--games", 1, "--seats", 3)
    assert [match["bots"] for match in report["matches"]] == [[0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3]]


def test_the_tables_of_a_round_robin_put_the_best_first_and_cut_nothing(dominion, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    (tmp_path / "idle.json").write_text('{"name": "[/bold]", "buy": []}')
    (tmp_path / "estates.json").write_text('{"buy": [{"card": "estate"}]}')
    printed = dominion("simulate", "idle.json", "big_money", "estates.json", "--seats", 2, "--games", 2, *QUICKLY)
    lines = [line.split() for line in printed.splitlines()]
    assert [line[:3] for line in lines[2:5]] == [
        ["big_money", "1", "100.0%"],
        ["estates", "2", "50.0%"],
        ["[/bold]", "3", "0.0%"],
    ]
    assert ["(2)", "estates", "0.0%", "100.0%"] in lines


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--seats", 3], "3 seats need at least 3 bots, not 2"),
        (["normal"] * 40 + ["--seats", 4], "make 111,930 matches"),
        (["double_witch", "--seats", 2, "--preset", "first_game"], "against double_witch: The bots buy witch"),
        (["--only", 3], "--only needs the --seed"),
        (["--plot", "plot.txt"], "must end in one of .png"),
        (["--plot", "absent/plot.png"], "absent/plot.png: No such file"),
        (["--records", "."], "Is a directory"),
        (["--records", "x" * 300], "too long"),
        (["--records", "unplayable.py"], "something other than records"),
        (["--records", "both.svg", "--plot", "./both.svg"], "a file each"),
    ],
)
def test_a_mistake_is_refused_before_any_game(dominion, tmp_path, unplayable, arguments, message):
    assert message in dominion("simulate", unplayable, "normal", *arguments, code=1)
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == ["unplayable.py"]


def test_a_plot_without_matplotlib_is_refused_before_any_game(dominion, unplayable, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    assert "the extra [plot]" in dominion("simulate", unplayable, "normal", "--plot", "plot.png", code=1)


def test_the_log_tells_one_game_with_every_hand(dominion, tmp_path):
    log = dominion("simulate", "double_witch", "big_money", "--log", "--records", "game", *QUICKLY)
    record = json.loads((tmp_path / "game").read_text())
    assert log.startswith("Game 0, with the seed s/0: double_witch against big_money\nKingdom: ")
    assert "  big_money gains Curse (Witch).\n" in log
    assert not re.search(r"draws \d", log)
    assert log.count(" buys ") == sum(move["type"] == "buy" for move in record["moves"])
    assert re.findall(r"Turn (\d+): big_money", log)[-1] == str(record["outcome"]["turns"][1])
    assert f"big_money: score {record['outcome']['scores'][1]}\n" in log


def test_with_json_the_logs_go_to_standard_error(capsys):
    assert main(["simulate", "normal", "normal", "--log", "--json", "--games", "2", "--jobs", "1"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["games"] == err.count("The game is over.") == 2
    assert "normal (seat 1) starts a turn" in err


def test_records_are_those_of_the_games_that_were_counted(dominion, tmp_path):
    games = ["random", "normal", "easy", "--games", 4, "--sets", "intrigue,seaside,prosperity", "--edition", 2]
    plain = results(dominion, *games)["players"]
    assert results(dominion, *games, "--records", "games")["players"] == plain
    from_one_process = (tmp_path / "games").read_text()
    results(dominion, *games, "--records", "games", "--jobs", 2)
    assert (tmp_path / "games").read_text() == from_one_process
    assert dominion("verify", "games") == "games: 4 records verified.\n"
    scores = Counter()
    for record in map(json.loads, from_one_process.splitlines()):
        scores.update({seat["name"]: verify(record).result.scores[seat["seat"]] for seat in record["seats"]})
    assert [player["mean_score"] * 4 for player in plain] == [scores[name] for name in games[:3]]


def test_earlier_records_are_kept_if_no_game_is_finished(dominion, tmp_path, unplayable):
    results(dominion, "normal", "normal", "--games", 1, "--records", "games")
    dominion("simulate", unplayable, "normal", "--records", "games", *QUICKLY, code=1)
    assert dominion("verify", "games") == "games: 1 record verified.\n"


@pytest.mark.parametrize(
    ("name", "mistake", "options"),
    [
        (
            "raiser",
            "1 / 0",
            ["--seed=-a b", "--kingdom", "Throne Room\nwitch", "--sets", "prosperity", "--no-colonies"],
        ),
        ("cheat", "Move.buy('colony')", ["--seed", "s", "--preset", "first game", "--fixed-seats", "--edition", 2]),
        ("entrant", "1 / 0", ["big_money", "--seats", 2, "--seed", "s", "--colonies", "--jobs", 2]),
    ],
)
def test_the_command_in_the_message_replays_the_failure(dominion, tmp_path, capsys, name, mistake, options):
    (tmp_path / f"{name}.py").write_text(
        "from bots import BOTS\n"
        "from engine import Move\n"
        "def decide(view, rng):\n"
        f"    return {mistake} if rng.random() < 0.001 else BOTS['normal'].make(rng).decide(view)\n"
    )
    line = dominion("simulate", "--jobs", 1, "random", f"{name}:decide", *options, "--records", "games", code=1)
    seed, number, command = re.search(r"the seed (.*/(\d+)) \(to replay it: `dominion (.*)`\)", line).groups()
    assert dominion("verify", "games").startswith(f"games: {number} record")

    assert main(shlex.split(command)) == 1
    log, error = capsys.readouterr()
    assert error == line
    assert log.startswith(f"Game {number}, with the seed {seed}: ")
    assert "The game is over" not in log


def test_only_plays_the_same_game_as_the_whole_simulation(dominion, tmp_path):
    results(dominion, "random", "easy", "--games", 4, "--records", "all")
    results(dominion, "random", "easy", "--games", 4, "--records", "one", "--only", 3)
    assert (tmp_path / "one").read_text().splitlines() == (tmp_path / "all").read_text().splitlines()[3:]


class Bookkeeper:
    """Notes the coins that it has when it buys, by turn. It buys an Outpost, so that some turns are extra."""

    def __init__(self):
        self.coins = Counter()
        self.had_extra_turn = False

    def decide(self, view):
        self.had_extra_turn |= view.extra
        if "outpost" in view.decision.playable:
            return Move.play("outpost")
        if view.decision.playable:
            return Move.play_treasures()
        self.coins[view.me.turns + (not view.extra)] += view.coins
        wanted = ["province", "gold", "silver"] if "outpost" in view.me.owned else ["outpost", "silver"]
        return next((Move.buy(card) for card in wanted if card in view.decision.buyable), Move.end_turn())


def test_the_plot_shows_the_points_and_coins_of_each_turn():
    bookkeeper = Bookkeeper()
    kinds = [BotKind("bookkeeper", lambda rng: bookkeeper), BOTS["big_money"]]
    match = Match(kinds, "s", ["outpost"], ["base"], Rules(), fixed_seats=False)
    outcome = play_batch(Batch(match, (0, 1), range(1, 2), Wanted(logs=False, records=False, turn_totals=True)))
    standings = Standings(["bookkeeper", "big_money"])
    standings.add((0, 1), outcome.report, outcome.turn_totals)
    points, coins = chart.figure_of(standings).axes
    assert bookkeeper.had_extra_turn
    assert dict(coins.lines[0].get_xydata()) == bookkeeper.coins
    for line, tally in zip(points.lines, standings.tallies, strict=True):
        assert line.get_xydata()[[0, -1]].tolist() == [[1, 3], [tally.turns, tally.score]]


def test_a_plot_is_saved_with_the_names_as_they_are(dominion, tmp_path):
    (tmp_path / "odd.json").write_text(json.dumps({"name": r"_$\odd$", "buy": []}))
    results(dominion, "odd.json", "big_money", "--games", 2, "--plot", "plot.SVG")
    drawing = (tmp_path / "plot.SVG").read_text()
    assert all(text in drawing for text in ("<svg", "odd", "big_money", "coins in the turn"))
