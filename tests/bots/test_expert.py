from random import Random
from statistics import fmean

import pytest

from bots import BOTS, play_out, simulate
from bots.expert import search
from bots.expert.greedy import Greedy
from bots.expert.network import MODEL
from bots.expert.traits import traits_of
from engine import CARDS, PRESETS, SETS, Game, Move, Rules
from tests.support.invariants import busy_position

KINGDOM_CARDS = [card.id for card in CARDS.values() if card.kingdom]
ACTIONS = [card.id for card in CARDS.values() if "action" in card.types]
RICH = ["gold"] * 5 + ["silver"] * 3


def expert(seed=0):
    return BOTS["expert"].make(Random(seed))


def table(hand="", *, lead=0, deck=RICH, **position):
    """Late in a game of two, in which seat 0 is to move and `lead` points ahead."""
    seats = [
        {"hand": hand.split(), "discard": [*deck, *["estate"] * lead], "turns": 15},
        {"hand": RICH[:5], "discard": deck + ["estate"] * -lead, "turns": 15},
    ]
    return Game.start(seed="s", kingdom=PRESETS["first_game"].kingdom, position={"seats": seats, **position})


def turn_of(game):
    bot, moves = expert(), []
    while game.waiting_on == 0:
        moves.append(bot.decide(game.view(0)))
        game.apply(moves[-1])
    return moves


def test_it_ships_small():
    assert MODEL.stat().st_size < 5_000_000


@pytest.mark.parametrize(
    ("card", "effects", "roles"),
    [
        ("wharf", {"cards": 2, "buys": 1, "next_cards": 2}, {"is_terminal": True, "risky": False}),
        ("goons", {"coins": 2, "hand_reduced": 2, "points_for_buys": 2}, {"changes_decks": False}),
        ("mountebank", {"junk_given": 2}, {"changes_decks": True, "risky": False}),
        ("nobles", {"cards": 1.5, "actions": 1}, {"chains": True}),
        ("upgrade", {"cards": 1, "trashes": 1}, {"chains": True, "risky": True}),
        ("bishop", {"trashes": 1, "cards_taken": 0}, {"risky": True}),
        ("quarry", {"coins": 1, "discount": 2}, {"is_treasure": True}),
        ("kings_court", {}, {"repeats": 3, "is_terminal": False}),
        ("watchtower", {"cards": 2}, {"fills_hand_to": 6}),
        ("outpost", {"extra_turns": 1}, {}),
    ],
)
def test_traits_are_measured_by_playing_the_card(card, effects, roles):
    traits = traits_of(card)
    assert {name: getattr(traits.effects, name) for name in effects} == effects
    assert {name: getattr(traits, name) for name in roles} == roles


@pytest.mark.compiled
def test_it_plays_every_card_legally_at_any_table(monkeypatch):
    monkeypatch.setattr(search, "MOVE_BUDGET", {1: 0, 2: 0})
    monkeypatch.setattr(search, "FIRST_GUESSES", 2)
    rng, played = Random(0), set()
    playable = [card for card in KINGDOM_CARDS if CARDS[card].effect]
    for first in range(0, len(playable), 4):
        cards, seats, events = playable[first : first + 4], rng.choice([2, 3, 4]), []
        hands = [{"hand": [card, "copper", "estate", "silver", "village"]} for card in (cards * seats)[:4]]
        position = {"seats": [hand | {"deck": [*cards, "gold", "copper"] * 2} for hand in hands[:seats]]}
        game = Game.start(seats, seed=str(first), kingdom=cards, sets=SETS, position=position, events=events)
        while (seat := game.waiting_on) is not None and game.view(0).me.turns < 3:
            game.apply(expert().decide(game.view(seat)))
        played.update(card for event in events if event.type == "play" for card in event.public)
    # It may well find no use for the others.
    assert played >= {card for card in playable if traits_of(card).chains and not traits_of(card).risky}


@pytest.mark.compiled
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_its_move_is_the_same_whatever_is_hidden_and_whatever_the_secret_seed(seats, monkeypatch):
    monkeypatch.setattr(search, "MOVE_BUDGET", {1: 200, 2: 400})
    rng, searched = Random(seats), 0
    kingdom = rng.sample(KINGDOM_CARDS, 10)
    position = busy_position(rng, seats, [*ACTIONS, *["throne_room", "village", "moat"] * 3])
    game = Game.start(seats, seed="secret", kingdom=kingdom, position=position)
    while (seat := game.waiting_on) is not None and game.view(0).me.turns < 8:
        twin = Game.sample(game.view(seat), rng)
        assert twin.save()["seed"] != "secret"
        dice, twins_dice = Random(1), Random(1)
        move = BOTS["expert"].make(dice).decide(game.view(seat))
        assert BOTS["expert"].make(twins_dice).decide(twin.view(seat)) == move
        assert dice.getstate() == twins_dice.getstate()
        searched += dice.getstate() != Random(1).getstate()
        game.apply(move)
    assert searched > 5


@pytest.mark.compiled
def test_a_seed_gives_the_same_game():
    def played():
        events = []
        play_out(Game.start(seed="same", sets=SETS, events=events), [expert(), BOTS["normal"].make(Random())])
        return events

    assert played() == played()


@pytest.mark.parametrize(
    ("game", "end"),
    [
        (table(lead=-5, turn={"coins": 8}, supply={"province": 1}), "provinces"),
        (table(lead=-8, turn={"coins": 13, "buys": 2}, supply={"province": 1}), "provinces"),
        (table(lead=-11, turn={"coins": 16, "buys": 2}, supply={"province": 2}), "provinces"),
        (table("remodel gold", lead=-5, supply={"province": 1}), "provinces"),
        (table("remodel province", lead=1, supply={"province": 1}), "provinces"),
        (table(lead=1, turn={"coins": 8}, supply={"village": 0, "smithy": 0, "cellar": 1}), "piles"),
        (table(lead=-1, turn={"coins": 11, "buys": 3}, supply={"village": 0, "moat": 1, "smithy": 1}), "piles"),
        (table(lead=4, turn={"buys": 3}, supply={"village": 0, "moat": 0, "curse": 3}), "piles"),
        (table("workshop gold silver", lead=-2, supply={"village": 0, "moat": 0, "smithy": 1}), "piles"),
        (table(lead=-10, turn={"coins": 18, "buys": 7}, supply={"province": 1, "duchy": 0}), "provinces"),
    ],
)
def test_it_ends_the_game_when_that_wins(game, end):
    turn_of(game)
    assert (game.result.end, game.result.ranks) == (end, (1, 2))


@pytest.mark.parametrize(
    "game",
    [
        table(lead=-7, turn={"coins": 8}, supply={"province": 1}),
        table(lead=-6, turn={"coins": 8}, supply={"province": 1}),
        table(lead=-40, turn={"coins": 16, "buys": 2}, supply={"province": 2}),
        table(lead=-4, turn={"coins": 5}, supply={"village": 0, "smithy": 0, "duchy": 1}),
        table("workshop", lead=-9, supply={"village": 0, "smithy": 0, "silver": 1}),
    ],
)
def test_it_does_not_end_the_game_when_that_loses(game):
    turn_of(game)
    assert game.result is None


@pytest.mark.parametrize(("lead", "card"), [(-2, "duchy"), (-1, "duchy"), (2, "province"), (5, "province")])
def test_it_leaves_the_last_province_but_one_if_the_other_would_win_with_the_last(lead, card):
    deck = RICH + ["copper"] * 7 + ["province"] * 3
    game = table(lead=lead, deck=deck, turn={"coins": 8}, supply={"province": 2})
    assert turn_of(game) == [Move.buy(card)]


def test_it_buys_something_in_its_first_turn():
    cards = "witch sentry artisan throne_room village library merchant vassal harbinger bandit"
    game = Game.start(seed="b", kingdom=cards.split(), rules=Rules(2))
    assert [move.type for move in turn_of(game)] == ["play_treasures", "buy"]


def early(hand, kingdom=PRESETS["first_game"].kingdom, **mine):
    """The third turn of a game, in which seat 0 has this hand."""
    start = ["copper"] * 7 + ["estate"] * 3
    seats = [
        {"hand": hand.split(), "turns": 2, **mine},
        {"hand": start[:5], "deck": [*start[5:], "silver", "silver"], "turns": 2},
    ]
    return Game.start(seed="s", kingdom=kingdom, position={"seats": seats})


def greedy_turn(game, value_of):
    """Play a turn by the greedy policy, with `value_of(option)` in the place of the network."""
    greedy, made = Greedy(Random(0)), []
    while game.waiting_on == 0:
        evaluation, values = greedy.decide(game.view(0)), None
        try:
            while True:
                _, options = evaluation.send(values)
                values = [value_of(option) for option in options]
        except StopIteration as end:
            made.append(end.value)
            game.apply(end.value)
    return made


def whims(seed):
    """A network whose opinion of each card is nothing but noise."""
    rng = Random(seed)
    gain, loss = ({card: rng.gauss(0, 0.2) for card in CARDS} for _ in range(2))
    return lambda option: sum(map(gain.get, option.gained)) + sum(map(loss.get, option.lost))


@pytest.mark.parametrize(
    "junk", ["copper estate estate estate", "copper copper estate estate", "curse curse copper estate"]
)
def test_chapel_trashes_a_whole_hand_of_junk_early_on(junk):
    kingdom = ["chapel", "moat", "village", "smithy", "laboratory", "market", "festival", "militia", "cellar", "mine"]
    game = early(f"chapel {junk}", kingdom, deck=["copper"] * 5 + ["estate", "silver"])
    turn_of(game)
    assert game.view(0).trash == sorted(junk.split())


def test_chapel_leaves_the_deck_something_to_buy_with():
    game = early("chapel copper copper copper estate", ["chapel"], deck=["silver"])
    turn_of(game)
    assert game.view(0).trash == ["copper", "estate"]


@pytest.mark.parametrize("seed", range(20))
def test_no_whim_of_the_network_makes_it_trash_silver_before_copper_or_pass_an_early_turn(seed):
    game = early("chapel silver silver copper copper", ["chapel"], deck=["copper"] * 5, turns=7)
    moves = greedy_turn(game, whims(seed))
    assert "silver" not in game.view(0).trash
    assert moves[-1].type == "buy"


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("hand", ["remodel mine", "expand market", "mine silver", "replace smithy"])
def test_no_whim_of_the_network_makes_it_trade_a_card_for_itself(hand, seed):
    game = early(hand, deck=["copper"] * 7 + ["estate"] * 3)
    card = hand.split()[1]
    moves = greedy_turn(game, whims(seed))
    answers = [move for move in moves if move.type == "choose"]
    assert card not in game.view(0).trash or answers[-1] != Move.choose(card)


@pytest.mark.parametrize("trasher", ["chapel", "steward", "masquerade", "trading_post", "upgrade"])
def test_it_trashes_no_silver_while_it_holds_junk(trasher):
    game = early(f"{trasher} silver copper estate estate", [trasher], deck=["copper"] * 6 + ["estate"])
    turn_of(game)
    assert "silver" not in game.view(0).trash


@pytest.mark.parametrize("card", ["mine", "market", "smithy", "gold"])
def test_it_remodels_no_card_into_itself(card):
    game = early(f"remodel {card}", deck=["copper"] * 7 + ["estate"] * 3)
    moves = turn_of(game)
    assert moves.count(Move.choose(card)) + (card in game.view(0).trash) < 2


@pytest.mark.parametrize(("deck", "card"), [("silver " * 8, "smithy"), ("market " * 8, "woodcutter")])
def test_it_counts_what_is_left_to_draw(deck, card):
    game = early("smithy woodcutter copper copper copper", deck=deck.split(), discard=["copper"] * 4 + ["estate"] * 3)
    assert turn_of(game)[0] == Move.play(card)


def test_it_leaves_the_piles_alone_if_the_other_deck_could_then_end_the_game_and_win():
    engine = ["festival", "festival", "festival", "gold", "gold"]
    seats = [{"discard": [*RICH, "estate"], "turns": 15}, {"hand": engine, "turns": 15}]
    supply = {"village": 0, "smithy": 0, "market": 5, "duchy": 3, "province": 8}
    game = Game.start(
        seed="s",
        kingdom=PRESETS["first_game"].kingdom,
        position={"seats": seats, "turn": {"coins": 5}, "supply": supply},
    )
    turn_of(game)
    assert game.view(0).supply["duchy"] == 3


@pytest.mark.parametrize(
    ("favourite", "moves"),
    [("grand_market", [Move.play("gold"), Move.play("gold")]), ("gold", [Move.play_treasures()])],
)
def test_it_keeps_its_coppers_back_if_it_wants_a_grand_market(favourite, moves):
    game = early("gold gold copper estate estate", ["grand_market"])
    assert greedy_turn(game, lambda option: float(favourite in option.gained)) == [*moves, Move.buy(favourite)]


def test_it_orders_its_actions():
    moves = turn_of(table("militia smithy village market"))
    assert [move.card for move in moves[:4]] == ["village", "market", "smithy", "militia"]


@pytest.mark.compiled
def test_it_thins_its_deck_and_builds_an_engine_where_one_wins():
    cards = "chapel laboratory market village smithy militia festival throne_room cellar remodel"
    coppers = []
    for seed in range(3):
        game = Game.start(seed=f"engine/{seed}", kingdom=cards.split(), rules=Rules(2))
        play_out(game, [expert(), BOTS["big_money"].make(Random())])
        owned = game.view(0).me.owned
        coppers.append(owned.get("copper", 0))
        assert sum(copies for card, copies in owned.items() if card in ACTIONS) >= 8
    assert fmean(coppers) <= 4


@pytest.mark.compiled
def test_the_levels_are_in_order():
    def score(bot, other, games):
        tally = simulate([BOTS[bot], BOTS[other]], games, seed="levels").players[0]
        return (tally.wins + tally.shared / 2) / games

    assert score("easy", "random", 200) > 0.95
    assert 0.1 < score("easy", "normal", 400) < 0.35
    assert score("normal", "big_money", 400) > 0.72
    assert score("expert", "big_money", 12) > 0.7
