"""The base class of the API's views."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from rest_framework.views import APIView


class Endpoint(APIView):
    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """Answer with no body. DRF adds the header `Allow`, which is all that there is to say."""
        return HttpResponse(status=204)
