"""schemathesis against a real server, signed in, with games in every state.

FUZZ_EXAMPLES sets how many random requests the slow run sends to each operation.
"""

import json
import os

import pytest

from tests.support import services
from tests.support.api import ME, NORMAL, OPEN, invite
from tests.support.processes import PATIENCE, PROGRAMS, ROOT, SHORT_GAME, Remote

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def fuzz(site, request, phases, examples):
    """Run schemathesis, which fails on any finding. Return Ada's account, and her game against a bot."""
    if services.ON_POSTGRESQL:
        request.getfixturevalue("postgresql")
    server = site.serve(DOMINION_RATE_LIMITS="off", DOMINION_METRICS_TOKEN="secret")
    ada, bob = Remote(server), Remote(server, "bob")
    with_a_cellar = {"seats": [{"hand": ["cellar", "estate", "copper"]}, {}]}
    against_a_bot = ada.create()
    games = [
        ada.finish(ada.create(NORMAL, NORMAL, **SHORT_GAME)),
        against_a_bot,
        ada.move(ada.create(ME, ME, position=with_a_cellar), type="play", card="cellar"),
        ada.create(ME, OPEN),
        bob.create(ME, invite("ada")),
        bob.create(public=True),
    ]
    api = f"{server.url}/api/v1"
    site.run(
        PROGRAMS / "schemathesis",
        "run",
        f"{api}/schema",
        f"--checks={CHECKS}",
        f"--phases={phases}",
        f"--max-examples={examples}",
        f"--request-timeout={PATIENCE}",
        "--seed=1",
        "--suppress-health-check=all",
        "--generation-database=none",
        "--no-color",
        SCHEMATHESIS_HOOKS=str(ROOT / "tests" / "support" / "schemathesis_hooks.py"),
        API=api,
        AUTHORIZATION=ada.headers["Authorization"],
        GAMES=json.dumps([game["id"] for game in games]),
    )
    # The requests were signed in, and Ada's token has lasted.
    assert server.metrics()["dominion_request_seconds_count GET /api/v1/me 200"] > 0
    assert ada.call("/me")["username"] == "ada"
    return ada, against_a_bot


def test_a_few_requests_to_each_operation_get_no_500_and_no_answer_outside_the_schema(site, request):
    fuzz(site, request, phases="examples,fuzzing", examples=2)


@pytest.mark.slow
def test_the_boundaries_of_every_field_and_many_random_requests(site, request):
    ada, game = fuzz(site, request, phases="examples,coverage,fuzzing", examples=os.environ.get("FUZZ_EXAMPLES", 20))
    assert len(ada.call(f"/games/{game['id']}/moves")["results"]) > 0
