"""The limit on how many requests a caller may make."""

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from games.api.auth import caller_of
from games.api.waiting import repeat_reason
from games.services.common import rate_limits


class RequestRate(BaseThrottle):
    """Raises our own refusal, which names the limit. A long poll counts once, however often its view is called."""

    def allow_request(self, request: Request, view: object) -> bool:
        if repeat_reason(request) is None:
            caller = caller_of(request)
            rate = rate_limits.ACCOUNT_REQUESTS if caller.signed_in else rate_limits.STRANGER_REQUESTS
            rate_limits.spend(rate, caller.key)
        return True
