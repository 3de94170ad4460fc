"""The API reads and writes only JSON."""

from collections.abc import Iterable, Mapping
from typing import IO, Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from engine import InvalidInput
from engine.formats.parsing import parse_json


class BoundedJSONParser(BaseParser):
    """Unlike DRF's parser, this one takes a byte order mark, and limits size and nesting."""

    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        body = stream.read(limit + 1)
        if len(body) > limit:
            raise RequestDataTooBig(f"A request's body may have at most {limit} bytes.")
        try:
            return parse_json(body)
        except InvalidInput as error:
            raise ParseError(error.detail) from None


class AlwaysJSON(DefaultContentNegotiation):
    """There is one format, so an odd Accept header is no reason to refuse a request."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
