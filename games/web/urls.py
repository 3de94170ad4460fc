from django.urls import path

from games.web import mailed
from games.web.page import page

urlpatterns = [
    path("", page, {"name": "client"}),
    path("mail/confirm/<str:token>", mailed.show, {"link": mailed.CONFIRM}, name="confirm-address"),
    path("mail/unsubscribe/<str:token>", mailed.show, {"link": mailed.UNSUBSCRIBE}, name="unsubscribe"),
    path("mail/reset/<str:token>", mailed.show, {"link": mailed.RESET}, name="reset-password"),
]
