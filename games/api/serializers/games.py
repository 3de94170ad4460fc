"""A game as one caller sees it. What is not listed here is not shown."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from engine import CARDS, View, intents
from engine.rules import RULE_CHOICES
from games import models
from games.api.serializers import choices
from games.api.serializers.base import Output, serialize
from games.api.serializers.fields import Deadline, OpenChoice, TextOrNull, counts_by_name, integer_list, string_list
from games.api.serializers.positions import Turn, tokens_by_pile
from games.models.analysis import AnalysisStatus
from games.models.game import SeatState, Status
from games.services.common.access import Viewpoint
from games.services.lobby import rematches
from games.services.play import clocks
from games.services.study import analyses


class Rules(Output):
    """A game's options. They can be sent as the `rules` of a new game."""

    edition = OpenChoice(RULE_CHOICES["edition"])
    four_player_piles = OpenChoice(RULE_CHOICES["four_player_piles"])
    tie_break = OpenChoice(RULE_CHOICES["tie_break"])
    colonies = serializers.SerializerMethodField(help_text="Whether the supply has Platinum and Colony.")

    def get_colonies(self, rules: dict[str, Any]) -> bool:
        return bool(rules.get("colonies"))


class SeatHolder(Output):
    """Who had a seat."""

    seat = serializers.IntegerField(source="number")
    kind = OpenChoice(choices.HOLDERS)
    name = serializers.CharField(allow_null=True, help_text="Null for an open seat.")


class Seat(SeatHolder):
    """A seat, with who has it and their clock."""

    state = OpenChoice(SeatState.values)
    bot = serializers.BooleanField(source="is_program", help_text="True for a built-in bot and for a bot account.")
    deadline = Deadline(allow_null=True, help_text="Null unless the seat's clock runs. It includes the time bank.")
    time_bank = serializers.SerializerMethodField(help_text="The seconds left in it.")

    def get_time_bank(self, seat: models.Seat) -> int:
        return round(clocks.bank_left(seat).total_seconds())


class BoardSeat(Output):
    """One seat's cards, as far as you may see them."""

    hand = string_list(allow_null=True, help_text="Null unless it is yours.")
    hand_count = serializers.IntegerField()
    deck_count = serializers.IntegerField()
    discard_count = serializers.IntegerField()
    discard_top = serializers.CharField(allow_null=True)
    in_play = string_list()
    set_aside = string_list(help_text="Only the cards that you may see.")
    set_aside_count = serializers.IntegerField()
    mats = serializers.DictField(child=string_list(allow_null=True), help_text="Null for one that you may not see.")
    mat_counts = counts_by_name()
    tokens = counts_by_name(help_text="By kind, such as `points`.")
    owned = counts_by_name(allow_null=True)
    score = serializers.IntegerField(allow_null=True)
    turns = serializers.IntegerField(help_text="Finished turns.")


class BoardTurn(Turn):
    """Whose turn it is, and what that seat has left to spend."""

    seat = serializers.IntegerField(source="active")


class WaitingEffect(Output):
    """What a `card` that `owner` has played is still to do to `seat`."""

    card = serializers.CharField()
    owner = serializers.IntegerField()
    seat = serializers.IntegerField()
    when = OpenChoice(choices.EFFECT_TIMES, help_text="The next turn is the owner's.")
    text = serializers.CharField()


class Board(Output):
    """The table, as far as you may see it."""

    turn = BoardTurn(source="*")
    supply = counts_by_name()
    costs = serializers.SerializerMethodField(help_text="As they are now.")
    prices = serializers.SerializerMethodField(help_text="What a buy would pay, which is the cost in the Buy phase.")
    forbidden = serializers.SerializerMethodField(help_text="The piles from which a card forbids buying now.")
    added_types = serializers.SerializerMethodField(help_text="By card, those that this kingdom adds to its own.")
    pile_tokens = tokens_by_pile()
    tokens_off_piles = counts_by_name(help_text="By card, how many of its tokens have moved from piles to its mat.")
    effects = WaitingEffect(many=True, help_text="The oldest first.")
    trash = string_list()
    seats = BoardSeat(many=True)

    def get_costs(self, view: View) -> dict[str, int]:
        return {card: view.cost(card) for card in view.supply}

    def get_prices(self, view: View) -> dict[str, int]:
        return {card: view.price(card) for card in view.supply}

    def get_forbidden(self, view: View) -> list[str]:
        return [card for card, left in view.supply.items() if left and not view.may_buy(card)]

    def get_added_types(self, view: View) -> dict[str, list[str]]:
        changed = [card for card in view.supply if view.types(card) != CARDS[card].types]
        return {card: [kind for kind in view.types(card) if kind not in CARDS[card].types] for card in changed}


class Occasion(Output):
    """What a decision responds to: `seat` has met a `kind` of moment with `card`."""

    kind = OpenChoice(choices.MOMENTS)
    seat = serializers.IntegerField()
    card = serializers.CharField(allow_null=True)


class Decision(Output):
    """Answer any kind but `turn` with a `choose` move: between `min` and `max` entries of `options`."""

    id = serializers.CharField(help_text="Send it back with the move.")
    kind = OpenChoice(choices.DECISION_KINDS)
    source = serializers.CharField(allow_null=True, help_text="The card that asks.")  # type: ignore[assignment]
    target = serializers.IntegerField(allow_null=True, help_text="Whose cards, if not always the decider's.")
    prompt = serializers.CharField()
    playable = string_list()
    buyable = string_list()
    options = string_list(help_text="One entry for each card that can be chosen.")
    labels = serializers.DictField(child=serializers.CharField(), help_text="Display text for each option.")
    min = serializers.IntegerField()
    max = serializers.IntegerField()
    ordered = serializers.BooleanField(help_text="Whether the choice arranges the cards, the first on top.")
    intent = OpenChoice(intents.ALL, allow_null=True, help_text="What the choice is for, whichever card asks.")
    occasion = Occasion(allow_null=True, help_text="Null unless it is about a Reaction or a waiting effect.")


class SeatResult(Output):
    """How one seat has done."""

    seat = serializers.IntegerField()
    rank = serializers.IntegerField()
    score = serializers.IntegerField()
    turns = serializers.IntegerField()
    points = counts_by_name(help_text="By card, and `tokens` for point tokens. They add up to `score`.")
    rating_change = serializers.IntegerField(allow_null=True, help_text="Null if the game changed no rating.")


class Result(Output):
    """How a game has ended."""

    end = OpenChoice(choices.ENDS)
    seats = SeatResult(many=True)


class TournamentRound(Output):
    """The tournament that a game belongs to, and the round."""

    id = serializers.UUIDField(source="tournament_id")
    round = serializers.IntegerField()


class GameSummary(Output):
    """A game as lists show it, without its board."""

    id = serializers.UUIDField(source="game.id")
    status = OpenChoice(Status.values, source="game.status")
    creator = serializers.CharField(source="game.creator.name")
    tag = TextOrNull(source="game.tag")
    rematch_of = serializers.UUIDField(source="game.rematch_of_id", allow_null=True, help_text="The game before it.")
    tournament = serializers.SerializerMethodField()
    invite_code = serializers.SerializerMethodField(help_text="For the creator and the seats of a game with a lobby.")
    created_at = serializers.DateTimeField(source="game.created_at")
    expires_at = Deadline(source="game.expires_at", allow_null=True, help_text="Of a lobby.")
    rated = serializers.BooleanField(source="game.rated")
    practice = serializers.BooleanField(source="game.practice")
    public = serializers.BooleanField(source="game.public")
    seconds_to_move = serializers.IntegerField(source="game.seconds_to_move", help_text="0 for no clock.")
    time_bank = serializers.IntegerField(source="game.time_bank", help_text="The seconds that each seat began with.")
    rules = Rules(source="game.rules")
    kingdom = string_list(source="game.kingdom")
    seed_hash = serializers.CharField(source="game.seed_hash", help_text="The SHA-256 of the seed, in hex.")
    seed = serializers.SerializerMethodField(help_text="Null until the game is over.")
    seats = Seat(source="game.roster", many=True)
    my_seat = serializers.IntegerField(source="seat", allow_null=True, help_text="Null for a watcher.")
    waiting_on = serializers.SerializerMethodField()
    cursor = serializers.IntegerField(source="game.cursor", help_text="The `seq` of the last event.")
    undoable = serializers.CharField(allow_null=True, help_text="The decision whose move you can take back, if any.")
    result = Result(source="game.result", allow_null=True, help_text="Null until the game is `finished`.")

    @extend_schema_field(TournamentRound(allow_null=True))
    def get_tournament(self, viewpoint: Viewpoint) -> dict[str, Any] | None:
        return serialize(TournamentRound, viewpoint.game) if viewpoint.game.tournament_id else None

    def get_invite_code(self, viewpoint: Viewpoint) -> str | None:
        code = viewpoint.game.invite_code
        return code if code and viewpoint.takes_part else None

    def get_seed(self, viewpoint: Viewpoint) -> str | None:
        return viewpoint.game.seed if viewpoint.game.over else None

    @extend_schema_field(integer_list())
    def get_waiting_on(self, viewpoint: Viewpoint) -> list[int | None]:
        return [viewpoint.game.waiting_on] if viewpoint.game.status == Status.ACTIVE else []


class Rematch(Output):
    """The game that asking for a rematch leads to. Once that is finished, ask for its own rematch to go on."""

    id = serializers.UUIDField()
    status = OpenChoice(Status.values)


class Game(GameSummary):
    """A game as you see it, with its board and your decision."""

    board = Board(source="view", allow_null=True, help_text="Null until the game starts.")
    decision = serializers.SerializerMethodField(help_text="Null unless it is yours to make.")
    rematch = serializers.SerializerMethodField(help_text="Null unless you have a part in one.")
    analysis = serializers.SerializerMethodField(help_text="The status of its analysis. Null until one is asked for.")

    @extend_schema_field(OpenChoice(AnalysisStatus.values, allow_null=True))
    def get_analysis(self, viewpoint: Viewpoint) -> str | None:
        return analyses.status_of(viewpoint.game)

    @extend_schema_field(Rematch(allow_null=True))
    def get_rematch(self, viewpoint: Viewpoint) -> dict[str, Any] | None:
        if not (viewpoint.game.over and viewpoint.player and viewpoint.takes_part):
            return None
        rematch = rematches.current_rematch(viewpoint.game, viewpoint.player)
        return None if rematch is None else serialize(Rematch, rematch)

    @extend_schema_field(Decision(allow_null=True))
    def get_decision(self, viewpoint: Viewpoint) -> dict[str, Any] | None:
        if not viewpoint.to_move or viewpoint.view is None or (asked := viewpoint.view.decision) is None:
            return None
        added = {"id": viewpoint.game.decision, "occasion": viewpoint.view.occasion}
        fields = {name: getattr(asked, name) for name in Decision._declared_fields if name not in added}
        return serialize(Decision, fields | added)
