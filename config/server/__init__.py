"""What runs around Django in a server process: the ASGI layers, the heartbeat, and the workers."""
