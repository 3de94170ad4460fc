"""`Game`, the engine's entry point. It starts, saves and loads a game, and passes each move on to `engine.flow`."""

from collections.abc import Iterable
from random import Random
from typing import Any

from engine import errors, sampling
from engine.core import reports, table
from engine.core.scoring import Result, result_of
from engine.core.setup import setup_for
from engine.core.state import HAND_SIZE, Seat, State
from engine.core.zones import HAND
from engine.events import Event
from engine.flow import between_turns, turn, windows
from engine.formats import loading, saving
from engine.formats.position import arrange, describe, read_position
from engine.kingdom import STARTING_CARDS, fill_kingdom, full_supply, settle_rules, starting_tokens
from engine.moves import MOVE_TYPES, Decision, Move
from engine.names import quote
from engine.play.play import run
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, REVISION, Rules
from engine.view import View


class Game:
    """One game, with all its hidden cards. Make one with `start` or `load`, and give players only a `view`."""

    __slots__ = ("_state",)

    def __init__(self, state: State) -> None:
        self._state = state

    @staticmethod
    def start(
        players: int = 2,
        *,
        seed: str,
        kingdom: Iterable[str] = (),
        rules: Rules | None = None,
        position: object = None,
        events: list[Event] | None = None,
        sets: Iterable[str] = ("base",),
        revision: int = REVISION,
    ) -> "Game":
        """Deal a new game, or lay out `position`. If `events` is a list, everything that happens is appended to it.

        The seed decides every shuffle, and which cards of the `sets` fill `kingdom` up to ten. Pass an earlier
        `revision` of the rules only to replay a game that was played under it.
        """
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            detail = f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} seats, not {players}."
            raise errors.InvalidInput("players", "invalid", detail)
        rules = rules or Rules()
        layout = None if position is None else read_position(position)
        cards = fill_kingdom(kingdom, seed=seed, edition=rules.edition, sets=sets)
        rules = settle_rules(rules, cards, seed, layout)
        supply = full_supply(cards, players, bool(rules.colonies))
        state = State(rules, cards, seed, supply, [Seat(number) for number in range(players)], setup_for(cards))
        state.revision, state.events = revision, events
        if not state.simple:
            state.pile_tokens = starting_tokens(cards, supply)
        reports.announce(state, "start")
        if layout is None:
            for seat in state.seats:
                seat.discard += STARTING_CARDS
                seat.recount()
                table.take_from_deck(state, "draw", seat, HAND_SIZE, HAND)
            between_turns.begin_turn(state, state.seats[0])
        else:
            arrange(state, layout)
            reports.announce(state, "turn", state.active, words="extra" if state.extra else "")
            windows.start_turn(state)
        run(state)
        return Game(state)

    @staticmethod
    def load(saved: object, events: list[Event] | None = None) -> "Game":
        """Restore a game from what `save` returned. Anything else raises `InvalidInput`."""
        state = loading.load(saved)
        state.events = events
        return Game(state)

    @staticmethod
    def sample(view: View, rng: Random) -> "Game":
        """A guess at the whole game: it looks the same from `view`, and `rng` decides hidden cards and shuffles."""
        return Game(sampling.sample(view._state, view.seat, rng))

    def save(self) -> dict[str, Any]:
        """The game as JSON data. It can be saved at any decision, also in the middle of a card."""
        return saving.save(self._state)

    def copy(self) -> "Game":
        """An independent game in the same state, which records no events."""
        return Game(self._state.copy())

    def reseed(self, seed: str) -> None:
        """Let another seed decide the shuffles from now on. Every card stays where it is."""
        self._state.seed = seed

    def __reduce__(self) -> tuple[Any, ...]:
        # `pickle` and `copy` cannot read the fields of compiled classes, so they go through a saved game.
        return Game.load, (self.save(),)

    @property
    def kingdom(self) -> tuple[str, ...]:
        return self._state.kingdom

    @property
    def rules(self) -> Rules:
        """The game's options. `colonies` is true or false here, even if `start` was left to decide it."""
        return self._state.rules

    @property
    def disclosed(self) -> bool:
        """Whether the last move may have shown its player something hidden, so that an undo would be unfair."""
        return self._state.disclosed

    @property
    def waiting_on(self) -> int | None:
        """The seat that is to move, or None once the game is over."""
        return self._state.waiting_on

    @property
    def decision(self) -> Decision | None:
        """What the seat `waiting_on` is asked, or None once the game is over."""
        return turn.pending_decision(self._state)

    @property
    def result(self) -> Result | None:
        """The scores and ranks, or None while the game goes on."""
        return result_of(self._state)

    def view(self, seat: int | None) -> View:
        """What a seat may see. For a `seat` of None, what a watcher may see."""
        if seat is not None and not 0 <= seat < len(self._state.seats):
            raise ValueError(f"The game has no seat {seat}.")
        return View(self._state, seat)

    def position(self) -> dict[str, Any]:
        """The cards in every zone, hidden ones included, as JSON data."""
        return describe(self._state)

    def apply(self, move: Move) -> None:
        """Make a move for the seat being waited on, or raise an `IllegalMove` and change nothing."""
        state = self._state
        kind = move.type
        state.disclosed = False
        if state.question is not None:
            if kind != "choose":
                raise errors.WrongMoveType(f"Answer with a 'choose' move first. {state.question.prompt}")
            turn.choose(state, state.question, tuple(move.choice))
        elif state.end is not None:
            raise errors.GameOver("The game is over.")
        elif kind == "buy":
            turn.buy(state, move.card)
        elif kind == "play_treasures":
            turn.play_treasures(state)
        elif kind == "play":
            turn.play_card(state, move.card)
        elif kind == "end_turn":
            turn.end_turn(state)
        elif kind in MOVE_TYPES:
            raise errors.WrongMoveType("There is nothing to choose: play a card, buy one, or end your turn.")
        else:
            raise errors.WrongMoveType(f"There is no move of the type {quote(kind)}.")

    def resign(self, seat: int) -> None:
        """Take a seat out of the game. It need not be the one waited on."""
        state = self._state
        if state.end is not None:
            raise errors.GameOver("The game is over.")
        if seat in state.resigned or not 0 <= seat < len(state.seats):
            raise errors.NotPlaying(f"Seat {seat} is not playing.")
        between_turns.resign(state, state.seats[seat])
