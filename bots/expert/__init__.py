"""The bot `expert`, which values decks with a neural network and looks ahead where that pays. It knows only Base.

- `queries`, `features` and `network`: the network estimates the chance to win if the turn ended in a given way.
- `buying` and `trashing` list the options for it to value. `playing` orders Actions by rules of thumb.
- `greedy` puts those together into the *greedy move*: the one that looks best without looking ahead.
- `alternatives` picks other moves that may be better, and `search` tries them out. `search.ExpertBot` is the bot.
- `training`, `selfplay` and `exploration` train the network, whose weights are in model.npz.

A *basket* is all the cards that are bought in one turn. `bots.normal` explains *terminal* and *village*.
"""

import os

# The matrices are so small that more threads would only waste CPU. NumPy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
