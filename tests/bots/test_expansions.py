"""The bots with the cards that they have no table for."""

from random import Random

import pytest

from bots import BOTS, BotKind, play_out, simulate
from bots.normal.cards import traits
from engine import CARDS, SETS, Game, Rules

NORMAL = BOTS["normal"].make(Random())
KINGDOM_CARDS = [card.id for card in CARDS.values() if card.kingdom]
SCRIPTED = BotKind.from_strategy({"buy": [{"card": card} for card in ("province", "gold", "silver", "copper")]})
RICH = "gold gold gold silver silver silver"
# Cards that `normal` does not buy, so that a test's own cards are all that it has to choose from.
FILLERS = "cellar chapel workshop village thief feast spy harbinger chancellor woodcutter"


def seat(hand="", deck="", discard=""):
    return {"hand": hand.split(), "deck": deck.split(), "discard": discard.split()}


def table(mine, theirs=None, *, kingdom="", colonies=False, **position):
    cards = (kingdom.split() + FILLERS.split())[:10]
    position["seats"] = [mine, theirs or seat()]
    return Game.start(seed="s", kingdom=cards, rules=Rules(colonies=colonies), position=position)


def next_moves(game, count, bot=NORMAL):
    """Each as its card, its choice or its type."""
    made = []
    for _ in range(count):
        move = bot.decide(game.view(game.waiting_on))
        game.apply(move)
        made.append(list(move.choice) if move.type == "choose" else move.card or move.type)
    return made


@pytest.mark.parametrize("kind", [BOTS["easy"], BOTS["normal"], BOTS["random"], SCRIPTED], ids=lambda kind: kind.name)
def test_a_bot_plays_legally_to_the_end_with_every_card_in_its_deck(kind):
    rng, played = Random(2), set()
    cards = rng.sample(KINGDOM_CARDS, len(KINGDOM_CARDS)) * 2
    for number, first in enumerate(range(0, len(cards), 7)):
        kingdom, players, events = cards[first : first + 7], 2 + number % 3, []
        decks = [kingdom + ["copper"] * 6 + ["silver", "estate", "curse"] for _ in range(players)]
        for deck in decks:
            rng.shuffle(deck)
        position = {"seats": [{"hand": deck[:5], "deck": deck[5:]} for deck in decks]}
        rules = Rules(1 + number % 2, colonies=number % 5 == 0)
        game = Game.start(players, seed=str(number), kingdom=kingdom, rules=rules, position=position, events=events)
        assert play_out(game, [kind.make(rng)] * players).end in ("provinces", "colonies", "piles")
        played.update(card for event in events if event.type == "play" for card in event.public)
    # A Treasure Map is of use only with another, and the other two do nothing when played.
    assert played >= set(KINGDOM_CARDS) - {"treasure_map", "gardens", "duke"}


@pytest.mark.compiled
def test_normal_beats_big_money_on_all_sets():
    normal, _ = simulate([BOTS["normal"], BOTS["big_money"]], 200, seed="s", sets=SETS).players
    assert normal.wins >= 160


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("bazaar", {"worth": pytest.approx(2.2), "actions": 2, "risky": False}),
        ("merchant_ship", {"worth": pytest.approx(3.6), "later": pytest.approx(1.6), "actions": 0}),
        ("nobles", {"draws": True}),
        ("sea_hag", {"curses": True}),
        ("kings_court", {"repeats": True}),
        ("trading_post", {"risky": True}),
        ("war_chest", {"gains_up_to": 5}),
    ],
)
def test_traits_are_measured(card, expected):
    assert {name: getattr(traits(card), name) for name in expected} == expected


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        (table(seat("wharf bazaar")), ["bazaar", "wharf"]),
        (table(seat("kings_court monument")), ["kings_court", ["monument"]]),
        (table(seat("trading_post province gold", discard=RICH)), ["play_treasures"]),
        (table(seat("trading_post curse estate gold", discard=RICH)), ["trading_post", ["curse", "estate"]]),
        (table(seat("treasure_map gold", discard=RICH)), ["play_treasures"]),
        (table(seat("treasure_map treasure_map")), ["treasure_map"]),
        (table(seat("steward curse curse gold", discard=RICH)), ["steward", ["trash"], ["curse", "curse"]]),
        (table(seat("steward gold gold", "estate estate estate")), ["steward", ["coins"]]),
        (table(seat("nobles", RICH)), ["nobles", ["cards"]]),
        (table(seat("minion estate estate", RICH)), ["minion", ["redraw"]]),
        (table(seat("salvager estate gold", discard=RICH)), ["salvager", ["estate"]]),
        (table(seat("island province gold", discard=RICH)), ["island", ["province"]]),
        (table(seat("masquerade province curse"), seat("gold copper")), ["masquerade", ["curse"], ["copper"]]),
        (table(seat("baron estate")), ["baron", ["estate"]]),
        (table(seat("vault gold", "estate duchy")), ["vault", ["duchy", "estate"]]),
        (table(seat("courtyard gold gold gold", "silver estate estate")), ["courtyard", ["gold"]]),
        (table(seat("wishing_well", "copper silver silver estate")), ["wishing_well", ["silver"]]),
        (table(seat("navigator", "estate estate curse copper duchy", RICH)), ["navigator", ["discard"]]),
        (table(seat("swindler"), seat(deck="copper")), ["swindler", ["curse"]]),
        (table(seat("mountebank"), seat("curse gold")), ["mountebank", ["curse"]]),
        (table(seat("sea_hag"), seat("watchtower")), ["sea_hag", ["watchtower"], ["trash"]]),
        (table(seat("clerk clerk")), [["clerk"], ["clerk"]]),
        (table(seat("tiara gold copper")), ["tiara", ["gold"], "play_treasures"]),
        (table(seat("war_chest"), kingdom="wharf"), ["war_chest", ["wharf"], ["silver"]]),
        (table(seat("curse curse curse"), kingdom="charlatan"), ["play_treasures", "silver"]),
        (table(seat("quarry silver"), kingdom="wharf"), ["play_treasures", "wharf"]),
        (table(seat("gold gold copper"), kingdom="grand_market"), ["gold", "gold", "grand_market"]),
        (table(seat("gold gold gold", discard=RICH), colonies=True), ["play_treasures", "platinum"]),
        (table(seat("platinum gold gold"), colonies=True), ["play_treasures", "colony"]),
        (table(seat("estate")), ["copper"]),
    ],
    ids=lambda value: str(value[0]) if isinstance(value, list) else "",
)
def test_normal_plays_sensibly(game, moves):
    assert next_moves(game, len(moves)) == moves


def test_normal_reveals_a_reaction_once_for_an_attack():
    game = table(seat("cutpurse"), seat("diplomat" + " estate" * 6, RICH))
    assert next_moves(game, 4) == ["cutpurse", ["diplomat"], ["estate"] * 3, []]


@pytest.mark.parametrize("name", ["random", "big_money"])
def test_treasures_that_ask_are_played_too(name):
    game, bot = table(seat("venture venture copper")), BOTS[name].make(Random(1))
    next_moves(game, 3, bot)
    assert game.view(0).me.in_play.count("venture") == 2


@pytest.mark.parametrize(
    ("attack", "theirs", "choice"),
    [("swindler", seat(deck="copper"), ["curse"]), ("mountebank", seat("curse"), ["curse"])],
)
def test_a_strategys_lists_do_not_decide_what_they_are_not_for(attack, theirs, choice):
    assert next_moves(table(seat(attack), theirs), 2, SCRIPTED.make(Random())) == [attack, choice]
