"""A game's board and log, for the template `admin/table.html`."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from engine.names import plural, title
from engine.view import SeatView, View
from games.models import Game
from games.services.common import access
from games.services.common.errors import DamagedGame
from games.services.play import history

EVENTS_SHOWN = 2000


def context_for(game: Game, *, face_up: bool) -> dict[str, Any]:
    """What a watcher sees, or with `face_up` everything."""
    events = history.events_between(game, game.cursor - EVENTS_SHOWN, game.cursor, None, face_up=face_up)
    context: dict[str, Any] = {"log": events, "seats": [{"seat": seat} for seat in game.roster], "face_up": face_up}
    if not game.has_started:
        return context
    try:
        state = access.load_state(game)
    except DamagedGame:
        return context | {"damaged": True}
    view, zones = state.view(None), state.position()["seats"]
    for row, public, own in zip(context["seats"], view.seats, zones, strict=True):
        row |= {"score": public.score, "turns": public.turns, "in_play": _listed(public.in_play)}
        row["owned"] = _listed(Counter(public.owned).elements())
        row["mats"] = _mats_and_tokens(state.view(public.number).me if face_up else public)
        if face_up:
            row["zones"] = [_listed(own["hand"]), ", ".join(map(title, own["deck"])), _listed(own["discard"])]
            row["zones"].append(_listed(own["set_aside"]))
        else:
            row["zones"] = [public.hand_count, public.deck_count, public.discard_count, _listed(public.set_aside)]
    supply = [(_pile(view, card), left) for card, left in view.supply.items()]
    turn = {"seat": game.roster[view.active], "phase": view.phase}
    turn |= {"actions": view.actions, "buys": view.buys, "coins": view.coins}
    effects = [f"{title(effect.card)}, for seat {effect.seat}: {effect.text}" for effect in view.effects]
    return context | {"supply": supply, "trash": _listed(view.trash), "turn": turn, "effects": effects}


def _pile(view: View, card: str) -> str:
    tokens = [plural(piles[card], f"{title(kind)} token") for kind, piles in view.pile_tokens.items() if card in piles]
    return f"{title(card)} ({', '.join(tokens)})" if tokens else title(card)


def _mats_and_tokens(seat: SeatView) -> str:
    mats = [
        f"{title(mat)}: {_listed(seat.mats[mat] or []) or plural(count, 'card')}"
        for mat, count in seat.mat_counts.items()
        if count
    ]
    return "; ".join(mats + [f"{title(kind)}: {count}" for kind, count in seat.tokens.items() if count])


def _listed(cards: Iterable[str]) -> str:
    """Such as "3 Copper, Estate"."""
    counted = sorted(Counter(cards).items())
    return ", ".join(title(card) if count == 1 else f"{count} {title(card)}" for card, count in counted)
