import pytest

from games.models import Letter
from games.services.notifications import retries
from tests.support.api import ME, PASSWORD, field_errors, invite, ok
from tests.support.post_office import link_in, token_in
from tests.support.tables import start


def subjects(office):
    return [message["Subject"] for message in office.take()]


def test_a_game_is_followed_by_mail(clock, office, ada, bob, subscribed):
    game = ada.create(invite("bob"), ME)
    clock.sweep()
    assert subjects(office) == ["ada invites you to a game of Dominion"]
    bob.join(game)
    clock.run(seconds=299)
    assert subjects(office) == []
    clock.run(seconds=1)
    assert subjects(office) == ["Your move in Dominion against ada"]
    clock.run(days=2)
    assert subjects(office) == ["Time is running out in Dominion against ada"]
    clock.run(days=1)
    (result,) = office.take()
    assert (result["To"], result["Subject"]) == ("bob@example.org", "The result of your game of Dominion with ada")
    assert "1. ada: 3 points\r\n2. bob: 3 points" in result.get_content()
    assert game["id"] in result.get_content()
    assert not Letter.objects.exists()


def test_no_mail_for_what_was_done_within_minutes(clock, office, ada, bob, subscribed):
    game = start(ada, bob, seconds_to_move=400)
    ada.move(game, "end_turn")
    clock.run(seconds=290)
    assert bob.notices()[-1] == "deadline_near"
    bob.move(bob.game(game), "end_turn")
    ada.move(ada.game(game), "end_turn")
    clock.run(seconds=20)
    assert subjects(office) == []


def test_no_mail_about_a_game_that_keeps_nobody_waiting(clock, office, bob, subscribed):
    game = bob.create()
    clock.run(days=1)
    bob.resign(game)
    clock.run(days=1)
    assert subjects(office) == []


def test_only_a_confirmed_address_gets_mail(clock, office, client, anyone, ada, bob):
    ok(bob.change(email="bob@example.org"))
    ada.create(ME, invite("bob"))
    clock.run(hours=1)
    (first,) = office.take()
    assert client.get(link_in(first)).status_code == 200
    assert not bob.read("/me")["email_confirmed"]
    assert anyone.post("/email-confirmation/confirm", {"token": token_in(first)}).status_code == 204
    assert bob.read("/me")["email_confirmed"]

    ada.create(ME, invite("bob"))
    assert not ok(bob.change(email="other@example.org"))["email_confirmed"]
    clock.run(hours=1)
    assert [(m["To"], m["Subject"][:7]) for m in office.take()] == [("other@example.org", "Confirm")]
    assert field_errors(anyone.post("/email-confirmation/confirm", {"token": token_in(first)})) == {"token": "invalid"}


def test_the_link_to_confirm_expires_and_can_be_sent_again(clock, office, client, anyone):
    account = ok(anyone.post("/players", {"username": "eve", "password": PASSWORD, "email": "eve@example.org"}), 201)
    eve = type(anyone)(token=account["token"])
    clock.sweep()
    clock.run(days=8)
    assert b"has expired" in client.post(link_in(*office.take())).content
    assert eve.post("/email-confirmation").status_code == 202
    clock.sweep()
    assert client.post(link_in(*office.take())).status_code == 200
    assert ok(eve.change(email=None))["email"] is None
    assert field_errors(eve.post("/email-confirmation")) == {"email": "required"}


def test_one_click_unsubscribes(clock, office, client, ada, bob, subscribed):
    ada.create(ME, invite("bob"))
    clock.sweep()
    (message,) = office.take()
    link = link_in(message)
    assert dict(message.raw_items())["List-Unsubscribe"].strip() == f"<{link}>"
    assert client.get(link).status_code == 200
    assert client.post(link + "x").status_code == 400
    assert all(bob.read("/me")["mail"].values())

    ada.create(ME, invite("bob"))
    one_click = message["List-Unsubscribe-Post"]
    assert client.post(link, one_click, content_type="application/x-www-form-urlencoded").status_code == 200
    clock.run(days=1)
    assert (subjects(office), any(bob.read("/me")["mail"].values())) == ([], False)


def test_each_kind_can_be_turned_off(clock, office, ada, bob, subscribed):
    ok(bob.change(mail={"invited": False}))
    assert not ok(bob.change(mail={"deadline_near": False}))["mail"]["invited"]
    game = ada.create(invite("bob"), ME)
    clock.sweep()
    bob.join(game)
    clock.run(days=2)
    assert subjects(office) == ["Your move in Dominion against ada"]


@pytest.mark.parametrize("recovers", [True, False])
def test_a_refused_letter_is_tried_again_for_a_day(clock, office, ada, subscribed, recovers):
    office.answer = "451 Try later"
    ada.create(ME, invite("bob"))
    for pause in (0, *retries.PAUSES[:-1]):
        clock.run(seconds=pause + retries.JITTER_SECONDS)
    office.answer = "250 OK" if recovers else office.answer
    clock.run(seconds=retries.PAUSES[-1] + retries.JITTER_SECONDS)
    assert (len(office.take()), Letter.objects.count()) == (recovers, 0)


def test_a_task_that_runs_twice_sends_once(queue, office, ada, subscribed):
    ada.create(ME, invite("bob"))
    queue.messages *= 2
    queue.drain()
    assert len(office.take()) == 1


def test_the_creator_is_mailed_that_an_invitation_was_declined(clock, office, ada, bob, subscribed):
    for wanted, mailed in ((True, ["ada has declined your game of Dominion"]), (False, [])):
        ok(bob.change(mail={"invited": wanted}))
        ok(ada.act(bob.create(ME, invite("ada"), seconds_to_move=0), "leave"))
        clock.sweep()
        assert subjects(office) == mailed
