import pytest
from limits import parse

from games.models import Letter, Player
from games.services.common import quotas, rate_limits
from games.services.notifications import signed_links
from tests.support.api import ME, OPEN, PASSWORD, Api, invite, ok, problem
from tests.support.processes import ROOT, free_port

FULL, TOO_OFTEN = (409, "limit_reached"), (429, "rate_limited")


def coming_from(address):
    return Api(address=address)


def sign_in(api, password="wrong", username="ada"):
    return api.post("/tokens", {"username": username, "password": password})


def test_the_docs_state_each_limit():
    page = (ROOT / "docs" / "api.md").read_text()
    limits = [rate.most.amount for rate in vars(rate_limits).values() if isinstance(rate, rate_limits.Rate)]
    limits += [value for name, value in vars(quotas).items() if name.isupper() and isinstance(value, int)]
    stated = [
        line.split("|")[2].split()[0]
        for line in page.split("## Limits")[1].split("\n## ")[0].splitlines()
        if line.startswith("| ")
    ]
    assert sorted(int(word.replace(",", "")) for word in stated if word[0].isdigit()) == sorted(limits)


def test_running_games_count_until_they_close(ada, bob, queue, monkeypatch):
    monkeypatch.setattr(quotas, "RUNNING_GAMES", 2)
    playing, organised = ada.create(), ada.create(OPEN, OPEN)
    invitation = bob.create(ME, invite("ada"))
    assert problem(ada.post("/games", {"seats": [ME, ME]})) == problem(ada.act(invitation, "join")) == FULL
    ok(ada.act(organised, "cancel"))
    ada.join(invitation)
    ada.resign(playing)
    assert problem(ada.act(playing, "rematch")) == FULL
    queue.drain()
    ok(ada.act(playing, "rematch"))


def test_invitations_take_nothing_from_the_guests_share(ada, bob, eve, monkeypatch):
    monkeypatch.setattr(quotas, "RUNNING_GAMES", 1)
    bob.create(ME, invite("ada"))
    eve.create(ME, invite("ada"))
    assert ada.create()["status"] == "active"


def test_a_repeated_create_is_answered_at_the_limit(ada, monkeypatch):
    monkeypatch.setattr(quotas, "RUNNING_GAMES", 1)
    first, again = (ada.post("/games", {"seats": [ME, ME]}, headers={"Idempotency-Key": "k"}) for _ in range(2))
    assert ok(first, 201) == ok(again, 201)


def test_unanswered_invitations(ada, bob, eve, monkeypatch):
    monkeypatch.setattr(quotas, "INVITATIONS_SENT", 3)
    monkeypatch.setattr(quotas, "INVITATIONS_TO_ONE_PLAYER", 2)
    first, _ = (ada.create(ME, invite("bob")) for _ in range(2))
    assert "to bob" in ada.post("/games", {"seats": [ME, invite("bob")]}).json()["detail"]
    ada.create(ME, invite("eve"))
    assert problem(ada.post("/games", {"seats": [ME, invite("eve")]})) == FULL
    bob.join(first)
    ada.create(ME, invite("eve"))


@pytest.mark.parametrize(
    ("path", "body", "free"),
    [("/tokens", {}, quotas.TOKENS - 1), ("/webhooks", {"url": "https://example.org"}, quotas.WEBHOOKS)],
)
def test_tokens_and_webhooks(ada, settings, path, body, free):
    made = [ok(ada.post(path, body), 201) for _ in range(free)]
    assert problem(ada.post(path, body)) == FULL
    ada.request("DELETE", f"{path}/{made[0]['id']}")
    ok(ada.post(path, body), 201)
    settings.RATE_LIMITS = False
    ok(ada.post(path, body), 201)


def test_a_password_always_gets_one_spare_token(ada, anyone, monkeypatch):
    monkeypatch.setattr(quotas, "TOKENS", 1)
    first, second = (Api(token=ok(sign_in(anyone, PASSWORD), 201)["token"]) for _ in range(2))
    assert [api.get("/me").status_code for api in (ada, first, second)] == [200, 401, 200]


def test_requests_count_by_account_or_else_by_address(ada, bob, anyone, clock, monkeypatch):
    for name in ("ACCOUNT_REQUESTS", "STRANGER_REQUESTS"):
        monkeypatch.setattr(rate_limits, name, getattr(rate_limits, name)._replace(most=parse("2 per minute")))
    for caller in (ada, anyone):
        assert [caller.get("/cards").status_code for _ in range(3)] == [200, 200, 429]
    refusal = Api(token="dom_made_up").get("/me", headers={"Origin": "https://client.example"})
    assert (problem(refusal), refusal["Retry-After"], refusal["Access-Control-Allow-Origin"]) == (TOO_OFTEN, "60", "*")
    assert bob.read("/me")
    assert coming_from("192.0.2.1").read("/cards")
    clock.tick(seconds=61)
    assert ada.read("/me")


def test_sign_ups_count_by_address_and_an_ipv6_network_is_one(settings):
    def sign_up(number, address):
        return coming_from(address).post("/players", {"username": f"user{number}", "password": PASSWORD}).status_code

    most = rate_limits.SIGN_UPS.most.amount
    assert [sign_up(n, f"2001:db8::{n}") for n in range(most + 1)] == [201] * most + [429]
    assert Player.objects.count() == most
    assert sign_up(100, "2001:db8:0:1::1") == 201
    settings.RATE_LIMITS = False
    assert sign_up(101, "2001:db8::1") == 201


def test_a_guesser_is_stopped_and_the_owner_is_not(ada, anyone):
    assert [sign_in(anyone, username=name).status_code for name in ["ada", "ADA"] * 5] == [401] * 10
    assert problem(sign_in(anyone, PASSWORD)) == TOO_OFTEN
    assert problem(ada.post("/me/password", {"current_password": "guess", "new_password": PASSWORD})) == TOO_OFTEN
    assert {sign_in(coming_from("192.0.2.1"), PASSWORD).status_code for _ in range(12)} == {201}


def test_many_addresses_or_many_names_do_not_help(ada, anyone):
    assert [sign_in(coming_from(f"192.0.2.{n}")).status_code for n in range(101)] == [401] * 100 + [429]
    assert [sign_in(anyone, username=f"user{n}").status_code for n in range(101)] == [401] * 100 + [429]


def test_the_admins_login_shares_the_limit(admin_user, anyone, client):
    def log_in(username, password):
        return client.post("/admin/login/", {"username": username, "password": password})

    names = ["admin", " ADMIN ", "\uff41dmin"] * 3
    assert [log_in(name, "wrong").status_code for name in names] == [200] * 9
    assert sign_in(anyone, username="admin").status_code == 401
    refusal = log_in("admin", "password")
    assert (refusal.status_code, "Retry-After" in refusal) == (429, True)


def test_no_route_floods_a_mailbox(ada, anyone):
    def sign_up(name):
        return anyone.post("/players", {"username": name, "password": PASSWORD, "email": mailbox.upper()}).status_code

    mailbox = "victim@example.org"
    ok(ada.change(email=mailbox))
    assert [sign_up(name) for name in ["ada"] * 9 + ["one", "two"]] == [400] * 9 + [201] * 2
    assert [ada.post("/email-confirmation").status_code for _ in range(3)] + [sign_up("three")] == [202, 202, 429, 429]
    assert [anyone.post("/password-reset", {"email": mailbox}).status_code for _ in range(6)] == [202] * 5 + [429]
    assert Letter.objects.count() == 10


def guess_from(addresses, tries):
    return [sign_in(coming_from(f"192.0.2.{n}")).status_code for n in range(addresses) for _ in range(tries)]


def test_some_addresses_cannot_lock_the_owner_out(ada):
    assert guess_from(20, 10).count(401) == 140
    home = coming_from("198.51.100.1")
    assert [sign_in(home, password).status_code for password in ("a slip", PASSWORD, PASSWORD, PASSWORD)] == [
        401,
        201,
        201,
        201,
    ]


def test_no_number_of_addresses_locks_the_owner_out_of_where_they_have_been(anyone):
    home = coming_from("198.51.100.1")
    ok(home.post("/players", {"username": "ada", "password": PASSWORD}), 201)
    assert guess_from(60, 4).count(401) == 200
    assert [sign_in(place, PASSWORD).status_code for place in (anyone, home)] == [429, 201]


def test_a_reset_lets_the_owner_in_again(ada, anyone):
    assert guess_from(101, 1)[-1] == [sign_in(anyone).status_code for _ in range(11)][-1] == 429
    anyone.post("/password-reset/confirm", {"token": signed_links.reset_token(ada.player), "new_password": PASSWORD})
    assert sign_in(anyone, PASSWORD).status_code == 201


def test_a_clock_that_is_set_back_lengthens_no_limit(ada, anyone, clock):
    assert [sign_in(anyone).status_code for _ in range(11)][-1] == 429
    clock.tick(hours=-5)
    assert sign_in(anyone, PASSWORD).status_code == 201


def test_one_client_cannot_mail_many_mailboxes(anyone):
    asked = [anyone.post("/password-reset", {"email": f"user{n}@example.org"}).status_code for n in range(31)]
    assert asked == [202] * 30 + [429]


def test_only_so_many_invitations_are_mailed(ada, bob, subscribed):
    for _ in range(21):
        ada.create(ME, invite("bob"))
    assert (Letter.objects.count(), bob.notices().count("invited")) == (20, 21)


def test_rates_are_counted_here_while_redis_is_away(ada, anyone, settings):
    settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}"
    assert [sign_in(anyone).status_code for _ in range(11)] == [401] * 10 + [429]
