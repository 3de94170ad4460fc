"""The page on adding a card is enough to write one: its own examples run, and so do two cards of later sets."""

import json
import re
from pathlib import Path

import pytest

from engine import Game, Move
from engine.cards.common import plus_next_turn, put_back
from engine.core.card import COSTS, PLAIN_TREASURES, REGISTRY, SPECIAL, TREASURES, TYPES, WITH_PILE_TOKENS, action
from engine.core.stack import STEPS
from engine.core.triggers import BOUGHT, TRASHED, TRIGGERS, trigger
from engine.core.zones import HAND
from engine.play.play import Play

GUIDE = Path(__file__).parents[2] / "docs" / "adding-a-card.md"
COPPERS = ["copper"] * 10


@pytest.fixture(autouse=True)
def forget_new_cards():
    tables = (REGISTRY, COSTS, TYPES, TREASURES, PLAIN_TREASURES, SPECIAL, WITH_PILE_TOKENS, STEPS, TRIGGERS)
    before = [table.copy() for table in tables]
    yield
    for table, entries in zip(tables, before, strict=True):
        table.clear()
        table.update(entries)


@pytest.fixture
def with_fortress():
    @trigger(TRASHED)
    def come_back(play: Play) -> None:
        """It goes from the trash to your hand."""
        play.take_from_trash(play.card)

    @action(cost=4, cards=1, actions=2, itself=come_back())
    def fortress(play: Play) -> None:
        """+1 Card, +2 Actions. Whenever you trash this card, it comes back to your hand."""


@pytest.fixture
def with_haunted_woods():
    @trigger(BOUGHT)
    def lose_hand(play: Play) -> None:
        """When you buy a card, your hand goes onto your deck."""
        play.then(put_back(HAND))

    @action(cost=5, attack=True, duration=True)
    def haunted_woods(play: Play) -> None:
        """Next turn: +3 Cards. Until then, a buy sends each other player's hand onto their deck, in any order."""
        plus_next_turn(play, cards=3)
        play.attack_until_next_turn(lose_hand())


def start(*seats):
    return Game.start(len(seats), seed="guide", position={"seats": list(seats)})


def after(game, *moves):
    """The game is saved and loaded after each move."""
    for move in moves:
        game.apply(move)
        game = Game.load(json.loads(json.dumps(game.save())))
    return game


@pytest.mark.parametrize("test", re.findall(r"def (test_\w+)", GUIDE.read_text()))
def test_the_examples_of_the_page(test):
    names = {"__name__": "guide"}
    exec("\n".join(re.findall(r"```python\n(.*?)```", GUIDE.read_text(), re.DOTALL)), names)
    names[test]()


def test_a_remodelled_fortress_is_back_before_the_gain(with_fortress):
    game = start({"hand": ["remodel", "fortress", "estate"]}, {})
    game = after(game, Move.play("remodel"), Move.choose("fortress"))
    assert (game.decision.kind, game.view(0).hand, game.view(0).trash) == ("gain", ["estate", "fortress"], [])
    game = after(game, Move.choose("gold"))
    assert game.view(0).me.owned == {"remodel": 1, "fortress": 1, "estate": 1, "gold": 1}


def test_a_swindled_fortress_goes_to_its_owner_and_is_no_gain(with_fortress):
    game = after(start({"hand": ["swindler"]}, {"hand": ["watchtower"], "deck": ["fortress"]}), Move.play("swindler"))
    assert game.view(1).hand == ["fortress", "watchtower"]
    assert (game.decision.kind, game.decision.seat) == ("gain", 0)


def test_haunted_woods_lies_in_wait_for_those_without_a_moat(with_haunted_woods):
    game = start(
        {"hand": ["haunted_woods"], "deck": COPPERS},
        {"hand": ["duchy", "estate"], "deck": COPPERS},
        {"hand": ["moat", "estate"], "deck": COPPERS},
    )
    game = after(game, Move.play("haunted_woods"), Move.choose("moat"), Move.end_turn(), Move.buy("curse"))
    assert (game.decision.source, game.decision.options) == ("haunted_woods", ("duchy", "estate"))
    game = after(game, Move.choose("estate", "duchy"))
    assert game.view(1).hand == ["copper", "copper", "copper", "duchy", "estate"]
    game = after(game, Move.buy("curse"))
    assert game.view(2).hand == ["copper"] * 5
    assert (game.waiting_on, len(game.view(0).hand), game.view(0).me.in_play) == (0, 8, ["haunted_woods"])
    game = after(game, Move.end_turn())
    assert (game.view(0).me.in_play, game.view(0).effects) == ([], [])


def test_a_throne_room_stays_with_the_haunted_woods_that_it_repeats(with_haunted_woods):
    game = start({"hand": ["throne_room", "haunted_woods"], "deck": COPPERS * 2}, {})
    game = after(game, Move.play("throne_room"), Move.end_turn(), Move.end_turn())
    assert (len(game.view(0).hand), game.view(0).me.in_play) == (11, ["throne_room", "haunted_woods"])
