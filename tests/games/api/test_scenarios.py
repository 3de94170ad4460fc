import pytest

from tests.support.api import ME, problem
from tests.support.scenarios import SCENARIOS, run_steps, setup_of


class ApiTable:
    def __init__(self, api, queue, setup):
        self.api, self.queue = api, queue
        self.game = api.create(*[ME] * len(setup["position"]["seats"]), **setup)

    def move(self, move):
        fields = dict(move)
        response = self.api.try_move(self.game, fields.pop("type"), **fields)
        if response.status_code == 200:
            self.game = response.json()
            return None
        status, code = problem(response)
        assert status == 422
        return code

    def resign(self, seat):
        self.api.resign(self.game, f"?seat={seat}")
        self.game = self.api.game(self.game)

    def decision(self):
        game = self.api.game(self.game)
        assert game["waiting_on"] == [game["my_seat"]]
        return game["decision"] | {"seat": game["my_seat"]}

    def position(self):
        return self.api.read(f"/games/{self.game['id']}/position")

    def result(self):
        self.queue.drain()
        result = self.api.game(self.game)["result"]
        assert all(sum(seat["points"].values()) == seat["score"] for seat in result["seats"])
        columns = {f"{name}s": [seat[name] for seat in result["seats"]] for name in ("score", "rank")}
        return {"end": result["end"], **columns}


# On the plain engine, tests/engine runs the same scenarios without the API.
@pytest.mark.compiled
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_scenario(scenario, ada, queue):
    table = ApiTable(ada, queue, setup_of(scenario))
    run_steps(scenario, table)
    assert all(event["text"].endswith(".") for event in ada.events(table.game))
