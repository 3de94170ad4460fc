"""What each card does, as measured by playing it in `trials`.

Traits are all that the expert's rules of thumb know of a card, and most of what its network knows. So it can play a
card that nobody has described to it, and that it has never trained with.
"""

from dataclasses import dataclass
from typing import Final

from bots.expert.trials import Effects, mean_effects, times_repeated, trials_of
from engine import CARDS


@dataclass
class Traits:
    """A card's effects, as a mean over its options, and what else matters for playing it."""

    effects: Effects
    # Its effects late in a turn: after two other Actions, from a hand of three.
    late_effects: Effects
    is_action: bool
    is_treasure: bool
    # Whether it can give an Action back. An Action that cannot is *terminal*.
    chains: bool = False
    # How many times it plays another Action from the hand.
    repeats: int = 0
    # The hand size up to which it draws, if it draws like that.
    fills_hand_to: int = 0
    # Whether it can force its player to lose or to gain cards, so that it may be better left unplayed.
    risky: bool = False
    # Whether it can change which cards a seat owns.
    changes_decks: bool = False

    @property
    def is_terminal(self) -> bool:
        return self.is_action and not self.chains and not self.repeats


_measured: Final[dict[str, Traits]] = {}


def traits_of(card: str) -> Traits:
    traits = _measured.get(card)
    if traits is None:
        traits = _measured[card] = _measure(card)
    return traits


def _measure(card: str) -> Traits:
    types = CARDS[card].types
    is_action, is_treasure = "action" in types, "treasure" in types
    if CARDS[card].effect is None:
        plain = Effects(coins=CARDS[card].coins)
        return Traits(plain, plain, is_action, is_treasure)
    early = trials_of(card, late=False)
    late = trials_of(card, late=True)
    effects, late_effects = mean_effects(early), mean_effects(late)
    hand_sizes = {trial.hand_size for trial in early + late}
    changes = effects.gains + effects.trashes + effects.leaves_the_deck + effects.junk_given + effects.cards_taken
    return Traits(
        effects,
        late_effects,
        is_action,
        is_treasure,
        chains=any(trial.effects.actions > 0 for trial in early),
        repeats=times_repeated(card) if is_action else 0,
        fills_hand_to=max(hand_sizes) if len(hand_sizes) == 1 and effects.cards > 1 else 0,
        risky=any(trial.was_forced for trial in early),
        changes_decks=changes > 0,
    )
