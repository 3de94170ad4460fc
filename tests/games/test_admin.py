from datetime import timedelta

import pytest
from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Permission
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

import engine
from engine.verification import verify
from games.models import Delivery, Game, Move, Player, Seat, Webhook
from games.services import inbox, mail, play, webhooks
from tests.support.api import ME, NORMAL, PASSWORD, problem
from tests.support.factories import GameFactory, PlayerFactory
from tests.support.tables import start

MODELS = [Player, Game, Seat, Move]


def url(model, *rest):
    return "/".join(["/admin/games", model._meta.model_name, *map(str, rest), ""])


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
            play.make_move(game.id, game.creator, None, game.decision, engine.Move.end_turn())
            inbox.notify(game, "your_move", [game.creator])
            mail.offer_reset("ada@example.org")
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

    assert [add("ADA"), add("a b"), add("eve")] == [200, 200, 302]
    assert Player.objects.get(username="eve").check_password(PASSWORD)


def staff(*permissions):
    user, client = PlayerFactory(is_staff=True), Client()
    user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    client.force_login(user)
    return client


def act(client, model, action, *ids, **fields):
    """What the admin is told."""
    form = {"action": action, "_selected_action": ids, "confirmed": "yes", **fields}
    return [str(message) for message in client.post(url(model), form, follow=True).context["messages"]]


def logged():
    return list(LogEntry.objects.order_by("id").values_list("change_message", flat=True))


def test_the_overview_shows_what_is_stuck(admin_client, ada, queue, clock):
    stuck, _ = ada.create(NORMAL, ME), ada.create()
    webhooks.add(ada.player, "https://example.org")
    Webhook.objects.update(failing_since=timezone.now(), last_error="No answer.")
    clock.tick(seconds=100)
    page = admin_client.get("/admin/")
    assert page.context["statuses"]["active"] == 2
    assert [tuple(backlog) for backlog, _ in page.context["backlogs"] if backlog.waiting] == [
        ("bots", 1, 1, timedelta(seconds=100, microseconds=-1))
    ]
    assert all(words in page.text for words in ("The sweep is not running", "No answer."))
    assert [str(game) for game in admin_client.get(page.context["backlogs"][0][1]).context["cl"].result_list] == [
        stuck["id"]
    ]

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
    assert (record["moves"][0]["by"], logged()) == ("admin", [f"Resigned from game {game['id']}."])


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
    assert anyone.post("/tokens", {"username": "ada", "password": PASSWORD}).status_code == 401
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


def test_a_helper_cannot_get_more_rights(admin_user, ada):
    helper = staff("view_player", "change_player")
    assert 'name="is_superuser"' not in helper.get(url(Player, ada.player.id, "change")).text
    assert helper.get(url(Player, admin_user.id, "password")).status_code == 403
