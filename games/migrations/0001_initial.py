import uuid

import django.core.validators
import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.player


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                ("first_name", models.CharField(blank=True, max_length=150, verbose_name="first name")),
                ("last_name", models.CharField(blank=True, max_length=150, verbose_name="last name")),
                ("email", models.EmailField(blank=True, max_length=254, verbose_name="email address")),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="date joined"),
                ),
                (
                    "username",
                    models.CharField(
                        max_length=30,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[A-Za-z0-9_-]{3,30}\\Z",
                                "A user name is 3 to 30 ASCII letters, digits, _ or -.",
                            )
                        ],
                    ),
                ),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            managers=[
                ("objects", games.models.player.PlayerManager()),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "Active"),
                            ("scoring", "Scoring"),
                            ("finished", "Finished"),
                            ("halted", "Halted"),
                        ],
                        default="active",
                        max_length=16,
                    ),
                ),
                ("tag", models.CharField(blank=True, max_length=64)),
                ("practice", models.BooleanField(default=False)),
                ("public", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("rules", models.JSONField()),
                ("kingdom", models.JSONField()),
                ("seed", models.CharField(blank=True, max_length=64)),
                ("position", models.JSONField(blank=True, null=True)),
                ("snapshot", models.JSONField()),
                (
                    "decision",
                    models.CharField(blank=True, help_text="The id of the pending decision.", max_length=32),
                ),
                ("waiting_on", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("move_count", models.PositiveIntegerField(default=0)),
                ("cursor", models.PositiveIntegerField(default=0, help_text="The number of the last event.")),
                ("result", models.JSONField(blank=True, null=True)),
                (
                    "due_at",
                    models.DateTimeField(blank=True, help_text="When the sweep next sends for a worker.", null=True),
                ),
                (
                    "failures",
                    models.PositiveSmallIntegerField(default=0, help_text="Failed tasks since the last change."),
                ),
                ("fault", models.TextField(blank=True, help_text="Why the last task failed.")),
                (
                    "creator",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="created_games",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="EventBatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                ),
                ("first", models.PositiveIntegerField()),
                ("last", models.PositiveIntegerField()),
                ("events", models.JSONField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="event_batches",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "event batches",
            },
        ),
        migrations.CreateModel(
            name="IdempotencyKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                ),
                ("key", models.CharField(max_length=64)),
                ("request", models.CharField(max_length=64)),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.game"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                ),
                ("number", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "decision",
                    models.CharField(blank=True, help_text="Empty for a resignation.", max_length=32),
                ),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("play", "play"),
                            ("play_treasures", "play_treasures"),
                            ("buy", "buy"),
                            ("end_turn", "end_turn"),
                            ("choose", "choose"),
                            ("resign", "resign"),
                        ],
                        max_length=16,
                    ),
                ),
                ("card", models.CharField(blank=True, max_length=40)),
                ("choice", models.JSONField(blank=True, default=list)),
                ("by", models.CharField(choices=[("player", "Player"), ("bot", "Bot")], max_length=16)),
                ("at", models.DateTimeField()),
                ("undone", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="moves",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("bot", models.CharField(blank=True, max_length=30)),
                (
                    "state",
                    models.CharField(
                        choices=[("playing", "Playing"), ("resigned", "Resigned")],
                        default="playing",
                        max_length=16,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                ),
                ("name", models.CharField(blank=True, max_length=64)),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("scopes", models.JSONField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("username"),
                name="player_name_unique_in_any_case",
                violation_error_message="That user name is taken.",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["creator", "-created_at"], name="game_by_creator"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="game_due"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["active", "scoring", "finished", "halted"])),
                name="game_status_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("decision", ""), ("waiting_on", None)),
                    models.Q(models.Q(("decision", ""), _negated=True), ("waiting_on__isnull", False)),
                    _connector="OR",
                ),
                name="game_decision_has_a_seat",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("status", "halted"),
                    models.Q(("status", "active"), ("waiting_on__isnull", False)),
                    models.Q(models.Q(("status", "active"), _negated=True), ("waiting_on", None)),
                    _connector="OR",
                ),
                name="game_waits_while_active",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("result__isnull", False), ("status", "finished")),
                    models.Q(models.Q(("status", "finished"), _negated=True), ("result__isnull", True)),
                    _connector="OR",
                ),
                name="game_has_result_when_finished",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("status", "scoring"), _negated=True), ("due_at__isnull", False), _connector="OR"
                ),
                name="game_in_scoring_is_due",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("position__isnull", True), ("practice", True), _connector="OR"),
                name="game_position_is_practice",
            ),
        ),
        migrations.AddConstraint(
            model_name="eventbatch",
            constraint=models.UniqueConstraint(fields=("game", "last"), name="event_number_unique"),
        ),
        migrations.AddConstraint(
            model_name="eventbatch",
            constraint=models.CheckConstraint(
                condition=models.Q(("first__gte", 1), ("last__gte", models.F("first"))),
                name="event_batch_not_empty",
            ),
        ),
        migrations.AddConstraint(
            model_name="idempotencykey",
            constraint=models.UniqueConstraint(fields=("player", "key"), name="idempotency_key_unique"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="move_number_unique"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(
                condition=models.Q(("decision", ""), _negated=True),
                fields=("game", "decision"),
                name="move_once_a_decision",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("decision", ""), ("type", "resign")),
                    models.Q(
                        ("type__in", ["play", "play_treasures", "buy", "end_turn", "choose"]),
                        models.Q(("decision", ""), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="move_answers_a_decision",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(condition=models.Q(("by__in", ["player", "bot"])), name="move_by_known"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="seat_number_unique"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(condition=models.Q(("number__lt", 4)), name="seat_number_in_range"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("state__in", ["playing", "resigned"])), name="seat_state_known"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("bot", ""), ("player__isnull", False)),
                    models.Q(("player", None), models.Q(("bot", ""), _negated=True)),
                    _connector="OR",
                ),
                name="seat_has_player_or_bot",
            ),
        ),
    ]
