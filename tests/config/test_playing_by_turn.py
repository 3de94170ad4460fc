"""People playing each other, through real processes."""

import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

import engine
from tests.support.api import ME, invite, money_move
from tests.support.post_office import PostOffice, link_in
from tests.support.processes import HTTP, PATIENCE, ROOT, Remote, free_port, until
from tests.support.receiver import Receiver


class Correspondent(Remote):
    """Looks at a game only when told to, and outlasts a restart."""

    def call(self, path, body=None, method=None):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return super().call(path, body, method)
            except httpx.TransportError:
                assert time.monotonic() < deadline
                time.sleep(0.05)

    def by_inbox(self):
        def read_news():
            inbox = self.call(f"/me/inbox?after={cursor}&wait=60")
            return inbox if inbox["items"] else None

        cursor = 0
        while True:
            inbox = until(read_news, "an item in the inbox")
            yield from inbox["items"]
            cursor = inbox["cursor"]

    def by_webhook(self, receiver, secret):
        for index in range(sys.maxsize):
            until(lambda: len(receiver.posts) > index, "a webhook")  # noqa: B023
            yield receiver.posts[index].verified(secret)["data"]

    def play(self, items):
        for item in items:
            path = f"/games/{item['game']}"
            if item["type"] == "game_finished":
                return self.call(path)
            if item["type"] == "invited":
                self.call(f"{path}/join", {})
            game = self.call(path) if item["type"] == "your_move" else {"decision": None}
            while game["decision"]:
                game = self.move(game, **militia_and_moat(game))
        return None


def militia_and_moat(game):
    decision, owned = game["decision"], game["board"]["seats"][game["my_seat"]]["owned"]
    if decision["kind"] == "react":
        return {"type": "choose", "choice": ["moat"]}
    for card in ("militia", "moat"):
        if card in decision["playable"]:
            return {"type": "play", "card": card}
    for card in ("militia", "moat"):
        if not decision["playable"] and card in decision["buyable"] and owned.get(card, 0) < 2:
            return {"type": "buy", "card": card}
    return money_move(decision)


def test_three_accounts_play_a_rated_game_by_inbox_and_webhooks_across_a_restart(site):
    site.env["DOMINION_WEBHOOKS_ALLOW_PRIVATE"] = "true"
    command = "serve", "--port", free_port()
    server = site.dominion(*command)
    ada, bob, eve = (Correspondent(server, name) for name in ("ada", "bob", "eve"))
    ada.call("/me", {"orders": {"react": {"moat": "ask"}}}, "PATCH")
    eve.call("/me", {"orders": {"discard_first": ["province", "estate", "copper"]}}, "PATCH")

    with Receiver() as bobs, Receiver() as eves, ThreadPoolExecutor(3) as pool:
        hooked = {bob: bobs, eve: eves}
        secrets = {player: player.call("/webhooks", {"url": at.url})["secret"] for player, at in hooked.items()}
        game = ada.create(ME, invite("bob"), invite("eve"), preset="first_game", rated=True, seat_order="random")
        playing = [pool.submit(ada.play, ada.by_inbox())]
        playing += [pool.submit(player.play, player.by_webhook(at, secrets[player])) for player, at in hooked.items()]

        until(lambda: len(eves.posts) > 8, "the middle of the game")
        assert server.stop() == 0
        assert not any(future.done() for future in playing)
        restarted = site.dominion(*command)
        results = [future.result()["result"] for future in playing]

    assert results[0] == results[1] == results[2]
    record = ada.call(f"/games/{game['id']}/record")
    engine.verify(record)
    answers = [move for move in record["moves"] if move["type"] == "choose"]
    assert {move["by"] for move in answers} == {"order", "player"}
    assert {move["choice"] == ["moat"] for move in answers} == {True, False}
    for holder, result in zip(record["seats"], results[0]["seats"], strict=True):
        profile = ada.call(f"/players/{holder['name']}")
        assert (profile["rating"], profile["rated_games"]) == (1500 + result["rating_change"], 1)
    for player, at in hooked.items():
        received = {post.verified(secrets[player])["data"]["seq"] for post in at.posts}
        assert received == {item["seq"] for item in player.call("/me/inbox")["items"]}
    assert "Traceback" not in server.output + restarted.output


def test_a_receiver_that_hangs_holds_up_no_game_no_other_receiver_and_no_mail(site):
    with Receiver() as hanging, Receiver() as quick, PostOffice() as office:
        site.env |= {"DOMINION_WEBHOOKS_ALLOW_PRIVATE": "true", "DOMINION_EMAIL_URL": f"smtp://127.0.0.1:{office.port}"}
        released = threading.Event()
        hanging.answer = lambda request: released.wait(PATIENCE)
        ada = Remote(site.serve())
        for receiver in (hanging, quick):
            ada.call("/webhooks", {"url": receiver.url})
        ada.call("/me", {"email": "ada@example.org"}, "PATCH")
        ada.finish(ada.create())
        until(lambda: "game_finished" in [post.type for post in quick.posts], "the quick receiver")
        # After each try that times out, a receiver is left alone for longer, so this holds on a slow machine too.
        assert len(hanging.posts) < len(quick.posts) / 2
        assert HTTP.post(link_in(*until(office.take, "the mail"))).status_code == 200
        released.set()


def test_the_example_bot_accepts_invitations_and_plays_them_all(site):
    server = site.serve()
    ada, bot = Remote(server), Remote(server, "robot")
    ada.call(f"/games/{ada.create(ME, invite('robot'))['id']}/cancel", {})
    early = ada.create(invite("robot"), ME)
    token = bot.headers["Authorization"].split()[1]
    site.start(sys.executable, ROOT / "examples" / "inbox_bot.py", server.url, DOMINION_TOKEN=token)
    with ThreadPoolExecutor(2) as pool:
        games = list(pool.map(ada.finish, [early, ada.create(ME, invite("robot"))]))
    assert [game["result"]["end"] for game in games] == ["provinces"] * 2


def test_the_example_bot_enters_one_tournament_by_its_code_and_another_by_invitation(site):
    def scores_in(tournament):
        path = f"/tournaments/{tournament['id']}"
        until(lambda: ada.call(path)["entrant_count"] == 2, "the bot to join")
        [game] = ada.call(f"{path}/start", {})["next_match"]["games"]
        game = until(lambda: (now := ada.call(f"/games/{game['game']}?wait=60"))["decision"] and now, "the bot's turn")
        ada.call(f"/games/{game['id']}/resign", {})
        until(lambda: ada.call(path)["status"] == "finished", "the end")
        return {line["name"]: line["points"] for line in ada.call(path)["standings"]}

    server = site.serve()
    ada, bot = Remote(server), Remote(server, "robot")
    bot.call("/me", {"bot": True}, "PATCH")
    by_code = ada.call("/tournaments", {"name": "Open", "games_per_match": 1, "entrants": [ME]})
    command = sys.executable, ROOT / "examples" / "inbox_bot.py", server.url, by_code["id"]
    token = bot.headers["Authorization"].split()[1]
    site.start(*command, "a wrong code", DOMINION_TOKEN=token).prints("Cannot enter the tournament: There is no such")
    site.start(*command, by_code["invite_code"], DOMINION_TOKEN=token)
    invited = ada.call("/tournaments", {"name": "Closed", "games_per_match": 1, "entrants": [invite("robot"), ME]})
    assert scores_in(by_code) == scores_in(invited) == {"robot": 1, "ada": 0}
    assert [(account["username"], account["online"]) for account in ada.call("/players?bot=true")["results"]] == [
        ("robot", True)
    ]
