"""What staff can reach with some permissions, and what they cannot with any."""

import re
from html import unescape
from urllib.parse import urljoin

import pytest
from django.contrib.auth.models import Group, Permission
from django.utils import timezone

from games.models import Delivery, Letter, Player, Seat, Webhook
from games.services.notifications import mail, webhooks
from tests.support.admin import act, staff, url
from tests.support.tables import start


@pytest.mark.parametrize(
    "permission",
    ["change_game", "view_game", "view_seat", "change_webhook", "view_delivery", "view_player", "change_player"],
)
def test_every_link_that_staff_are_shown_opens(ada, bob, admin_user, permission):
    webhooks.add(ada.player, "https://example.org")
    ada.move(start(ada, bob), "end_turn")
    mail.offer_reset("ada@example.org", "127.0.0.1")
    Webhook.objects.update(failing_since=timezone.now())
    Delivery.objects.update(failures=1), Letter.objects.update(failures=1)

    client, seen, waiting = staff(permission), set(), ["/admin/"]
    while waiting:
        if (page := waiting.pop()) not in seen:
            seen.add(page)
            answer = client.get(page)
            assert answer.status_code == 200, page
            links = [
                urljoin(page, unescape(link)) for link in re.findall(r'<a [^>]*href="([^"#?][^"#]*)"', answer.text)
            ]
            # A list's own filters and orders would never end.
            waiting += [link for link in links if link.startswith("/admin/") and "_changelist_filters" not in link]
    assert any(page.endswith("/change/") for page in seen)


def test_who_can_change_games_can_resign_a_seat_and_is_told_of_which_game(ada, bob):
    game, helper = start(ada, bob), staff("change_game")
    seat = Seat.objects.get(number=1).id
    asked = helper.post(url(Seat), {"action": "resign", "_selected_action": seat})
    assert f"Seat 1 (bob) in the game of ada, bob ({game['id']})" in asked.text
    act(helper, Seat, "resign", seat)
    assert ada.game(game)["status"] == "scoring"


def test_no_permission_leads_to_more_rights_or_to_hidden_cards(admin_user, ada):
    helper = staff(*Permission.objects.exclude(codename="see_hidden_cards").values_list("codename", flat=True))
    group, everything = Group.objects.create(name="helpers"), list(Permission.objects.values_list("id", flat=True))
    attempts = [url(Group, "add"), url(Group, group.id, "change"), url(Group, group.id, "delete")]
    attempts += [url(Player, player.id, "password") for player in (admin_user, ada.player)]
    assert {helper.post(page, {"name": "all", "permissions": everything}).status_code for page in attempts} == {403}
    assert 'name="is_superuser"' not in helper.get(url(Player, ada.player.id, "change")).text


def test_a_superuser_edits_groups_and_trusted_staff_set_passwords(admin_client, ada):
    assert admin_client.post(url(Group, "add"), {"name": "helpers"}).status_code == 302
    assert staff("change_player", "see_hidden_cards").get(url(Player, ada.player.id, "password")).status_code == 200
