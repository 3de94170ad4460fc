"""What a move costs."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from statistics import median, quantiles

from benchmarks.load.harness import EXPERT, ME, NORMAL, Client, report, report_ratio
from tests.support.api import money_move

ROUNDS, BATCH = 15, 40


def cpu(server):
    """The web process's CPU time. Each batch makes one move in each of many games between two people."""
    ada, bob = Client(server.url, "ada"), Client(server.url, "bob")
    games = [ada.create(ME, {"kind": "player", "name": "bob"}) for _ in range(BATCH)]
    for game in games:
        bob.call(f"/games/{game['id']}/join", {})

    def cost(act, inputs):
        before = ada.cpu()
        answers = [act(given) for given in inputs]
        return (ada.cpu() - before) / len(inputs), answers

    within, ending = [], []
    for player in [ada, bob] * ROUNDS:
        games = [game for game in (player.call(f"/games/{game['id']}") for game in games) if game["decision"]]
        ready = [game for game in games if game["decision"]["playable"]]
        first, played = cost(lambda game, player=player: player.move(game, type="play_treasures"), ready)
        bare, _ = cost(lambda game, player=player: player.call("/bare", {"game": game["id"]}), games)
        played += [game for game in games if not game["decision"]["playable"]]
        last, games = cost(lambda game, player=player: player.move(game, **money_move(game["decision"])), played)
        within.append((first, bare))
        ending.append((last, bare))
    report_ratio("CPU for a move after which the same seat goes on, beside a bare POST", within)
    report_ratio("CPU for a move that ends the turn and notifies a person, beside it", ending)


def _move_without_buying(game):
    """Forty moves a turn, Laboratories first, and no purchase, so that the game goes on."""
    playable = game["decision"]["playable"]
    return {"type": "play", "card": max(playable)} if playable else {"type": "end_turn"}


def late(server):
    cyd = Client(server.url, "cyd")
    deck = {"hand": ["laboratory"] * 5, "deck": ["laboratory"] * 25 + ["copper"] * 10}
    old = cyd.create(ME, ME, position={"seats": [deck, deck]})
    for _ in range(3000):
        old = cyd.move(old, **_move_without_buying(old))
    new, pairs = cyd.create(ME, ME, position={"seats": [deck, deck]}), []
    for _ in range(ROUNDS):
        times = []
        for _ in range(20):
            old, first = cyd.move(old, **_move_without_buying(old)), cyd.seconds
            new = cyd.move(new, **_move_without_buying(new))
            times.append((first, cyd.seconds))
        pairs.append([median(column) for column in zip(*times, strict=True)])
    report_ratio("a move after 3,000 others, beside an early one", pairs)


def bot_turn(server):
    dee, moves, turns = Client(server.url, "dee"), [], []
    while len(turns) < 400:
        game = dee.create(ME, NORMAL, preset=None)
        while game["status"] == "active":
            began = time.perf_counter()
            game = dee.move(game, **money_move(game["decision"]))
            moves.append(dee.seconds)
            if game["waiting_on"] == [1]:
                while game["waiting_on"] == [1]:
                    game = dee.wait(game)
                turns.append(time.perf_counter() - began)
    slow, usual = 1000 * quantiles(turns, n=20)[-1], 1000 * median(moves)
    what = "from sending a move until normal's turn is visible, p95, beside a move"
    report(what, f"{slow / usual:.1f}x; {slow:.0f} beside {usual:.2f} ms")


def thinking(server):
    fox = Client(server.url, "fox")

    def move_time():
        game, times = fox.create(ME, ME), []
        for _ in range(100):
            game = fox.move(game, type="end_turn")
            times.append(fox.seconds)
        return median(times)

    pairs = []
    for _ in range(ROUNDS):
        games = [fox.create(EXPERT, EXPERT) for _ in range(10)]
        time.sleep(5)
        busy = move_time()
        for game in games:
            fox.call(f"/games/{game['id']}/cancel", {})
        time.sleep(1)
        pairs.append((busy, move_time()))
    report_ratio("a move while experts think, beside one while none does", pairs)


def throughput(server):
    """Games against `normal`, each request to the next web process."""
    urls = [server.url]
    if not server.embedded:
        urls.append(server.add_web())
        server.add_worker()
    clients = [Client(urls[0], f"guest{number}") for number in range(8)]

    def play(client):
        on_each_server = [client, *(client.at(url) for url in urls[1:])]
        for _ in range(5):
            game, turns = client.create(ME, NORMAL), cycle(on_each_server)
            while game["status"] != "finished":
                client = next(turns)
                game = client.move(game, **money_move(game["decision"])) if game["decision"] else client.wait(game)

    began = time.perf_counter()
    with ThreadPoolExecutor(len(clients)) as pool:
        list(pool.map(play, clients))
    seconds, [[made]] = time.perf_counter() - began, server.sql("SELECT count(*) FROM games_move")
    who = "the one process" if server.embedded else "two web processes and two workers"
    report(f"40 games to their end on {who}", f"{made / seconds:.0f} moves a second")
