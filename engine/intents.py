"""Intents: what a card's question is for, from the point of view of the seat that answers.

Every question carries one, so that a bot can answer sensibly without knowing the card that asks.
"""

from typing import Final

# Give up cards, for this turn (Militia) or for good (Chapel). The seat will want to choose its worst.
LOSE_WORST: Final = "lose_worst"
# Give up cards to get others in their place (Cellar).
SWAP_WEAK: Final = "swap_weak"
# Give up cards for a reward that is the same whichever cards they are (Vault).
CASH_IN: Final = "cash_in"
# Give up or reveal a card, where the reward depends on the card (Remodel).
TRADE: Final = "trade"
# Put cards away for the next turn (Haven).
SAVE_FOR_LATER: Final = "save_for_later"
# Choose a card to gain (Workshop).
GAIN_BEST: Final = "gain_best"
# Choose the cards to keep, or to draw first (Harbinger).
KEEP_BEST: Final = "keep_best"
# Choose a card to play (Throne Room).
PLAY_BEST: Final = "play_best"
# Choose what is worst for the decision's `target` (Swindler) or, if it has none, for the other seats.
HARM_TARGET: Final = "harm_target"
# Name the card that may be on top of the deck (Wishing Well).
GUESS: Final = "guess"
# Choose among effects, which the decision's `labels` describe (Steward).
PICK_BONUS: Final = "pick_bonus"
# Say where a card goes that has just been gained (Watchtower).
PLACE_GAIN: Final = "place_gain"
# Choose which Reaction to use, or which of several waiting effects happens next.
USE_EFFECT: Final = "use_effect"

ALL: Final = (
    LOSE_WORST, SWAP_WEAK, CASH_IN, TRADE, SAVE_FOR_LATER, GAIN_BEST, KEEP_BEST, PLAY_BEST, HARM_TARGET, GUESS,
    PICK_BONUS, PLACE_GAIN, USE_EFFECT,
)  # fmt: skip
