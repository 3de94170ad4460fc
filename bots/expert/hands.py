"""Estimates what a hand will do, from its cards' traits and from what is left to draw. The unit is one coin."""

from typing import Final

from bots.expert.traits import Traits, traits_of
from bots.expert.trials import Effects
from engine import View

# What each effect beside cards, Actions and coins is as good as.
NEXT_TURN_SHARE: Final = 0.85
CARD: Final = 1.3
SPARE_ACTION: Final = 0.05
BUY: Final = 0.15
POINT: Final = 1.2
SIFTED_CARD: Final = 0.25
TRASHED_CARD: Final = 0.6
COST_GAINED: Final = 0.3
EXTRA_TURN: Final = 3.0
JUNK_GIVEN: Final = 3.0
CARD_TAKEN: Final = 1.5
CARD_IN_OPPONENTS_HAND: Final = 0.8
# With fewer cards than this left in the deck, draws are expected to reach the discard pile too.
FEW_CARDS: Final = 3
# From this many cards in play on, a card is expected to have its late effects.
LATE_IN_THE_TURN: Final = 2


def next_turn_worth(effects: Effects) -> float:
    later = effects.next_coins + CARD * effects.next_cards + SPARE_ACTION * effects.next_actions
    return NEXT_TURN_SHARE * later + EXTRA_TURN * effects.extra_turns


def side_worth(effects: Effects) -> float:
    """The worth of all that a play does beside drawing cards, giving Actions and making coins."""
    now = BUY * effects.buys + effects.discount + SIFTED_CARD * effects.sifted
    lasting = POINT * (effects.points + effects.points_for_buys / 2) + TRASHED_CARD * effects.trashes
    lasting += COST_GAINED * effects.gained_cost + effects.gains_for_buys / 2
    harm = JUNK_GIVEN * min(1.0, effects.junk_given) + CARD_TAKEN * effects.cards_taken
    return now + lasting + harm + CARD_IN_OPPONENTS_HAND * effects.hand_reduced + next_turn_worth(effects)


class Use:
    """What playing a card gives, in the few numbers that `Prospects` works with."""

    def __init__(self, traits: Traits, effects: Effects) -> None:
        self.traits = traits
        self.chains = traits.chains or effects.actions >= 1
        self.actions = max(1.0, effects.actions) if self.chains else 0.0
        self.cards = effects.cards
        self.coins = effects.coins
        self.side = side_worth(effects)
        self.is_terminal = traits.is_terminal and not self.chains
        # For comparing cards with each other, whatever else the hand holds.
        self.worth = self.coins + self.side + CARD * self.cards + (CARD * traits.repeats)


_early_uses: Final[dict[str, Use]] = {}
_late_uses: Final[dict[str, Use]] = {}


def use_of(card: str, late: bool = False) -> Use:
    uses = _late_uses if late else _early_uses
    use = uses.get(card)
    if use is None:
        traits = traits_of(card)
        # A card that fills the hand draws more when late only because the trial's hand was small.
        use = uses[card] = Use(traits, traits.late_effects if late and not traits.fills_hand_to else traits.effects)
    return use


def mean_worth(cards: list[str]) -> float:
    total = 0.0
    for card in cards:
        total += use_of(card).worth
    return total / len(cards) if cards else 0.0


class Prospects:
    """What a seat can expect of its present turn or, while another seat is active, of its next.

    A drawn card is worth the mean of what is left to draw. That is `live` if any Action among them can still be played,
    and `dead` if none can.
    """

    def __init__(self, view: View) -> None:
        me = view.me
        is_active = view.active == view.seat
        self.actions = 1 if not is_active else view.actions if view.phase == "action" else 0
        self.late = is_active and len(me.in_play) >= LATE_IN_THE_TURN
        self.drawable = me.deck_count + me.discard_count
        pile = me.deck or []
        if len(pile) < FEW_CARDS:
            pile += me.discard or []
        self.dead = self.live = 0.0
        # In between: there is an Action for cards that give one back, but none to spare for a terminal.
        self.chained = 0.0
        for card in pile:
            use = use_of(card)
            self.live += use.worth / len(pile)
            if not use.is_terminal:
                self.chained += use.worth / len(pile)
            if use.traits.is_treasure:
                self.dead += use.coins / len(pile)

    def of_hand(self, hand: list[str], actions: float, unknown: float = 0.0) -> tuple[float, float]:
        """The coins that a hand will make, and the worth of all else that it does.

        `unknown` is the number of further cards that it holds, which have been drawn from the deck.
        """
        coins = side = 0.0
        can_act = actions > 0
        repeats, best = 0, 0.0
        terminals: list[tuple[float, str]] = []
        for card in hand:
            use = use_of(card, self.late)
            if use.traits.is_treasure:
                coins += use.coins
                side += use.side
            elif use.traits.is_action and can_act:
                if use.traits.repeats:
                    repeats += use.traits.repeats - 1
                    continue
                best = max(best, use.worth)
                if use.is_terminal:
                    terminals.append((use.worth, card))
                else:
                    coins += use.coins
                    side += use.side
                    unknown += use.cards
                    actions += use.actions - 1
        terminals.sort(reverse=True)
        drawn_last = 0.0
        for _, card in terminals[: int(actions)]:
            use = use_of(card, self.late)
            coins += use.coins
            side += use.side
            drawn_last += use.cards
            actions -= 1
        unknown = min(unknown, float(self.drawable))
        drawn_last = min(drawn_last, self.drawable - unknown)
        if actions >= 1:
            coins += (unknown + drawn_last) * self.live
        else:
            coins += unknown * (self.chained if can_act else self.dead) + drawn_last * self.dead
        return max(0.0, coins + repeats * best), side + SPARE_ACTION * actions

    def worth_of_hand(self, hand: list[str]) -> float:
        coins, side = self.of_hand(hand, float(self.actions))
        return coins + side

    def worth_after_playing(self, card: str, rest: list[str], actions_left: float, times: int = 1) -> float:
        """The worth of playing `card` that many times, and then the `rest` of the hand."""
        use = use_of(card, self.late)
        limit = use.traits.fills_hand_to
        drawn = float(max(0, limit - len(rest))) if limit else times * use.cards
        coins, side = self.of_hand(rest, actions_left + times * use.actions, drawn)
        return coins + side + times * (use.coins + use.side)
