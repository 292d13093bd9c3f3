"""Limits on editions and games, far above any real use."""

from typing import Final

MAX_PLAYERS: Final = 8
MAX_TEXT: Final = 200
"""Characters in a name or an id."""
MAX_AMOUNT: Final = 1_000_000
"""Any number in an edition."""
MAX_ENTRIES: Final = 2_000
"""Resources, spaces, skills, cards of one deck, or faces of one die."""
MAX_TOKENS: Final = 50_000
"""Tokens on all islands together."""
