"""What a card does for a deck of money, measured by playing it in the engine."""

from collections import Counter
from collections.abc import Mapping
from statistics import fmean
from typing import Final, NamedTuple

from engine import CARDS, Decision, Game, Move, View, intents


class Traits(NamedTuple):
    # About how many coins a play is worth, with all that it does. `later` is the part that comes next turn.
    worth: float = 0
    later: float = 0
    # The Actions that it gives.
    actions: int = 0
    draws: bool = False
    curses: bool = False
    # Whether it plays another Action from the hand.
    repeats: bool = False
    # Whether it can cost its player cards, so that it may be better left unplayed.
    risky: bool = False
    # The highest cost among the cards that it offers to gain.
    gains_up_to: int = 0


# A deck in mid-game. A card is tried at each place in it, so that no luck is left in the mean.
DECK: Final = ("copper", "estate", "silver", "copper", "gold", "copper", "estate", "copper", "silver", "copper")
COINS_A_CARD: Final = fmean(CARDS[card].coins for card in DECK)
MOST_OPTIONS: Final = 3

# What each of these counts, where a coin in this turn counts 1.
COIN_NEXT_TURN: Final = 0.8
COIN_DENIED: Final = 1.8
BUY: Final = 0.1
POINT_TOKEN: Final = 1.2
CURSE_GIVEN: Final = 3.0
BETTER_DECK: Final = 1.0
WORSE_RIVAL_DECK: Final = 2.0
RIVALS_SAY: Final = -1.5


def measure(card: str) -> Traits:
    """Of an Action or a Treasure. One that offers a choice is measured by its best option."""
    ways = [[_Trial(card, shift, 0) for shift in range(len(DECK))]]
    if any(trial.has_chosen for trial in ways[0]):
        ways += [[_Trial(card, shift, option) for shift in range(len(DECK))] for option in range(1, MOST_OPTIONS)]
    trials = max(ways, key=lambda way: fmean(trial.worth for trial in way))
    return Traits(
        worth=fmean(trial.worth for trial in trials),
        later=fmean(trial.later for trial in trials),
        actions=min(trial.actions for trial in trials),
        draws=fmean(trial.drawn for trial in trials) >= 2,
        curses=all(trial.curses for trial in trials),
        repeats=_repeats(card),
        risky=any(trial.has_lost for trial in trials),
        gains_up_to=max(trial.gains_up_to for trial in trials),
    )


class _Trial:
    """One play of a card, followed through the rival's turn and the player's next. Nothing is bought."""

    def __init__(self, card: str, shift: int, option: int) -> None:
        cards = list(DECK[shift:] + DECK * 3)
        seats = [{"hand": [card, *cards[:4]], "deck": cards[4:]}, {"hand": cards[:5], "deck": cards[5:]}]
        self._game = _table(card, seats)
        self._option = option
        self.has_chosen = self._rival_had_a_say = False
        self.gains_up_to = 0
        view = self._game.view(0)
        me, rival = view.seats
        mine, theirs = Counter(me.owned), Counter(rival.owned)

        self._make(Move.play_treasures() if CARDS[card].played_last else Move.play(card))
        self.actions, self.drawn = view.actions, me.hand_count - 4
        self.has_lost = bool(mine - Counter(me.owned)) or any(me.mat_counts.values())
        self.has_lost |= not me.hand_count and view.phase == "action"
        self.worth = BUY * (view.buys - 1) + RIVALS_SAY * self._rival_had_a_say
        self.worth += self._finish_turn(view) - 4 * COINS_A_CARD
        while view.extra:
            self._finish_turn(view)
        self.worth += COIN_DENIED * (5 * COINS_A_CARD - self._finish_turn(self._game.view(1)))
        self.later = COIN_NEXT_TURN * (self._finish_turn(view) - 5 * COINS_A_CARD)
        self.curses = rival.owned.get("curse", 0)
        self.worth += self.later + POINT_TOKEN * me.tokens["points"] + CURSE_GIVEN * self.curses
        self.worth += BETTER_DECK * (_quality(me.owned) - _quality(mine))
        self.worth += WORSE_RIVAL_DECK * (_quality(theirs) - _quality(rival.owned))
        if card not in me.owned:
            # It serves only once.
            self.worth -= CARDS[card].cost

    def _finish_turn(self, view: View) -> int:
        """Returns the turn's coins."""
        if any("treasure" in view.types(card) for card in view.hand):
            self._make(Move.play_treasures())
        coins = view.coins
        self._make(Move.end_turn())
        return coins

    def _make(self, move: Move) -> None:
        self._game.apply(move)
        while (question := self._game.decision) is not None and question.kind != "turn":
            self._game.apply(Move.choose(*self._answer(question)))

    def _answer(self, question: Decision) -> list[str]:
        options = list(question.options)
        self._rival_had_a_say |= question.seat != 0 and question.intent == intents.HARM_TARGET
        if question.kind == "option":
            is_players = question.seat == 0 and question.intent == intents.PICK_BONUS
            self.has_chosen |= is_players
            first = self._option % len(options) if is_players else 0
            return (options[first:] + options[:first])[: question.max if is_players else question.min]
        if question.intent == intents.USE_EFFECT:
            return options[: question.min]
        if question.intent == intents.GAIN_BEST and question.seat == 0:
            self.gains_up_to = max(CARDS[card].cost for card in options)
        options.sort(key=_coins)
        takes = question.intent in (intents.GAIN_BEST, intents.KEEP_BEST, intents.PLAY_BEST)
        if takes or (question.intent == intents.HARM_TARGET and question.kind != "gain"):
            return options[::-1][: question.max]
        dead = sum(not _coins(card) for card in options)
        return options[: max(question.min, min(dead, question.max))]


def _table(card: str, seats: list[dict[str, list[str]]]) -> Game:
    game = Game.start(seed="trial", kingdom=[card], position={"seats": seats})
    if game.view(0).question is not None:
        # The card offers to react to the start of the turn.
        game.apply(Move.choose())
    return game


def _repeats(card: str) -> bool:
    game = _table(card, [{"hand": [card, "smithy", "village"]}, {}])
    game.apply(Move.play(card))
    question = game.view(0).question
    return question is not None and question.intent == intents.PLAY_BEST


def _coins(card: str) -> float:
    """An Action is taken for as much as the Treasure that its cost would buy, less a little."""
    return CARDS[card].cost / 2.5 if "action" in CARDS[card].types else CARDS[card].coins


def _quality(owned: Mapping[str, int]) -> float:
    return sum((_coins(card) - COINS_A_CARD) * copies for card, copies in owned.items())
