from django.urls import path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerView
from rest_framework.negotiation import DefaultContentNegotiation

from games.api import accounts, catalogue, games, history, moves

urlpatterns = [
    path("cards", catalogue.Cards.as_view()),
    path("presets", catalogue.Presets.as_view()),
    path("bots", catalogue.Bots.as_view()),
    path("players", accounts.Players.as_view()),
    path("me", accounts.Me.as_view()),
    path("tokens", accounts.Tokens.as_view()),
    path("tokens/<int:id>", accounts.OneToken.as_view()),
    path("games", games.Games.as_view()),
    path("games/<uuid:id>", games.OneGame.as_view()),
    path("games/<uuid:id>/resign", games.Resignation.as_view()),
    path("games/<uuid:id>/moves", moves.Moves.as_view()),
    path("games/<uuid:id>/events", history.GameEvents.as_view()),
    path("games/<uuid:id>/position", history.GamePosition.as_view()),
    path("games/<uuid:id>/record", history.GameRecord.as_view()),
    path(
        "schema",
        SpectacularAPIView.as_view(content_negotiation_class=DefaultContentNegotiation),
        name="schema",
    ),
    path("docs", SpectacularSwaggerView.as_view(url_name="schema"), name="docs"),
]
