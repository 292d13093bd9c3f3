"""The words of the board and the score table as text."""

from typing import Final

from nookopoly.words.templates import Messages

MESSAGES: Final[Messages] = {
    "legend": "Pawns stand left of a space. After an island: its tokens left, and its marker.",
    "shop": "Shop",
    "empty": "empty",
    "skill": "Skill",
    "tokens": "Tokens",
    "cards": "Cards",
    "kept": "Keeps",
    "owns": "Owns",
    "decorations": "{owned}/{limit} decorations",
    "extra_miles": "{miles} ({extra} extra)",
    # The score table's columns
    "player_column": "Player",
    "decorations_column": "Decorations",
    "cards_column": "Cards",
    "penalties_column": "Penalties",
    "extra_column": "Extra",
    "miles_column": "Miles",
}
