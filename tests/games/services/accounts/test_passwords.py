import pytest

from games.services.accounts import accounts, sign_in
from games.services.common.errors import NotAuthenticated
from tests.support.api import PASSWORD, Api, field_errors, ok
from tests.support.post_office import link_in, token_in

NEW = "another pass phrase"


def signs_in(password):
    return Api().post("/tokens", {"username": "bob", "password": password}).status_code == 201


@pytest.fixture
def letter(clock, office, anyone, subscribed):
    anyone.post("/password-reset", {"email": "Bob@Example.org"})
    clock.sweep()
    (message,) = office.take()
    return message


def test_a_change_revokes_every_token_and_gives_a_new_one(bob):
    wrong = bob.post("/me/password", {"current_password": NEW, "new_password": NEW})
    short = bob.post("/me/password", {"current_password": PASSWORD, "new_password": "short"})
    assert [list(field_errors(answer)) for answer in (wrong, short)] == [["current_password"], ["new_password"]]
    fresh = Api(token=ok(bob.post("/me/password", {"current_password": PASSWORD, "new_password": NEW}))["token"])
    assert (bob.get("/me").status_code, len(fresh.read_all("/tokens"))) == (401, 1)
    assert (signs_in(PASSWORD), signs_in(NEW)) == (False, True)


def test_a_sign_in_that_races_the_change_gets_no_token(bob):
    signed_in = sign_in.with_password("bob", PASSWORD, "127.0.0.1")
    ok(bob.post("/me/password", {"current_password": PASSWORD, "new_password": NEW}))
    with pytest.raises(NotAuthenticated):
        accounts.issue_token(signed_in)


def test_a_reset_works_once_and_revokes_every_token(anyone, bob, letter):
    body = {"token": token_in(letter), "new_password": NEW}
    assert anyone.post("/password-reset/confirm", body).status_code == 204
    assert (bob.get("/me").status_code, signs_in(PASSWORD), signs_in(NEW)) == (401, False, True)
    assert field_errors(anyone.post("/password-reset/confirm", body)) == {"token": "invalid"}


def test_the_links_page_sets_the_password(client, letter):
    assert b'type="password"' in client.get(link_in(letter)).content
    assert b"too short" in client.post(link_in(letter), {"password": "short"}).content
    assert b"at most 1024" in client.post(link_in(letter), {"password": "long" * 300}).content
    assert client.post(link_in(letter), {"password": NEW}).status_code == 200
    assert signs_in(NEW)


def test_the_link_lasts_an_hour_and_is_good_for_nothing_else(clock, anyone, letter):
    assert field_errors(anyone.post("/email-confirmation/confirm", {"token": token_in(letter)})) == {"token": "invalid"}
    clock.run(minutes=61)
    assert anyone.post("/password-reset/confirm", {"token": token_in(letter), "new_password": NEW}).status_code == 400


def test_asking_does_not_tell_whether_an_address_is_known(queue, office, anyone, ada, subscribed):
    ok(ada.change(email="ada@example.org"))
    queue.drain()
    office.take()
    asked = [
        anyone.post("/password-reset", {"email": f"{name}@example.org"}, headers={"Host": "forged.example"})
        for name in ("bob", "ada", "nobody")
    ]
    assert {(answer.status_code, answer.content) for answer in asked} == {(202, b"")}
    queue.drain()
    (message,) = office.take()
    assert (message["To"], "forged" in link_in(message)) == ("bob@example.org", False)
