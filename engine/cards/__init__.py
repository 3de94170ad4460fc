"""The definitions of all cards, in one module for each set. docs/adding-a-card.md explains how to read and write them.

Importing a set's module registers its cards. The docstring of a card or of a trigger is the text that players see. The
names of steps are stored in saved games, so a step keeps its name even where a better one comes to mind.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final

from engine.cards import base, basic, intrigue, prosperity, seaside  # noqa: F401
from engine.core.card import REGISTRY, Card

CARDS: Final[Mapping[str, Card]] = MappingProxyType(REGISTRY)
