"""Each kind of decision is answered where its cards are, by buttons that say what they do."""

import re

import pytest
from playwright.sync_api import expect

from games.api.serializers.choices import DECISION_KINDS
from tests.support.api import ME
from tests.web.table.games import COPPERS, deal, moves_of, position_of

pytestmark = pytest.mark.needs("chromium", "axe-core")


def test_every_kind_of_decision_from_all_four_sets(laptop, ada):
    actions = ["secret_passage", "wishing_well", "ambassador", "masquerade", "counting_house", "throne_room", "pawn"]
    lasting = ["embargo", "haven", "tide_pools", "outpost"]
    mine = {
        "hand": [*actions, *lasting, "courtyard", "anvil", "watchtower", "platinum", "estate", "duchy"],
        "deck": ["gold"] * 8 + ["silver"] * 12,
        "discard": ["copper"],
    }
    game = deal(ada, mine, ["curse"], kingdom=["village"], turn={"actions": 12})
    laptop.sit_at(game)
    kinds = set()

    def choose(place, card, button=None):
        """Press a card that the question offers in that place, or with the place `None` only the button."""
        expect(laptop.page.locator(".my-move")).to_be_visible()
        kinds.add(ada.game(game)["decision"]["kind"])
        if place:
            laptop.press(laptop.card(place, card).and_(laptop.page.locator(".marked")).first)
        laptop.answer(button) if button else laptop.settle()

    laptop.play("secret_passage")
    choose(".hand", "platinum")
    laptop.page.get_by_role("slider").press("ArrowRight")
    choose(None, None, "Put it under 1 card")
    laptop.play("wishing_well")
    choose(".tray", "gold")
    laptop.sees("reveals Platinum")
    laptop.play("ambassador")
    choose(".hand", "estate")
    choose(".hand", "estate")
    laptop.play("masquerade")
    choose(".hand", "duchy")
    choose(".hand", "curse", "Trash Curse")
    laptop.play("counting_house")
    choose(None, None, "Take")
    laptop.play("throne_room")
    choose(".hand", "pawn")
    for _ in range(2):
        laptop.press("+1 Buy")
        laptop.press("+1 coin")
        choose(None, None, "Take these 2")
    laptop.play("courtyard")
    choose(".hand", "copper")
    laptop.play("embargo")
    choose(".supply", "village")
    laptop.play("haven")
    choose(".hand", "platinum")
    laptop.play("tide_pools")
    laptop.play("outpost")

    laptop.play("anvil")
    laptop.go_ahead()
    choose(".hand", "copper")
    choose(".supply", "silver")
    laptop.sees("You gained Silver. Do you react?")
    choose(".hand", "watchtower")
    choose(None, None, "Trash it")
    laptop.press("End turn")
    laptop.go_ahead()

    expect(laptop.page.locator(".counters")).to_contain_text("ada, extra turn")
    expect(laptop.page.get_by_role("heading", name="Extra turn · ada")).to_be_visible()
    kinds.add(ada.game(game)["decision"]["kind"])
    laptop.press(laptop.page.locator(".choice", has_text="Haven"))
    laptop.settle()
    assert laptop.card(".hand", "platinum").count() == 1
    assert kinds == set(DECISION_KINDS) - {"turn"}
    assert sorted(ada.game(game)["board"]["trash"]) == ["curse", "embargo", "silver"]


def test_cards_outside_the_hand_lie_on_the_tray_even_if_the_hand_has_the_same(phone, ada):
    mine = {"hand": ["harbinger", "moat", "gold"], "deck": ["estate", "smithy"], "discard": ["gold", "moat"]}
    game = deal(ada, mine, turn={"actions": 2})
    phone.sit_at(game)
    phone.play("harbinger")
    assert (phone.legal(".tray"), phone.legal(".hand")) == (["moat", "gold"], [])
    phone.pick("gold")
    phone.inspect("tray")
    phone.answer("Put Gold onto deck")
    assert position_of(ada, game)["deck"] == ["gold", "smithy"]


def test_a_gain_is_from_the_supply_unless_its_card_takes_from_the_trash(laptop, ada):
    seats = [{"hand": ["mine", "lurker", "copper"]}, {}]
    position = {"seats": seats, "trash": ["copper", "silver", "smithy", "moat"], "turn": {"actions": 2}}
    laptop.sit_at(ada.create(ME, ME, preset="first_game", position=position))
    laptop.play("mine")
    assert laptop.legal(".supply") == ["copper", "silver"]
    laptop.pick("silver")
    laptop.settle()
    laptop.play("lurker")
    laptop.answer("Gain an Action from the trash")
    assert (laptop.legal(".tray"), laptop.legal(".supply")) == (["moat", "smithy"], [])


def test_library_asks_keep_or_set_aside_and_a_double_click_answers_once(laptop, ada):
    game = deal(ada, {"hand": ["library"], "deck": ["smithy", "moat", "village", *COPPERS]})
    laptop.sit_at(game)
    laptop.play("library")
    expect(laptop.page.locator(".prompt")).to_have_text("Library: set it aside, or keep it.")
    expect(laptop.page.locator(".play-area")).not_to_contain_text("Set aside")
    laptop.press(laptop.card(".tray", "smithy"))
    laptop.double_press("Keep")
    assert moves_of(ada, game) == ["play", "choose"]
    laptop.answer("Set aside")
    laptop.answer("Keep")
    cards = position_of(ada, game)
    assert (cards["discard"], set(cards["hand"])) == (["moat"], {"copper", "smithy", "village"})


def test_picks_survive_a_reload(laptop, ada):
    game = deal(ada, ["cellar", "estate", "estate", "estate", "gold"])
    laptop.sit_at(game)
    laptop.play("cellar")
    laptop.pick("estate", "estate")
    laptop.page.reload()
    expect(laptop.page.locator(".hand [aria-pressed=true] .name")).to_have_text(["Estate", "Estate"])
    laptop.answer("Discard 2")
    assert position_of(ada, game)["discard"] == ["estate", "estate"]


def test_an_attack_is_answered_in_the_hand_in_order(laptop, ada):
    game = deal(ada, ["ghost_ship"], ["copper", "silver", "gold", "estate", "duchy"], rival=ME)
    laptop.sit_at(ada.move(game, type="play", card="ghost_ship"))
    laptop.pick("gold")
    expect(laptop.page.locator(".bar .primary")).to_be_disabled()
    laptop.pick("estate")
    expect(laptop.page.locator("[aria-pressed=true] .mark")).to_have_text(["Top", "2nd"])
    laptop.answer("Put 2 onto deck")
    assert position_of(ada, game, seat=1)["deck"][:2] == ["gold", "estate"]


def test_by_keyboard_alone_with_an_order_and_an_option(laptop, ada):
    mine = {"hand": ["sentry", "chancellor", "gold"], "deck": ["estate", "gold", "silver", "duchy"]}
    game = deal(ada, mine, rival=ME, turn={"buys": 2})
    laptop.sit_at(game)

    def enter(*targets):
        for target in targets:
            target = laptop.button(target) if isinstance(target, str) else target
            # The hand and the buttons are a few steps on from the prompt, and the supply some steps back.
            is_ahead = target.evaluate(
                "it => Boolean(document.activeElement.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_FOLLOWING)"
            )
            for _ in range(30):
                if target.evaluate("it => it === document.activeElement"):
                    break
                laptop.page.keyboard.press("Tab" if is_ahead else "Shift+Tab")
            expect(target).to_be_focused()
            laptop.page.keyboard.press("Enter")
            laptop.settle()

    enter(laptop.card(".hand", "sentry"), "Don't trash", "Don't discard", "Move Silver up")
    laptop.inspect("ordering")
    enter("Put back in this order")
    assert position_of(ada, game)["deck"] == ["silver", "gold", "duchy"]
    discard_deck = laptop.page.get_by_role("button", name=re.compile("discard.* deck", re.IGNORECASE))
    enter(laptop.card(".hand", "chancellor"), discard_deck, "Play all Treasures", laptop.card(".supply", "market"))
    assert position_of(ada, game)["discard"] == ["duchy", "gold", "silver", "market"]


def test_an_order_can_be_dragged(laptop, ada):
    game = deal(ada, {"hand": ["patrol"], "deck": ["copper"] * 3 + ["copper", "gold", "silver", "smithy"]})
    laptop.sit_at(game)
    laptop.play("patrol")
    laptop.card(".tray", "smithy").drag_to(laptop.card(".tray", "copper"))
    laptop.answer("Put back in this order")
    assert position_of(ada, game)["deck"] == ["smithy", "copper", "gold", "silver"]
