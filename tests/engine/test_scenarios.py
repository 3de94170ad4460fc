import json
from dataclasses import asdict

import pytest

from engine import Game, IllegalMove, Rules
from engine.record import outcome_of, perform
from engine.rules import stored_rules
from tests.support.scenarios import DATA, SCENARIOS, run_steps, setup_of, to_move

RECORDS = [
    json.loads(line)
    for name in ("recorded-games", "expansion-games")
    for line in (DATA / f"{name}.jsonl").read_text().splitlines()
]


class EngineTable:
    def __init__(self, setup, through_json):
        self.game = Game.start(len(setup["position"]["seats"]), **setup | {"rules": Rules(**setup["rules"])})
        self.through_json = through_json

    def move(self, move):
        if self.through_json:
            self.game = Game.load(json.loads(json.dumps(self.game.save())))
        try:
            self.game.apply(to_move(move))
        except IllegalMove as refusal:
            return refusal.code
        return None

    def resign(self, seat):
        self.game.resign(seat)

    def decision(self):
        return json.loads(json.dumps(asdict(self.game.decision)))

    def position(self):
        return self.game.position()

    def result(self):
        return {key: outcome_of(self.game)[key] for key in ("end", "scores", "ranks")}


@pytest.mark.parametrize("through_json", [False, True], ids=["in_memory", "saved_at_every_move"])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_scenario(scenario, through_json):
    run_steps(scenario, EngineTable(setup_of(scenario), through_json))


@pytest.mark.parametrize("events", [False, True], ids=["silent", "with_events"])
@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record["seed"][:8])
def test_recorded_game_reaches_its_outcome(record, events):
    game = Game.start(
        record["players"],
        seed=record["seed"],
        kingdom=record["kingdom"],
        rules=stored_rules(record["rules"]),
        position=record["position"],
        events=[] if events else None,
    )
    for move in record["moves"]:
        assert move["type"] == "resign" or game.waiting_on == move["seat"]
        perform(game, move["seat"], to_move(move))
    assert outcome_of(game) == record["outcome"]
