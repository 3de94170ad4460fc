from games.models import Entrant, Game, Tournament
from tests.support.admin import act, logged, staff, url
from tests.support.tournaments import League


def test_the_pages_show_standings_and_lead_to_entrants_and_games(admin_client, queue, ada, bob):
    cup = League(queue, ada, [ada, bob], name="<b>Cup</b>")
    cup.play_round()
    page = admin_client.get(url(Tournament, cup.made["id"], "change")).text
    assert ("1. ada: 2 from 2 games" in page, "<b>Cup" in page) == (True, False)
    assert Tournament.objects.get().kingdom_seed not in page
    assert admin_client.get(url(Tournament), {"q": "cup"}).context["cl"].result_count == 1
    for model in (Entrant, Game):
        assert f"{url(model)}?tournament__id__exact={cup.made['id']}" in page
        assert admin_client.get(url(model), {"tournament__id__exact": cup.made["id"]}).context["cl"].result_count == 2


def test_an_admin_removes_an_entrant_and_cancels_the_tournament(queue, ada, bob, eve):
    cup = League(queue, ada, [ada, bob, eve])
    entrant = Entrant.objects.get(player=eve.player).id
    act(staff("view_tournament"), Entrant, "remove", entrant)
    assert cup.read()["entrants"][2]["state"] == "playing"

    admin = staff("change_tournament")
    act(admin, Entrant, "remove", entrant)
    assert act(admin, Entrant, "remove", entrant) == ["eve in Cup: The entrant is out already."]
    queue.drain()
    assert (cup.read()["round"], cup.table("points")[0]) == (2, ("bob", 2))
    act(admin, Tournament, "cancel", cup.made["id"])
    queue.drain()
    assert (cup.read()["status"], cup.games("active"), logged()) == ("cancelled", [], ["Removed eve.", "Cancelled."])


def test_an_admins_cancelling_of_a_game_has_it_dealt_anew(admin_client, queue, ada, bob):
    cup = League(queue, ada, [ada, bob], games_per_match=1)
    act(admin_client, Game, "cancel", cup.games()[0]["id"])
    queue.drain()
    assert [game["status"] for game in cup.games()] == ["cancelled", "active"]
