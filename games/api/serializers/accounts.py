"""Accounts, passwords and tokens."""

from typing import Any

from django.contrib.auth.password_validation import validate_password
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from engine import CARDS
from games.api.serializers.base import OPTIONAL, Input, Output
from games.api.serializers.fields import BoundedList, DictById, KnownId, OpenChoice, TextOrNull, string_list
from games.models import Player, Token
from games.models.player import validate_username
from games.services.accounts import passwords, standing_orders
from games.services.notifications import mail


def password_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=passwords.MAX_LENGTH, trim_whitespace=False, **options)


class SignUp(Input):
    """A new account."""

    username = serializers.CharField(validators=[validate_username])
    password = password_field(validators=[validate_password], help_text="At least 8 characters.")
    email = serializers.EmailField(max_length=254, allow_blank=True, **OPTIONAL)


class Orders(Output):
    """Your standing orders, with the defaults filled in."""

    react = serializers.DictField(
        child=OpenChoice([standing_orders.ALWAYS, standing_orders.NEVER, standing_orders.ASK]),
        help_text="For each Reaction.",
    )
    discard_first = string_list()
    trash_gains = string_list()


class MailSettings(Output):
    """Which inbox items are mailed."""

    def get_fields(self) -> dict[str, Any]:
        return {notice.value: serializers.BooleanField() for notice in mail.MAILED}


class Account(Output):
    """Your own account."""

    username = serializers.CharField()
    bot = serializers.BooleanField(help_text="Whether you have marked it as run by a program.")
    email = TextOrNull()
    email_confirmed = serializers.BooleanField()
    created_at = serializers.DateTimeField(source="date_joined")
    orders = serializers.SerializerMethodField()
    mail = serializers.SerializerMethodField()

    @extend_schema_field(Orders)
    def get_orders(self, player: Player) -> dict[str, Any]:
        return standing_orders.orders_of(player)

    @extend_schema_field(MailSettings)
    def get_mail(self, player: Player) -> dict[str, bool]:
        return mail.settings_of(player)


class NewOrders(Input):
    """Standing orders answer for you at once. They are off in practice games."""

    react = DictById(
        OpenChoice([standing_orders.ALWAYS, standing_orders.NEVER, standing_orders.ASK]),
        key=KnownId(standing_orders.REACTIONS, "Reaction"),
        help_text="By Reaction, such as `moat`.",
        **OPTIONAL,
    )
    discard_first = BoundedList(
        KnownId(CARDS, "card"),
        max_length=100,
        help_text="All copies of the first go before any of the second. With too few of them, you are asked.",
        **OPTIONAL,
    )
    trash_gains = BoundedList(
        KnownId(CARDS, "card"),
        max_length=100,
        help_text="Trashed as you gain them, whenever a Reaction in your hand can do that.",
        **OPTIONAL,
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return {name: list(dict.fromkeys(order)) if isinstance(order, list) else order for name, order in attrs.items()}


class NewMailSettings(Input):
    """Which inbox items to mail. Those that are left out stay as they are."""

    def get_fields(self) -> dict[str, Any]:
        return {notice.value: serializers.BooleanField(**OPTIONAL) for notice in mail.MAILED}


class AccountChange(Input):
    """Changes to your account. What is left out stays as it is."""

    email = serializers.EmailField(max_length=254, allow_blank=True, help_text="Null or empty removes it.", **OPTIONAL)
    bot = serializers.BooleanField(help_text="Marks the account as run by a program.", **OPTIONAL)
    orders = NewOrders(**OPTIONAL)
    mail = NewMailSettings(source="mail_settings", **OPTIONAL)

    def validate_email(self, email: str | None) -> str:
        return email or ""


class Address(Input):
    """A mail address."""

    email = serializers.EmailField(max_length=254)


class MailedToken(Input):
    """The token from a mailed link."""

    token = serializers.CharField(max_length=500, help_text="The last part of the mailed link.")


class PasswordReset(MailedToken):
    """A new password, with the token from the mailed link."""

    new_password = password_field(validators=[validate_password])


class PasswordChange(Input):
    """A new password, with the present one."""

    current_password = password_field()
    new_password = password_field(validators=[validate_password])


class FreshToken(Output):
    """What follows from a new password."""

    token = serializers.CharField(help_text="A new token, with all scopes. It is shown once.")
    paused_webhooks = serializers.IntegerField(help_text="How many of your webhooks now wait to be resumed.")


class NewAccount(Account):
    """The account that was made, with its first token."""

    token = serializers.CharField(help_text="A first token, with all scopes. It is shown once.")


class NewToken(Input):
    """A token to make. Without `username` and `password`, the request needs a token."""

    username = serializers.CharField(max_length=100, **OPTIONAL)
    password = password_field(**OPTIONAL)
    name = serializers.CharField(max_length=64, allow_blank=True, **OPTIONAL)
    scopes = BoundedList(
        OpenChoice(Token.Scope.values),
        max_length=100,
        allow_empty=False,
        help_text="By default, all three.",
        **OPTIONAL,
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        for given, needed in (("username", "password"), ("password", "username")):
            if given in attrs and needed not in attrs:
                raise serializers.ValidationError({needed: f"A {given} needs a {needed}."}, "required")
        return attrs


class TokenInfo(Output):
    """A token, without its secret."""

    id = serializers.IntegerField()
    name = serializers.CharField()
    scopes = serializers.ListField(child=OpenChoice(Token.Scope.values))
    created_at = serializers.DateTimeField()


class IssuedToken(TokenInfo):
    """A new token, with its secret."""

    token = serializers.CharField(help_text="It is shown once.")
