"""What the streams say, and to whom. tests/config/server/test_streams.py has them on a running server."""

import pytest

from games.api.streams import news, subscriptions
from games.api.streams.messages import Progress, Reader
from games.api.waiting import HEADER as WAIT_HEADER
from games.api.waiting import WaitInstruction
from games.models import Player, Token
from games.services import admin_actions
from games.services.accounts import accounts, passwords
from games.services.common import topic_versions, wakeups
from games.services.notifications import inbox
from games.services.play import history
from tests.support import admin
from tests.support.api import ME, OPEN, PASSWORD, check, field_errors, invite, ok, problem
from tests.support.streams import parse


class Stream:
    """Stands in for the layer that holds a stream open. It reads when the test says so."""

    def __init__(self, caller, path, **headers):
        response = caller.get(path, headers=headers)
        assert response.status_code == 200, response.content
        subscription = subscriptions.Subscription.from_header(response[subscriptions.HEADER])
        self.reader, self.ended = Reader(subscription, Progress(subscription.after)), False

    def read(self):
        latest = news.read([self.reader]).get(self.reader)
        self.ended = latest is None or latest.is_last
        if latest is None:
            return []
        self.reader = self.reader._replace(progress=latest.progress)
        text = latest.text + b"".join(render() for render in latest.further_parts)
        messages = list(parse(text.decode().split("\n")))
        return messages + self.read() if latest.more_is_waiting else messages


def follow(caller, game, query="", **headers):
    return Stream(caller, f"/games/{game['id']}/stream{query}", **headers)


def start(ada, bob, **options):
    return ada.game(bob.join(ada.create(ME, invite("bob"), **options)))


def test_each_viewer_gets_what_the_other_routes_show_them(ada, bob, eve, anyone):
    game = start(ada, bob, public=True)
    viewers = [ada, ada, bob, eve, anyone]
    streams = [follow(viewer, game) for viewer in viewers]
    shared = news.read([stream.reader for stream in streams])
    for viewer, stream in zip(viewers, streams, strict=True):
        (first,) = parse(shared[stream.reader].text.decode().split("\n"))
        assert first == ("update", game["cursor"], {"game": viewer.game(game), "events": viewer.events(game)})
        assert stream.read() == [first]
    assert len({id(rendering) for rendering in shared.values()}) == 3

    moved = ada.move(game, "end_turn")
    for viewer, stream in zip(viewers, streams, strict=True):
        data = {"game": viewer.game(game), "events": viewer.events(game, f"?after={game['cursor']}")}
        assert stream.read() == [("update", moved["cursor"], data)]
        assert stream.read() == []


def test_a_private_choice_is_news_only_to_its_seat(ada, anyone):
    position = {"seats": [{"hand": ["cellar", "estate"]}, {}]}
    game = ada.move(ada.create(ME, ME, public=True, position=position), "play", card="cellar")
    decider, opponent, watcher = follow(ada, game, "?seat=0"), follow(ada, game, "?seat=1"), follow(anyone, game)
    assert [len(stream.read()) for stream in (decider, opponent, watcher)] == [1, 1, 1]
    assert ada.move(game, "choose", choice=[])["cursor"] == game["cursor"]
    ((_, cursor, data),) = decider.read()
    assert (cursor, data["events"], data["game"]["decision"]["kind"]) == (game["cursor"], [], "turn")
    assert opponent.read() == watcher.read() == []


def test_a_time_bank_that_runs_down_is_no_change_but_a_deadline_that_moves_is(ada, bob, clock):
    game = start(ada, bob, seconds_to_move=60, time_bank=600)
    stream = follow(bob, game)
    before = stream.read()[0].data["game"]["seats"][0]
    clock.tick(seconds=100)
    assert bob.game(game)["seats"][0]["time_bank"] < before["time_bank"]
    assert stream.read() == []
    clock.run_without_web(seconds=100)
    assert stream.read()[0].data["game"]["seats"][0]["deadline"] > before["deadline"]


def test_a_long_poll_looks_again_at_its_end_only_if_a_bank_will_have_run_down(ada, bob, clock):
    game = start(ada, bob, seconds_to_move=30, time_bank=600)
    answers = [bob.get(f"/games/{game['id']}?wait={seconds}") for seconds in (25, 35)]
    assert [WaitInstruction.from_header(answer[WAIT_HEADER]).goes_stale for answer in answers] == [False, True]


@pytest.mark.parametrize("page", [1, 4, 1000])
def test_a_stream_resumes_in_one_message_however_many_events_are_pending(ada, monkeypatch, page):
    game = ada.move(ada.create(ME, ME), "end_turn")
    events = ada.events(game)
    monkeypatch.setattr(history, "EVENTS_PER_PAGE", page)
    for after in range(game["cursor"] + 2):
        for stream in (
            follow(ada, game, f"?after={after}"),
            follow(ada, game, "?after=1", **{"Last-Event-ID": str(after)}),
        ):
            assert stream.read() == [("update", game["cursor"], {"game": game, "events": events[after:]})]


def test_a_stream_ends_after_the_update_that_closes_its_game(ada, bob, queue):
    game, lobby = start(ada, bob), ada.create(ME, OPEN)
    stream = follow(bob, game)
    ada.resign(game)
    assert (stream.read()[0].data["game"]["status"], stream.ended) == ("scoring", False)
    queue.drain()
    assert (stream.read()[0].data["game"]["status"], stream.ended) == ("finished", True)
    stream = follow(ada, ok(ada.act(lobby, "cancel")))
    assert (stream.read()[0].data["game"]["status"], stream.ended) == ("cancelled", True)


def test_a_stream_ends_with_its_access(ada, bob, eve, anyone):
    lobby = ada.create(ME, invite("bob"))
    code = f"?invite_code={lobby['invite_code']}"
    invited, guest, joiner = follow(bob, lobby), follow(anyone, lobby, code), follow(eve, lobby, code)
    assert guest.read()[0].data["game"]["invite_code"] is None
    ok(bob.act(lobby, "leave"))
    assert (invited.read(), invited.ended) == ([], True)
    eve.join(lobby, invite_code=lobby["invite_code"])
    assert (guest.read(), guest.ended) == ([], True)
    assert joiner.read()[0].data["game"] == eve.game(lobby)


def test_a_refusal_comes_before_the_stream(ada, bob, anyone, sign_in):
    path = f"/games/{ada.create()['id']}/stream"
    assert problem(anyone.get(path)) == problem(anyone.get("/me/stream")) == (401, "not_authenticated")
    assert problem(bob.get(path)) == (404, "not_found")
    assert problem(ada.get(f"{path}?seat=1")) == (403, "forbidden")
    blind = sign_in("cy", scopes=["play"])
    for route in (path, "/me/stream"):
        assert problem(blind.get(route)) == (403, "missing_scope")
        assert field_errors(ada.get(f"{route}?after=-1")) == {"after": "min_value"}
        assert field_errors(ada.get(route, headers={"Last-Event-ID": "x"})) == {"Last-Event-ID": "invalid"}
        Stream(ada, route, **{"Last-Event-ID": "9" * 30}).read()


def test_an_inbox_is_sent_item_by_item(ada, bob, monkeypatch):
    for _ in range(5):
        ada.create(ME, invite("bob"))
    items = bob.read("/me/inbox")["items"]
    monkeypatch.setattr(inbox, "ITEMS_PER_PAGE", 2)
    stream = Stream(bob, "/me/stream")
    assert stream.read() == [("item", item["seq"], item) for item in items]
    assert [message.id for message in Stream(bob, "/me/stream?after=1", **{"Last-Event-ID": "3"}).read()] == [4, 5]
    ada.create(ME, invite("bob"))
    (message,) = stream.read()
    check(message.data, {"$ref": "#/components/schemas/InboxItem"})
    assert (message.id, stream.read(), stream.ended) == (6, [], False)


def delete_in_the_admin(caller, token):
    form = {"username": "ada", "tokens-0-id": token.id, "tokens-0-player": caller.player.id, "tokens-0-DELETE": "on"}
    form |= {"tokens-TOTAL_FORMS": 1, "tokens-INITIAL_FORMS": 1, "webhooks-TOTAL_FORMS": 0, "webhooks-INITIAL_FORMS": 0}
    admin.staff("change_player", "delete_token", "view_token").post(admin.url(Player, caller.player.id, "change"), form)


@pytest.mark.parametrize(
    "revoke",
    [
        lambda caller, token: caller.request("DELETE", f"/tokens/{token.id}"),
        lambda caller, token: caller.post("/me/password", {"current_password": PASSWORD, "new_password": "x" * 20}),
        lambda caller, token: passwords.revoke_access(caller.player),
        lambda caller, token: admin_actions.suspend(caller.player),
        lambda caller, token: caller.request("DELETE", "/me"),
        delete_in_the_admin,
    ],
)
def test_every_way_to_revoke_a_token_wakes_its_streams_and_ends_them(ada, bob, monkeypatch, revoke):
    token, woken = Token.objects.get(player=ada.player), []
    streams = [Stream(ada, "/me/stream"), follow(ada, bob.create(public=True))]
    monkeypatch.setattr(wakeups, "listeners", {woken.append})
    revoke(ada, token)
    assert wakeups.token_topic(token.id) in woken
    assert topic_versions.read([wakeups.token_topic(token.id)]) == {}
    assert [(stream.read(), stream.ended) for stream in streams] == [([], True)] * 2


def test_the_check_for_lost_wake_ups_reads_the_versions_that_the_views_give(ada, bob, monkeypatch):
    monkeypatch.setattr(topic_versions, "IDS_PER_QUERY", 1)
    lobby = ada.create(ME, invite("bob"))
    paths = [(ada, f"/games/{lobby['id']}?"), (ada, "/me/inbox?"), (bob, "/me/inbox?")]
    asked = [WaitInstruction.from_header(who.get(f"{path}after=99&wait=1")[WAIT_HEADER]) for who, path in paths]
    seen = {instruction.topic: instruction.version for instruction in asked}
    assert topic_versions.read(seen) == seen
    bob.join(lobby)
    assert not topic_versions.read(seen).items() & seen.items()
    token = wakeups.token_topic(accounts.find_token(ada.token).id)
    assert topic_versions.read([token]) == {token: topic_versions.VALID_TOKEN}
