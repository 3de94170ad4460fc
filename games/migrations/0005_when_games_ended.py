from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill_in_ended_at(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A game's last change is the one that finished or cancelled it."""
    games = apps.get_model("games", "Game").objects.filter(id=models.OuterRef("game"))
    participants = apps.get_model("games", "Participant").objects.using(schema_editor.connection.alias)
    participants.filter(running=False).update(ended_at=models.Subquery(games.values("changed_at")))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_rules_revision"),
    ]

    operations = [
        migrations.AddField(
            model_name="participant",
            name="ended_at",
            field=models.DateTimeField(blank=True, help_text="When the game was finished or cancelled.", null=True),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", False)),
                fields=["player", "-ended_at"],
                name="participant_by_end",
            ),
        ),
        migrations.RunPython(fill_in_ended_at, migrations.RunPython.noop),
    ]
