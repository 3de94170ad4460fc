"""The pages that links in mail lead to. Only a POST acts, because mail scanners open every link."""

from collections.abc import Callable

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from engine import InvalidInput
from games.addresses import address_of
from games.services.accounts import passwords
from games.services.common.errors import Refusal
from games.services.notifications import mail
from games.web.page import page

View = Callable[[HttpRequest, str], HttpResponse]


def _form(title: str, done: str, act: Callable[..., None], *, asks_password: bool = False) -> View:
    # The link's token is the only credential, so there is no cookie for another site to ride on.
    @csrf_exempt
    @never_cache
    def view(request: HttpRequest, token: str) -> HttpResponse:
        context: dict[str, object] = {"title": title, "asks_password": asks_password}
        try:
            if request.method == "POST":
                act(token, *([request] if asks_password else []))
                context["done"] = done
        except ValidationError as error:
            context["errors"] = error.messages
        except InvalidInput as error:
            context["errors"] = [error.detail]
        except Refusal as error:
            context["errors"] = [error]
        return page(request, "mailed", context, status=400 if "errors" in context else 200)

    return view


def _reset(token: str, request: HttpRequest) -> None:
    password = request.POST.get("password", "")
    MaxLengthValidator(passwords.MAX_LENGTH)(password)
    validate_password(password)
    passwords.reset(token, password, address_of(request))


confirm = _form("Confirm your address", "Your address is confirmed.", mail.confirm)
unsubscribe = _form("Unsubscribe", "You will get no more mail about your games.", mail.unsubscribe)
reset = _form(
    "Set your password",
    "Your password is set. All your tokens are revoked, and any webhooks are paused until you resume them.",
    _reset,
    asks_password=True,
)
