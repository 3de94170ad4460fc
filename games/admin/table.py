"""A game's board and log, for the template `admin/table.html`."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from engine.names import title
from games.models import Game
from games.models.game import Status
from games.services import access, history
from games.services.errors import Unreadable

EVENTS_SHOWN = 2000


def shown(game: Game, *, face_up: bool) -> dict[str, Any]:
    """What a watcher sees, or with `face_up` everything."""
    events = history.events_between(game, game.cursor - EVENTS_SHOWN, game.cursor, None, face_up=face_up)
    context: dict[str, Any] = {"log": events, "seats": [{"seat": seat} for seat in game.roster], "face_up": face_up}
    if game.snapshot is None and game.status in (Status.LOBBY, Status.CANCELLED):
        return context
    try:
        state = access.state_of(game)
    except Unreadable:
        return context | {"damaged": True}
    view, zones = state.view(None), state.position()["seats"]
    for row, public, own in zip(context["seats"], view.seats, zones, strict=True):
        row |= {"score": public.score, "turns": public.turns, "in_play": _listed(public.in_play)}
        row["owned"] = _listed(Counter(public.owned).elements())
        if face_up:
            row["zones"] = [_listed(own["hand"]), ", ".join(map(title, own["deck"])), _listed(own["discard"])]
            row["zones"].append(_listed(own["set_aside"]))
        else:
            row["zones"] = [public.hand_count, public.deck_count, public.discard_count, _listed(public.set_aside)]
    supply = [(title(card), left) for card, left in view.supply.items()]
    turn = {"seat": game.roster[view.active], "phase": view.phase}
    turn |= {"actions": view.actions, "buys": view.buys, "coins": view.coins}
    return context | {"supply": supply, "trash": _listed(view.trash), "turn": turn}


def _listed(cards: Iterable[str]) -> str:
    return ", ".join(title(card) if n == 1 else f"{n} {title(card)}" for card, n in sorted(Counter(cards).items()))
