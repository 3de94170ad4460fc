import pytest

from games.models import Player, Token
from tests.support.api import ME, NORMAL, PASSWORD, Api, field_errors, ok, problem


def test_signing_up_gives_a_token_that_works(anyone):
    account = ok(anyone.post("/players", {"username": " Ada-1 ", "password": PASSWORD, "email": "a@b.example"}), 201)
    me = Api(token=account.pop("token")).read("/me")
    assert me == account
    assert (me["username"], me["email"]) == ("Ada-1", "a@b.example")
    assert me["created_at"].endswith("Z")


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"username": "ADA"}, {"username": "unique"}),
        ({"username": "Normal"}, {"username": "unique"}),
        ({"username": "al"}, {"username": "invalid"}),
        ({"username": "x" * 31}, {"username": "invalid"}),
        ({"username": "adä"}, {"username": "invalid"}),
        ({"username": "a b c"}, {"username": "invalid"}),
        ({"password": "short"}, {"password": "password_too_short"}),
        ({"email": "nobody"}, {"email": "invalid"}),
        ({"is_staff": True}, {"is_staff": "unknown_field"}),
    ],
)
def test_refused_sign_ups(ada, anyone, change, expected):
    assert field_errors(anyone.post("/players", {"username": "bob", "password": PASSWORD} | change)) == expected
    assert Player.objects.count() == 1


def test_a_password_gives_a_token_whatever_the_case_of_the_name_or_an_old_header(ada):
    token = ok(Api(token="revoked").post("/tokens", {"username": "ADA", "password": PASSWORD}), 201)
    assert token["scopes"] == ["read", "play", "account"]
    assert Api(token=token["token"]).read("/me")["username"] == "ada"


@pytest.mark.parametrize("body", [{"username": "ada", "password": "wrong"}, {"username": "eve", "password": "x"}, {}])
def test_no_token_without_credentials(ada, anyone, body):
    assert problem(anyone.post("/tokens", body)) == (401, "not_authenticated")


def test_bad_token_requests(ada):
    assert field_errors(ada.post("/tokens", {"username": "ada"})) == {"password": "required"}
    assert field_errors(ada.post("/tokens", {"scopes": ["admin"]})) == {"scopes.0": "invalid_choice"}
    assert field_errors(ada.post("/tokens", {"scopes": []})) == {"scopes": "empty"}


def test_a_secret_is_shown_once_and_never_stored(ada):
    secret = ok(ada.post("/tokens", {"name": "bot"}), 201)["token"]
    assert [token["name"] for token in ada.read_all("/tokens?limit=1")] == ["bot", ""]
    assert secret not in ada.get("/tokens").text + str(list(Token.objects.values()))


def test_only_its_owner_revokes_a_token(ada, bob):
    token = ok(ada.post("/tokens", {}), 201)
    assert problem(bob.request("DELETE", f"/tokens/{token['id']}")) == (404, "not_found")
    assert problem(ada.request("DELETE", f"/tokens/{10**30}")) == (404, "not_found")
    assert ada.request("DELETE", f"/tokens/{token['id']}").status_code == 204
    assert problem(Api(token=token["token"]).get("/me")) == (401, "not_authenticated")


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer nonsense", "Basic YTpi", "Bearer ü"])
def test_bad_authorization(anyone, header):
    response = anyone.get("/me", headers={"Authorization": header})
    assert problem(response) == (401, "not_authenticated")
    assert response["WWW-Authenticate"] == "Bearer"


def test_an_inactive_player_is_shut_out(ada):
    Player.objects.update(is_active=False)
    assert problem(ada.get("/me")) == (401, "not_authenticated")


@pytest.mark.parametrize("scope", Token.Scope.values)
def test_a_scope_opens_its_own_routes_only(ada, scope):
    game = f"/games/{ada.create(seed='s')['id']}"
    limited = Api(token=ok(ada.post("/tokens", {"scopes": [scope]}), 201)["token"])
    reads = ["/me", "/games", game, *(f"{game}/{part}" for part in ("moves", "events", "position", "record"))]
    routes = [
        *(("read", "GET", path, None) for path in reads),
        ("play", "POST", "/games", {"seats": [ME, NORMAL]}),
        ("play", "POST", f"{game}/moves", {"decision": "x", "type": "end_turn"}),
        ("play", "POST", f"{game}/resign", None),
        ("account", "GET", "/tokens", None),
        ("account", "POST", "/tokens", {}),
        ("account", "DELETE", "/tokens/0", None),
    ]
    for needed, method, path, body in routes:
        assert (limited.request(method, path, body).json().get("code") == "missing_scope") == (needed != scope), path
