"""What a decision is for, as the seat that makes it sees it. A bot can answer by this, whichever card asks."""

from typing import Final

# Give up cards, and so the worst: for this turn or, by trashing or passing them, for good.
LOSE_WORST: Final = "lose_worst"
# Give up cards to see others in their place.
SWAP_WEAK: Final = "swap_weak"
# Give up cards for a reward that does not depend on which they are.
CASH_IN: Final = "cash_in"
# Give up or show a card, on which it depends what follows.
TRADE: Final = "trade"
# Put cards away for the next turn.
SAVE_FOR_LATER: Final = "save_for_later"
GAIN_BEST: Final = "gain_best"
# Choose the cards to have, or to have first.
KEEP_BEST: Final = "keep_best"
PLAY_BEST: Final = "play_best"
# Choose what is worst for the `target`, or else for the other seats.
HARM_TARGET: Final = "harm_target"
# Name a card that may be on top of the deck.
GUESS: Final = "guess"
# Choose among effects, which the `labels` describe.
PICK_BONUS: Final = "pick_bonus"
# Say where a card goes that has just been gained.
PLACE_GAIN: Final = "place_gain"
# Choose which effect happens next in a window, if any.
USE_EFFECT: Final = "use_effect"

ALL: Final = (
    LOSE_WORST, SWAP_WEAK, CASH_IN, TRADE, SAVE_FOR_LATER, GAIN_BEST, KEEP_BEST, PLAY_BEST, HARM_TARGET, GUESS,
    PICK_BONUS, PLACE_GAIN, USE_EFFECT,
)  # fmt: skip
