"""Programs that use `engine` and `bots` as a release documented them keep working."""

import json

import pytest

import bots
import engine
from bots.tally import Tally
from engine.view import SeatView
from tests.releases.freeze import RELEASES, freeze_library, library_file
from tests.releases.library import breaks, describe, parameters_of

VERSIONS = sorted(path.name.removesuffix(".json.gz") for path in RELEASES.glob("*.json.gz"))


def frozen(release, folder=RELEASES):
    return json.loads(library_file(folder, release).read_text())


@pytest.mark.parametrize("release", VERSIONS)
def test_nothing_that_a_release_offered_has_changed(release):
    assert breaks(frozen(release), describe()) == []


@pytest.mark.parametrize(
    ("owner", "member", "said"),
    [
        (engine.View, "trash", ["engine.View.trash is gone"]),
        (engine.Card, "name", ["engine.Card.name is gone"]),
        (engine.Game, "resign", ["engine.Game.resign is gone"]),
        (bots.BotKind, "from_strategy", ["bots.BotKind.from_strategy is gone"]),
        (Tally, "mean_turns", ["bots.simulate().players.mean_turns is gone"]),
        (SeatView, "discard_top", ["engine.View.me.discard_top is gone", "engine.View.seats.discard_top is gone"]),
    ],
)
def test_a_member_that_is_removed_is_found(owner, member, said, monkeypatch):
    monkeypatch.delattr(owner, member)
    assert breaks(frozen("0.1.0"), describe()) == said


@pytest.mark.parametrize(
    ("member", "replacement", "said"),
    [
        ("trash", lambda self: [], "engine.View.trash must now be called"),
        ("legal_moves", property(lambda self: []), "engine.View.legal_moves can no longer be called"),
        ("cost", lambda self, card, seat=0, *, phase: 0, "engine.View.cost: phase is new, and required"),
    ],
)
def test_a_member_that_is_used_differently_is_found(member, replacement, said, monkeypatch):
    monkeypatch.setattr(engine.View, member, replacement)
    assert breaks(frozen("0.1.0"), describe()) == [said]


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        (lambda card: 0, lambda: 0, ["card is gone"]),
        (lambda card: 0, lambda name: 0, ["card is gone", "name is new, and required"]),
        (lambda *cards: 0, lambda cards=(): 0, ["cards is gone"]),
        (lambda card=0: 0, lambda seat=0, card=0: 0, ["card is no longer argument number 1"]),
        (lambda card: 0, lambda *, card: 0, ["card is no longer argument number 1"]),
        (lambda card: 0, lambda card, /: 0, ["card can no longer be given by name"]),
        (lambda jobs=1: 0, lambda jobs: 0, ["jobs is now required"]),
        (lambda jobs=1: 0, lambda jobs=2: 0, ["jobs has another default"]),
        (lambda card: 0, lambda card="copper", seat=0, *more: 0, []),
        (lambda *, seed, jobs=1: 0, lambda jobs=1, *, sets=(), seed: 0, []),
        (lambda *cards: 0, lambda *options: 0, []),
    ],
)
def test_changes_to_parameters(before, after, said):
    assert breaks({"f": parameters_of(before)}, {"f": parameters_of(after)}) == [f"f: {change}" for change in said]


def test_freezing_keeps_the_present_description_and_never_overwrites_one(tmp_path):
    freeze_library(tmp_path, "9.9.9")
    assert frozen("9.9.9", tmp_path) == describe()
    with pytest.raises(FileExistsError):
        freeze_library(tmp_path, "9.9.9")
