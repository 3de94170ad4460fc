from typing import Any

from django.contrib.auth.password_validation import validate_password
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from engine import CARDS
from games.api.serializers.base import OPTIONAL, Body, Name, Shape, TextOrNull, names
from games.models import Player, Token
from games.models.player import validate_username
from games.services import mail, orders, passwords


def password_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=passwords.MAX_LENGTH, trim_whitespace=False, **options)


class SignUp(Body):
    username = serializers.CharField(validators=[validate_username])
    password = password_field(validators=[validate_password], help_text="At least 8 characters.")
    email = serializers.EmailField(max_length=254, allow_blank=True, **OPTIONAL)


class Orders(Shape):
    react = serializers.DictField(child=serializers.CharField(), help_text="`always` or `ask`, for each Reaction.")
    discard_first = names()


class MailSettings(Shape):
    """Which inbox items are mailed."""

    def get_fields(self) -> dict[str, Any]:
        return {notice.value: serializers.BooleanField() for notice in mail.MAILED}


class Account(Shape):
    username = serializers.CharField()
    email = TextOrNull()
    email_confirmed = serializers.BooleanField()
    created_at = serializers.DateTimeField(source="date_joined")
    orders = serializers.SerializerMethodField()
    mail = serializers.SerializerMethodField()

    @extend_schema_field(Orders)
    def get_orders(self, player: Player) -> dict[str, Any]:
        return orders.orders_of(player)

    @extend_schema_field(MailSettings)
    def get_mail(self, player: Player) -> dict[str, bool]:
        return mail.settings_of(player)


class NewOrders(Body):
    """Standing orders answer another seat's Attack at once. They are off in practice games."""

    react = serializers.DictField(
        child=serializers.ChoiceField([orders.ALWAYS, orders.ASK]), help_text="By Reaction, such as `moat`.", **OPTIONAL
    )
    discard_first = serializers.ListField(
        child=Name(CARDS, "card"),
        max_length=100,
        help_text="All copies of the first go before any of the second. With too few of them, you are asked.",
        **OPTIONAL,
    )

    def validate_react(self, react: dict[str, str] | None) -> dict[str, str]:
        reaction = Name(orders.REACTIONS, "Reaction")
        return {reaction.run_validation(card): order for card, order in (react or {}).items()}

    def validate_discard_first(self, cards: list[str] | None) -> list[str] | None:
        return cards and list(dict.fromkeys(cards))


class NewMailSettings(Body):
    def get_fields(self) -> dict[str, Any]:
        return {notice.value: serializers.BooleanField(**OPTIONAL) for notice in mail.MAILED}


class AccountChange(Body):
    email = serializers.EmailField(max_length=254, allow_blank=True, help_text="Null or empty removes it.", **OPTIONAL)
    orders = NewOrders(**OPTIONAL)
    mail = NewMailSettings(source="mail_settings", **OPTIONAL)

    def validate_email(self, email: str | None) -> str:
        return email or ""


class Address(Body):
    email = serializers.EmailField(max_length=254)


class MailedToken(Body):
    token = serializers.CharField(max_length=500, help_text="The last part of the mailed link.")


class PasswordReset(MailedToken):
    new_password = password_field(validators=[validate_password])


class PasswordChange(Body):
    current_password = password_field()
    new_password = password_field(validators=[validate_password])


class FreshToken(Shape):
    token = serializers.CharField(help_text="A new token, with all scopes. It is shown once.")


class NewAccount(Account):
    token = serializers.CharField(help_text="A first token, with all scopes. It is shown once.")


class NewToken(Body):
    username = serializers.CharField(max_length=100, **OPTIONAL)
    password = password_field(**OPTIONAL)
    name = serializers.CharField(max_length=64, allow_blank=True, **OPTIONAL)
    scopes = serializers.ListField(
        child=serializers.ChoiceField(Token.Scope.values),
        allow_empty=False,
        help_text="By default, all three.",
        **OPTIONAL,
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        for given, needed in (("username", "password"), ("password", "username")):
            if given in attrs and needed not in attrs:
                raise serializers.ValidationError({needed: f"A {given} needs a {needed}."}, "required")
        return attrs


class TokenInfo(Shape):
    id = serializers.IntegerField()
    name = serializers.CharField()
    scopes = names()
    created_at = serializers.DateTimeField()


class IssuedToken(TokenInfo):
    token = serializers.CharField(help_text="It is shown once.")
