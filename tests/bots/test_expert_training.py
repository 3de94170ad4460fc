import subprocess
import sys
from random import Random

import numpy as np
import pytest

from bots.expert.features import tabulate
from bots.expert.network import Network, trained
from bots.expert.queries import CARD_INDEX, NO_CHANGE, Option, Situation
from bots.expert.training import loop, matchups, selfplay, tuning
from bots.expert.training.optimizer import TARGET_COUNT, Optimizer, fresh_network
from engine import Game


def query(*cards):
    game = Game.start(seed="s", kingdom=["wharf", "duke"])
    return Situation(game.view(0)), [NO_CHANGE, *[Option((card,)) for card in cards]]


def test_the_optimizer_learns_what_it_is_shown():
    targets = np.zeros((3, TARGET_COUNT), np.float32)
    targets[:, 0] = 0.5, 0.8, 0.1
    examples = np.hstack([tabulate([query("wharf", "curse")]).T, targets])
    optimizer, rng = Optimizer(fresh_network()), np.random.default_rng(0)
    errors = [optimizer.step(examples, 1e-3, rng) for _ in range(300)]
    assert np.median(errors[-20:]) < errors[0] / 100
    assert not optimizer.network.embeddings.any()
    optimizer.update_network(0.5)
    learned = np.abs(optimizer.network.embeddings).max(axis=0) > 1e-6
    assert (learned[CARD_INDEX["wharf"]], learned[CARD_INDEX["goons"]]) == (True, False)


@pytest.mark.parametrize(("first_explores", "second_explores"), [(True, False), (False, True), (True, True)])
def test_what_exploring_has_cost_either_learner_is_left_out_of_the_targets(first_explores, second_explores):
    view = Game.start(seed="s").view(0)
    first, second = (selfplay.Learner(view.kingdom, Random(0), boldness=0.1) for _ in range(2))
    first.rivals, second.rivals = [second], [first]
    # The best purchase would leave an even game, and exploring lowers the chance to win from 50% to 40%.
    for learner, explores in ((first, False), (second, second_explores), (first, first_explores)):
        learner.record(selfplay.Turn(view, query(), taken=np.log(40 / 60) * explores, best=0))
    outcome = 0.5 - 0.1 * first_explores
    *_, (_, after_the_first_turn) = first.examples(outcome, lead=0)
    assert after_the_first_turn.win_chance == pytest.approx(0.5 - 0.1 * second_explores)


def test_a_card_that_the_file_does_not_list_is_valued_by_its_traits(tmp_path):
    file = tmp_path / "model.npz"
    trained().save(file)
    with np.load(file) as stored:
        parts = dict(stored)
    others = parts["cards"] != "wharf"
    np.savez(file, **parts | {part: parts[part][..., others] for part in ("cards", "embeddings", "preferences")})
    network = Network.load(file)
    assert not network.embeddings[:, CARD_INDEX["wharf"]].any()
    assert (network.embeddings[:, others] == trained().embeddings[:, others]).all()
    [[_, wharf, estate, curse]] = network.answer([query("wharf", "estate", "curse")])
    assert wharf > max(estate, curse)


def test_cards_that_are_left_out_are_in_no_practice_game():
    left_out = ("village", "wharf", "goons")
    seen = {card for n in range(400) for card in matchups.start_game(Random(n), str(n), left_out).kingdom}
    assert seen.isdisjoint(left_out)
    assert len(seen) > 120


@pytest.mark.compiled
def test_training_repeats_itself_and_goes_on_from_its_checkpoint(tmp_path):
    one, other = (loop.Run(tmp_path / name, rounds=3, games=2, jobs=1) for name in ("one.npz", "other.npz"))
    errors = list(loop.train(one))
    stopped = loop.train(other)
    assert [next(stopped), next(stopped)] == errors[:2]
    stopped.close()
    before = Network.load(other.file).answer([query("wharf")])
    assert [number for number, _ in loop.train(other)] == [3]
    assert Network.load(other.file).answer([query("wharf")]) != before
    assert not list(loop.train(other))


def test_a_preference_adds_to_the_value_of_its_card_alone():
    network = trained().copy()
    [before] = network.answer([query("wharf", "duke")])
    network.preferences[:, CARD_INDEX["wharf"]] += 0.3, -5
    [after] = network.answer([query("wharf", "duke")])
    assert np.subtract(after, before) == pytest.approx([0, 0.3, 0], abs=0.01)


def test_tuning_finds_the_best_preference_through_noise():
    rng, best = Random(0), {"wharf": 0.2, "village": -0.1, "duke": 0.0}
    preferences, pairs_seen = np.zeros((2, 2, len(CARD_INDEX)), np.float32)

    def score(nudges, sign):
        errors = [preferences[0, CARD_INDEX[card]] + sign * nudges[card] - best[card] for card in best]
        return rng.gauss(0, 0.05) - sum(error**2 for error in errors)

    for _ in range(6000):
        nudges = {card: rng.choice([0.1, -0.1]) for card in best}
        tuning.learn(preferences, pairs_seen, tuning.Trial([nudges], score(nudges, 1) - score(nudges, -1)))
    assert {card: preferences[0, CARD_INDEX[card]] for card in best} == pytest.approx(best, abs=0.03)


@pytest.mark.compiled
def test_tuning_changes_only_the_preferences_and_goes_on_from_its_checkpoint(tmp_path):
    run = loop.Run(tmp_path / "model.npz", rounds=1, games=4, jobs=1)
    trained().save(run.file)
    assert [number for number, _ in tuning.tune(run)] == [1]
    tuned = Network.load(run.file)
    assert (tuned.preferences != trained().preferences).any()
    assert all(map(np.array_equal, tuned.parameters, trained().parameters))
    assert not list(tuning.tune(run))


@pytest.mark.parametrize(
    ("arguments", "message"), [(["--refine"], "no network to refine"), (["--leave-out", "warf"], "wharf")]
)
def test_the_command_refuses_bad_arguments(tmp_path, arguments, message):
    command = [sys.executable, "-m", "bots.expert.training", tmp_path / "model.npz", *arguments]
    refusal = subprocess.run(command, capture_output=True, text=True)
    assert (refusal.returncode, message in refusal.stderr.lower()) == (2, True)
