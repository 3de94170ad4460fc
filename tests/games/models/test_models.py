import pytest
from django.core.management import call_command
from django.db import IntegrityError

import engine
from games.models import EventBatch, Game, Move, Seat
from games.services.play import moves
from tests.support.factories import GameFactory, PlayerFactory


@pytest.fixture(autouse=True)
def game():
    game = GameFactory()
    moves.make_move(game.id, game.creator, None, game.decision, engine.Move.end_turn())
    return game


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (Game, {"status": "paused"}),
        (Game, {"decision": ""}),
        (Game, {"decision": "", "waiting_on": None}),
        (Game, {"status": "scoring"}),
        (Game, {"status": "scoring", "decision": "", "waiting_on": None, "due_at": None}),
        (Game, {"status": "finished", "decision": "", "waiting_on": None}),
        (Game, {"result": {}}),
        (Game, {"position": {}}),
        (Seat, {"number": 0}),
        (Seat, {"bot": "normal"}),
        (Seat, {"player": None}),
        (Seat, {"state": "asleep"}),
        (Move, {"card": "gold"}),
        (Move, {"seat": 1}),
        (EventBatch, {"events": []}),
    ],
)
def test_the_database_refuses(model, change):
    with pytest.raises(IntegrityError):
        model.objects.update(**change)


@pytest.mark.parametrize("change", [{"number": 2}, {"decision": "other"}, {"number": 2, "decision": ""}])
def test_a_decision_and_a_number_have_one_move(change):
    with pytest.raises(IntegrityError):
        Move.objects.create(**Move.objects.values().get() | {"id": None} | change)


def test_a_move_can_be_marked_undone():
    assert Move.objects.update(undone=True) == 1


def test_history_cannot_be_deleted(game):
    for doomed in (Move.objects.get(), game.moves.all(), EventBatch.objects.all(), game, game.creator):
        with pytest.raises(IntegrityError):
            doomed.delete()


def test_names_differ_in_more_than_case(game):
    with pytest.raises(IntegrityError):
        PlayerFactory(username=game.creator.username.upper())


@pytest.mark.parametrize("value", [[], [["play", 0, None, ["a new card"], 'é\0"']], [["draw"] * 5000]])
def test_packed_events_come_back_as_they_were(game, value):
    EventBatch.objects.create(game=game, first=1000, last=1000, events=value)
    assert EventBatch.objects.get(last=1000).events == value


def test_dumpdata_and_loaddata_keep_the_events(game, tmp_path):
    before = list(EventBatch.objects.order_by("last").values())
    call_command("dumpdata", "games", output=tmp_path / "dump.json", verbosity=0)
    call_command("flush", interactive=False)
    call_command("loaddata", tmp_path / "dump.json", verbosity=0)
    assert list(EventBatch.objects.order_by("last").values()) == before
