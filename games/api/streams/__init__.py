"""What is sent on the streams of Server-Sent Events. `config.server.streams` holds them open."""
