"""Tournaments, from making one to its final standings.

- What people do: `creation`, `entries` (joining and leaving), `running` (starting and cancelling), `refereeing`.
- What workers do: `progress` takes a tournament forward a step at a time, with `rounds` and `dealing`.
- What is worked out: `pairing`, `swiss` and `standings`, from the `results` so far.
- `finding` locks and lists tournaments, and knows who may see one.
"""
