from typing import Any

from django.contrib.auth.password_validation import validate_password
from rest_framework import serializers

from games.api.serializers.base import OPTIONAL, Body, Shape, names
from games.models import Token
from games.models.player import validate_username


def password_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=1024, trim_whitespace=False, **options)


class SignUp(Body):
    username = serializers.CharField(validators=[validate_username])
    password = password_field(validators=[validate_password], help_text="At least 8 characters.")
    email = serializers.EmailField(max_length=254, allow_blank=True, **OPTIONAL)


class Account(Shape):
    username = serializers.CharField()
    email = serializers.SerializerMethodField()
    created_at = serializers.DateTimeField(source="date_joined")

    def get_email(self, player: Any) -> str | None:
        return player.email or None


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
