"""The pages that links in mail lead to. Only a POST acts, because mail scanners open every link."""

from collections.abc import Callable
from dataclasses import dataclass

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from engine import InvalidInput
from games.addresses import address_of
from games.models import Player
from games.services.accounts import passwords
from games.services.common.errors import Refusal
from games.services.notifications import mail, signed_links
from games.web.page import page


@dataclass(frozen=True)
class LinkPage:
    """A page with one button, which does what a mailed link is for."""

    title: str
    # Raises InvalidInput if the link's token is no longer good.
    check_token: Callable[[str], Player]
    act: Callable[[HttpRequest, str], None]
    done: str
    # What to do instead, if the link no longer works.
    way_out: str
    asks_password: bool = False


# The link's token is the only credential. There is no cookie that a forged request could use.
@csrf_exempt
@never_cache
def show(request: HttpRequest, token: str, link: LinkPage) -> HttpResponse:
    try:
        link.check_token(token)
        if request.method == "POST":
            link.act(request, token)
    except ValidationError as error:
        return page(request, "mailed", {"link": link, "errors": error.messages}, status=400)
    except (InvalidInput, Refusal):
        return page(request, "mailed", {"link": link, "is_spent": True}, status=400)
    return page(request, "mailed", {"link": link, "is_done": request.method == "POST"})


def _set_password(request: HttpRequest, token: str) -> None:
    password = request.POST.get("password", "")
    MaxLengthValidator(passwords.MAX_LENGTH)(password)
    validate_password(password)
    passwords.reset(token, password, address_of(request))


CONFIRM = LinkPage(
    title="Confirm your address",
    check_token=signed_links.confirming_player,
    act=lambda request, token: mail.confirm(token),
    done="Your address is confirmed.",
    way_out="You can have a new link sent under Settings.",
)
UNSUBSCRIBE = LinkPage(
    title="Unsubscribe",
    check_token=signed_links.unsubscribing_player,
    act=lambda request, token: mail.unsubscribe(token),
    done="You will get no more mail about your games.",
    way_out="You can turn mail off under Settings.",
)
RESET = LinkPage(
    title="Set your password",
    check_token=signed_links.resetting_player,
    act=_set_password,
    done="Your password is set. You are signed out everywhere, and any webhooks are paused until you resume them.",
    way_out="For a new link, choose “I forgot my password” when you sign in.",
    asks_password=True,
)
