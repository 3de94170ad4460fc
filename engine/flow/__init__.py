"""How a game goes on: the moves of a turn, the passage to the next, and effects that come due."""
