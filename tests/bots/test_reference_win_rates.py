"""Match-ups that other simulators have played. Each file names its source."""

import json
from math import sqrt

import pytest

from bots import BotKind, simulate
from engine import Rules
from tests.support.scenarios import DATA


def matchups(file, games):
    reference = json.loads((DATA / file).read_text())
    kinds = {strategy["name"]: BotKind.from_strategy(strategy) for strategy in reference["strategies"]}
    for row in reference["matchups"]:
        yield pytest.param(row, [kinds[name] for name in row["seats"]], games, id="-".join(row["seats"]))


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("row", "kinds", "games"), [*matchups("reference-win-rates.json", 5000), *matchups("expansion-win-rates.json", 500)]
)
def test_within_four_sigma(row, kinds, games):
    setup = {"kingdom": row["kingdom"], "rules": Rules(**row.get("rules", {}))}
    ours = simulate(kinds, games, seed="reference", fixed_seats=True, jobs=2, **setup).players

    def near(mean, sd):
        return pytest.approx(mean, abs=4 * sd * sqrt(1 / games + 1 / row["games"]))

    for tally, wins, score in zip(ours, row["wins"], row["scores"], strict=True):
        share = wins / row["games"]
        assert tally.wins / games == near(share, sqrt(share * (1 - share)))
        assert tally.mean_score == near(**score)
    assert ours[0].mean_turns == near(**row["first_seat_turns"])
