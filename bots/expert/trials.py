"""Small trial games, each of which plays one card once and notes what that has done. `traits` sums them up."""

from collections import Counter
from dataclasses import dataclass, fields
from statistics import fmean
from typing import Final

from bots.expert.decks import cards_in_use, without
from engine import CARDS, Decision, Game, Move, View, intents
from engine.core.state import HAND_SIZE


@dataclass
class Effects:
    """What one play of a card has done. `next_…` is what it has added to the start of the player's next turn."""

    # By how much the hand has grown. Trashed cards do not count against that.
    cards: float = 0
    # Cards that were taken from the deck but did not make the hand grow, as with Cellar.
    sifted: float = 0
    actions: float = 0
    buys: float = 0
    coins: float = 0
    discount: float = 0
    points: float = 0
    gains: float = 0
    gained_cost: float = 0
    trashes: float = 0
    leaves_the_deck: float = 0
    next_cards: float = 0
    next_actions: float = 0
    next_coins: float = 0
    extra_turns: float = 0
    # What it adds to buying an Action and a Victory card.
    points_for_buys: float = 0
    gains_for_buys: float = 0
    # What it does to an opponent.
    junk_given: float = 0
    cards_taken: float = 0
    hand_reduced: float = 0
    deck_disturbed: float = 0


EFFECT_NAMES: Final = tuple(field.name for field in fields(Effects))


# A typical deck in the middle of a game. A card is tried at several positions in it, so no luck is involved.
DECK: Final = ("copper", "estate", "silver", "copper", "gold", "copper", "estate", "copper", "silver", "copper")
STARTING_PLACES: Final = (0, 2, 5, 8)
# For a card that offers a choice, up to this many of its options are tried.
MOST_OPTIONS: Final = 4
# Played before the card in a trial of its late effects. It draws nothing, so the hand shrinks.
EARLIER_ACTION: Final = "festival"
# Bought after each trial play, to see what the card adds to buys. The trial starts with the coins and Buys for that.
TRIAL_BUYS: Final = ("village", "estate")
SPARE_COINS: Final = 10
SPARE_BUYS: Final = 3
# An Action with exactly 2 coins and no cards, on which to see how often a card repeats another.
REPEATED_ACTION: Final = "woodcutter"
# The kinds of question whose chosen cards can leave the deck.
LOSING_KINDS: Final = ("trash", "return", "pass", "reveal")


def trials_of(card: str, *, late: bool) -> list["Trial"]:
    """Trials of each of the card's options. With `late`, the card is the third Action of its turn."""
    places = STARTING_PLACES[:1] if late else STARTING_PLACES
    trials = [Trial(card, place, 0, late) for place in places]
    for option in range(1, min(MOST_OPTIONS, max(trial.options_offered for trial in trials))):
        trials += [Trial(card, place, option, late) for place in places]
    return trials


def mean_effects(trials: list["Trial"]) -> Effects:
    return Effects(*[fmean(getattr(trial.effects, name) for trial in trials) for name in EFFECT_NAMES])


def times_repeated(card: str) -> int:
    game = _start(card, [{"hand": [card, REPEATED_ACTION, "village"]}, {}])
    game.apply(Move.play(card))
    question = game.view(0).question
    if question is None or question.intent != intents.PLAY_BEST or REPEATED_ACTION not in question.options:
        return 0
    before = game.view(0).coins
    game.apply(Move.choose(REPEATED_ACTION))
    return (game.view(0).coins - before) // CARDS[REPEATED_ACTION].bonus.coins


def _start(card: str, seats: list[dict[str, list[str]]]) -> Game:
    position = {"seats": seats, "turn": {"coins": SPARE_COINS, "buys": SPARE_BUYS}}
    game = Game.start(seed="trial", kingdom=list(dict.fromkeys([card, TRIAL_BUYS[0]])), position=position)
    if game.view(0).question is not None:
        # The card offers to be played at the start of the turn (Clerk). Decline, to play it in the usual way.
        game.apply(Move.choose())
    return game


class Trial:
    """One play of a card, followed to the start of its player's next turn.

    Both decks start at `place` in `DECK`. If the card offers options, the trial takes the one numbered `option`.
    """

    def __init__(self, card: str, place: int, option: int, late: bool) -> None:
        cards = list(DECK[place:] + DECK * 3)
        earlier = [EARLIER_ACTION] * 2 if late else []
        others = HAND_SIZE - 1 - len(earlier)
        mine = {"hand": [card, *earlier, *cards[:others]], "deck": cards[others:]}
        self._game = _start(card, [mine, {"hand": cards[:HAND_SIZE], "deck": cards[HAND_SIZE:]}])
        self._view = self._game.view(0)
        self._card, self._option = card, option
        self.options_offered = 0
        self.was_forced = False
        self.hand_size = 0
        self._trashed_from_hand = 0
        self._has_been_asked = False
        self.effects = Effects()
        for action in earlier:
            self._make(Move.play(action))
        self._play()
        # Only what happens at once makes a card risky.
        self._has_been_asked = True
        self._buy()
        self._go_to_next_turn()

    def _play(self) -> None:
        view, effects, card = self._view, self.effects, self._card
        me, opponent = view.seats
        actions, buys, coins, deck = view.actions, view.buys, view.coins, me.deck_count
        hand, in_play = Counter(without(view.hand, card)), Counter([*me.in_play, card])
        mine, theirs, their_deck = _drawable(view, 0), _drawable(view, 1), opponent.deck_count
        self._make(Move.play_treasures() if CARDS[card].played_last else Move.play(card))

        gained, lost = _drawable(view, 0) - mine, mine - _drawable(view, 0)
        effects.leaves_the_deck = float(card in lost)
        effects.trashes = lost.total() - effects.leaves_the_deck
        effects.gains = gained.total()
        effects.gained_cost = sum(CARDS[gain].cost for gain in gained.elements())
        self.hand_size = me.hand_count
        # Treasures of the hand that were played along with it would have made their own coins anyway.
        played_along = list(((Counter(me.in_play) - in_play) & (hand - Counter(view.hand))).elements())
        coins += sum(CARDS[other].coins for other in played_along)
        effects.cards = me.hand_count - hand.total() + len(played_along) + self._trashed_from_hand
        # A card that discards the whole deck sifts nothing.
        effects.sifted = max(0, deck - me.deck_count - max(0, effects.cards)) if me.deck_count else 0
        effects.actions = view.actions - actions + ("action" in CARDS[card].types)
        effects.buys = view.buys - buys
        effects.points = me.tokens["points"]
        effects.discount = CARDS[TRIAL_BUYS[0]].cost - view.cost(TRIAL_BUYS[0])
        effects.cards_taken = (theirs - _drawable(view, 1)).total()
        effects.junk_given = max(0, _drawable(view, 1).total() - theirs.total())
        effects.hand_reduced = HAND_SIZE - opponent.hand_count
        effects.deck_disturbed = abs(their_deck - opponent.deck_count)
        # Discarding the whole hand (Tactician) is a loss too.
        self.was_forced |= not me.hand_count and not effects.trashes and view.phase == "action"
        self.was_forced |= effects.leaves_the_deck > 0 and not self.options_offered and not CARDS[card].bonus.actions

        treasures = [other for other in view.hand if other != card and CARDS[other].coins]
        if treasures:
            self._make(Move.play_treasures())
        effects.coins = view.coins - coins - sum(CARDS[other].coins for other in treasures if other in me.in_play)

    def _buy(self) -> None:
        view, me = self._view, self._view.me
        size, points = sum(me.owned.values()), me.tokens["points"]
        bought = [card for card in TRIAL_BUYS if view.may_buy(card)]
        for card in bought:
            self._make(Move.buy(card))
        self.effects.gains_for_buys = sum(me.owned.values()) - size - len(bought)
        self.effects.points_for_buys = me.tokens["points"] - points

    def _go_to_next_turn(self) -> None:
        view, effects = self._view, self.effects
        self._trashed_from_hand = 0
        self._make(Move.end_turn())
        if view.extra:
            effects.extra_turns = 1
            self._make(Move.end_turn())
        self._make(Move.end_turn())
        effects.next_cards = view.me.hand_count + self._trashed_from_hand - HAND_SIZE
        effects.next_actions = view.actions - 1
        effects.next_coins = view.coins

    def _make(self, move: Move) -> None:
        """Make a move, and answer all questions that follow from it."""
        self._game.apply(move)
        while (question := self._game.decision) is not None and question.kind != "turn":
            choice = self._answer(question)
            if question.seat == 0:
                self._take_note(question, choice)
            self._game.apply(Move.choose(*choice))

    def _take_note(self, question: Decision, choice: list[str]) -> None:
        """Note what a question to the card's player tells about the card."""
        if question.kind in ("trash", "return") and not self._view.me.set_aside_count:
            self._trashed_from_hand += len([card for card in choice if card in self._view.hand])
        loses = question.kind in LOSING_KINDS and (question.kind != "reveal" or question.intent == intents.LOSE_WORST)
        changes_own_deck = question.intent != intents.HARM_TARGET and (loses or question.kind == "gain")
        # A later question that cannot be declined may follow from an earlier one that could.
        self.was_forced |= changes_own_deck and question.min > 0 and not self._has_been_asked
        self._has_been_asked = True

    def _answer(self, question: Decision) -> list[str]:
        """A simple answer for either seat: take the costliest cards, and give up those that cost least."""
        options, is_own = list(question.options), question.seat == 0
        if question.kind == "option":
            if not (is_own and question.intent == intents.PICK_BONUS):
                return options[: question.min]
            # Taking none of them may be an option too.
            self.options_offered = max(self.options_offered, len(options) + (question.min == 0))
            first = self._option % len(options)
            return (options[first:] + options[:first])[: question.min if self._option >= len(options) else question.max]
        if question.intent == intents.USE_EFFECT:
            return options[: question.min]
        options.sort(key=_value)
        takes = question.intent in (intents.GAIN_BEST, intents.KEEP_BEST, intents.PLAY_BEST)
        if takes or (question.intent == intents.HARM_TARGET and question.kind != "gain"):
            return options[::-1][: question.max]
        if not is_own:
            return options[: question.min]
        most_value = 1 if question.kind in LOSING_KINDS or question.intent == intents.TRADE else 0
        expendable = sum(_value(card) <= most_value for card in options)
        return options[: max(question.min, min(expendable, question.max))]


def _drawable(view: View, seat: int) -> Counter[str]:
    return Counter(cards_in_use(view.seats[seat]))


def _value(card: str) -> float:
    """A rough value in coins."""
    return CARDS[card].cost / 2 if "action" in CARDS[card].types else CARDS[card].coins
