import pytest
from playwright.sync_api import expect

from engine import CARDS, PRESETS
from tests.support.pages import does_not_see, shown_game

pytestmark = pytest.mark.needs("chromium")


def pick(visitor, label, option):
    visitor.page.get_by_label(label, exact=True).select_option(option)


def box(visitor, label):
    return visitor.page.get_by_role("checkbox", name=label)


def test_presets_follow_the_sets_and_the_choice_is_remembered(browse, ada):
    visitor = browse(ada, "/new")
    expect(visitor.page.get_by_label("Edition")).to_have_value("2")
    groups = visitor.page.get_by_label("Kingdom").locator("optgroup")
    expect(groups).to_have_count(1)
    box(visitor, "Seaside").check()
    expect(groups).to_have_count(3)
    assert [group.get_attribute("label") for group in groups.all()] == ["Base", "Seaside", "Base and Seaside"]
    pick(visitor, "Kingdom", "High Seas 2")
    pick(visitor, "Platinum and Colony", "Yes")
    pick(visitor, "Time for a turn", "1 hour")
    visitor.press("Create the game")
    first = shown_game(visitor, ada)
    assert first["kingdom"] == sorted(PRESETS["high_seas_2"].kingdom)
    assert (first["rules"]["edition"], first["rules"]["colonies"], first["seconds_to_move"]) == (2, True, 3600)

    visitor.open("/new")
    visitor.press("Create the game")
    second = shown_game(visitor, ada)
    assert second["id"] != first["id"]
    assert all(second[field] == first[field] for field in ("kingdom", "rules", "seconds_to_move", "seats"))

    visitor.page.evaluate('key => localStorage[key] = \'{"sets": ["gone"]}\'', f"dominion.new-game.{ada.name}")
    visitor.open("/new")
    visitor.sees("Ten cards will be drawn from Base.")


def test_cards_are_found_in_any_set_and_leave_with_their_set_or_edition(browse, ada):
    visitor = browse(ada, "/new")
    visitor.fill("Find a card", "  KINGS court")
    visitor.page.keyboard.press("Enter")
    visitor.sees("1 card found.")
    visitor.press(visitor.card("form", "kings_court"))
    visitor.fill("Find a card", "woodcutter")
    visitor.sees("Only in the other edition: Woodcutter.")
    visitor.fill("Find a card", "<no such card")
    visitor.sees("No card matches.")
    visitor.fill("Find a card", "")
    place = visitor.card("form", "mine").evaluate("card => card.offsetTop")
    for card in ("mine", "sentry", "moat"):
        visitor.press(visitor.card("form", card))
    assert visitor.card("form", "mine").evaluate("card => card.offsetTop") == place
    visitor.press("Remove Moat")
    chosen = visitor.page.locator(".chosen-cards li")
    expect(chosen).to_have_text(["King's Court", "Mine", "Sentry"])
    pick(visitor, "Edition", "First")
    expect(chosen).to_have_text(["King's Court", "Mine"])
    box(visitor, "Intrigue").check()
    box(visitor, "Base").uncheck()
    expect(chosen).to_have_text(["King's Court"])

    visitor.press("Create the game")
    drawn = set(shown_game(visitor, ada)["kingdom"]) - {"kings_court"}
    assert [CARDS[card].set for card in drawn] == ["intrigue"] * 9
    assert len(ada.call("/games")["results"]) == 1, "Enter in the search has made no game"


def test_rated_and_practice_are_unticked_when_they_cannot_hold(browse, ada):
    visitor = browse(ada, "/new")
    for label, ruling_out, allowing, why in [
        ("Opponent 2", "Bot: easy", "Nobody", "A game with a bot cannot be rated."),
        ("Time for a turn", "No clock", "1 day", "A game without a clock cannot be rated."),
    ]:
        box(visitor, "Rated").check()
        pick(visitor, label, ruling_out)
        expect(box(visitor, "Rated")).to_have_accessible_description(why)
        expect(box(visitor, "Rated")).not_to_be_checked()
        pick(visitor, label, allowing)
        does_not_see(visitor, why)
        expect(box(visitor, "Rated")).not_to_be_checked()

    pick(visitor, "Opponent 1", "Bot: normal")
    box(visitor, "Practice").check()
    pick(visitor, "Opponent 2", "A friend, by link")
    visitor.sees("Only a game against bots can be practice.")
    expect(box(visitor, "Practice")).not_to_be_checked()
    pick(visitor, "Opponent 2", "Nobody")
    box(visitor, "Practice").check()
    visitor.press("Create the game")
    game = shown_game(visitor, ada)
    assert (game["practice"], game["rated"]) == (True, False)


def test_a_refused_game_is_explained_in_a_players_words(browse, ada, account):
    friend = account("zacharias")
    visitor = browse(ada, "/new")
    pick(visitor, "Opponent 1", "A player, by name")
    for typed, told in [
        (f"{friend.name}x", f"There is no player called {friend.name}x. Did you mean {friend.name}?"),
        ("normal", "normal is a bot. Choose it from the list of opponents."),
        (ada.name, f"{ada.name} has a seat in this game already."),
        ("  ", "Type the user name of the player whom you invite."),
    ]:
        visitor.fill("User name of opponent 1", typed)
        visitor.press("Create the game")
        expect(visitor.page.locator(".error")).to_have_text(told)

    visitor.fill("User name of opponent 1", f" {friend.name.upper()} ")
    pick(visitor, "Opponent 2", "Bot: double witch")
    pick(visitor, "Kingdom", "First Game 2")
    visitor.press("Create the game")
    visitor.sees("A bot that you chose needs cards of its own in the kingdom.")
    pick(visitor, "Opponent 2", "Nobody")
    box(visitor, "Rated").check()
    visitor.press("Create the game")
    game = shown_game(visitor, ada)
    assert (game["rated"], game["seats"][1]["name"]) == (True, friend.name)
    visitor.press("Cancel the game")
    visitor.sees("This game was cancelled")
