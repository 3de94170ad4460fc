"""What `manage.py check --deploy` looks at beyond Django's own settings."""

from django.conf import settings
from django.core import checks


@checks.register(deploy=True)
def fit_for_the_internet(**details: object) -> list[checks.CheckMessage]:
    risks = [
        ("console" in settings.EMAIL_BACKEND, "Mail is printed, secret links included. Set DOMINION_EMAIL_URL."),
        (not settings.PUBLIC_URL.startswith("https:"), "Mailed links are not HTTPS. Set DOMINION_PUBLIC_URL."),
        (not settings.RATE_LIMITS, "DOMINION_RATE_LIMITS is off."),
        (settings.WEBHOOKS_ALLOW_PRIVATE, "DOMINION_WEBHOOKS_ALLOW_PRIVATE lets anyone post into your network."),
    ]
    numbered = enumerate(risks, 1)
    return [checks.Warning(text, id=f"games.W{number:03}") for number, (applies, text) in numbered if applies]
