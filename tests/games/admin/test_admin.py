import re
from copy import copy
from datetime import timedelta
from functools import partial

import pytest
from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

import engine
from engine.verification import verify
from games.models import Delivery, Game, Move, Player, Seat, Webhook
from games.services.notifications import inbox, mail, webhooks
from games.services.play import moves
from tests.support.admin import act, logged, staff, url
from tests.support.api import ME, NORMAL, PASSWORD, problem
from tests.support.factories import GameFactory
from tests.support.races import at_once
from tests.support.tables import start

MODELS = [Player, Game, Seat, Move]


@pytest.fixture
def played(ada):
    game = ada.practice({"hand": ["cellar", "adventurer", "estate"]}, {})
    return ada.move(ada.move(game, "play", card="cellar"), "choose", choice=["adventurer", "estate"])


@pytest.mark.parametrize("model", MODELS)
def test_lists_search_and_pages_open(admin_client, played, model):
    everything = admin_client.get(url(model)).context["cl"]
    assert everything.result_count == model.objects.count()
    assert everything.has_filters
    term = "ada" if model is Player else played["id"]
    assert admin_client.get(url(model), {"q": term}).context["cl"].result_count > 0
    assert admin_client.get(url(model), {"q": "nothing like it"}).context["cl"].result_count == 0
    assert admin_client.get(url(model, model.objects.last().pk, "change")).status_code == 200


@pytest.mark.parametrize("model", [Game, Seat, Move])
def test_games_and_their_history_are_read_only(admin_client, played, model):
    row = model.objects.first().pk
    for path in (url(model, "add"), url(model, row, "change"), url(model, row, "delete")):
        assert admin_client.post(path, {"post": "yes"}).status_code == 403


def test_secrets_open_only_when_the_game_is_over(admin_client, ada, played):
    def pages():
        paths = [url(Game, played["id"], "change"), f"{url(Move)}?game__id__exact={played['id']}"]
        return "".join(admin_client.get(path).text for path in paths)

    secrets = [Game.objects.get().seed, "adventurer"]
    assert [secret in pages() for secret in secrets] == [False, False]
    ada.resign(played)
    assert [secret in pages() for secret in secrets] == [True, True]


@pytest.mark.parametrize("lookup", ["seed__startswith=a", "snapshot__icontains=gold", "position__isnull=1"])
def test_secrets_cannot_be_probed_with_filters(admin_client, lookup):
    assert admin_client.get(f"{url(Game)}?{lookup}").status_code == 400
    assert admin_client.get(f"{url(Move)}?choice__icontains=gold").status_code == 400


def test_each_page_takes_the_same_queries_however_much_there_is(admin_client, admin_user, queue):
    lists = [
        reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist") for model in admin.site._registry
    ]
    counts = []
    for _ in range(2):
        for game in GameFactory.create_batch(3):
            webhooks.add(game.creator, "https://example.org")
            moves.make_move(game.id, game.creator, None, game.decision, engine.Move.end_turn())
            with transaction.atomic():
                inbox.notify(game, "your_move", [game.creator])
            mail.offer_reset(f"{game.creator.username}@example.org", "127.0.0.1")
            LogEntry.objects.log_actions(game.creator.id, [game], CHANGE, "Something.")
        Webhook.objects.update(failing_since=timezone.now())
        with CaptureQueriesContext(connection) as queries:
            assert {admin_client.get(page).status_code for page in ["/admin/", *lists]} == {200}
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_adding_a_player(admin_client, ada):
    def add(username):
        form = {"username": username, "password1": PASSWORD, "password2": PASSWORD, "usable_password": "true"}
        inline = {f"{rows}-{n}_FORMS": 0 for rows in ("tokens", "webhooks") for n in ("TOTAL", "INITIAL")}
        return admin_client.post(url(Player, "add"), form | inline).status_code

    assert [add("ADA"), add("a b"), add("Big-Money"), add("eve")] == [200, 200, 200, 302]
    assert Player.objects.get(username="eve").check_password(PASSWORD)


def test_the_overview_shows_what_is_stuck(admin_client, ada, queue, clock):
    stuck, _ = ada.create(NORMAL, ME), ada.create()
    webhooks.add(ada.player, "https://example.org")
    Webhook.objects.update(failing_since=timezone.now(), last_error="No answer.")
    clock.tick(seconds=100)
    page = admin_client.get("/admin/")
    assert page.context["statuses"]["active"] == 2
    assert [tuple(backlog) for backlog, _ in page.context["backlogs"] if backlog.waiting] == [
        ("bots", 1, 1, timedelta(seconds=100, microseconds=-1), 0)
    ]
    assert all(words in page.text for words in ("The sweep is not running", "No answer."))
    overdue = admin_client.get(re.search(r'href="(\S+overdue=bots)"', page.text)[1])
    assert [str(game) for game in overdue.context["cl"].result_list] == [stuck["id"]]

    webhooks.add(ada.player, "https://example.org/healthy")
    failing = admin_client.get(url(Webhook), {"failing": "yes"}).context["cl"].result_list
    assert [webhook.last_error for webhook in failing] == ["No answer."]

    Webhook.objects.all().delete()
    clock.sweep()
    page = admin_client.get("/admin/")
    assert (page.context["swept"], page.context["backlogs"][0][0].overdue) == (timezone.now(), 0)
    assert "The sweep is not running" not in page.text


def test_hidden_cards_need_their_permission_and_a_look_is_logged(ada):
    game = ada.practice({"hand": ["cellar", "estate"], "deck": ["gold"]}, {})
    game = ada.move(ada.move(game, "play", card="cellar"), "choose", choice=["estate"])
    page, reveal = url(Game, game["id"], "change"), url(Game, game["id"], "hidden-cards")
    helper, trusted = staff("view_game", "change_game"), staff("view_game", "see_hidden_cards")
    for client in (helper, trusted):
        assert "plays Cellar" in client.get(page).text
        assert not any(secret in client.get(page).text for secret in ("draws Gold", "<td>Gold</td>"))
    assert (helper.post(reveal).status_code, trusted.get(reveal).status_code, logged()) == (403, 405, [])
    assert all(secret in trusted.post(reveal).text for secret in ("draws Gold", "<td>Gold</td>"))
    assert logged() == ["Looked at the hidden cards."] * 2


def test_the_table_shows_tokens_and_effects_and_keeps_a_hidden_mat_hidden(ada):
    seat = {"hand": ["wharf"], "mats": {"native_village": ["gold"], "island": ["duchy"]}, "tokens": {"points": 2}}
    game = ada.move(ada.practice(seat, {}, pile_tokens={"embargo": {"silver": 1}}), "play", card="wharf")
    trusted = staff("view_game", "see_hidden_cards")
    page = trusted.get(url(Game, game["id"], "change")).text
    shown = ("Island: Duchy; Native Village: 1 card; Points: 2", "Silver (1 Embargo token)", "Wharf, for seat 0")
    assert all(text in page for text in shown)
    assert "Native Village: Gold" in trusted.post(url(Game, game["id"], "hidden-cards")).text


def test_who_may_only_view_cannot_act(ada):
    game = ada.create()
    staff("view_game").post(url(Game), {"action": "cancel", "_selected_action": game["id"], "confirmed": "yes"})
    assert (ada.game(game), logged()) == (game, [])


def test_an_action_that_asks_first_does_nothing_until_it_has_an_answer(admin_client, ada):
    game = ada.create(seconds_to_move=60)
    form = {"action": "extend", "_selected_action": game["id"]}
    for answer in ({}, {"confirmed": "yes", "hours": "-1"}, {"confirmed": "yes", "hours": "nan"}):
        assert "By how long?" in admin_client.post(url(Game), form | answer).text
    assert ada.game(game) == game


def test_extending_a_deadline(admin_client, ada, clock):
    game, no_clock = ada.create(seconds_to_move=60), ada.create()
    told = act(admin_client, Game, "extend", game["id"], no_clock["id"], hours=1)
    assert f"{no_clock['id']}: No clock is running." in told
    assert ada.game(game)["cursor"] > game["cursor"]
    clock.run(seconds=3659)
    assert (ada.game(game)["status"], ada.notices().count("deadline_near"), len(logged())) == ("active", 1, 1)
    clock.run(seconds=2)
    assert ada.game(game)["seats"][0]["state"] == "timed_out"


def test_extending_a_lobby(admin_client, ada):
    game = ada.create(ME, {"kind": "open"})
    act(admin_client, Game, "extend", game["id"], hours=1)
    assert ada.game(game)["expires_at"] > game["expires_at"]
    assert [event["text"] for event in ada.events(game)] == ["The lobby stays open for longer."]


def test_resigning_a_seat(admin_client, ada, bob, queue):
    game = start(ada, bob)
    act(admin_client, Seat, "resign", Seat.objects.get(number=1).id)
    queue.drain()
    assert [seat["rank"] for seat in ada.game(game)["result"]["seats"]] == [1, 2]
    record = ada.read(f"/games/{game['id']}/record")
    assert verify(record).result.end == "resignation"
    assert (record["moves"][0]["by"], logged()) == ("admin", ["Resigned seat 1 (bob)."])
    assert "Resigned seat 1 (bob)." in admin_client.get(url(Game, game["id"], "history")).text


def test_cancelling_a_running_game_keeps_its_secrets(admin_client, ada, bob, clock):
    game = start(ada, bob)
    act(admin_client, Game, "cancel", game["id"])
    clock.run(days=4)
    seen = bob.game(game)
    assert (seen["status"], seen["seed"], seen["board"]["seats"][0]["hand"]) == ("cancelled", None, None)
    assert problem(ada.try_move(game, "end_turn")) == (409, "wrong_status")
    assert (bob.notices()[-1], logged()) == ("game_cancelled", ["Cancelled."])


def test_resuming_touches_halted_games_only(admin_client, ada, queue):
    halted, over = ada.create(), ada.resign(ada.create())
    Game.objects.filter(id=halted["id"]).update(status="halted")
    act(admin_client, Game, "resume", halted["id"], over["id"])
    assert ada.game(halted)["decision"] == halted["decision"]
    assert (ada.game(over), logged()) == (over, ["Resumed."])


@pytest.mark.parametrize("noticed_by", ["read", "move", "resign", "clock"])
@pytest.mark.parametrize("damage", [{"seats": 7}, {"active": 1}, {"format": 99}, {"rules": {"edition": 9}}])
def test_a_damaged_game_halts_alone_and_is_brought_back(admin_client, ada, bob, clock, noticed_by, damage):
    game, healthy = ada.move(start(ada, bob), "play_treasures"), ada.create()
    Game.objects.filter(id=game["id"]).update(snapshot=Game.objects.get(id=game["id"]).snapshot | damage)
    if noticed_by == "clock":
        clock.run(days=4)
    elif noticed_by != "read":
        answer = ada.try_move(game, "end_turn") if noticed_by == "move" else ada.act(game, "resign")
        assert problem(answer) == (409, "wrong_status")
    assert (ada.game(game)["status"], ada.move(healthy, "end_turn")["status"]) == ("halted", "active")
    assert "The snapshot cannot be read" in admin_client.get(url(Game, game["id"], "change")).text
    assert "damaged" in act(admin_client, Game, "resume", game["id"])[0]

    act(admin_client, Game, "rebuild", game["id"])
    assert [ada.game(game)[field] for field in ("board", "decision")] == [game["board"], game["decision"]]
    assert (ada.move(game, "end_turn")["waiting_on"], logged()) == ([1], ["Rebuilt the snapshot, and resumed."])


def test_rebuilding_a_finished_game_changes_nothing_else(admin_client, ada, queue):
    game = ada.create(NORMAL, NORMAL)
    queue.drain()
    finished = ada.game(game)
    Game.objects.update(snapshot={})
    assert problem(ada.get(f"/games/{game['id']}/record")) == (409, "wrong_status")
    act(admin_client, Game, "rebuild", game["id"])
    assert ada.game(game) == finished


def test_suspending_and_reinstating(admin_client, admin_user, ada, bob, anyone):
    webhooks.add(ada.player, "https://example.org")
    game = start(bob, ada)
    assert "cannot be suspended" in "".join(act(admin_client, Player, "suspend", ada.player.id, admin_user.id))
    assert problem(ada.get("/me")) == (401, "not_authenticated")
    refusals = [anyone.post("/tokens", {"username": "ada", "password": typed}) for typed in (PASSWORD, "wrong")]
    assert [(one.status_code, "suspended" in one.json()["detail"]) for one in refusals] == [(401, True), (401, False)]
    bob.move(game, "end_turn")
    assert set(Delivery.objects.values_list("error", "try_at")) == {("The account was suspended.", None)}
    act(admin_client, Player, "reinstate", ada.player.id)
    assert (ada.game(game)["waiting_on"], logged()) == ([1], ["Suspended.", "Reinstated."])


def test_a_password_set_by_an_admin_revokes_the_tokens(admin_client, ada):
    for again, status in (("something else", 200), ("a new pass phrase", 401)):
        admin_client.post(
            url(Player, ada.player.id, "password"),
            {"password1": "a new pass phrase", "password2": again, "usable_password": "true"},
        )
        assert ada.get("/me").status_code == status


def test_a_password_switched_off_by_an_admin_revokes_the_tokens(admin_client, ada):
    admin_client.post(url(Player, ada.player.id, "password"), {"usable_password": "false", "unset-password": "yes"})
    assert ada.get("/me").status_code == 401


def test_a_player_cannot_be_renamed_to_a_bot(admin_client, ada):
    inline = {f"{rows}-{n}_FORMS": 0 for rows in ("tokens", "webhooks") for n in ("TOTAL", "INITIAL")}
    page = url(Player, ada.player.id, "change")
    assert "is the name of a bot" in admin_client.post(page, {"username": "Expert", **inline}).text
    assert admin_client.post(page, {"username": "lovelace", **inline}).status_code == 302


def test_a_players_page_leads_to_their_games_and_suspends(admin_client, ada, bob):
    game, _ = ada.create(), bob.create()
    page = admin_client.get(url(Player, ada.player.id, "change")).text
    listed = admin_client.get(re.search(r'href="(\S+)">Their games', page)[1]).context["cl"].result_list
    assert ([str(one) for one in listed], 'value="suspend"' in page) == ([game["id"]], True)


def test_a_form_that_is_sent_twice_acts_once(admin_client, ada, clock):
    game = ada.create(seconds_to_move=60)

    def fill_in():
        page = admin_client.post(url(Game), {"action": "extend", "_selected_action": game["id"]})
        assert f"the game of ada, normal ({game['id']})" in page.text
        return dict(re.findall(r'<input type="\w+" name="(\w+)" value="([^"]*)"', page.text)) | {"hours": 1}

    for hours in (1, 2):
        at_once(*[partial(copy(admin_client).post, url(Game), fill_in())] * 2)
        assert Game.objects.get().deadline - timezone.now() == timedelta(hours=hours, seconds=60)
    assert len(logged()) == 2


def test_the_overview_shows_mail_that_fails(admin_client, bob, office, clock):
    office.answer = "451 Try again later"
    bob.change(email="bob@example.org")
    clock.sweep()
    page = admin_client.get("/admin/")
    assert ("Try again later" in page.text, page.context["backlogs"][-1][0].failing) == (True, 1)
    assert admin_client.get(re.search(r'href="(\S+failing=mail)"', page.text)[1]).context["cl"].result_count == 1


@pytest.mark.parametrize(("hours", "warning"), [(1, "Nobody can move"), (-1, "The sweep is not running")])
def test_the_overview_believes_no_sign_of_life_that_is_old_or_from_the_future(admin_client, clock, hours, warning):
    clock.sweep()
    assert warning not in admin_client.get("/admin/").text
    clock.traveller.shift(timedelta(hours=hours))
    assert warning in admin_client.get("/admin/").text


@pytest.mark.parametrize("model", [Game, Seat, Move])
def test_searching_by_id_tag_and_name(admin_client, ada, bob, model):
    game, _ = ada.move(ada.create(tag="league one"), "end_turn"), bob.move(bob.create(), "end_turn")
    for typed in (game["id"].upper(), f" {game['id'][:8]}", "league one", "AD"):
        found = admin_client.get(url(model), {"q": typed}).context["cl"].result_list
        assert {str(getattr(row, "game_id", row.pk)) for row in found} == {game["id"]}
