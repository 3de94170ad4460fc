import pytest
from django.db import transaction
from django.utils import timezone
from django.utils.http import http_date

from games import tasks
from games.models import Delivery, Game, Webhook
from games.services import admin_actions, stats
from games.services.accounts import passwords
from games.services.common.errors import WrongStatus
from games.services.notifications import inbox, retries, safe_http, signed_links
from tests.support.api import ME, PASSWORD, field_errors, invite, ok, problem
from tests.support.receiver import Receiver


@pytest.fixture
def receiver(settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def hook(bob, receiver):
    return ok(bob.post("/webhooks", {"url": receiver.url}), 201)


def state(owner):
    (webhook,) = owner.read_all("/webhooks")
    return webhook["active"], webhook["last_error"]


def test_each_item_is_posted_signed_and_in_order(queue, ada, bob, receiver, hook):
    bob.join(ada.create(invite("bob"), ME))
    assert not receiver.posts
    for message in list(queue.messages):
        queue.run(message)
    queue.drain()
    items = bob.read("/me/inbox")["items"]
    assert [post.verified(hook["secret"]) for post in receiver.posts] == [
        {"type": item["type"], "timestamp": item["at"], "data": item} for item in items
    ]
    assert len({post.headers["webhook-id"] for post in receiver.posts}) == len(items) == 3


def test_the_outbox_is_written_in_the_transaction_and_survives_a_lost_message(clock, queue, ada, bob, receiver, hook):
    game = Game.objects.get(id=ada.create()["id"])
    with transaction.atomic():
        inbox.notify(game, "your_move", [bob.player])
        transaction.set_rollback(True)
    ada.create(ME, invite("bob"))
    queue.messages.clear()
    clock.run(seconds=1)
    assert [post.type for post in receiver.posts] == ["invited"]


def test_a_failure_is_tried_again_after_5_seconds_under_the_same_id(clock, ada, bob, receiver, hook):
    receiver.status = 500
    ada.create(ME, invite("bob"))
    clock.run(seconds=0)
    clock.run(seconds=4.9)
    assert (len(receiver.posts), state(bob)) == (1, (True, "The receiver answered with the status 500."))
    receiver.status = 200
    clock.run(seconds=0.1)
    first, second = receiver.posts
    assert second.verified(hook["secret"])
    assert (second.headers["webhook-id"], second.body) == (first.headers["webhook-id"], first.body)
    clock.run(days=2)
    assert (len(receiver.posts), state(bob)) == (2, (True, None))


def test_an_endpoint_that_is_dead_for_a_day_is_switched_off(clock, ada, bob, receiver, hook):
    receiver.status = 302
    ada.create(ME, invite("bob"))
    for pause in (0, *retries.PAUSES):
        assert state(bob)[0]
        clock.run(seconds=pause + retries.JITTER_SECONDS)
    assert 24 <= sum(retries.PAUSES) / 3600 < 25
    assert state(bob) == (False, "The receiver answered with the status 302. Redirects are not followed.")
    ada.create(ME, invite("bob"))
    clock.run(days=1)
    assert [post.path for post in receiver.posts] == ["/hook"] * (len(retries.PAUSES) + 1)


def test_one_item_that_is_always_refused_holds_no_other_up(clock, ada, bob, receiver, hook):
    def refuse_invitations(request):
        receiver.status = 400 if receiver.posts[-1].type == "invited" else 200
        Receiver.answer(receiver, request)

    receiver.answer = refuse_invitations
    game = ada.create(ME, invite("bob"))
    for pause in (0, *retries.PAUSES):
        clock.run(seconds=pause + retries.JITTER_SECONDS)
        if pause == 3600:
            bob.join(game)
            clock.sweep()
            assert receiver.posts[-1].type == "game_started"
    assert state(bob)[0]
    assert not Delivery.objects.exclude(due_at=None)


def test_gone_switches_it_off_at_once(clock, ada, bob, receiver, hook):
    receiver.status = 410
    bob.join(ada.create(ME, invite("bob")))
    clock.run(hours=1)
    assert (len(receiver.posts), state(bob)[0]) == (1, False)


def test_a_receiver_has_one_worker_at_a_time_and_may_remove_itself(queue, ada, bob, receiver, hook, monkeypatch):
    posted = []

    def post(*details):
        posted.append(details)
        tasks.deliver(hook["id"])
        assert bob.request("DELETE", f"/webhooks/{hook['id']}").status_code == 204
        return safe_http.Answer(500)

    monkeypatch.setattr("games.services.notifications.safe_http.post", post)
    bob.join(ada.create(ME, invite("bob")))
    queue.drain()
    assert (len(posted), Delivery.objects.count()) == (1, 0)


def test_webhooks_are_their_owners_alone(ada, bob, sign_in, hook):
    assert bob.read_all("/webhooks") == [{name: value for name, value in hook.items() if name != "secret"}]
    assert ada.read_all("/webhooks") == []
    assert problem(ada.request("DELETE", f"/webhooks/{hook['id']}")) == (404, "not_found")
    assert problem(sign_in("eve", scopes=["read", "play"]).get("/webhooks")) == (403, "missing_scope")


@pytest.mark.parametrize(
    "url",
    [
        "http://hook.example/",
        "ftp://hook.example/",
        "hook.example",
        "https://",
        "https://hook.example:99999/",
        "https://a b.example/",
        "https://[::1/",
        "https://user:password@hook.example/",
        "https://localhost/",
        "https://a.LOCALHOST./",
        "https://127.0.0.1/",
        "https://2130706433/",
        "https://0x7f.1/",
        "https://[::ffff:127.0.0.1]/",
        "https://10.0.0.1/",
    ],
)
def test_urls_that_are_refused_at_once(ada, url):
    assert field_errors(ada.post("/webhooks", {"url": url})) == {"url": "invalid"}


def test_an_admin_sends_again_what_was_given_up(queue, admin_client, ada, bob, receiver, hook):
    receiver.status = 410
    ada.create(ME, invite("bob"))
    queue.drain()
    receiver.status = 200
    for page, row in (("webhook", hook["id"]), ("delivery", Delivery.objects.get().id)):
        form = {"action": "resend", "_selected_action": row}
        assert "Queued" in admin_client.post(f"/admin/games/{page}/", form, follow=True).text
        queue.drain()
    assert [post.headers["webhook-id"] for post in receiver.posts] == [receiver.posts[0].headers["webhook-id"]] * 3
    assert state(bob) == (True, None)


@pytest.mark.parametrize(("asked", "seconds"), [("", 5), ("100", 100), ("a date", 100), ("9" * 500, 3600), ("soon", 5)])
def test_a_receiver_under_load_gets_a_rest(clock, ada, bob, receiver, hook, asked, seconds):
    receiver.status = 429
    receiver.retry_after = asked.replace("a date", http_date(timezone.now().timestamp() + seconds))
    for _ in range(3):
        ada.create(ME, invite("bob"))
    clock.run(seconds=0)
    clock.run(seconds=seconds - 1)
    ada.create(ME, invite("bob"))
    clock.run(seconds=0)
    assert (len(receiver.posts), any(backlog.waiting for backlog in stats.backlogs())) == (1, False)
    receiver.status = 200
    clock.run(seconds=1)
    assert len(receiver.posts) == 5


NEW = "another pass phrase"


def change_password(how, player):
    if how == "changed":
        changed = ok(player.post("/me/password", {"current_password": PASSWORD, "new_password": NEW}))
        assert changed["paused_webhooks"] == 1
    elif how == "reset":
        player.post("/password-reset/confirm", {"token": signed_links.reset_token(player.player), "new_password": NEW})
    else:
        # As the admin and `changepassword` do it.
        player.player.set_password(NEW)
        player.player.save()
    assert player.get("/me").status_code == 401
    player.token = ok(player.post("/tokens", {"username": "bob", "password": NEW}), 201)["token"]


@pytest.mark.parametrize("how", ["changed", "reset", "set"])
def test_a_new_password_pauses_webhooks_until_their_owner_resumes_them(clock, ada, bob, receiver, hook, how):
    ada.create(ME, invite("bob"))
    change_password(how, bob)
    ada.create(ME, invite("bob"))
    with pytest.raises(WrongStatus):
        admin_actions.send_again(Delivery.objects.get())
    clock.run(hours=1)
    (paused,) = bob.read_all("/webhooks")
    assert (paused["active"], paused["paused"], receiver.posts) == (False, True, [])

    assert ok(bob.post(f"/webhooks/{hook['id']}/resume")) == paused | {"active": True, "paused": False}
    ada.create(ME, invite("bob"))
    clock.sweep()
    assert [post.verified(hook["secret"])["data"]["seq"] for post in receiver.posts] == [3]


@pytest.mark.parametrize("stop", [admin_actions.suspend, passwords.revoke_access])
def test_what_stops_a_webhook_during_a_failing_post_stops_its_retries(clock, ada, bob, hook, monkeypatch, stop):
    posts = []

    def post(*request):
        posts.append(stop(bob.player))
        return safe_http.Answer(503)

    monkeypatch.setattr(safe_http, "post", post)
    ada.create(ME, invite("bob"))
    for _ in range(3):
        clock.run(hours=1)
    assert (len(posts), Delivery.objects.get().try_at) == (1, None)
    assert Webhook.objects.get().active == (stop is admin_actions.suspend)
