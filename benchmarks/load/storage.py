"""What stored games cost."""

from statistics import median

from benchmarks.load.harness import EXPERT, ME, NORMAL, Client, installation, report, report_ratio
from tests.support.api import money_move

WARM_UP, GAMES = 3, 30


def _finish(players, game):
    while game["status"] != "finished":
        if game["status"] == "active" and game["waiting_on"][0] < len(players):
            player = players[game["waiting_on"][0]]
            game = game if game["decision"] else player.call(f"/games/{game['id']}")
            game = player.move(game, **money_move(game["decision"]))
        else:
            game = players[0].wait(game)


def disk(server):
    """Tables and indexes, with an ordinary vacuum between games, as autovacuum would do on a busy server."""

    def stored():
        if server.embedded:
            pages = "SELECT (page_count - freelist_count) * page_size"
            [[size]] = server.sql(f"{pages} FROM pragma_page_count, pragma_freelist_count, pragma_page_size")
        else:
            server.sql("VACUUM")
            [[size]] = server.sql("SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables")
        return int(size), server.sql("SELECT count(*) FROM games_move")[0][0]

    def play_people():
        game = fay.create(ME, {"kind": "player", "name": "gil"})
        _finish([fay, gil], gil.call(f"/games/{game['id']}/join", {}))

    fay, gil = Client(server.url, "fay"), Client(server.url, "gil")
    plays = {
        "two people who buy money": play_people,
        "normal against normal, on random kingdoms": lambda: _await(fay, fay.create(NORMAL, NORMAL, preset=None)),
        "expert against normal, on random kingdoms": lambda: _await(fay, fay.create(EXPERT, NORMAL, preset=None)),
    }
    for who, play in plays.items():
        # The first few games are not counted. They make the room for outdated rows, which later games use again.
        for number in range(WARM_UP + GAMES):
            if number == WARM_UP:
                before = stored()
            elif not server.embedded:
                server.sql("VACUUM games_game")
            play()
        size, moves = ((after - earlier) / GAMES for after, earlier in zip(stored(), before, strict=True))
        report(f"on disk: {who}", f"{size / 1000:.0f} kB for {moves:.0f} moves")


def _await(watcher, game):
    while game["status"] != "finished":
        game = watcher.call(f"/games/{game['id']}?wait=60")


def growth(server):
    with installation(server.embedded) as large, installation(server.embedded) as small:
        clients = []
        for one, count in ((large, 100_000), (small, 10_000)):
            client = Client(one.url, "hal")
            _finish([client], client.create(ME, NORMAL))
            client.create(ME, NORMAL, seconds_to_move=86400)
            assert one.inside("add_games", count) == count + 2
            clients.append(client)

        def move_time(client):
            game, times = client.create(ME, ME), []
            for _ in range(20):
                game = client.move(game, type="end_turn")
                times.append(client.seconds)
            client.call(f"/games/{game['id']}/resign", {})
            return median(times)

        def read_time(client, path):
            return median([client.call(path) and client.seconds for _ in range(20)])

        paths = ["/games", "/games?waiting_on_me=true", "/games?status=active", "/games?joinable=true"]
        for path in paths:
            _compare(f"GET {path}", [[read_time(client, path) for client in clients] for _ in range(15)])
        inboxes = [f"/me/inbox?after={count + 800}" for count in (100_000, 10_000)]
        _compare("GET /me/inbox", [list(map(read_time, clients, inboxes)) for _ in range(15)])
        _compare("a move", [list(map(move_time, clients)) for _ in range(15)])
        _compare("the admin's search", [[one.inside("search_time") for one in (large, small)] for _ in range(7)])
        _compare("a sweep", [[one.inside("sweep_time") for one in (large, small)] for _ in range(7)])


def _compare(what, pairs):
    report_ratio(f"100,000 games stored, beside 10,000: {what}", pairs)
