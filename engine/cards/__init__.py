"""The cards, a module a set. Importing a module defines its cards."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final

from engine.cards import base, basic, intrigue, prosperity, seaside  # noqa: F401
from engine.core.card import REGISTRY, Card

CARDS: Final[Mapping[str, Card]] = MappingProxyType(REGISTRY)
