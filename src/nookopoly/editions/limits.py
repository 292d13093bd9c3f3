"""Limits on reading an edition, far above any real use. ``model.limits`` has those on its data."""

from typing import Final

MAX_FILE_BYTES: Final = 4_000_000
MAX_BASES: Final = 10
"""Files that extend one another in a row."""
MAX_NESTING: Final = 32
"""Brackets within brackets, or parts of a dotted TOML key."""
MAX_DIGITS: Final = 100
"""Digits in a row, outside strings."""
MAX_VALUES: Final = 100_000
"""Items of all lists, and of all cards' ``tokens``, together."""
MAX_PROBLEMS: Final = 1_000
"""Problems listed in one error."""

TOO_MANY_VALUES: Final = f"is past the limit of {MAX_VALUES:,} values in all"
