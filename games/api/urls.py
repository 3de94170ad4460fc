from django.urls import path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerView
from rest_framework.negotiation import DefaultContentNegotiation

from games.api import catalogue, games, history, lobby, mail, me, moves, passwords, players, tokens, webhooks

urlpatterns = [
    path("cards", catalogue.Cards.as_view()),
    path("presets", catalogue.Presets.as_view()),
    path("bots", catalogue.Bots.as_view()),
    path("players", players.Players.as_view()),
    path("me", me.Me.as_view()),
    path("tokens", tokens.Tokens.as_view()),
    path("tokens/<int:id>", tokens.OneToken.as_view()),
    path("me/password", passwords.MyPassword.as_view()),
    path("password-reset", passwords.ResetRequest.as_view()),
    path("password-reset/confirm", passwords.Reset.as_view()),
    path("games", games.Games.as_view()),
    path("games/<uuid:id>", games.OneGame.as_view()),
    path("games/<uuid:id>/moves", moves.Moves.as_view()),
    path("games/<uuid:id>/undo", moves.Undoing.as_view()),
    path("games/<uuid:id>/resign", games.Resignation.as_view()),
    path("games/<uuid:id>/join", lobby.Joining.as_view()),
    path("games/<uuid:id>/leave", lobby.Leaving.as_view()),
    path("games/<uuid:id>/cancel", lobby.Cancellation.as_view()),
    path("games/<uuid:id>/rematch", lobby.Rematch.as_view()),
    path("games/<uuid:id>/events", history.GameEvents.as_view()),
    path("games/<uuid:id>/position", history.GamePosition.as_view()),
    path("games/<uuid:id>/record", history.GameRecord.as_view()),
    path("me/records", me.MyRecords.as_view()),
    path("me/inbox", me.MyInbox.as_view()),
    path("webhooks", webhooks.Webhooks.as_view()),
    path("webhooks/<int:id>", webhooks.OneWebhook.as_view()),
    path("email-confirmation", mail.ConfirmationRequest.as_view()),
    path("email-confirmation/confirm", mail.Confirmation.as_view()),
    path("players/<slug:name>", players.OnePlayer.as_view()),
    path("leaderboard", players.Leaderboard.as_view()),
    path(
        "schema",
        SpectacularAPIView.as_view(content_negotiation_class=DefaultContentNegotiation),
        name="schema",
    ),
    path("docs", SpectacularSwaggerView.as_view(url_name="schema"), name="docs"),
]
