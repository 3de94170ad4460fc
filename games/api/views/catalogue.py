from rest_framework.request import Request
from rest_framework.response import Response

from bots import BOTS
from engine import CARDS, PRESETS
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import NO_TOKEN, operation, page_of
from games.api.pagination import page
from games.api.serializers.base import Shape, shown
from games.api.serializers.catalogue import Bot, Card, Preset


def listing(name: str, summary: str, shape: type[Shape], entries: list[object]) -> type[Endpoint]:
    results = [shown(shape, entry) for entry in entries]
    example = examples.page(results[0])

    class Listing(Endpoint):
        @operation(name, summary, tag="catalogue", answer=page_of(shape), example=example, auth=NO_TOKEN)
        def get(self, request: Request) -> Response:
            """The whole list, in one page."""
            return page(results)

    return Listing


Cards = listing("list_cards", "List the cards", Card, [CARDS[card] for card in sorted(CARDS)])
Presets = listing("list_presets", "List the preset kingdoms", Preset, list(PRESETS.values()))
Bots = listing("list_bots", "List the bots", Bot, list(BOTS.values()))
