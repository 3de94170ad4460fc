"""What runs around Django in a server process.

A request passes through these layers, from the outside in (`config.asgi` puts them together):

- `longpoll` reads the request's body, and lets a request wait for news without using a thread.
- `streams` keeps a stream of Server-Sent Events open, and has `stream_reads` read the database for it.
- `db_breaker` answers with a 503 while the database hangs.
- `threads` runs Django in a pool of threads.

Beside them run:

- `waiters`, which wakes long polls and streams, and `lost_wakeups`, which finds the changes that it was not told of
- `online_bots`, which notes the bot accounts that have a stream open
- `heartbeat`, which records that the server is up
- `workers`, which runs the background tasks
"""
