"""Making a tournament, entering it and following it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.pages import (
    MARKUP,
    PHONE_SCREEN,
    Tournament,
    confirm,
    does_not_see,
    inspect_layout,
    keys_sent_to,
    panel,
    reopen,
)
from tests.support.processes import until

pytestmark = pytest.mark.needs("chromium", "axe-core")

WIDEST_NAME = "W" * 27
SCREENS = [pytest.param(PHONE_SCREEN, id="phone"), pytest.param(DESKTOP["viewport"], id="desktop")]


def pick(visitor, label, option):
    visitor.page.get_by_label(label, exact=True).select_option(option)


def test_the_form_shows_errors_at_their_fields_and_makes_one_tournament(browse, account, ada, bob):
    robot, eve = account("robot"), account("eve")
    robot.call("/me", {"bot": True}, "PATCH")
    eve.call(f"/me/blocks/{ada.name}", {}, "PUT")
    visitor = browse(ada, "/tournaments")
    visitor.follow("New tournament")
    name, players = (visitor.page.get_by_label(label, exact=True) for label in ("Name", "Players to invite"))

    name.fill("  ")
    visitor.press("Create the tournament")
    expect(name).to_have_accessible_description("The name is missing.")
    name.fill(MARKUP)
    for typed, error in [("nobody-at-all", "no player called nobody-at-all"), (eve.name, "takes no invitations")]:
        players.fill(f"{bob.name}\n{typed}")
        visitor.press("Create the tournament")
        expect(players).to_have_accessible_description(re.compile(error))
        expect(players).to_be_focused()

    players.fill(f"@{bob.name},\t{ada.name.upper()}\n{bob.name}\n")
    for bot in ("bot:easy", "bot:easy", f"player:{robot.name}"):
        pick(visitor, "Bot", bot)
        visitor.press("Add the bot")
    visitor.sees("5 entrants so far")
    pick(visitor, "Format", "Swiss")
    visitor.fill("Rounds", "3")
    pick(visitor, "Games per match", "4")
    pick(visitor, "Time bank", "7 days")
    visitor.page.get_by_label("Rated").check()
    visitor.page.get_by_label("Seaside").check()
    visitor.inspect("new-tournament")
    keys = keys_sent_to(visitor, "/tournaments")
    visitor.press("Create the tournament")

    expect(visitor.page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    names = [bob.name, ada.name, f"{robot.name} bot", "easy #4 bot", "easy #5 bot"]
    expect(panel(visitor, "Entrants").locator(".entrant")).to_have_text(names)
    (made,) = ada.call("/tournaments")["results"]
    assert keys == [keys[0]] * 2
    assert (made["format"], made["rounds"], made["games_per_match"], made["public"]) == ("swiss", 3, 4, False)
    assert (made["game"]["sets"], made["game"]["rated"], made["game"]["time_bank"]) == (
        ["base", "seaside"],
        True,
        7 * 86400,
    )


def test_a_newcomer_joins_by_the_link_and_the_start_says_who_is_left_out(browse, ada, bob):
    cup = Tournament(ada, ada, bob)
    visitor = browse(ada, cup.path)
    link = visitor.page.get_by_label("Link to the tournament").input_value()
    expect(visitor.button("Start the tournament")).to_have_count(0)

    browse(None, cup.path).sees("Sign in to see this tournament")
    visitor.page.goto(link)
    visitor.sign_up(f"new-{ada.name}")
    visitor.press("Join")
    visitor.sees("You are in.")

    browse(ada, cup.path).press("Start the tournament")
    visitor.sees(f"{bob.name} has not accepted, and will be left out.")
    confirm(visitor, "Start")
    expect(panel(visitor, "Your next match")).to_contain_text(f"you play new-{ada.name}")
    visitor.press("Cancel the tournament")
    confirm(visitor, "Go back")
    assert cup.read()["status"] == "running"
    visitor.press("Cancel the tournament")
    confirm(visitor, "Cancel it")
    visitor.sees("This tournament was cancelled.")


def test_invitations_and_news_reach_the_start_page(browse, ada, bob):
    visitor = browse(bob)
    visitor.sees("No game is running.")
    declined = Tournament(ada, ada, bob, name="Spring")
    visitor.press("Decline")
    does_not_see(visitor, "Spring")
    assert [entrant["name"] for entrant in declined.read()["entrants"]] == [ada.name]

    accepted = Tournament(ada, ada, bob, name=MARKUP)
    visitor.press("Accept")
    visitor.sees("You are in.")
    visitor.open("/")
    accepted.start()
    for place in (panel(visitor, "News"), panel(visitor, "My games"), panel(visitor, "My tournaments")):
        expect(place.get_by_role("link", name=MARKUP)).to_have_attribute("href", f"#{accepted.path}")
    expect(visitor.page.locator("a[href*='00000000-'], img")).to_have_count(0)


def test_a_round_robin_is_followed_to_its_end(browse, account, ada, bob):
    eve = account("eve")
    league = Tournament(ada, bob, eve, ada, games_per_match=2).start()
    visitor = browse(eve, league.path)
    next_match = panel(visitor, "Your next match")
    expect(next_match).to_contain_text(f"Round 1: you play {ada.name}")
    for state in ("Your move", f"Waiting for {ada.name}"):
        expect(next_match.get_by_role("link", name=state)).to_have_count(1)
    expect(visitor.page).to_have_title(re.compile("^Your move"))

    league.play_round()
    expect(next_match).to_contain_text(f"Round 2: you play {bob.name}")
    visitor.inspect("round-robin")
    visitor.press("Leave the tournament")
    confirm(visitor, "Leave")
    visitor.sees("You have left this tournament.")
    until(lambda: league.read()["round"] == 3, "the last round")
    league.play_round()

    browse(None, f"{league.path}?invite={league.invite_code}").sees(f"{bob.name} wins")
    rows = panel(visitor, "Cross table").locator("tbody tr")
    expect(rows.locator("th .entrant")).to_have_text([bob.name, f"{eve.name} left", ada.name])
    expect(rows.nth(1).locator("[data-score], b")).to_have_text(["0", "0", "1", "1", "2"])
    expect(rows.get_by_role("link")).to_have_count(0)
    with visitor.page.expect_download() as download:
        visitor.press("Download the records")
    assert len([json.loads(line) for line in download.value.path().read_text().splitlines()]) == 6

    browse(bob, league.path)
    visitor.press(rows.get_by_role("link", name=f"game 2: {eve.name} won").first)
    visitor.sees(f"{eve.name} wins")
    visitor.follow("Cup · round 1")
    visitor.sees("You win")


def test_a_bracket_with_byes_in_two_rounds(browse, account, ada):
    people = [account("seed") for _ in range(5)]
    cup = Tournament(ada, *people, format="knockout", public=True).start()
    cup.play_round()
    cup.play_round()
    visitor = browse(None, cup.path)
    columns = visitor.page.locator(".bracket > div")
    expect(columns.get_by_role("heading")).to_have_text(["Quarter-finals", "Semi-finals", "Final"])
    for place, (matches, byes) in enumerate([(3, 1), (2, 1), (1, 0)]):
        expect(columns.nth(place).locator(".match")).to_have_count(matches)
        expect(columns.nth(place).get_by_text("has a bye")).to_have_count(byes)
    for seed in people[:2]:
        feeder, fed = (columns.nth(place).locator("li", has_text=seed.name).bounding_box() for place in (0, 1))
        assert fed["y"] < feeder["y"] + feeder["height"] / 2 < fed["y"] + fed["height"]
    visitor.inspect("knockout")
    visitor.follow("being played")
    visitor.sees("You are watching.")


@pytest.mark.slow
def test_the_page_follows_without_an_inbox_and_reads_only_the_rounds_that_can_change(browse, account, ada):
    swiss = Tournament(ada, *(account("seed") for _ in range(4)), format="swiss", rounds=3, public=True).start()
    swiss.play_round()
    visitor = browse(None, "/nowhere")
    asked = []
    visitor.page.route("**/matches?*", lambda route: (asked.append(route.request.url[-7:]), route.continue_()))
    visitor.open(swiss.path)
    visitor.sees("Round 2 of 3")
    swiss.play_round()
    swiss.play_round()
    visitor.sees("Finished")
    assert set(asked) == {"round=2", "round=3"}
    pick(visitor, "Show", "Round 1")
    expect(panel(visitor, "Pairings").get_by_role("link", name="won")).to_have_count(2)
    assert asked[-1] == "round=1"


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
def test_every_page_of_tournaments_fits(browse, account, screen):
    people = [account(name) for name in (WIDEST_NAME, "ada", "bob", "robot", "eve", "marguerite", "li", "tomasz")]
    organiser, guest = people[0], account("guest")
    people[3].call("/me", {"bot": True}, "PATCH")
    game = {"seconds_to_move": 86400, "time_bank": 3 * 86400, "rated": True}
    league = Tournament(organiser, *people, name="Winter league", games_per_match=2, game=game).start()
    swiss = Tournament(organiser, *people[:7], name="W" * 100, format="swiss", rounds=3, games_per_match=8).start()
    cup = Tournament(organiser, *people, name=MARKUP, format="knockout", public=True, games_per_match=2).start()
    for tournament in (league, league, cup):
        tournament.play_round()
    people[-1].call(f"{league.path}/leave", {})
    planned = Tournament(guest, *people, bots=["easy", "easy"], name="Spring open", public=True)

    until(lambda: league.read()["standings"][-1]["played"] == 6, "the leaver's games to be counted")
    others_game = next(game for game in league.running_games() if game["my_seat"] is None)
    own_game = next(game for game in league.running_games() if game["waiting_on"] == [game["my_seat"]])

    visitor = browse(organiser, screen=screen)
    for name, path, last_to_load in [
        ("start-with-tournaments", "/", "Block"),
        ("tournaments", "/tournaments", "Block"),
        ("tournament-form", "/tournaments/new", "1 entrant so far"),
        ("invitation", planned.path, "Block"),
        ("league", league.path, "Cross table"),
        ("swiss", swiss.path, "Pairings"),
        ("cup", cup.path, "Bracket"),
        ("bots", "/bots", people[3].name),
        ("bot-profile", f"/players/{people[3].name}", "Block"),
        ("tournament-table", f"/games/{others_game['id']}", "Winter league"),
    ]:
        visitor.open(path)
        visitor.sees(last_to_load)
        inspect_layout(visitor, name)
        expect(visitor.page.locator("img")).to_have_count(0)
    visitor.press("Options")
    inspect_layout(visitor, "tournament-options")
    visitor.sit_at(own_game)
    inspect_layout(visitor, "tournament-seat")
    browse(None, planned.path, screen).sees("Create an account")
    inspect_layout(visitor, "tournament-signed-out")


@pytest.mark.slow
def test_256_entrants(browse, account, ada):
    people = [account("entrant") for _ in range(256)]
    cup = Tournament(ada, *people, format="knockout").start()
    until(lambda: len(cup.running_games()) == 128, "the first round's games")
    visitor = browse(people[-1], cup.path)
    standings = panel(visitor, "Standings").locator("tbody tr")
    expect(standings).to_have_count(17)
    expect(standings.last).to_contain_text(people[-1].name)
    expect(visitor.page.locator(".bracket .match")).to_have_count(255)
    visitor.photograph("knockout-of-256")
    visitor.press("Show all 256 entrants")
    expect(standings).to_have_count(256)

    cup.play_round()
    visitor.sees("You have been knocked out.")
    expect(visitor.page.locator(".bracket .match")).to_have_count(127)
    browse(ada, cup.path, PHONE_SCREEN).sees("Show all 64 games")
    inspect_layout(visitor, "knockout-of-256")
    reopen(visitor, "/")
    visitor.sees("No game is running.")
