"""The OpenAPI document is good enough for another project's tool to make a working client of it."""

import os
from importlib import import_module

from tests.support.api import PASSWORD
from tests.support.processes import HTTP, PROGRAMS


def test_a_generated_client_plays_a_game(site, monkeypatch):
    url = site.serve().url
    (site.folder / "schema.json").write_bytes(HTTP.get(f"{url}/api/v1/schema?format=json").content)
    options = "--path", "schema.json", "--meta", "none", "--output-path", "generated", "--fail-on-warning"
    path = f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"
    assert "warning" not in site.run(PROGRAMS / "openapi-python-client", "generate", *options, PATH=path).lower()
    monkeypatch.syspath_prepend(site.folder)
    generated, models = import_module("generated"), import_module("generated.models")

    def call(operation, *arguments, **keywords):
        answer = import_module(f"generated.api.{operation}").sync(*arguments, client=client, **keywords)
        assert not isinstance(answer, models.Problem), answer
        return answer

    client = generated.Client(url, httpx_args={"trust_env": False})
    account = call("accounts.sign_up", body=models.SignUpRequest(username="ada", password=PASSWORD))
    client = generated.AuthenticatedClient(url, token=account.token, httpx_args={"trust_env": False})
    kind, move_type = models.NewSeatRequestKind, models.NewMoveRequestType
    seats = [models.NewSeatRequest(kind=kind.ME), models.NewSeatRequest(kind=kind.BOT, name="normal")]
    game = call("games.create_game", body=models.NewGameRequest(seats=seats, preset="first_game"))

    while game.status != "finished":
        if (decision := game.decision) is None:
            game = call("games.get_game", game.id, after=game.cursor, wait=30)
            continue
        if decision.kind != "turn":
            move = {"type_": move_type.CHOOSE, "choice": decision.options[: decision.min_]}
        elif decision.playable:
            move = {"type_": move_type.PLAY_TREASURES}
        elif wanted := [card for card in ("province", "gold", "silver") if card in decision.buyable]:
            move = {"type_": move_type.BUY, "card": wanted[0]}
        else:
            move = {"type_": move_type.END_TURN}
        game = call("moves.make_move", game.id, body=models.NewMoveRequest(decision=decision.id, **move))

    assert call("history.get_record", game.id).outcome.scores == [seat.score for seat in game.result.seats]
    assert call("history.list_events", game.id).events[0].type_ == "start"
    assert call("notifications.get_inbox").items[-1].type_ == "game_finished"
    assert call("players.get_player", "ada").record.games == 1
    assert str(game.id) in call("history.list_records")
    orders = models.NewOrdersRequest(discard_first=["Estate"])
    change = models.PatchedAccountChangeRequest(orders=orders)
    assert call("accounts.update_me", body=change).orders.discard_first == ["estate"]
