"""Players, games and their history, behind a REST API."""
