"""The bot `expert`, which values decks with a neural network and looks ahead where that pays.

It has no entry for any kingdom card. From the bottom up:

- `trials` and `traits` measure what each card does. From that, `hands` estimates what a hand will do.
- `queries`, `features` and `network`: the network estimates the chance to win if the turn ended in a given way.
  `appraisal` asks it what each card is worth at the moment, and `buying` what to buy.
- `playing` and `answers` are rules of thumb, and `probing` tries out the choices that those do not cover.
- `greedy` puts all that together into the *greedy move*: the one that looks best without playing the turn out.
- `alternatives` picks other moves that may be better, and `search` compares them by `rollouts`.
  `search.ExpertBot` is the bot.
- `training` trains the network, whose weights are in model.npz.

A *basket* is all the cards that are bought in one turn. `bots.normal` explains *terminal* and *village*.
"""

import os

# The matrices are so small that more threads would only waste CPU. NumPy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
