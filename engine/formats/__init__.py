"""Games as JSON.

- `saving`, `loading` and `upgrades`: the saved game, or snapshot, which the engine writes and reads itself.
- `position`: the starting position, which people write.
- `parsing` and `json_node`: reading JSON from other people, with errors that say what is wrong and where.
"""
