"""What the dicts and their schemas both need to know, beyond the model's own types."""

from typing import Final, get_args

from nookopoly import core
from nookopoly.core.rules.randomness import KEY_SIZE

VERSION: Final = 1
"""The version of the forms of a state, a view, a record and a table."""
MAX_NUMBER: Final = 2**53 - 1
"""The largest integer that JavaScript holds exactly."""
KEY_PATTERN: Final = f"[0-9a-f]{{{2 * KEY_SIZE}}}"

TAGGED: Final = frozenset(get_args(core.Action | core.Adjust | core.Event | core.Phase))
"""The classes whose dicts carry their name as ``"type"``."""
ALWAYS_WRITTEN: Final[dict[type, tuple[str, ...]]] = {
    core.CompleteCard: ("tokens",),
    core.Offer: ("give", "ask", "give_bells", "ask_bells"),
    core.Dice: ("cranny",),
    core.Move: ("dice",),
}
"""The fields that the forms hold even at their default. Any other is then left out."""
CARDS: Final[dict[type, tuple[str, str]]] = {
    core.Skill: ("skills", "skill"),
    core.ChanceCard: ("chance_cards", "Chance card"),
    core.MilesCard: ("miles_cards", "Nook Miles card"),
    core.Decoration: ("decorations", "decoration"),
}
"""The classes that are stored by id, each with its list in an edition and its name in English."""
WEB_FILE_KEYS: Final = frozenset(["seats", "record"])
"""Those of a table as the browser example of release 1.0 stored it, with no heading."""
