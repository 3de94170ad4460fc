from rest_framework.request import Request
from rest_framework.views import APIView


class Endpoint(APIView):
    """A view whose methods ask for the caller themselves, with the scope that each needs (`games.api.auth`)."""

    def perform_authentication(self, request: Request) -> None:
        # Left until it is asked for, so that an old token does not stand in the way of signing in again.
        pass
