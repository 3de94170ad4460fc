from random import Random

import pytest

import engine
from bots import BOTS
from games.services.jobs import outages
from tests.support.api import ME, NORMAL, ok, problem
from tests.support.tables import deal, start

CANNOT = (409, "cannot_undo")


def standing(events):
    """What a client keeps of a log."""
    kept = []
    for event in events:
        kept = kept[: len(kept) - event["count"]] if event["type"] == "undo" else [*kept, event]
    return kept


def test_moves_are_taken_back_one_by_one(clock, ada, bob):
    first = start(ada, bob)
    log = ada.events(first)
    second = ada.move(first, "play", card="copper")
    third = ada.move(second, "play", card="copper")
    assert (third["undoable"], bob.game(first)["undoable"]) == (second["decision"]["id"], None)
    assert problem(ada.act(first, "undo", decision=first["decision"]["id"])) == CANNOT
    assert problem(bob.act(first, "undo", decision=third["undoable"])) == CANNOT
    clock.run(hours=1)

    once = ada.undo(third)
    assert (once["board"], once["seats"], once["cursor"]) == (second["board"], first["seats"], third["cursor"] + 1)
    assert once["decision"]["id"] not in {game["decision"]["id"] for game in (first, second, third)}
    assert ada.undo(third) == once
    assert problem(ada.try_move(second, "play", card="copper")) == (409, "stale_decision")

    twice = ada.undo(once)
    assert (twice["board"], twice["undoable"]) == (first["board"], None)
    assert standing(ada.events(first)) == log
    assert ada.notices().count("your_move") == 1


def test_the_history_keeps_undone_moves_and_the_record_does_not(ada, bob):
    game = ada.undo(ada.move(start(ada, bob), "play_treasures"))
    ada.move(game, "buy", card="curse")
    bob.resign(game)
    history = bob.read_all(f"/games/{game['id']}/moves")
    assert [(move["type"], move["undone"]) for move in history] == [
        ("play_treasures", True),
        ("buy", False),
        ("resign", False),
    ]
    record = bob.read(f"/games/{game['id']}/record")
    assert [move["type"] for move in record["moves"]] == ["buy", "resign"]
    engine.verify(record)


@pytest.mark.parametrize(
    ("hand", "moves", "undoable"),
    [
        (["festival"], [("play", "festival"), ("buy", "copper")], True),
        (["cellar", "estate"], [("play", "cellar")], True),
        (["chapel", "estate"], [("play", "chapel"), ("choose", ["estate"])], True),
        (["workshop"], [("play", "workshop"), ("choose", ["silver"])], True),
        (["chancellor"], [("play", "chancellor")], True),
        (["chancellor"], [("play", "chancellor"), ("choose", ["discard_deck"])], False),
        (["cellar", "estate"], [("play", "cellar"), ("choose", ["estate"])], False),
        (["village"], [("play", "village")], False),
        (["militia"], [("play", "militia")], False),
        (["throne_room", "militia"], [("play", "throne_room")], False),
        (["throne_room", "militia", "moat"], [("play", "throne_room"), ("choose", ["militia"])], False),
        (["spy"], [("play", "spy"), ("choose", [])], False),
        (["copper"], [("buy", "copper")], False),
        (["copper"], [("end_turn", None)], False),
    ],
)
def test_what_touches_a_deck_or_an_attack_is_final(ada, bob, hand, moves, undoable):
    game = deal(ada, start(ada, bob), {"hand": hand}, {})
    for kind, detail in moves:
        answered = game["decision"]["id"]
        game = ada.move(game, kind, **{"choice" if kind == "choose" else "card": detail})
    assert game["undoable"] == (answered if undoable else None)
    assert undoable or problem(ada.act(game, "undo", decision=answered)) == CANNOT


def test_an_answer_to_an_attack_is_final(ada, bob):
    game = deal(ada, start(ada, bob), {"hand": ["militia"]}, {"hand": ["copper"] * 3 + ["estate"] * 2})
    ada.move(game, "play", card="militia")
    assert bob.move(bob.game(game), "choose", choice=["estate", "estate"])["undoable"] is None


def test_a_resignation_makes_the_move_before_it_final(ada, bob, eve):
    game = ada.move(start(ada, bob, eve), "play_treasures")
    eve.resign(game)
    assert problem(ada.act(game, "undo", decision=game["undoable"])) == CANNOT


def test_in_practice_anything_goes_back_and_the_bots_moves_with_it(queue, ada):
    first = ada.create(ME, NORMAL, seed="practice")
    log = ada.events(first)
    game = ada.move(first, "end_turn")
    late_task = queue.messages[0]
    queue.drain()
    game = ada.undo(ada.move(ada.game(game), "play_treasures"))
    assert game["undoable"] == first["decision"]["id"]
    game = ada.undo(game)
    queue.run(late_task)
    assert (ada.game(game)["board"], game["undoable"]) == (first["board"], None)
    assert standing(ada.events(game)) == log


def test_in_practice_too_an_undo_extends_no_deadline(clock, ada):
    first = ada.create(ME, ME, seconds_to_move=60)
    clock.run(seconds=30)
    game = ada.undo(ada.move(first, "end_turn"))
    assert game["seats"] == first["seats"]
    game = ada.move(game, "end_turn")
    clock.run(seconds=45)
    assert problem(ada.act(game, "undo", decision=game["undoable"])) == CANNOT
    assert ok(ada.try_move(game, "end_turn"))["status"] == "active"


def test_an_undo_keeps_the_time_given_back_for_an_outage(clock, ada):
    game = ada.move(ada.create(ME, ME, seconds_to_move=60), "play_treasures")
    clock.run_without_web(hours=1)
    outages.beat()
    assert ada.game(game)["seats"] == ada.undo(game)["seats"] != game["seats"]


@pytest.mark.parametrize("seed", range(12))
def test_a_move_that_can_be_undone_shows_the_same_whatever_is_hidden(seed):
    rng = Random(seed)
    bot, kingdom = BOTS["random"].make(rng), rng.sample([c.id for c in engine.CARDS.values() if c.kingdom], 10)
    game, checked = engine.Game.start(2 + seed % 3, seed=str(seed), kingdom=kingdom), 0

    def outcome(state, seat, move):
        events = []
        state = engine.Game.load(state.save(), events)
        state.apply(move)
        seen = [(event.type, event.number, event.cards_for(seat)) for event in events]
        view = state.view(seat)
        return not state.disclosed, (seen, view.hand, view.decision, view.waiting_on)

    while (seat := game.waiting_on) is not None:
        move = bot.decide(game.view(seat))
        harmless, seen = outcome(game, seat, move)
        if harmless:
            assert outcome(engine.Game.sample(game.view(seat), rng), seat, move) == (True, seen)
            checked += 1
        game.apply(move)
    assert checked > 20
