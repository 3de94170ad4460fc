"""Recognises a request that is sent again with the same `Idempotency-Key`, so that it takes effect only once."""

import json
from hashlib import sha256

from games.models import Game, IdempotencyKey, Player, Tournament
from games.services.common.errors import IdempotencyConflict


class KeyedRequest:
    """A request with the key that came with it, if one did. `request` is any JSON that tells it from other requests."""

    def __init__(self, player: Player, key: str | None, request: object) -> None:
        self._player = player
        self._key = _digest(key) if key else None
        self._request = _digest(request) if key else ""

    def earlier(self) -> IdempotencyKey | None:
        """What was noted when this request came before. To be sure that it has not, lock the player first."""
        if self._key is None:
            return None
        used = IdempotencyKey.objects.filter(player=self._player, key=self._key).first()
        if used is not None and used.request != self._request:
            raise IdempotencyConflict("This Idempotency-Key has been used for a different request.")
        return used

    def note(self, *, game: Game | None = None, tournament: Tournament | None = None) -> None:
        if self._key is not None:
            IdempotencyKey.objects.create(
                player=self._player, key=self._key, request=self._request, game=game, tournament=tournament
            )


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()
