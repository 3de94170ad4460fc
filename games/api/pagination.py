"""Lists as `{"results", "next"}`."""

from collections.abc import Callable, Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from rest_framework import exceptions
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from engine import InvalidInput
from games.api.serializers.base import validated
from games.api.serializers.queries import PageQuery


class Pages(CursorPagination):
    """Pages through rows in the given order, by a cursor, so that new rows do not shift the later pages."""

    # Rows with the same sort key are paged by an offset. By default DRF would never go past the first 1,000 of them.
    offset_cutoff = 10**9

    def __init__(self, *ordering: str) -> None:
        self.ordering = ordering

    def get_page_size(self, request: Request) -> int:
        limit: int = validated(PageQuery, request.query_params)["limit"]
        return min(limit, PageQuery.MAX_LIMIT)

    def respond(self, request: Request, rows: QuerySet[Any], show: Callable[[Any], object]) -> Response:
        try:
            found = self.paginate_queryset(rows, request) or []
        except (exceptions.NotFound, ValidationError, ValueError, OverflowError) as error:
            raise InvalidInput("cursor", "invalid", "Use the cursor from a page's `next` URL.") from error
        return page([show(row) for row in found], self.get_next_link())


def page(results: Sequence[object], next_url: str | None = None) -> Response:
    return Response({"results": results, "next": next_url})
