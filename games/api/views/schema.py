"""The OpenAPI document, and the page on which its routes can be tried."""

from functools import cache
from typing import Any

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerView
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request

from games.api.endpoint import Endpoint


@cache
def document() -> Any:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]


@cache
def _rendered(renderer: type[Any]) -> bytes:
    content: bytes = renderer().render(document(), renderer_context={"indent": 2})
    return content


class Docs(Endpoint, SpectacularSwaggerView):
    url_name = "schema"


class Schema(Endpoint, SpectacularAPIView):
    """The document is generated once and kept, since that takes as long as hundreds of moves and needs no token."""

    content_negotiation_class = DefaultContentNegotiation

    def _get_schema_response(self, request: Request) -> HttpResponse:
        renderer: Any = type(request.accepted_renderer)
        return HttpResponse(_rendered(renderer), request.accepted_media_type)
