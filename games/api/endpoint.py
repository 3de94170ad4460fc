from typing import Any

from django.http import HttpRequest, HttpResponse
from rest_framework.request import Request
from rest_framework.views import APIView

from games.api.problems import problem
from games.services.common.errors import Unreadable
from games.services.play import halting


class AnswersOptions(APIView):
    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """DRF adds the header `Allow`, which is the whole answer."""
        return HttpResponse(status=204)


class Endpoint(AnswersOptions):
    """A view whose methods ask for the caller themselves, with the scope that each needs (`games.api.auth`)."""

    def perform_authentication(self, request: Request) -> None:
        # Left until it is asked for, so that an old token does not stand in the way of signing in again.
        pass

    def handle_exception(self, exc: Exception) -> Any:
        if not isinstance(exc, Unreadable):
            return super().handle_exception(exc)
        # The game halts at once, so that no clock runs out on it, and the request is answered as for a halted game.
        halting.halt(exc.game_id, exc)
        try:
            return getattr(self, str(self.request.method).lower())(self.request, **self.kwargs)
        except Unreadable:
            return problem("wrong_status", "The game's stored state is damaged, until an admin rebuilds it.")
        except Exception as error:
            return super().handle_exception(error)
