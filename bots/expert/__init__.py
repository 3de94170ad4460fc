"""A bot that values decks with a network trained by self-play, and looks ahead where that pays."""

import os

# The matrices are small, so more threads would only spin. NumPy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
