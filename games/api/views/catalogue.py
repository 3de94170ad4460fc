"""The fixed lists of cards, presets and bots."""

from rest_framework.request import Request
from rest_framework.response import Response

from bots import BOTS
from engine import CARDS, PRESETS
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import NO_TOKEN, operation, page_of
from games.api.pagination import page
from games.api.serializers.base import Output, serialize
from games.api.serializers.catalogue import Bot, Card, Preset


def fixed_list(name: str, summary: str, shape: type[Output], entries: list[object]) -> type[Endpoint]:
    """Make the view for a list that never changes while the server runs."""
    results = [serialize(shape, entry) for entry in entries]
    example = examples.page(results[0])

    class FixedList(Endpoint):
        @operation(name, summary, tag="catalogue", answer=page_of(shape), example=example, auth=NO_TOKEN)
        def get(self, request: Request) -> Response:
            """The whole list, in one page."""
            return page(results)

    return FixedList


Cards = fixed_list("list_cards", "List the cards", Card, [CARDS[card] for card in sorted(CARDS)])
Presets = fixed_list("list_presets", "List the preset kingdoms", Preset, list(PRESETS.values()))
Bots = fixed_list("list_bots", "List the bots", Bot, list(BOTS.values()))
