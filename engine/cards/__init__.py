"""The cards, a module a set. Importing a module defines its cards."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final

from engine.card import REGISTRY, Card
from engine.cards import base, basic, intrigue, prosperity, seaside  # noqa: F401

CARDS: Final[Mapping[str, Card]] = MappingProxyType(REGISTRY)
