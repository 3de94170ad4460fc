"""Helpers that describe the API to drf-spectacular."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiExample, OpenApiResponse, extend_schema
from rest_framework import serializers

from games.api.openapi.examples import PROBLEM_EXAMPLES
from games.api.problems import MEDIA_TYPE, PROBLEMS
from games.api.serializers import choices
from games.api.serializers.base import Output
from games.api.serializers.fields import MAX_ERRORS, OpenChoice

Handler = TypeVar("Handler", bound=Callable[..., Any])

# OpenAPI's security requirements, where an empty one means that no token is needed.
TOKEN: list[Any] = [{"token": []}]
TOKEN_OR_NONE: list[Any] = [*TOKEN, {}]
NO_TOKEN: list[Any] = [{}]


class FieldError(Output):
    """What is wrong with one field of a request."""

    field = serializers.CharField(help_text="A dotted path such as `seats.1.name`; empty for the whole body.")
    code = serializers.CharField()
    detail = serializers.CharField()


class Problem(Output):
    """RFC 9457. Programs should go by `code`, which is stable."""

    title = serializers.CharField()
    status = serializers.IntegerField()
    code = OpenChoice([*PROBLEMS, *choices.REFUSALS])
    detail = serializers.CharField()
    errors = FieldError(  # type: ignore[assignment]
        many=True, required=False, help_text=f"For the code `invalid`: the first {MAX_ERRORS} at most."
    )


@cache
def page_of(shape: type[Output]) -> Any:
    members = {
        "__doc__": f"A page of `{shape.__name__}` entries.",
        "results": shape(many=True),
        "next": serializers.URLField(allow_null=True, help_text="The next page, if there is one."),
    }
    return type(f"{shape.__name__}Page", (Output,), members)


def operation(
    name: str,
    summary: str,
    *,
    tag: str,
    answer: Any,
    status: int = 200,
    media_types: Sequence[str] = ("application/json",),
    example: object = None,
    body: Any = None,
    body_examples: dict[str, object] | None = None,
    parameters: Sequence[Any] = (),
    problems: Sequence[int] = (),
    auth: list[Any] = TOKEN,
) -> Callable[[Handler], Handler]:
    """Document a view's method, whose docstring becomes the description.

    `problems` lists its error statuses, other than those that follow from having parameters, a body or a token.
    """
    statuses = {*problems, 429}
    if parameters:
        statuses.add(400)
    if body:
        statuses.update((400, 413, 415))
    if auth is not NO_TOKEN:
        statuses.update((401, 403))
    shown = [OpenApiExample("Example", example, media_type=kind, status_codes=[status]) for kind in media_types]
    success = OpenApiResponse(answer, "Success.", [] if example is None else shown)
    responses: dict[Any, Any] = {(status, *media_types): success}
    responses |= {(code, MEDIA_TYPE): _problem(code) for code in sorted(statuses)}
    responses["default", MEDIA_TYPE] = OpenApiResponse(Problem, "Any other problem.")
    return extend_schema(
        operation_id=name,
        summary=summary,
        tags=[tag],
        auth=auth,
        parameters=parameters,
        request=body,
        responses=responses,
        examples=[OpenApiExample(title, value, request_only=True) for title, value in (body_examples or {}).items()],
    )


def _problem(status: int) -> OpenApiResponse:
    codes = ", ".join(f"`{code}`" for code, (own_status, _) in PROBLEMS.items() if own_status == status)
    examples = [
        OpenApiExample(example["code"], example, media_type=MEDIA_TYPE, status_codes=[status])
        for example in PROBLEM_EXAMPLES
        if example["status"] == status
    ]
    return OpenApiResponse(Problem, codes or "The rules refuse the move.", examples)
