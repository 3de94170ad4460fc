from django.contrib.staticfiles.management.commands import runserver


class Command(runserver.Command):
    def on_bind(self, server_port: int) -> None:
        super().on_bind(server_port)
        self.stdout.write(
            self.style.WARNING(
                "Games need `dominion serve`: runserver has no worker to move the bots or to score, "
                "and it answers `wait` at once."
            )
        )
