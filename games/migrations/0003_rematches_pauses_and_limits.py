from importlib import import_module

import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.models.player

# SQLite drops a table's triggers when it rebuilds the table, as it does here for the moves.
history = import_module("games.migrations.0002_append_only_history")


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_append_only_history"),
    ]

    operations = [
        migrations.RunPython(history.drop_triggers, history.add_triggers),
        migrations.RemoveConstraint(
            model_name="move",
            name="move_by_known",
        ),
        migrations.AddField(
            model_name="game",
            name="long_turn",
            field=models.BooleanField(
                default=False, help_text="Whether the bot waited on has used up a slice of time."
            ),
        ),
        migrations.AddField(
            model_name="heartbeat",
            name="filler",
            field=models.BinaryField(
                default=b"", help_text="Written after a failure, to see whether the disk has room."
            ),
        ),
        migrations.AddField(
            model_name="inboxitem",
            name="by",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="known_addresses",
            field=models.JSONField(blank=True, default=list, help_text="Digests of where it has signed in from."),
        ),
        migrations.AddField(
            model_name="webhook",
            name="paused",
            field=models.BooleanField(default=False, help_text="Not active since the password changed."),
        ),
        migrations.AlterField(
            model_name="game",
            name="rematch_of",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="rematches",
                to="games.game",
            ),
        ),
        migrations.AlterField(
            model_name="inboxitem",
            name="type",
            field=models.CharField(
                choices=[
                    ("invited", "Invited"),
                    ("declined", "Declined"),
                    ("player_left", "Player Left"),
                    ("game_started", "Game Started"),
                    ("your_move", "Your Move"),
                    ("deadline_near", "Deadline Near"),
                    ("game_finished", "Game Finished"),
                    ("game_cancelled", "Game Cancelled"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="move",
            name="by",
            field=models.CharField(
                choices=[
                    ("player", "Player"),
                    ("order", "Order"),
                    ("bot", "Bot"),
                    ("timeout", "Timeout"),
                    ("admin", "Admin"),
                    ("move_limit", "Move Limit"),
                    ("organiser", "Organiser"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="username",
            field=models.CharField(
                max_length=30,
                unique=True,
                validators=[
                    django.core.validators.RegexValidator(
                        "^[A-Za-z0-9_-]{3,30}\\Z", "A user name is 3 to 30 ASCII letters, digits, _ or -."
                    ),
                    games.models.player.validate_not_a_bot,
                ],
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("by__in", ["player", "order", "bot", "timeout", "admin", "move_limit", "organiser"])
                ),
                name="move_by_known",
            ),
        ),
        migrations.RunPython(history.add_triggers, history.drop_triggers),
    ]
