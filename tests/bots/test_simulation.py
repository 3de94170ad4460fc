import pytest

from bots import BOTS, BotKind, simulate
from bots.tally import wilson_interval
from engine import CARDS, PRESETS, IllegalMove, InvalidInput, Move, Rules

WITCH = BotKind.from_strategy({"buy": [{"card": "witch"}, {"card": "province"}, {"card": "gold"}, {"card": "silver"}]})


class Onlooker:
    def __init__(self):
        self.games = []
        self.kind = BotKind("onlooker", lambda rng: self)

    def decide(self, view):
        if view.question:
            return Move.choose(*view.question.options[: view.question.min])
        if not view.me.turns:
            self.games.append((view.seat, view.kingdom))
        return Move.end_turn()


def test_a_seed_gives_one_result_with_any_number_of_jobs():
    kinds = [BOTS["random"], WITCH, BOTS["normal"]]
    alone, shared, other = (simulate(kinds, 30, seed=seed, jobs=jobs) for seed, jobs in (("a", 1), ("a", 3), ("b", 1)))
    assert alone.players == shared.players != other.players


@pytest.mark.parametrize(("fixed", "seats"), [(False, [0, 1, 2, 0]), (True, [0, 0, 0, 0])])
def test_seats_rotate_unless_fixed(fixed, seats):
    onlooker = Onlooker()
    report = simulate([onlooker.kind, WITCH, WITCH], 4, seed="s", fixed_seats=fixed)
    assert [seat for seat, _ in onlooker.games] == seats
    assert report.players[0].wins == 0


def test_each_game_draws_what_the_kingdom_leaves_open():
    onlooker = Onlooker()
    simulate([onlooker.kind, WITCH], 5, seed="s", kingdom=["Spy"], rules=Rules(edition=2))
    kingdoms = {kingdom for _, kingdom in onlooker.games}
    assert len(kingdoms) == 5
    assert all({"spy", "witch"} <= set(kingdom) for kingdom in kingdoms)


def test_the_sets_fill_the_kingdom():
    onlooker = Onlooker()
    simulate([onlooker.kind, WITCH], 3, seed="s", sets=["Seaside", "intrigue"])
    drawn = {card for _, kingdom in onlooker.games for card in kingdom} - {"witch"}
    assert {CARDS[card].set for card in drawn} == {"seaside", "intrigue"}


def test_a_full_kingdom_without_a_bots_cards_is_refused():
    with pytest.raises(InvalidInput, match="witch"):
        simulate([WITCH, WITCH], 1, seed="s", kingdom=PRESETS["first_game"].kingdom)


def test_wilson_interval():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_bots_exception_names_the_seed_of_its_game():
    class SecondSeatFails(Onlooker):
        def decide(self, view):
            return Move.buy("colony") if view.seat else super().decide(view)

    with pytest.raises(IllegalMove) as refusal:
        simulate([SecondSeatFails().kind, WITCH], 5, seed="s")
    assert refusal.value.__notes__[-1] == "The game's seed is 's/1'."
