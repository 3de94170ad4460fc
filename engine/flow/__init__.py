"""How a game moves on.

`turn` has the moves of a turn, `between_turns` the change to the next turn and the end of the game, and `windows` the
way in which cards respond to what happens.
"""
