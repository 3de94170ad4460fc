"""A running game: moves, undo, clocks, and reading what has happened."""
