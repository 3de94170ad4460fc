"""Helpers for the tests of the web client's pages."""

from playwright.sync_api import expect

from tests.support.api import ME, invite
from tests.support.processes import HTTP, Remote, until

MARKUP = '<img src=x onerror="alert(1)"><b>tag</b>'
SMALLEST_TEXT_PX = 11
PHONE_SCREEN = {"width": 360, "height": 640}

REPLACE_STORAGE = """session => {
  localStorage.clear();
  if (session) localStorage.setItem("dominion.session", JSON.stringify(session));
  dispatchEvent(new Event("storage"));
}"""
FIND_TEXT_SMALLER_THAN = """smallest => {
  const hasOwnText = element => [...element.childNodes].some(node => node instanceof Text && node.data.trim());
  return [...document.body.querySelectorAll("*")]
    .filter(element => hasOwnText(element) && element.checkVisibility() && !element.closest(".unseen"))
    .filter(element => parseFloat(getComputedStyle(element).fontSize) < smallest)
    .map(element => element.outerHTML);
}"""
FIND_WHAT_STICKS_OUT_OF_PANELS = """() => [...document.querySelectorAll(".panel, .game-row")]
  .filter(box => box.scrollWidth > box.clientWidth)
  .map(box => box.innerText)"""


class Account(Remote):
    """An account that a test uses through the API, and may sign a browser in to."""

    def __init__(self, server, name):
        super().__init__(server, name)
        self.name = name

    def act(self, game, action):
        return self.call(f"/games/{game['id']}/{action}", {})

    def game(self, game):
        return self.call(f"/games/{game['id']}")

    def resign(self, game):
        """Resign a game of two, and wait for its result."""
        return self.finish(self.act(game, "resign"))

    def start_with(self, *guests, **options):
        """A running game in which this account moves first, unless it is rated."""
        order = "random" if options.get("rated") else "given"
        game = self.create(ME, *(invite(guest.name) for guest in guests), seat_order=order, **options)
        for guest in guests:
            guest.act(game, "join")
        return self.game(game)


class Tournament:
    """A tournament to which an organiser has invited these accounts, in the order of their seeds."""

    def __init__(self, organiser, *people, bots=(), **options):
        self.organiser, self.people = organiser, {person.name: person for person in people}
        entrants = [ME if person is organiser else invite(person.name) for person in people]
        entrants += [{"kind": "bot", "name": name} for name in bots]
        made = organiser.call("/tournaments", {"name": "Cup", "entrants": entrants, "games_per_match": 1} | options)
        self.path, self.invite_code = f"/tournaments/{made['id']}", made["invite_code"]

    def read(self):
        return self.organiser.call(self.path)

    def start(self):
        for person in self.people.values():
            person.call(f"{self.path}/join", {})
        self.organiser.call(f"{self.path}/start", {})
        return self

    def running_games(self):
        page = self.organiser.call(f"{self.path}/games?limit=100&round={self.read()['round']}")
        games = page["results"]
        while page["next"]:
            page = self.organiser.call(page["next"].partition("/api/v1")[2])
            games += page["results"]
        return [game for game in games if game["status"] == "active"]

    def play_round(self):
        """In each game the worse seed resigns. Waits until the next round has begun, or the tournament is over."""
        seeds, before = list(self.people), self.read()["round"]

        def resign_what_runs():
            for game in self.running_games():
                if game["tournament"]["round"] == before:
                    loser = max((seat["name"] for seat in game["seats"] if seat["kind"] == "player"), key=seeds.index)
                    self.people[loser].act(game, "resign")
            now = self.read()
            return now["round"] > before or now["status"] == "finished"

        until(resign_what_runs, "the round to end")


def play_rated(winner, loser, **options):
    """A rated game that the loser resigns after one turn each."""
    game = winner.start_with(loser, rated=True, **options)
    for player in (winner, loser) if game["decision"] else (loser, winner):
        player.move(player.game(game), type="end_turn")
    return loser.resign(game)


def leave_page(visitor):
    visitor.open("/nowhere")
    visitor.sees("There is no such page")


def reopen(visitor, path):
    """Open a page anew, without any of its state. That is much quicker than reloading the whole client."""
    leave_page(visitor)
    visitor.open(path)


def start_afresh(visitor, account):
    """Empty the browser's storage, and sign in to the account, if any, in the way that another tab would."""
    session = account and {
        "username": account.name,
        "token": account.headers["Authorization"].removeprefix("Bearer "),
        "tokenId": account.call("/tokens")["results"][-1]["id"],
    }
    leave_page(visitor)
    visitor.page.evaluate(REPLACE_STORAGE, session)


def is_valid(server, headers):
    return HTTP.get(f"{server.url}/api/v1/me", headers=headers).is_success


def panel(visitor, heading):
    return visitor.page.locator(".panel", has=visitor.page.get_by_role("heading", name=heading, exact=True))


def confirm(visitor, button):
    """Press a button of the pop-up that is on top."""
    visitor.press(visitor.page.get_by_role("dialog").last.get_by_role("button", name=button, exact=True))


def keys_sent_to(visitor, path):
    """A list that fills with the Idempotency-Keys of the POSTs to a path. The answer to the first is lost."""
    keys = []

    def note(route):
        if route.request.method != "POST":
            return route.continue_()
        keys.append(route.request.headers["idempotency-key"])
        if len(keys) > 1:
            return route.continue_()
        route.fetch()
        return route.abort()

    visitor.page.route(f"**/api/v1{path}", note)
    return keys


def does_not_see(visitor, text):
    expect(visitor.page.get_by_text(text)).to_have_count(0)


def shown_game(visitor, account):
    """The game that the browser goes to next, or is at, as the API gives it."""
    visitor.page.wait_for_url("**/#/games/*")
    return account.call(visitor.page.url.partition("#")[2].partition("?")[0])


def inspect_layout(visitor, name):
    """The visitor's own inspection, and that no text is too small and none leaves its box."""
    visitor.inspect(f"{name}-{visitor.page.viewport_size['width']}")
    too_small = visitor.page.evaluate(FIND_TEXT_SMALLER_THAN, SMALLEST_TEXT_PX)
    assert not too_small, f"{name} has text that is too small: {too_small}"
    too_wide = visitor.page.evaluate(FIND_WHAT_STICKS_OUT_OF_PANELS)
    assert not too_wide, f"{name} has boxes whose content is too wide: {too_wide}"
