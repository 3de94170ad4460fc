import uuid

import django.core.validators
import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.packed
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
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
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
                ("date_joined", models.DateTimeField(default=django.utils.timezone.now, verbose_name="date joined")),
                (
                    "username",
                    models.CharField(
                        max_length=30,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[A-Za-z0-9_-]{3,30}\\Z", "A user name is 3 to 30 ASCII letters, digits, _ or -."
                            )
                        ],
                    ),
                ),
                (
                    "confirmed_email",
                    models.EmailField(
                        blank=True, help_text="Mail goes out only while `email` is this address.", max_length=254
                    ),
                ),
                (
                    "muted",
                    models.JSONField(
                        blank=True, default=list, help_text="The types of inbox item that are not mailed."
                    ),
                ),
                (
                    "orders",
                    models.JSONField(
                        blank=True, default=dict, help_text="The standing orders that differ from the default."
                    ),
                ),
                ("deleted_at", models.DateTimeField(blank=True, null=True)),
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
            name="Heartbeat",
            fields=[
                (
                    "part",
                    models.CharField(
                        choices=[("web", "Web"), ("sweep", "Sweep")], max_length=16, primary_key=True, serialize=False
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Inbox",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("last_seq", models.PositiveBigIntegerField(default=0)),
            ],
            options={
                "verbose_name_plural": "inboxes",
            },
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("lobby", "Lobby"),
                            ("active", "Active"),
                            ("scoring", "Scoring"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                            ("halted", "Halted"),
                        ],
                        default="lobby",
                        max_length=16,
                    ),
                ),
                ("tag", models.CharField(blank=True, max_length=64)),
                ("practice", models.BooleanField(default=False)),
                ("public", models.BooleanField(default=False)),
                ("rated", models.BooleanField(default=False)),
                ("seconds_to_move", models.PositiveIntegerField(default=0, help_text="0 for no clock.")),
                ("random_order", models.BooleanField(default=True)),
                ("seed_given", models.BooleanField(default=False, help_text="Whether the creator chose the seed.")),
                ("invite_code", models.CharField(blank=True, max_length=32)),
                (
                    "leavers",
                    models.JSONField(blank=True, default=list, help_text="The ids of the players who left the lobby."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("rules", models.JSONField()),
                ("kingdom", models.JSONField()),
                ("seed", models.CharField(blank=True, max_length=64)),
                ("position", models.JSONField(blank=True, null=True)),
                ("snapshot", models.JSONField(blank=True, null=True)),
                ("decision", models.CharField(blank=True, help_text="The id of the pending decision.", max_length=32)),
                ("waiting_on", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("move_count", models.PositiveIntegerField(default=0)),
                ("cursor", models.PositiveIntegerField(default=0, help_text="The number of the last event.")),
                ("result", models.JSONField(blank=True, null=True)),
                (
                    "undoable",
                    models.CharField(blank=True, help_text="The decision whose move can be taken back.", max_length=32),
                ),
                ("undoable_by", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "deadline",
                    models.DateTimeField(blank=True, help_text="For the seat waited on, or for the lobby.", null=True),
                ),
                (
                    "reminded",
                    models.BooleanField(default=False, help_text="Whether the seat has been warned of this deadline."),
                ),
                (
                    "extended",
                    models.BooleanField(
                        default=False, help_text="Whether the deadline has moved, and no event says so."
                    ),
                ),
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
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rematch_of",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "permissions": [("see_hidden_cards", "Can see the hidden cards of a running game")],
            },
        ),
        migrations.CreateModel(
            name="EventBatch",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "game", "last", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("first", models.PositiveIntegerField()),
                ("last", models.PositiveIntegerField()),
                ("events", games.models.packed.PackedJSONField()),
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
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=64)),
                ("request", models.CharField(max_length=64)),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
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
            name="InboxItem",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("seq", models.PositiveBigIntegerField()),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("invited", "Invited"),
                            ("game_started", "Game Started"),
                            ("your_move", "Your Move"),
                            ("deadline_near", "Deadline Near"),
                            ("game_finished", "Game Finished"),
                            ("game_cancelled", "Game Cancelled"),
                        ],
                        max_length=16,
                    ),
                ),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.game"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="inbox",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Letter",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "try_at",
                    models.DateTimeField(blank=True, help_text="The earliest time for the next try.", null=True),
                ),
                (
                    "due_at",
                    models.DateTimeField(blank=True, help_text="When the sweep next sends for a worker.", null=True),
                ),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                ("error", models.TextField(blank=True, help_text="Empty if the last try succeeded.")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("notice", "Notice"),
                            ("confirmation", "Confirmation"),
                            ("password_reset", "Password Reset"),
                        ],
                        max_length=16,
                    ),
                ),
                ("address", models.EmailField(max_length=254)),
                (
                    "item",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.inboxitem",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
                ("decision", models.CharField(blank=True, help_text="Empty for a resignation.", max_length=32)),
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
                (
                    "by",
                    models.CharField(
                        choices=[
                            ("player", "Player"),
                            ("order", "Order"),
                            ("bot", "Bot"),
                            ("timeout", "Timeout"),
                            ("admin", "Admin"),
                        ],
                        max_length=16,
                    ),
                ),
                ("at", models.DateTimeField()),
                ("undone", models.BooleanField(default=False)),
                (
                    "reversible",
                    models.BooleanField(default=False, help_text="Whether it can be taken back while it is the last."),
                ),
                ("cursor", models.PositiveIntegerField(default=0, help_text="The number of the last event before it.")),
                ("deadline", models.DateTimeField(blank=True, help_text="The one under which it was made.", null=True)),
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
            name="Participant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created_at", models.DateTimeField(help_text="The game's.")),
                ("running", models.BooleanField(help_text="Whether the game is neither finished nor cancelled.")),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participants",
                        to="games.game",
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
            name="Seat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("bot", models.CharField(blank=True, max_length=30)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("invited", "Invited"),
                            ("playing", "Playing"),
                            ("resigned", "Resigned"),
                            ("timed_out", "Timed Out"),
                        ],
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
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(blank=True, max_length=64)),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("scopes", models.JSONField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tokens", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("url", models.CharField(max_length=2000)),
                ("secret", models.CharField(editable=False, max_length=64)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("active", models.BooleanField(default=True)),
                ("failing_since", models.DateTimeField(blank=True, null=True)),
                ("last_error", models.TextField(blank=True, help_text="Empty if the last try succeeded.")),
                (
                    "busy_until",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="A worker has it to itself until then."
                    ),
                ),
                (
                    "resting_until",
                    models.DateTimeField(blank=True, help_text="The receiver has asked for a pause.", null=True),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="webhooks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "try_at",
                    models.DateTimeField(blank=True, help_text="The earliest time for the next try.", null=True),
                ),
                (
                    "due_at",
                    models.DateTimeField(blank=True, help_text="When the sweep next sends for a worker.", null=True),
                ),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                ("error", models.TextField(blank=True, help_text="Empty if the last try succeeded.")),
                ("message_id", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "item",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.inboxitem"
                    ),
                ),
                (
                    "webhook",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="games.webhook",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "deliveries",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("mu", models.FloatField(default=25.0)),
                ("sigma", models.FloatField(default=8.333333333333334)),
                ("rated_games", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("draws", models.PositiveIntegerField(default=0, help_text="Shared first places.")),
                ("losses", models.PositiveIntegerField(default=0)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("rated_games__gt", 0)), fields=["-mu", "player"], name="leaderboard"
                    )
                ],
            },
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(django.db.models.functions.text.Lower("confirmed_email"), name="player_by_address"),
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
            index=models.Index(fields=["-created_at"], name="game_by_age"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(condition=models.Q(("result__isnull", True)), fields=["status"], name="game_unfinished"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(condition=models.Q(("tag", ""), _negated=True), fields=["tag"], name="game_by_tag"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("public", True), ("status", "lobby")), fields=["-created_at"], name="game_joinable"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("deadline__isnull", False)), fields=["deadline"], name="game_on_the_clock"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="game_due"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["lobby", "active", "scoring", "finished", "cancelled", "halted"])),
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
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("snapshot__isnull", False), ("status__in", ["lobby", "cancelled"]), _connector="OR"
                ),
                name="game_has_snapshot_once_started",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("rated", False),
                    models.Q(("practice", False), ("random_order", True), ("seconds_to_move__gt", 0)),
                    _connector="OR",
                ),
                name="game_rated_is_fair",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("deadline", None), ("due_at__isnull", False), ("status", "halted"), _connector="OR"
                ),
                name="game_with_deadline_is_due",
            ),
        ),
        migrations.AddConstraint(
            model_name="eventbatch",
            constraint=models.CheckConstraint(
                condition=models.Q(("first__gte", 1), ("last__gte", models.F("first"))), name="event_batch_not_empty"
            ),
        ),
        migrations.AddConstraint(
            model_name="idempotencykey",
            constraint=models.UniqueConstraint(fields=("player", "key"), name="idempotency_key_unique"),
        ),
        migrations.AddConstraint(
            model_name="inboxitem",
            constraint=models.UniqueConstraint(fields=("player", "seq"), name="inbox_seq_unique"),
        ),
        migrations.AddIndex(
            model_name="letter",
            index=models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="letter_due"),
        ),
        migrations.AddConstraint(
            model_name="letter",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("due_at", None), ("try_at", None)),
                    models.Q(("due_at__isnull", False), ("try_at__isnull", False)),
                    _connector="OR",
                ),
                name="letter_is_due_until_done",
            ),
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
            constraint=models.CheckConstraint(
                condition=models.Q(("by__in", ["player", "order", "bot", "timeout", "admin"])), name="move_by_known"
            ),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(fields=["player", "-created_at"], name="participant_by_age"),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                condition=models.Q(("running", True)), fields=["player", "-created_at"], name="participant_running"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(fields=("game", "player"), name="participant_unique"),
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
                condition=models.Q(("state__in", ["open", "invited", "playing", "resigned", "timed_out"])),
                name="seat_state_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("bot", ""), ("player", None), ("state", "open")),
                    models.Q(
                        models.Q(("state", "open"), _negated=True),
                        models.Q(
                            models.Q(("bot", ""), ("player__isnull", False)),
                            models.Q(("player", None), models.Q(("bot", ""), _negated=True)),
                            _connector="OR",
                        ),
                    ),
                    _connector="OR",
                ),
                name="seat_has_one_holder_unless_open",
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="delivery_due"),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(fields=["webhook", "try_at"], name="delivery_by_webhook"),
        ),
        migrations.AddConstraint(
            model_name="delivery",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("due_at", None), ("try_at", None)),
                    models.Q(("due_at__isnull", False), ("try_at__isnull", False)),
                    _connector="OR",
                ),
                name="delivery_is_due_until_done",
            ),
        ),
    ]
