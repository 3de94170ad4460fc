"""Two games that differ only in what a reader may not see must read the same."""

import json
import re

import pytest

from games.models import Game
from tests.support.api import ME, NORMAL


def everything(reader, game, query):
    parts = [reader.read(f"/games/{game['id']}{part}{query}") for part in ("", "/events", "/moves")]
    # Ids, hashes and times differ between any two games.
    return re.sub(r'"(id|seed_hash|decision|at|created_at)": "[^"]*"', "", json.dumps(parts))


def hidden(card, hand, deck, discard):
    return {"hand": [card, *hand], "deck": deck, "discard": [*discard, "curse"]}


@pytest.mark.parametrize(
    ("card", "choices"),
    [
        ("smithy", ([], [])),
        ("library", ([[]], [[]])),
        ("cellar", ([["gold", "estate"]], [["silver", "estate"]])),
        ("chancellor", ([["discard_deck"]], [["discard_deck"]])),
        ("harbinger", ([["duchy"]], [["copper"]])),
        ("sentry", ([[], [], ["copper", "village"]], [[], [], ["gold", "smithy"]])),
        ("haven", ([["gold"]], [["estate"]])),
        ("native_village", ([["add"]], [["add"]])),
        ("secret_passage", ([["gold"], ["depth_002"]], [["smithy"], ["depth_002"]])),
        ("pearl_diver", ([["copper"]], [["copper"]])),
        ("courtyard", ([["gold"]], [["silver"]])),
        ("artisan", ([["market"], ["gold"]], [["market"], ["market"]])),
    ],
)
def test_a_card_at_work_gives_nothing_away(ada, anyone, card, choices):
    seats = (
        hidden(card, ["estate", "gold"], ["silver", "village", "copper", "copper", "copper"], ["duchy", "smithy"]),
        hidden(card, ["estate", "silver"], ["copper", "smithy", "gold", "duchy", "copper"], ["copper", "village"]),
    )
    readings = []
    for seed, (seat, answers) in enumerate(zip(seats, choices, strict=True)):
        game = ada.create(ME, ME, preset="first_game", seed=str(seed), public=True, position={"seats": [seat, {}]})
        seen = []
        for kind, fields in [("play", {"card": card}), *(("choose", {"choice": answer}) for answer in answers)]:
            game = ada.move(game, kind, **fields)
            seen.append((everything(ada, game, "?seat=1"), everything(anyone, game, "")))
        ada.move(game, "end_turn")
        readings.append([*seen, everything(ada, game, "?seat=1")])
    assert readings[0] == readings[1]


def test_a_card_that_is_chosen_to_pass_stays_hidden_until_all_are(ada, anyone):
    seats = [{"hand": ["masquerade", "gold", "estate"]}, {"hand": ["copper", "silver"]}]
    readings = []
    for card in ("gold", "estate"):
        game = ada.create(ME, ME, preset="first_game", public=True, position={"seats": seats})
        game = ada.move(ada.move(game, "play", card="masquerade"), "choose", choice=[card])
        assert (game["my_seat"], game["decision"]["kind"]) == (1, "pass")
        readings.append((everything(ada, game, "?seat=1"), everything(anyone, game, "")))
    assert readings[0] == readings[1]


def test_no_route_shows_the_seed_or_a_bots_hand(ada, queue):
    game = ada.move(ada.create(ME, NORMAL), "end_turn")
    stored = Game.objects.get()
    paths = ["/games", *(f"/games/{game['id']}{part}" for part in ("", "/moves", "/events", "/position", "/record"))]
    for path in paths:
        assert stored.seed not in ada.get(path).text
        assert stored.decision not in ada.get(path).text
    queue.drain()
    assert ada.game(game)["board"]["seats"][1]["hand"] is None
    draws = [event for event in ada.events(game) if (event["type"], event["seat"]) == ("draw", 1)]
    assert {(event["cards"], event["text"]) for event in draws} == {(None, "normal draws 5 cards.")}
