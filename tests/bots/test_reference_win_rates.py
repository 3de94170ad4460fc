"""Match-ups that three other simulators agree on."""

import json
from math import sqrt

import pytest

from bots import BotKind, simulate
from tests.support.scenarios import DATA

REFERENCE = json.loads((DATA / "reference-win-rates.json").read_text())
KINDS = {strategy["name"]: BotKind.from_strategy(strategy) for strategy in REFERENCE["strategies"]}
GAMES = 5000


@pytest.mark.parametrize("row", REFERENCE["matchups"], ids=lambda row: "-".join(row["seats"]))
def test_within_four_sigma(row):
    kinds = [KINDS[name] for name in row["seats"]]
    ours = simulate(kinds, GAMES, seed="reference", kingdom=row["kingdom"], fixed_seats=True, jobs=2).players

    def near(mean, sd):
        return pytest.approx(mean, abs=4 * sd * sqrt(1 / GAMES + 1 / row["games"]))

    for tally, wins, score in zip(ours, row["wins"], row["scores"], strict=True):
        share = wins / row["games"]
        assert tally.wins / GAMES == near(share, sqrt(share * (1 - share)))
        assert tally.mean_score == near(**score)
    assert ours[0].mean_turns == near(**row["first_seat_turns"])
