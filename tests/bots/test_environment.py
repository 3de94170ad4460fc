"""The PettingZoo environment."""

import copy
import doctest
import pickle
import re
import runpy
import subprocess
import sys
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from bots import BOTS
from bots.environment import ACTIONS, CARD_IDS, FIELDS, actions, aec, env, observation, raw_env
from engine import CARDS, PRESETS, SETS, Game, InvalidInput, Move, Rules
from games.api.serializers.choices import DECISION_KINDS
from tests.support.invariants import scrambled

ROOT = Path(__file__).parents[2]
KINGDOM_CARDS = [card for card in CARD_IDS if CARDS[card].kingdom]


def legal(game):
    return [ACTIONS[action] for action in np.flatnonzero(game.observe(game.agent_selection)["action_mask"])]


def act(game, *names):
    for name in names:
        game.step(ACTIONS.index(name))


def field(game, name, agent=None):
    return game.observe(agent or game.agent_selection)["observation"][FIELDS[name]].tolist()


def cards(game, name, agent=None):
    return {option: count for option, count in zip(actions.OPTIONS, field(game, name, agent), strict=False) if count}


def at(*seats, seed=0, **options):
    """An environment that starts from a position with these seats."""
    game = raw_env(players=len(seats), **options)
    game.reset(seed, {"position": {"seats": list(seats)}})
    return game


def play(game, choose):
    """Play to the end. Returns each agent's reward, termination, truncation and info."""
    ends = {}
    for agent in game.agent_iter():
        _, *ends[agent] = game.last(observe=False)
        game.step(None if ends[agent][1] or ends[agent][2] else ACTIONS.index(choose(legal(game))))
    return ends


def buy_money(names):
    return next(
        (name for name in ("play_treasures", "buy province", "buy gold", "buy silver") if name in names), names[0]
    )


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"players": 4, "sets": SETS, "rules": Rules(edition=2), "max_turns": 5},
        {"players": 3, "opponents": ["easy"], "preset": "interaction"},
        {"opponents": ["random", ROOT / "examples" / "smithy.json"]},
    ],
)
def test_pettingzoos_api_and_seed_tests(options):
    api_test(env(**options), num_cycles=200)
    seed_test(lambda: env(**options), num_cycles=50)


def test_pettingzoos_render_test():
    render_test(env)


def every_decision(card, edition):
    """A few turns of random play with that card in hand. Yields the environment before each step."""
    rng = Random(f"{card}/{edition}")
    others = [card, "copper", "estate", "gold", "silver", "watchtower", *rng.sample(KINGDOM_CARDS, 3)]
    seat = {"hand": [card, *others], "deck": rng.sample(others, 6), "discard": rng.sample(others, 3)}
    game = at(*[seat] * rng.randint(2, 4), seed=edition, kingdom=[card], rules=Rules(edition=edition))
    if f"play {card}" in legal(game):
        act(game, f"play {card}")
    for _ in range(9):
        yield game
        names = legal(game)
        act(game, rng.choice([name for name in names if name.startswith("play ")] or names))


def reachable_moves(view, picks):
    """The moves that some series of legal actions leads to."""
    for action in set(actions.legal_actions(view, view.decision, picks)):
        further = picks[:]
        move = actions.take_action(action, view.decision, further)
        yield from reachable_moves(view, further) if move is None else [move]


def test_for_every_card_the_actions_lead_to_the_legal_moves_and_no_others():
    words = set()
    for card in KINGDOM_CARDS:
        for game in every_decision(card, CARDS[card].editions[0]):
            view = game.game.view(game.game.waiting_on)
            decision = view.decision
            words.update(option for option in decision.options if not option.startswith("depth_"))
            assert game.observation_space(game.agent_selection).contains(game.last()[0])
            # Longer answers can be picked in too many orders to try them all.
            if decision.max <= 3 or len(decision.options) <= 5:
                reached = {
                    Move(move.type, move.card, move.choice if decision.ordered else tuple(sorted(move.choice)))
                    for move in reachable_moves(view, [])
                }
                assert reached == set(view.legal_moves()), card
    assert words - set(CARD_IDS) == set(actions.WORDS)


def test_the_observation_knows_every_kind_of_decision_that_the_api_does():
    assert set(observation.KINDS) == set(DECISION_KINDS)


def test_games_that_differ_only_in_hidden_cards_give_the_same_observation():
    rng, changed = Random(0), 0
    for card in KINGDOM_CARDS:
        for game in islice(every_decision(card, CARDS[card].editions[-1]), 0, 5, 2):
            real, agent = game.game, rng.choice(game.agents)
            seen, seat = game.observe(agent), game.seats[agent]
            for other in (Game.sample(real.view(seat), rng), scrambled(real, seat, rng)):
                game.game = other
                changed += other.position() != real.position()
                np.testing.assert_equal(game.observe(agent), seen, err_msg=card)
            game.game = real
    assert changed > 500


def test_another_seats_hand_deck_and_picks_stay_hidden():
    mine = {"hand": ["militia"], "deck": ["gold", "estate"]}
    one = at(mine, {"hand": ["gold", "duchy", *["copper"] * 3], "deck": ["silver", "curse"]}, render_mode="ansi")
    other = at(mine, {"hand": ["silver", "curse", *["copper"] * 3], "deck": ["duchy", "gold"]}, render_mode="ansi")
    assert one.render() == other.render()
    act(one, "play militia", "choose duchy")
    act(other, "play militia", "choose copper")
    np.testing.assert_equal(one.observe("player_0"), other.observe("player_0"))
    assert not one.observe("player_0")["action_mask"].any()
    assert (cards(one, "picked"), cards(other, "picked")) == ({"duchy": 1}, {"copper": 1})


def test_the_observation_shows_the_table_with_the_observers_seat_first():
    mine = {"hand": ["fishing_village", "bridge", "gold"], "deck": ["curse"] * 2, "tokens": {"points": 1}}
    game = at(mine, {"hand": ["estate"], "discard": ["duchy"], "mats": {"island": ["island"]}}, {})
    act(game, "play fishing_village", "play bridge")
    assert [field(game, name) for name in ("actions", "buys", "coins", "phase")] == [[1], [2], [2], [1, 0, 0]]
    assert (cards(game, "hand"), cards(game, "deck")) == ({"gold": 1}, {"curse": 2})
    assert (cards(game, "supply")["province"], cards(game, "discount")["province"]) == (12, 1)
    assert cards(game, "seat_0.effects") == {"fishing_village": 1}
    assert (cards(game, "seat_1.discard_top"), cards(game, "seat_1.on_mats")) == ({"duchy": 1}, {"island": 1})
    assert [field(game, f"seat_{seat}.score", "player_1") for seat in range(3)] == [[6], [0], [-1]]
    assert cards(game, "seat_2.in_play", "player_1") == {"fishing_village": 1, "bridge": 1}
    assert game.observation_space("player_0").contains(game.observe("player_0"))


def test_the_spaces_do_not_depend_on_the_kingdom():
    base, other = env(preset="first_game"), env(sets=["prosperity"], rules=Rules(edition=2, colonies=True))
    assert base.observation_space("player_0") == other.observation_space("player_0")
    assert base.action_space("player_0") == other.action_space("player_0")


def test_several_cards_are_picked_one_at_a_time():
    game = at({"hand": ["chapel", "copper", "copper", "estate"]}, {})
    act(game, "play chapel", "choose estate")
    assert legal(game) == ["finish", "choose copper"]
    assert (cards(game, "options"), cards(game, "source"), cards(game, "trash")) == ({"copper": 2}, {"chapel": 1}, {})
    act(game, "choose copper", "finish")
    assert cards(game, "trash") == {"copper": 1, "estate": 1}


@pytest.mark.parametrize(("steps", "depth"), [(["finish"], 0), (["deeper"] * 2 + ["finish"], 2), (["bottom"], 500)])
def test_a_card_can_go_anywhere_in_a_deck_of_any_size(steps, depth):
    game = at({"hand": ["secret_passage", "gold"], "deck": ["copper"] * 502}, {})
    act(game, "play secret_passage", "choose gold", *steps)
    assert game.game.position()["seats"][0]["deck"].index("gold") == depth


@pytest.mark.parametrize("action", [ACTIONS.index("buy province"), -1, len(ACTIONS), None])
def test_an_action_that_is_masked_out_is_refused_and_changes_nothing(action):
    game = at({"hand": ["copper"]}, {})
    before = game.last()
    with pytest.raises(ValueError, match=r"player_0 cannot take .* allows 0 \(end_turn\)"):
        game.step(action)
    np.testing.assert_equal(game.last(), before)


def test_pettingzoos_wrapper_makes_an_illegal_action_lose():
    game = TerminateIllegalWrapper(raw_env(), illegal_reward=-1)
    game.reset(seed=0)
    ends = play(game, lambda names: "buy province")
    assert {agent: end[0] for agent, end in ends.items()} == {"player_0": -1, "player_1": 0}


@pytest.mark.parametrize(("estates", "rewards"), [((2, 1, 0), [1, -1, -1]), ((0, 1, 1), [-1, 0, 0])])
def test_rewards_go_by_rank(estates, rewards):
    game = env(players=3)
    position = {"seats": [{"deck": ["estate"] * count} for count in estates], "supply": {"province": 0}}
    game.reset(options={"position": position})
    ends = play(game, buy_money)
    assert [ends[agent][:3] for agent in game.possible_agents] == [[reward, True, False] for reward in rewards]
    assert ends["player_1"][3]["score"] == 1
    assert cards(game, "empty", "player_0") == {"province": 1}


def test_opponents_move_within_a_step_and_the_agents_seat_changes():
    game, seats = env(opponents=["double_witch"]), set()
    for seed in range(6):
        game.reset(seed=seed)
        seats.add(game.seats["player_0"])
        assert play(game, lambda names: names[0])["player_0"][:2] == [-1, True]
        assert "curse" in cards(game, "seat_0.owned", "player_0")
    assert seats == {0, 1}
    fixed = env(opponents=[BOTS["normal"]], fixed_seats=True)
    assert all(fixed.reset(seed=seed) or fixed.seats == {"player_0": 0} for seed in range(6))


def test_an_opponent_from_an_xml_file_brings_its_cards(tmp_path):
    buys = "".join(f'<buy name="{card}"/>' for card in ("Colony", "Platinum", "Wharf", "Silver"))
    (tmp_path / "bot.xml").write_text(f'<player name="Docks">{buys}</player>', "utf-16")
    game = env(opponents=[str(tmp_path / "bot.xml")])
    game.reset(seed=0)
    assert {"colony", "wharf"} <= cards(game, "supply").keys()


def test_a_seed_decides_the_games_that_follow():
    def kingdoms(seed):
        game = raw_env()
        return [game.reset(seed=given) or game.game.kingdom for given in (seed, None, None)]

    assert kingdoms(1) == kingdoms(np.int64(1))
    assert len({*kingdoms(1), *kingdoms(2)}) == 6


def test_an_episode_is_truncated_at_the_turn_limit():
    game = env(max_turns=3)
    game.reset(seed=0)
    assert play(game, buy_money) == {agent: [0, False, True, {}] for agent in game.possible_agents}
    assert [seat.turns for seat in game.game.view(None).seats] == [3, 3]


def test_an_episode_is_truncated_if_a_turn_never_ends(monkeypatch):
    monkeypatch.setattr(aec, "MAX_STEPS_IN_A_TURN", 30)
    game = at({"hand": ["copper"] * 20}, {"hand": ["copper"] * 40})
    ends = play(game, lambda names: "play copper" if "play copper" in names else "end_turn")
    assert (ends["player_1"][2], field(game, "coins", "player_1")) == (True, [30])


@pytest.mark.parametrize("use", [env.agent_iter, env.last, lambda game: game.step(0), lambda game: game.observe("")])
def test_the_environment_must_be_reset_first(use):
    with pytest.raises(RuntimeError, match="reset"):
        use(env())


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_plays_on_like_the_original(duplicate):
    game = env(opponents=["normal", "random"], max_turns=8)
    game.reset(seed=0)
    act(game, "play_treasures")
    other = duplicate(game)
    assert play(game, buy_money) == play(other, buy_money)
    assert game.game.position() == other.game.position()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 5}, "2 to 4 seats, not 5"),
        ({"players": 2, "opponents": ["easy", "easy"]}, "none of the 2 seats"),
        ({"opponents": "normal"}, "Expected a list"),
        ({"opponents": ["norml"]}, "Did you mean 'normal'"),
        ({"opponents": [ROOT / "README.md"]}, "README.md: Not JSON"),
        ({"opponents": ["double_witch"], "preset": "first_game"}, "no room"),
        ({"kingdom": ["wich"]}, "Did you mean 'witch'"),
        ({"kingdom": ["witch"], "preset": "first_game"}, "not both"),
        ({"sets": ["seasde"]}, "Did you mean 'seaside'"),
        ({"max_turns": 0}, "at least one turn"),
        ({"render_mode": "rgb_array"}, "'ansi', 'human'"),
    ],
)
def test_wrong_options(options, message):
    with pytest.raises(InvalidInput, match=message):
        env(**options)


def test_a_preset_brings_its_edition_and_reset_can_change_the_kingdom():
    preset = next(preset for preset in PRESETS.values() if preset.edition == 2)
    game = env(preset=preset.id)
    game.reset(options={"kingdom": ["Pirate Ship"]})
    assert "pirate_ship" in cards(game, "supply")
    game.reset()
    assert (game.game.kingdom, field(game, "edition")) == (tuple(sorted(preset.kingdom)), [2])


def test_without_pettingzoo_the_error_names_the_extra():
    script = "import sys; sys.modules['pettingzoo'] = None; import bots.environment"
    assert (
        "the extra [research]" in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    )


def test_the_manual_describes_every_field_and_its_examples_run():
    page = (ROOT / "docs" / "research.md").read_text()
    assert {name.rpartition(".")[2] for name in FIELDS} <= set(re.findall(r"`(\w+)`", page))
    assert all(f"{size:,}" in page for size in (len(ACTIONS), *map(observation.size_for, (2, 3, 4))))
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, "research", None, 0))
    assert (outcome.attempted > 5, outcome.failed) == (True, 0)


@pytest.mark.slow
def test_the_example_learns_to_beat_random(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["train.py", "--test-games", "50"])
    runpy.run_path(str(ROOT / "examples" / "train.py"), run_name="__main__")
    before, after = map(float, re.findall(r"([\d.]+)%", capsys.readouterr().out))
    assert before < 50 < 90 < after
