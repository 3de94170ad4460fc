"""Searching for games through indexes alone, so that it takes no longer as games pile up."""

import re
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import Length

from games.models import Game, Participant, Player

HELP = "A game's id or the start of it, its whole tag, or a part of a player's name."
MOST_PLAYERS = 100
ID_DIGITS = 32


def game_ids(typed: str) -> QuerySet[Game, tuple[UUID]]:
    typed = typed.strip()
    shortest_first = Player.objects.filter(username__icontains=typed).order_by(Length("username"))
    players = list(shortest_first.values_list("id", flat=True)[:MOST_PLAYERS])
    found: list[QuerySet[Any, Any]] = [Participant.objects.filter(player__in=players).values_list("game")]
    if start := re.fullmatch(rf"[0-9a-f]{{4,{ID_DIGITS}}}", typed.lower().replace("-", "")):
        # The ids that begin like this form a range, which the primary key's index can find.
        lowest, highest = UUID(start[0].ljust(ID_DIGITS, "0")), UUID(start[0].ljust(ID_DIGITS, "f"))
        found.append(Game.objects.filter(id__range=(lowest, highest)).values_list("id"))
    return Game.objects.exclude(tag="").filter(tag=typed).values_list("id").union(*found)
