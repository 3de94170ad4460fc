"""What waiting clients cost."""

import socket
import time
from statistics import median

from benchmarks.load.harness import ME, Client, report
from tests.support.processes import until

WAITERS, GAMES = 1000, 100


def waiters(server):
    eve = Client(server.url, "eve")
    watched = [eve.create(ME, ME, public=True) for _ in range(GAMES)]

    def wait_on(game):
        link = socket.create_connection(tuple(eve.address.split(":")), timeout=60)
        link.sendall(f"GET /api/v1/games/{game['id']}?after={game['cursor']}&wait=60 HTTP/1.0\r\n\r\n".encode())
        return link

    def crowd():
        links = [wait_on(watched[number % GAMES]) for number in range(WAITERS)]
        until(lambda: eve.call("/usage")["waiters"] == WAITERS, "all to wait")
        return links

    def move_time():
        times = []
        for _ in range(4):
            game = eve.create(ME, ME)
            for _ in range(50):
                game = eve.move(game, type="end_turn")
                times.append(eve.seconds)
        return median(times)

    quiet, before = move_time(), eve.call("/usage")
    links = crowd()
    crowded, during = move_time(), eve.call("/usage")
    if not server.embedded:
        [[open_now]] = server.sql("SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()")
        report("database connections with 1,000 waiting, the worker's included", open_now)
    report("threads with 1,000 waiting, and with none", f"{during['threads']}, {before['threads']}")
    report("memory for 1,000 waiting", f"{during['megabytes'] - before['megabytes']:.0f} MB")

    began = time.perf_counter()
    watched[:] = [eve.move(game, type="end_turn") for game in watched]
    news = f'"cursor":{watched[0]["cursor"]},'.encode()
    woken = sum(news in link.makefile("rb").read() for link in links)
    report("woken by a move in each of their 100 games", f"{woken} in {time.perf_counter() - began:.1f} s")

    for link in [*links, *crowd()]:
        link.close()
    time.sleep(1)
    report("still remembered a second after 1,000 have left", eve.call("/usage")["waiters"])
    quiet = (quiet + move_time()) / 2
    figure = f"{crowded / quiet:.2f}x; {1000 * crowded:.2f} beside {1000 * quiet:.2f} ms"
    report("a move with 1,000 waiting, beside one with none", figure)
