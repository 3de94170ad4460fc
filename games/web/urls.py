from django.urls import path

from games.web import mailed
from games.web.page import page

urlpatterns = [
    path("", page, {"name": "client"}),
    path("mail/confirm/<str:token>", mailed.confirm, name="confirm-address"),
    path("mail/unsubscribe/<str:token>", mailed.unsubscribe, name="unsubscribe"),
    path("mail/reset/<str:token>", mailed.reset, name="reset-password"),
]
