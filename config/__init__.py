"""Everything that turns the Django app in `games` into a running server, and the `dominion` command.

- `settings`, `urls`, `asgi` and `celery` are the entry points that Django, the web server and Celery look for.
- `environment` and `redis_url` read what an operator can set.
- `cli` and `commands` are the `dominion` command.
- `server` is what runs around Django in a server process, `database` looks after connections, and `monitoring` has the
  log, the metrics and the probes.

Importing this package does not load Django, so that `dominion simulate` and `dominion verify` start quickly.
"""
