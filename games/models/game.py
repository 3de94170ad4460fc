"""Games, their seats, and the rows that help to find them."""

import uuid
from datetime import datetime, timedelta
from hashlib import sha256

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.functional import cached_property

from engine.rules import MAX_PLAYERS
from games.models.player import Player

LONGEST_SEED = 64
LONGEST_RECORDED_NAME = 30


class Status(models.TextChoices):
    LOBBY = "lobby"
    ACTIVE = "active"
    SCORING = "scoring"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    HALTED = "halted"


class SeatState(models.TextChoices):
    OPEN = "open"
    INVITED = "invited"
    PLAYING = "playing"
    RESIGNED = "resigned"
    TIMED_OUT = "timed_out"


class Game(models.Model):
    """One game, from its lobby to its result.

    `snapshot` is the engine's whole state as JSON, hidden cards included. The columns after it repeat what lists and
    workers need to know, so that they do not have to load it.

    `deadline`, `due_at` and `halted_at` are in game time, which leaves outages out. See `services.common.game_time`.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    status = models.CharField(max_length=16, choices=Status, default=Status.LOBBY)
    creator = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    tag = models.CharField(max_length=64, blank=True)
    practice = models.BooleanField(default=False)
    public = models.BooleanField(default=False)
    rated = models.BooleanField(default=False)
    seconds_to_move = models.PositiveIntegerField(default=0, help_text="0 for no clock.")
    time_bank = models.PositiveIntegerField(default=0, help_text="The seconds that each seat's bank starts with.")
    random_order = models.BooleanField(default=True)
    seed_given = models.BooleanField(default=False, help_text="Whether the creator chose the seed.")
    invite_code = models.CharField(max_length=32, blank=True)
    leavers = models.JSONField(default=list, blank=True, help_text="The ids of the players who left the lobby.")
    rematch_of = models.ForeignKey("self", models.PROTECT, related_name="rematches", null=True, blank=True)
    tournament = models.ForeignKey(
        "Tournament", models.PROTECT, related_name="games", db_index=False, null=True, blank=True
    )
    round = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Of the tournament.")
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    # With the moves, these are enough to play the game again.
    rules = models.JSONField()
    revision = models.PositiveSmallIntegerField(default=1, help_text="The version of the rules it began under.")
    kingdom = models.JSONField()
    seed = models.CharField(max_length=LONGEST_SEED, blank=True)
    position = models.JSONField(null=True, blank=True)
    lead_in = models.JSONField(null=True, blank=True, help_text="The moves of the game from which it plays on.")

    snapshot = models.JSONField(null=True, blank=True)
    decision = models.CharField(max_length=32, blank=True, help_text="The id of the pending decision.")
    waiting_on = models.PositiveSmallIntegerField(null=True, blank=True)
    move_count = models.PositiveIntegerField(default=0)
    cursor = models.PositiveIntegerField(default=0, help_text="The number of the last event.")
    result = models.JSONField(null=True, blank=True)
    undoable = models.CharField(max_length=32, blank=True, help_text="The decision whose move can be taken back.")
    undoable_by = models.PositiveSmallIntegerField(null=True, blank=True)

    deadline = models.DateTimeField(null=True, blank=True, help_text="For the seat waited on, or for the lobby.")
    reminded = models.BooleanField(default=False, help_text="Whether the seat has been warned of this deadline.")
    extended = models.BooleanField(default=False, help_text="Whether a changed deadline still needs an event.")

    due_at = models.DateTimeField(null=True, blank=True, help_text="When the sweep is next to queue a task for it.")
    long_turn = models.BooleanField(default=False, help_text="Whether the bot waited on has used up a slice of time.")
    failures = models.PositiveSmallIntegerField(default=0, help_text="Failed tasks since the last change.")
    fault = models.TextField(blank=True, help_text="Why the last task failed.")
    halted_at = models.DateTimeField(null=True, blank=True, help_text="When it was last halted.")

    class Meta:
        permissions = [("see_hidden_cards", "Can see the hidden cards of a running game")]
        indexes = [
            models.Index(fields=["-created_at"], name="game_by_age"),
            models.Index(fields=["status"], condition=Q(result__isnull=True), name="game_unfinished"),
            models.Index(fields=["tag"], condition=~Q(tag=""), name="game_by_tag"),
            models.Index(fields=["-created_at"], condition=Q(public=True, status=Status.LOBBY), name="game_joinable"),
            models.Index(fields=["deadline"], condition=Q(deadline__isnull=False), name="game_on_the_clock"),
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="game_due"),
            models.Index(fields=["tournament", "round"], condition=Q(tournament__isnull=False), name="game_by_round"),
        ]
        constraints = [
            models.CheckConstraint(condition=Q(status__in=Status.values), name="game_status_known"),
            models.CheckConstraint(
                condition=Q(decision="", waiting_on=None) | ~Q(decision="") & Q(waiting_on__isnull=False),
                name="game_decision_has_a_seat",
            ),
            models.CheckConstraint(
                condition=Q(status=Status.HALTED)
                | Q(status=Status.ACTIVE, waiting_on__isnull=False)
                | ~Q(status=Status.ACTIVE) & Q(waiting_on=None),
                name="game_waits_while_active",
            ),
            models.CheckConstraint(
                condition=Q(status=Status.FINISHED, result__isnull=False)
                | ~Q(status=Status.FINISHED) & Q(result__isnull=True),
                name="game_has_result_when_finished",
            ),
            models.CheckConstraint(
                condition=~Q(status=Status.SCORING) | Q(due_at__isnull=False), name="game_in_scoring_is_due"
            ),
            models.CheckConstraint(
                condition=Q(position__isnull=True) | Q(practice=True), name="game_position_is_practice"
            ),
            models.CheckConstraint(
                condition=Q(snapshot__isnull=False) | Q(status__in=[Status.LOBBY, Status.CANCELLED]),
                name="game_has_snapshot_once_started",
            ),
            models.CheckConstraint(
                condition=Q(rated=False)
                | Q(practice=False, seconds_to_move__gt=0) & (Q(random_order=True) | Q(tournament__isnull=False)),
                name="game_rated_is_fair",
            ),
            models.CheckConstraint(
                condition=Q(deadline=None) | Q(due_at__isnull=False) | Q(status=Status.HALTED),
                name="game_with_deadline_is_due",
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def over(self) -> bool:
        """Whether it has been played to its end, so that its seed and its hidden cards may be shown."""
        return self.status in (Status.SCORING, Status.FINISHED)

    @property
    def has_started(self) -> bool:
        """Whether the cards have been dealt. A cancelled game may or may not have got that far."""
        return self.snapshot is not None or self.status not in (Status.LOBBY, Status.CANCELLED)

    @property
    def is_running(self) -> bool:
        """Whether it is being played or scored."""
        return self.status in (Status.ACTIVE, Status.SCORING)

    @property
    def closed(self) -> bool:
        """Whether nothing more will happen in it."""
        return self.status in (Status.FINISHED, Status.CANCELLED)

    @property
    def expires_at(self) -> datetime | None:
        return self.deadline if self.status == Status.LOBBY else None

    @property
    def person_to_move(self) -> Player | None:
        """The player whom the game waits on. None if it waits on a bot, or on nobody."""
        if self.status != Status.ACTIVE or self.waiting_on is None:
            return None
        return self.roster[self.waiting_on].player

    @property
    def people(self) -> list[Player]:
        """The creator, and whoever holds or is invited to a seat, each once.

        A tournament's organiser counts only with a seat. Its hundreds of games would flood the organiser's inbox.
        """
        seated = [seat.player for seat in self.roster if seat.player]
        return list(dict.fromkeys(seated if self.tournament_id else [self.creator, *seated]))

    def is_refereed_by(self, player: Player) -> bool:
        """Whether it belongs to a tournament that this player organises."""
        return self.tournament_id is not None and self.creator == player

    @property
    def is_opened_record(self) -> bool:
        """Whether it was not played here, but made from a record that its creator has sent."""
        return any(seat.recorded_name for seat in self.roster)

    @property
    def has_person_playing(self) -> bool:
        return any(seat.player_id and seat.state == SeatState.PLAYING for seat in self.roster)

    @property
    def seed_hash(self) -> str:
        return sha256(self.seed.encode()).hexdigest()

    @cached_property
    def roster(self) -> list["Seat"]:
        """The seats in turn order, with their players. They are read once, and then kept with this object."""
        return list(self.seats.select_related("player"))


class Seat(models.Model):
    """A place in a game's turn order. It holds a player, a bot or a name from a record, or is still open."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="seats", null=True, blank=True)
    bot = models.CharField(max_length=30, blank=True)
    recorded_name = models.CharField(max_length=LONGEST_RECORDED_NAME, blank=True)
    state = models.CharField(max_length=16, choices=SeatState, default=SeatState.PLAYING)
    time_bank = models.DurationField[timedelta, timedelta](
        default=timedelta(), help_text="What was left when its clock last started."
    )

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="seat_number_unique"),
            models.CheckConstraint(condition=Q(number__lt=MAX_PLAYERS), name="seat_number_in_range"),
            models.CheckConstraint(condition=Q(state__in=SeatState.values), name="seat_state_known"),
            models.CheckConstraint(
                condition=Q(state=SeatState.OPEN, player=None, bot="")
                | ~Q(state=SeatState.OPEN) & (Q(player__isnull=False, bot="") | Q(player=None) & ~Q(bot=""))
                | Q(player=None, bot="") & ~Q(recorded_name=""),
                name="seat_has_one_holder_unless_open",
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number} ({self.name or self.state}) of game {self.game_id}"

    @property
    def kind(self) -> str:
        if self.bot:
            return "bot"
        if self.recorded_name:
            return "recorded"
        return "player" if self.player_id else "open"

    @property
    def name(self) -> str | None:
        return self.player.name if self.player else self.bot or self.recorded_name or None

    @property
    def is_program(self) -> bool:
        """Whether it holds a built-in bot, or an account that a program runs."""
        return self.player.bot if self.player else bool(self.bot)

    @property
    def deadline(self) -> datetime | None:
        game = self.game
        return game.deadline if game.status == Status.ACTIVE and game.waiting_on == self.number else None


class Participant(models.Model):
    """Says that a player is one of a game's `people`.

    The rows repeat what games and seats hold, in an order that lets a list of a player's games be read from one index.
    `services.play.listing` keeps them up to date.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="participants", db_index=False)
    created_at = models.DateTimeField(help_text="The game's.")
    ended_at = models.DateTimeField(null=True, blank=True, help_text="When the game was finished or cancelled.")
    running = models.BooleanField(help_text="Whether the game is neither finished nor cancelled.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="participant_unique")]
        indexes = [
            models.Index(fields=["player", "-created_at"], name="participant_by_age"),
            models.Index(fields=["player", "-created_at"], condition=Q(running=True), name="participant_running"),
            models.Index(
                fields=["player", "-ended_at"], condition=Q(ended_at__isnull=False), name="participant_by_end"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.game}"
