"""What runs around Django in a server process.

A request passes through these layers, from the outside in (`config.asgi` puts them together):

- `longpoll` reads the request's body, and lets a request wait for news without using a thread.
- `db_breaker` answers with a 503 while the database hangs.
- `threads` runs Django in a pool of threads.

Beside them run `waiters`, which wakes waiting requests, `heartbeat`, which records that the server is up, and
`workers`, which runs the background tasks.
"""
