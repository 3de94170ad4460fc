"""The OpenAPI document is good enough for another project's tool to make a working client of it."""

import os
from importlib import import_module

import pytest

from tests.support.api import PASSWORD
from tests.support.processes import HTTP, PROGRAMS, ROOT
from tests.support.services import NODE_MODULES

TYPESCRIPT = """
import type { components } from "./schema";
type Schemas = components["schemas"];
declare const game: Schemas["Game"], position: Schemas["Position"], me: Schemas["Account"], token: Schemas["TokenInfo"];

export const moves: Schemas["NewMoveRequest"][] = [
  { decision: "d", type: "end_turn" },
  { decision: "d", type: "buy", card: "gold" },
  { decision: "d", type: "choose", choice: [] },
  // @ts-expect-error
  { decision: "d", type: "buy" },
  // @ts-expect-error
  { decision: "d", type: "choose" },
  // @ts-expect-error
  { decision: "d", type: "end_turn", card: "gold" },
];
export const seats: Schemas["NewSeatRequest"][] = [
  { kind: "me" },
  { kind: "bot", name: "normal" },
  // @ts-expect-error
  { kind: "bot" },
  // @ts-expect-error
  { kind: "player" },
];
// What an answer holds can be sent back.
export const again: Schemas["NewGameRequest"] = { seats, rules: game.rules, kingdom: game.kingdom, position };
export const change: Schemas["PatchedAccountChangeRequest"] = { orders: me.orders, mail: me.mail, email: me.email };
export const twin: Schemas["NewTokenRequest"] = { scopes: token.scopes };
"""


@pytest.mark.needs("typescript")
def test_generated_types_let_right_requests_compile_and_no_others(site):
    site.run(NODE_MODULES / ".bin" / "openapi-typescript", ROOT / "docs" / "openapi.json", "--output", "schema.d.ts")
    (site.folder / "client.ts").write_text(TYPESCRIPT)
    assert site.run(NODE_MODULES / ".bin" / "tsc", "--strict", "--noEmit", "client.ts") == ""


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
    seats = [
        models.MeSeatRequest(models.MeSeatRequestKind.ME),
        models.BotSeatRequest(models.BotSeatRequestKind.BOT, "normal"),
    ]
    game = call("games.create_game", body=models.NewGameRequest(seats=seats, preset="first_game"))

    while game.status != "finished":
        if (decision := game.decision) is None:
            game = call("games.get_game", game.id, after=game.cursor, wait=30)
            continue
        if decision.kind != "turn":
            move = models.ChooseMoveRequest(
                decision.id, models.ChooseMoveRequestType.CHOOSE, decision.options[: decision.min_]
            )
        elif decision.playable:
            move = models.PlayTreasuresMoveRequest(decision.id, models.PlayTreasuresMoveRequestType.PLAY_TREASURES)
        elif wanted := [card for card in ("province", "gold", "silver") if card in decision.buyable]:
            move = models.BuyMoveRequest(decision.id, models.BuyMoveRequestType.BUY, wanted[0])
        else:
            move = models.EndTurnMoveRequest(decision.id, models.EndTurnMoveRequestType.END_TURN)
        game = call("moves.make_move", game.id, body=move)

    assert call("history.get_record", game.id).outcome.scores == [seat.score for seat in game.result.seats]
    assert call("history.list_events", game.id).events[0].type_ == "start"
    assert call("notifications.get_inbox").items[-1].type_ == "game_finished"
    assert call("players.get_player", "ada").record.games == 1
    assert str(game.id) in call("history.list_records")
    orders = models.NewOrdersRequest(discard_first=["Estate"])
    change = models.PatchedAccountChangeRequest(orders=orders)
    assert call("accounts.update_me", body=change).orders.discard_first == ["estate"]
