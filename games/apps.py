from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Dominion"

    def ready(self) -> None:
        from games import checks  # noqa: F401 (registers them)
