import datetime
import uuid

import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill_in_halted_at(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A halted game's last change is the one that halted it. Game time starts out as the time of day."""
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    games.filter(status="halted").update(halted_at=models.F("changed_at"))


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("games", "0006_help_texts"),
    ]

    operations = [
        migrations.CreateModel(
            name="Block",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("bot", models.CharField(blank=True, max_length=30)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("invited", "Invited"),
                            ("playing", "Playing"),
                            ("left", "Left"),
                            ("absent", "Absent"),
                        ],
                        max_length=16,
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round", models.PositiveSmallIntegerField()),
                ("number", models.PositiveSmallIntegerField()),
            ],
            options={
                "verbose_name_plural": "matches",
                "ordering": ["round", "number"],
            },
        ),
        migrations.CreateModel(
            name="MatchGame",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[("first", "First"), ("second", "Second"), ("shared", "Shared"), ("nobody", "Nobody")],
                        max_length=16,
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("signup", "Signup"),
                            ("running", "Running"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="signup",
                        max_length=16,
                    ),
                ),
                (
                    "format",
                    models.CharField(
                        choices=[("round_robin", "Round Robin"), ("swiss", "Swiss"), ("knockout", "Knockout")],
                        max_length=16,
                    ),
                ),
                ("games_per_match", models.PositiveSmallIntegerField()),
                ("public", models.BooleanField()),
                ("invite_code", models.CharField(blank=True, max_length=32)),
                ("game_options", models.JSONField(blank=True, help_text="For every game, as the organiser gave them.")),
                ("same_kingdoms", models.BooleanField()),
                (
                    "kingdom_seed",
                    models.CharField(help_text="Picks the kingdoms. It has no part in any shuffle.", max_length=64),
                ),
                (
                    "rounds",
                    models.PositiveSmallIntegerField(blank=True, help_text="How many there are to be.", null=True),
                ),
                (
                    "round",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="The one being played, or 0 before the start."
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "due_at",
                    models.DateTimeField(
                        blank=True, help_text="When the sweep is next to queue a task for it.", null=True
                    ),
                ),
                ("failures", models.PositiveIntegerField(default=0, help_text="Failed tasks since the last change.")),
                ("fault", models.TextField(blank=True, help_text="Why the last task failed.")),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="game",
            name="game_rated_is_fair",
        ),
        migrations.AddField(
            model_name="game",
            name="halted_at",
            field=models.DateTimeField(blank=True, help_text="When it was last halted.", null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="round",
            field=models.PositiveSmallIntegerField(blank=True, help_text="Of the tournament.", null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="time_bank",
            field=models.PositiveIntegerField(default=0, help_text="The seconds that each seat's bank starts with."),
        ),
        migrations.AddField(
            model_name="heartbeat",
            name="downtime",
            field=models.DurationField(
                default=datetime.timedelta(0), help_text="The length of all outages until then, added up."
            ),
        ),
        migrations.AddField(
            model_name="inboxitem",
            name="reason",
            field=models.CharField(blank=True, help_text="What `by` gave for leaving.", max_length=200),
        ),
        migrations.AddField(
            model_name="inboxitem",
            name="round",
            field=models.PositiveSmallIntegerField(blank=True, help_text="The tournament's, at that time.", null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="bot",
            field=models.BooleanField(default=False, help_text="Whether its owner says that a program runs it."),
        ),
        migrations.AddField(
            model_name="player",
            name="waited_at",
            field=models.DateTimeField(blank=True, help_text="When a bot account last waited on its inbox.", null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="time_bank",
            field=models.DurationField(
                default=datetime.timedelta(0), help_text="What was left when its clock last started."
            ),
        ),
        migrations.AlterField(
            model_name="idempotencykey",
            name="game",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.game",
            ),
        ),
        migrations.AlterField(
            model_name="inboxitem",
            name="game",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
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
                    ("tournament_invited", "Tournament Invited"),
                    ("tournament_started", "Tournament Started"),
                    ("tournament_round", "Tournament Round"),
                    ("tournament_finished", "Tournament Finished"),
                    ("tournament_cancelled", "Tournament Cancelled"),
                ],
                max_length=24,
            ),
        ),
        migrations.AlterField(
            model_name="standing",
            name="player",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                primary_key=True,
                related_name="standing",
                serialize=False,
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(condition=models.Q(("bot", True)), fields=["username"], name="player_bots"),
        ),
        migrations.AddField(
            model_name="block",
            name="blocked",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="block",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="blocks",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="entrant",
            name="player",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="entries",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="first",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.entrant"),
        ),
        migrations.AddField(
            model_name="match",
            name="second",
            field=models.ForeignKey(
                blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.entrant"
            ),
        ),
        migrations.AddField(
            model_name="matchgame",
            name="game",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="match_game",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="matchgame",
            name="match",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="games", to="games.match"
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="organiser",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="tournaments", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="matches",
                to="games.tournament",
            ),
        ),
        migrations.AddField(
            model_name="entrant",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entrants",
                to="games.tournament",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="tournament",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="games",
                to="games.tournament",
            ),
        ),
        migrations.AddField(
            model_name="idempotencykey",
            name="tournament",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.tournament",
            ),
        ),
        migrations.AddField(
            model_name="inboxitem",
            name="tournament",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.tournament",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("tournament__isnull", False)), fields=["tournament", "round"], name="game_by_round"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("rated", False),
                    models.Q(
                        ("practice", False),
                        ("seconds_to_move__gt", 0),
                        models.Q(("random_order", True), ("tournament__isnull", False), _connector="OR"),
                    ),
                    _connector="OR",
                ),
                name="game_rated_is_fair",
            ),
        ),
        migrations.AddConstraint(
            model_name="block",
            constraint=models.UniqueConstraint(fields=("player", "blocked"), name="block_unique"),
        ),
        migrations.AddConstraint(
            model_name="matchgame",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="match_game_number_unique"),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(condition=models.Q(("public", True)), fields=["-created_at"], name="tournament_public"),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="tournament_due"),
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["signup", "running", "finished", "cancelled"])),
                name="tournament_status_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.CheckConstraint(
                condition=models.Q(("format__in", ["round_robin", "swiss", "knockout"])), name="tournament_format_known"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(fields=("tournament", "round", "number"), name="match_number_unique"),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(fields=("tournament", "number"), name="entrant_number_unique"),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(fields=("tournament", "player"), name="entrant_player_unique"),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("bot", ""), ("player__isnull", False)),
                    models.Q(("player", None), models.Q(("bot", ""), _negated=True)),
                    _connector="OR",
                ),
                name="entrant_is_player_or_bot",
            ),
        ),
        migrations.RunPython(fill_in_halted_at, migrations.RunPython.noop),
    ]
