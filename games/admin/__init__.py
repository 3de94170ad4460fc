"""The Django admin: it reads models, and acts through services."""

from django.contrib import admin

from games.admin import analyses, games, history, players, tournaments, webhooks  # noqa: F401

admin.site.site_header = admin.site.site_title = "Dominion server"
admin.site.index_title = "Overview"
admin.site.index_template = "admin/overview.html"
