"""Measures what a card does for a deck of Treasures, by playing it in small trial games.

This is how the normal bot can use a card that nobody has described to it.
"""

from collections import Counter
from collections.abc import Mapping
from statistics import fmean
from typing import Final, NamedTuple

from engine import CARDS, Decision, Game, Move, View, intents
from engine.core.state import HAND_SIZE


class Traits(NamedTuple):
    """What one play of a card does."""

    # About how many coins the play is as good as, counting all that it does. `later` is the part of that which comes
    # next turn.
    worth: float = 0
    later: float = 0
    # The Actions that it gives.
    actions: int = 0
    # Whether it draws two cards or more, and whether it gives the opponent a Curse.
    draws: bool = False
    curses: bool = False
    # Whether it plays another Action from the hand.
    repeats: bool = False
    # Whether it can cost its player cards, so that it may be better left unplayed.
    risky: bool = False
    # The highest cost among the cards that it offers to gain.
    gains_up_to: int = 0


# A typical deck in the middle of a game. A card is tried once at each position in it, so the mean involves no luck.
DECK: Final = ("copper", "estate", "silver", "copper", "gold", "copper", "estate", "copper", "silver", "copper")
COINS_PER_CARD: Final = fmean(CARDS[card].coins for card in DECK)
# For a card that offers a choice, this many of its options are tried.
MOST_OPTIONS: Final = 3
# The cards in a hand beside the one on trial.
OTHER_CARDS: Final = HAND_SIZE - 1
# An Action counts as a Treasure with its cost divided by this: a little less than the Treasure that it could have been.
COST_PER_COIN: Final = 2.5

# What each thing that a card does adds to its worth, where a coin in this turn adds 1.
COIN_NEXT_TURN: Final = 0.8
# For each coin less that the opponent has in their turn.
COIN_DENIED: Final = 1.8
BUY: Final = 0.1
POINT_TOKEN: Final = 1.2
CURSE_GIVEN: Final = 3.0
# For each coin by which `_quality` of the player's deck rises, and by which that of the opponent's falls.
BETTER_DECK: Final = 1.0
WORSE_OPPONENT_DECK: Final = 2.0
# For letting the opponent choose something that hinders the player (Contraband).
OPPONENT_DECIDES: Final = -1.5


def measure(card: str) -> Traits:
    """The traits of an Action or a Treasure. A card that offers a choice is measured by its best option."""
    trials_by_option = [[_Trial(card, shift, 0) for shift in range(len(DECK))]]
    if any(trial.offered_options for trial in trials_by_option[0]):
        trials_by_option += [
            [_Trial(card, shift, option) for shift in range(len(DECK))] for option in range(1, MOST_OPTIONS)
        ]
    trials = max(trials_by_option, key=lambda candidate: fmean(trial.worth for trial in candidate))
    return Traits(
        worth=fmean(trial.worth for trial in trials),
        later=fmean(trial.later for trial in trials),
        actions=min(trial.actions for trial in trials),
        draws=fmean(trial.drawn for trial in trials) >= 2,
        curses=all(trial.curses for trial in trials),
        repeats=_repeats(card),
        risky=any(trial.lost_cards for trial in trials),
        gains_up_to=max(trial.gains_up_to for trial in trials),
    )


class _Trial:
    """One play of a card, followed through the opponent's turn and the player's next turn. Nothing is bought.

    `shift` is the position in `DECK` at which both decks start. `option` is which option to take, if there are any.
    """

    def __init__(self, card: str, shift: int, option: int) -> None:
        cards = list(DECK[shift:] + DECK * 3)
        seats = [
            {"hand": [card, *cards[:OTHER_CARDS]], "deck": cards[OTHER_CARDS:]},
            {"hand": cards[:HAND_SIZE], "deck": cards[HAND_SIZE:]},
        ]
        self._game = _start_game(card, seats)
        self._option = option
        self.offered_options = self._opponent_decided = False
        self.gains_up_to = 0
        view = self._game.view(0)
        me, opponent = view.seats
        mine, theirs = Counter(me.owned), Counter(opponent.owned)

        self._make(Move.play_treasures() if CARDS[card].played_last else Move.play(card))
        self.actions, self.drawn = view.actions, me.hand_count - OTHER_CARDS
        self.lost_cards = bool(mine - Counter(me.owned)) or any(me.mat_counts.values())
        # Discarding the whole hand (Tactician) counts as losing cards too.
        self.lost_cards |= not me.hand_count and view.phase == "action"
        self.worth = BUY * (view.buys - 1) + OPPONENT_DECIDES * self._opponent_decided
        # Each turn's coins are compared with what an average hand would have made without the card.
        self.worth += self._finish_turn(view) - OTHER_CARDS * COINS_PER_CARD
        while view.extra:
            self._finish_turn(view)
        self.worth += COIN_DENIED * (HAND_SIZE * COINS_PER_CARD - self._finish_turn(self._game.view(1)))
        self.later = COIN_NEXT_TURN * (self._finish_turn(view) - HAND_SIZE * COINS_PER_CARD)
        self.curses = opponent.owned.get("curse", 0)
        self.worth += self.later + POINT_TOKEN * me.tokens["points"] + CURSE_GIVEN * self.curses
        self.worth += BETTER_DECK * (_quality(me.owned) - _quality(mine))
        self.worth += WORSE_OPPONENT_DECK * (_quality(theirs) - _quality(opponent.owned))
        if card not in me.owned:
            # The card has trashed itself, so it can be played only once.
            self.worth -= CARDS[card].cost

    def _finish_turn(self, view: View) -> int:
        """Play the Treasures and end the turn. Returns the coins that the turn had."""
        if any("treasure" in view.types(card) for card in view.hand):
            self._make(Move.play_treasures())
        coins = view.coins
        self._make(Move.end_turn())
        return coins

    def _make(self, move: Move) -> None:
        """Make a move, and answer all questions that follow from it."""
        self._game.apply(move)
        while (question := self._game.decision) is not None and question.kind != "turn":
            self._game.apply(Move.choose(*self._answer(question)))

    def _answer(self, question: Decision) -> list[str]:
        """A simple answer for either seat: take the cards with the most coins, and give up those with the fewest."""
        options = list(question.options)
        self._opponent_decided |= question.seat != 0 and question.intent == intents.HARM_TARGET
        if question.kind == "option":
            is_own_bonus = question.seat == 0 and question.intent == intents.PICK_BONUS
            self.offered_options |= is_own_bonus
            first = self._option % len(options) if is_own_bonus else 0
            return (options[first:] + options[:first])[: question.max if is_own_bonus else question.min]
        if question.intent == intents.USE_EFFECT:
            return options[: question.min]
        if question.intent == intents.GAIN_BEST and question.seat == 0:
            self.gains_up_to = max(CARDS[card].cost for card in options)
        options.sort(key=_coins)
        takes = question.intent in (intents.GAIN_BEST, intents.KEEP_BEST, intents.PLAY_BEST)
        if takes or (question.intent == intents.HARM_TARGET and question.kind != "gain"):
            return options[::-1][: question.max]
        worthless = sum(not _coins(card) for card in options)
        return options[: max(question.min, min(worthless, question.max))]


def _start_game(card: str, seats: list[dict[str, list[str]]]) -> Game:
    game = Game.start(seed="trial", kingdom=[card], position={"seats": seats})
    if game.view(0).question is not None:
        # The card offers to be played at the start of the turn (Clerk). Decline, to play it in the usual way.
        game.apply(Move.choose())
    return game


def _repeats(card: str) -> bool:
    """Whether the card offers to play an Action from the hand."""
    game = _start_game(card, [{"hand": [card, "smithy", "village"]}, {}])
    game.apply(Move.play(card))
    question = game.view(0).question
    return question is not None and question.intent == intents.PLAY_BEST


def _coins(card: str) -> float:
    """A card's value in coins."""
    return CARDS[card].cost / COST_PER_COIN if "action" in CARDS[card].types else CARDS[card].coins


def _quality(owned: Mapping[str, int]) -> float:
    """By how many coins these cards together are better than as many average cards."""
    return sum((_coins(card) - COINS_PER_CARD) * copies for card, copies in owned.items())
