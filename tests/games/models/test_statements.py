import pytest
from django.forms.models import model_to_dict

from games.models import Game, Move, Player, Seat, statements
from tests.support.api import ME, NORMAL


@pytest.fixture
def game(ada):
    return ada.move(ada.create(ME, NORMAL, tag="100% 'odd' %s", seconds_to_move=60), "play_treasures")


def values(row):
    return {name: value for name, value in vars(row).items() if name != "_state"}


def test_a_select_reads_what_the_orm_reads(game):
    [found] = statements.Select(Game, "id", related="creator")(game["id"])
    assert (values(found), values(found.creator)) == (values(Game.objects.get()), values(Player.objects.get()))
    assert (
        [seat.player for seat in found.roster] == [seat.player for seat in Seat.objects.all()] == [found.creator, None]
    )


def test_what_is_written_is_read_back_by_the_orm(game):
    row = Game.objects.get()
    row.tag, row.rules, row.due_at = "?%s\\", {"é": [None]}, row.created_at
    statements.update(row, ("tag", "rules", "due_at"))
    assert values(Game.objects.get()) == values(row)

    move = Move(**model_to_dict(Move.objects.get(), exclude=["id", "game"]) | {"number": 2, "decision": "x"}, game=row)
    statements.insert(move)
    assert values(Move.objects.get(number=2)) == values(move)
