"""A position with something in every field."""

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import kind, play, tokens

ADA = {
    "name": "Ada",
    "position": 3,
    "bells": 12,
    "tokens": tokens("red bug 5 7", "orange fish 6"),
    "open_cards": ["bug-contest", "ramp", "aquarium"],
    "completed_cards": ["first-dig"],
    "decorations": ["gazebo"],
    "skill": "saver",
    "islands": ["red-bug"],
}
BO = {
    "tokens": tokens("red bug 6 7"),
    "open_cards": ["collector"],
    "in_jail": True,
    "jail_rolls": 2,
}


def busy():
    """In the market of seat 2, Ada has offered Bo a red bug for a red bug."""
    table = {"current": 2, "turn": 7, "cranny": "fish", "reached_go": True}
    state = position(ADA, BO, {"position": 1}, {"stopped": True}, **table)
    return play(state, nk.Offer(0, 1, tokens("red bug 7"), [kind("red bug")]))
