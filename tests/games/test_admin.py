import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, Move, Player, Seat
from tests.support.factories import PASSWORD, GameFactory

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


def test_a_list_takes_the_same_queries_however_long(admin_client):
    counts = []
    for _ in range(2):
        GameFactory.create_batch(3)
        with CaptureQueriesContext(connection) as queries:
            admin_client.get(url(Game))
            admin_client.get(url(Seat))
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_adding_a_player(admin_client, ada):
    def add(username):
        form = {"username": username, "password1": PASSWORD, "password2": PASSWORD, "usable_password": "true"}
        inline = {f"{rows}-{n}_FORMS": 0 for rows in ("tokens", "webhooks") for n in ("TOTAL", "INITIAL")}
        return admin_client.post(url(Player, "add"), form | inline).status_code

    assert [add("ADA"), add("a b"), add("eve")] == [200, 200, 302]
    assert Player.objects.get(username="eve").check_password(PASSWORD)


def test_resuming_touches_halted_games_only(admin_client, ada, queue):
    halted, over = ada.create(), ada.resign(ada.create())
    Game.objects.filter(id=halted["id"]).update(status="halted")
    admin_client.post(url(Game), {"action": "resume", "_selected_action": [halted["id"], over["id"]]})
    assert ada.game(halted)["decision"] == halted["decision"]
    assert ada.game(over) == over
