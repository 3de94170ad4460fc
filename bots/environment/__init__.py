"""Dominion as a PettingZoo environment, for reinforcement learning. docs/research.md describes it.

`aec` has the environment itself. `actions` numbers the moves, `observation` turns a view into numbers, `rendering`
turns it into text, and `opponents` finds the bots that fill the other seats.
"""

try:
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    advice = (
        "Install dominion-server with the extra [research], or in a clone run `uv sync --inexact --extra research`."
    )
    raise ModuleNotFoundError(f"The environment needs PettingZoo ({error}). {advice}", name=error.name) from None

from bots.environment.actions import ACTIONS, CARD_IDS
from bots.environment.aec import DominionEnv
from bots.environment.observation import FIELDS

__all__ = ["ACTIONS", "CARD_IDS", "FIELDS", "env", "raw_env"]

# PettingZoo's two usual names. There are no wrappers between them, because the environment does their checks itself.
env = DominionEnv
raw_env = DominionEnv
