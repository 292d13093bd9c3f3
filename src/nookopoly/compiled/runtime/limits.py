"""The room in the structs. An edition that needs more is played by the Python rules."""

from typing import Final

SEATS: Final = 8
SPACES: Final = 128
ISLANDS: Final = 88
RESOURCES: Final = 16
PILE: Final = 255
"""Tokens of one island."""
TOKENS: Final = 2048
"""Tokens of all islands."""
DISTINCT: Final = 256
"""Tokens that differ in kind or value."""
SKILLS: Final = 64
DECK: Final = 255
"""Chance cards, decorations, or faces of one die."""
PARTS: Final = 512
"""Effects on all Chance cards."""
CARDS: Final = 128
"""Nook Miles cards."""

WORDS: Final = DISTINCT // 64
ACTIONS: Final = 7 + SKILLS + SPACES + DISTINCT + DECK + CARDS
