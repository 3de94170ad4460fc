import json
from collections import Counter
from functools import partial

import pytest

import engine
from games import tasks
from games.models import Game, MatchGame, Player, Tournament
from games.services import admin_actions
from games.services.play import halting
from games.services.tournaments import dealing, progress
from tests.support.api import ME, NORMAL, ok, problem
from tests.support.races import at_once
from tests.support.tournaments import League, act, make, names


def test_a_round_robin_from_start_to_finish(league, boss, ada, bob, eve):
    cup = league([ada, bob, eve], game={"rated": True, "time_bank": 60, "sets": ["Seaside"]})
    first_round = cup.games()
    assert [names(game) for game in first_round] == [["bob", "eve"], ["eve", "bob"]]
    assert {(game["rated"], game["time_bank"], game["tournament"]["round"]) for game in first_round} == {(True, 60, 1)}
    coming = cup.read(ada)["next_match"]
    assert (coming["round"], coming["second"], coming["games"]) == (1, None, [])
    assert [game["game"] for game in cup.read(bob)["next_match"]["games"]] == [game["id"] for game in first_round]

    eve.resign(first_round[0])
    cup.queue.drain()
    assert (cup.read()["round"], cup.table("played", "points")[0]) == (1, ("bob", 1, 1))
    cup.play_out()
    assert (cup.read()["status"], cup.read()["round"], cup.read(ada)["next_match"]) == ("finished", 3, None)
    assert cup.table("rank", "played", "wins", "losses", "points") == [
        ("ada", 1, 4, 4, 0, 4), ("bob", 2, 4, 2, 2, 2), ("eve", 3, 4, 0, 4, 0),
    ]  # fmt: skip
    news = ["tournament_started", *["tournament_round"] * 3, "tournament_finished"]
    assert (boss.notices(), boss.read("/games")["results"]) == (news, [])
    assert [notice for notice in ada.notices() if notice.startswith("tournament")] == ["tournament_invited", *news]
    records = [json.loads(line) for line in b"".join(boss.get(f"{cup.path}/records").streaming_content).splitlines()]
    assert [record["id"] for record in records] == [game["id"] for game in cup.games()]
    engine.verify(records[0])
    assert not Game.objects.exclude(due_at=None).exists()
    assert Tournament.objects.get().due_at is None

    rematch = ok(bob.act(first_round[0], "rematch"))
    assert (rematch["tournament"], rematch["rematch_of"], rematch["rated"]) == (None, first_round[0]["id"], True)


@pytest.mark.parametrize("same", [True, False])
def test_game_n_of_a_round_has_one_kingdom_and_shuffles_of_its_own(league, five, same):
    cup = league(five[:4], same_kingdoms=same, game={"sets": ["base", "prosperity"]})
    cup.play_round()
    games = cup.games()
    setups = [json.dumps([game["kingdom"], game["rules"]]) for game in games]
    assert (setups[0] == setups[2], len(set(setups))) == ((True, 4) if same else (False, 8))
    assert len({game["seed_hash"] for game in games}) == 8


def test_bots_play_by_themselves_and_unrated_with_the_cards_that_they_need(queue, ada):
    bots = [{"kind": "bot", "name": name} for name in ("double_witch", "smithy_money")]
    cup = make(ada, ME, NORMAL, *bots, format="knockout", games_per_match=1, game={"rated": True})
    path = f"/tournaments/{cup['id']}"
    ok(act(ada, cup, "start"))
    ok(act(ada, cup, "leave"))
    queue.drain()
    games = ada.read_all(f"{path}/games")
    assert ada.read(path)["status"] == "finished"
    assert all({"witch", "smithy"} <= set(game["kingdom"]) and not game["rated"] for game in games)


def test_swiss_gives_a_bye_the_points_of_a_match_and_no_more_rounds_than_can_be_paired(league, five):
    cup = league(five, format="swiss", rounds=9)
    assert (cup.read()["rounds"], cup.table("played", "points")[0][1:]) == (5, (0, 2))
    cup.play_out()
    assert cup.table("played", "points") == [("ada", 8, 10), ("bob", 8, 8), ("cat", 8, 6), ("dan", 8, 4), ("eve", 8, 2)]


def test_a_level_knockout_match_goes_on_until_it_is_decided(league, five):
    cup = league(five, format="knockout")
    cup.play_round(loser_of=lambda names: names[1])
    assert (cup.read()["round"], [len(match["games"]) for match in cup.matches()]) == (1, [0, 3, 3])
    cup.play_out()
    assert cup.table("rank") == [("ada", 1), ("bob", 2), ("cat", 3), ("dan", 4), ("eve", 4)]
    assert [match["first"]["name"] for match in cup.matches() if not match["second"]] == ["ada", "bob"]


def test_a_shared_win_is_half_a_point(league, ada, bob):
    cup = league([ada, bob], games_per_match=1)
    ada.resign(*cup.games())
    cup.queue.run_next()
    Game.objects.update(result={"end": "piles", "seats": [{"seat": seat, "rank": 1} for seat in (0, 1)]})
    cup.queue.drain()
    assert cup.table("rank", "draws", "points") == [("ada", 1, 1, 0.5), ("bob", 1, 1, 0.5)]


def played_out(league, people, wins):
    """A round robin with these results, each given as a winner and a loser."""
    losers = {frozenset(pair.split()): pair.split()[1] for pair in wins.split(", ")}
    cup = league(people, games_per_match=1)
    cup.play_out(loser_of=lambda names: losers[frozenset(names)])
    return cup.table("rank", "points", "sonneborn_berger")


def test_level_standings_go_by_the_games_between_those_entrants(league, five):
    table = played_out(league, five[:4], "bob ada, ada cat, ada dan, cat bob, bob dan, dan cat")
    assert table == [("bob", 1, 2, 3), ("ada", 2, 2, 2), ("dan", 3, 1, 1), ("cat", 4, 1, 2)]


def test_sonneborn_berger_decides_if_those_games_do_not(league, five):
    in_a_circle = "ada eve, eve cat, cat ada"
    table = played_out(league, five, f"{in_a_circle}, ada bob, dan ada, bob cat, bob dan, bob eve, cat dan, eve dan")
    assert table == [("bob", 1, 3, 5), ("ada", 2, 2, 5), ("cat", 3, 2, 3), ("eve", 3, 2, 3), ("dan", 5, 1, 2)]


def leave(cup, person):
    ok(act(person, cup.made, "leave"))


def be_suspended(cup, person):
    admin_actions.suspend(person.player)


def be_deleted(cup, person):
    person.request("DELETE", "/me")


@pytest.mark.parametrize("go", [leave, be_suspended, be_deleted])
@pytest.mark.parametrize("options", [{}, {"format": "knockout"}, {"format": "swiss", "rounds": 3}])
def test_who_goes_forfeits_what_is_left_even_in_a_halted_game(league, five, go, options):
    cup = league(five[:4], **options)
    own = [game for game in cup.games() if "ada" in names(game)]
    halting.halt(own[0]["id"], RuntimeError())
    go(cup, five[0])
    cup.queue.drain()
    cup.play_out()
    over = cup.read()
    [line] = [line for line in over["standings"] if line["entrant"] == 1]
    assert (over["status"], over["entrants"][0]["state"], over["standings"][0]["name"]) == ("finished", "left", "bob")
    assert (line["points"], line["losses"]) == (0, 2 if options else 6)
    assert {game["status"] for game in cup.games()} == {"finished", "cancelled"}


def test_no_game_is_dealt_to_an_account_whose_closing_was_cut_short(league, ada, bob, eve):
    cup = league([ada, bob, eve])
    Player.objects.filter(username="ada").update(is_active=False)
    cup.play_out()
    assert (cup.read()["status"], len(cup.games()), cup.table("losses")[-1]) == ("finished", 2, ("ada", 4))


@pytest.mark.parametrize("options", [{}, {"format": "knockout"}, {"format": "swiss", "rounds": 3}])
def test_it_ends_when_everyone_has_left_including_the_organiser(league, boss, five, anyone, options):
    cup = league(five, public=True, **options)
    be_deleted(cup, boss)
    for person in five:
        leave(cup, person)
    cup.queue.drain()
    assert (cup.read(anyone)["status"], cup.read(anyone)["organiser"]) == ("finished", "[deleted]")


def test_a_halted_game_holds_up_its_round_until_it_is_voided(league, boss, ada, bob, eve):
    cup = league([ada, bob, eve])
    halted = cup.games()[0]
    halting.halt(halted["id"], RuntimeError())
    cup.play_round()
    assert cup.read()["round"] == 1
    assert [ok(boss.act(halted, "void"))["status"] for _ in range(2)] == ["cancelled"] * 2
    cup.queue.drain()
    [anew] = cup.games("active")
    assert (names(anew), anew["kingdom"], anew["tournament"]) == (
        names(halted),
        halted["kingdom"],
        halted["tournament"],
    )
    assert anew["seed_hash"] != halted["seed_hash"]
    assert [event["type"] for event in bob.events(halted)[-2:]] == ["void", "cancel"]
    cup.play_out()
    assert cup.table("played") == [("ada", 4), ("bob", 4), ("eve", 4)]


def test_the_organiser_extends_and_forfeits_and_sees_only_what_a_watcher_sees(league, boss, ada, bob, eve, sign_in):
    cup = league([ada, bob, eve])
    game = cup.games()[0]
    assert boss.game(game) == ada.game(game)
    assert ([seat["hand"] for seat in boss.game(game)["board"]["seats"]], boss.game(game)["seed"]) == ([None] * 2, None)
    assert problem(sign_in("dan").get(f"/games/{game['id']}")) == (404, "not_found")
    assert problem(boss.get(f"/games/{game['id']}/position")) == (409, "wrong_status")
    assert problem(boss.act(game, "cancel")) == (403, "forbidden")
    for other in (ada, eve):
        assert problem(other.act(game, "forfeit", seat=0)) == problem(other.act(game, "void")) == (403, "forbidden")

    ok(boss.act(game, "extend", seconds=86400))
    assert [ok(boss.act(game, "forfeit", seat=0))["seats"][0]["state"] for _ in range(2)] == ["resigned"] * 2
    assert problem(boss.act(game, "forfeit", seat=1)) == problem(boss.act(game, "void")) == (409, "wrong_status")
    cup.queue.drain()
    assert [event["text"] for event in eve.events(game)[-4:-2]] == [
        "bob is given 1 day more by the organiser.",
        "bob forfeits the game, by the organiser's ruling.",
    ]
    engine.verify(boss.read(f"/games/{game['id']}/record"))
    assert cup.table("points")[0] == ("eve", 1)


def test_an_organiser_does_not_rule_on_a_game_of_its_own(queue, ada, bob):
    game = League(queue, ada, [ada, bob]).games()[0]
    tries = [ada.act(game, "forfeit", seat=1), ada.act(game, "void"), ada.act(game, "extend", seconds=60)]
    assert (names(game)[0], {problem(answer) for answer in tries}) == ("ada", {(403, "forbidden")})


def test_cancelling_stops_the_running_games_and_keeps_the_results(league, boss, ada, bob, eve):
    cup = league([ada, bob, eve])
    eve.resign(cup.games()[0])
    assert [ok(act(boss, cup.made, "cancel"))["status"] for _ in range(2)] == ["cancelled"] * 2
    cup.queue.drain()
    assert ([game["status"] for game in cup.games()], cup.table("points")[0]) == (["finished", "cancelled"], ("bob", 1))
    assert problem(act(boss, cup.made, "start")) == problem(act(ada, cup.made, "leave")) == (409, "wrong_status")
    assert ada.notices().count("tournament_cancelled") == 1


def assert_whole(cup):
    assert cup.read()["status"] == "finished"
    assert set(Counter(tuple(names(game)) for game in cup.games()).values()) == {1}
    assert cup.table("played", "points") == [("ada", 6, 6), ("bob", 6, 4), ("cat", 6, 2), ("dan", 6, 0)]
    assert cup.organiser.notices() == ["tournament_started", *["tournament_round"] * 3, "tournament_finished"]


def test_games_that_end_at_once_with_each_task_delivered_twice(league, five):
    cup = league(five[:4])
    for _ in range(3):
        at_once(*[partial(cup.people[max(names(game))].resign, game) for game in cup.games("active")])
        while messages := list(cup.queue.messages):
            cup.queue.messages.clear()
            at_once(*[partial(cup.queue.run, message) for message in messages * 2])
    assert_whole(cup)


def test_a_worker_that_dies_after_every_step_with_every_message_lost(league, five, monkeypatch):
    monkeypatch.setattr(progress, "SLICE_SECONDS", 0)
    monkeypatch.setattr(dealing, "GAMES_AT_ONCE", 3)
    cup = league(five[:4])
    for _ in range(30):
        for game in cup.games("active"):
            cup.people[max(names(game))].resign(game)
        cup.queue.messages.clear()
        cup.queue.sweep_after(60)
        for message in list(cup.queue.messages):
            cup.queue.run(message)
    assert_whole(cup)


def test_a_step_that_fails_is_taken_back_noted_and_tried_again(league, five, monkeypatch):
    cup = league(five[:4])
    with monkeypatch.context() as patch:
        patch.setattr("games.services.lobby.creation.save_and_start_if_full", lambda game, events: 1 / 0)
        cup.play_round()
    assert (len(cup.games()), Tournament.objects.get().fault) == (4, "ZeroDivisionError: division by zero")
    tasks.sweep()
    cup.queue.drain()
    cup.play_out()
    assert_whole(cup)
    assert (Tournament.objects.get().fault, MatchGame.objects.filter(game=None).count()) == ("", 0)


def test_mail_tells_of_the_invitation_each_round_and_the_end(queue, office, subscribed, ada, bob, eve):
    cup = make(ada, ME, {"kind": "player", "name": "bob"}, name="Tom & <Jerry>\r\nBcc: x", public=True)
    queue.drain()
    act(bob, cup, "join")
    act(eve, cup, "join")
    act(ada, cup, "start")
    for person in (ada, eve):
        act(person, cup, "leave")
    queue.drain()
    mails = [mail for mail in office.take() if "tournament" in mail["Subject"]]
    assert [mail["Subject"].removesuffix(": Tom & <Jerry> Bcc: x") for mail in mails] == [
        "ada invites you to a Dominion tournament",
        "A Dominion tournament has started",
        "Round 2 of a Dominion tournament",
        "Round 3 of a Dominion tournament",
        "A Dominion tournament is over",
    ]
    assert all(f"/#/tournaments/{cup['id']}" in mail.get_content() for mail in mails)
