"""Serving a page under the Content-Security-Policy."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"


def page(
    request: HttpRequest, name: str, context: Mapping[str, object] | None = None, status: int = 200
) -> HttpResponse:
    response = render(request, f"web/{name}.html", context, status=status)
    response["Content-Security-Policy"] = POLICY
    return response
