"""Seeded games that are pinned for good, told as text: each action with its events.

``python -m tests.golden.playthroughs NAME`` prints one. A change to a stored file means that
users' stored games no longer replay.
"""

import sys
import zlib

import attrs

import nookopoly as nk

HOUSE = {
    "extends": "standard",
    "dice": {"number": [3, 4, 5, 6, 7, 8]},
    "rules": {"starting_bells": 1, "markers": 2, "decoration_limit": 1, "offers_per_turn": 1},
}
TINY = {
    "extends": "standard",
    "spaces": [
        {"id": "go", "kind": "go"},
        {"id": "reef", "kind": "island", "resource": "fish", "color": "teal", "tokens": [1, 4, 9]},
        {"id": "chance", "kind": "chance"},
        {"id": "dodo", "kind": "dodo"},
        {"id": "miles", "kind": "nook_miles"},
    ],
    "chance_cards": [
        {"id": "toll", "effect": "collect_from_each", "amount": 4},
        {"id": "back", "effect": "move", "steps": -1},
    ],
    "miles_cards": [{"id": "catch", "tokens": {"fish": 1}, "miles": 5}],
    "skills": [],
    "decorations": [],
    "dice": {"number": [1, 2], "cranny": ["bug", "fish"]},
    "rules": {"starting_bells": 2, "max_turns": 15},
}
GAMES = {
    "standard": (2, 7, {"extends": "standard"}),
    "house_rules": (4, -1, HOUSE),
    "tiny": (3, 2**100, TINY),
}


def start(name):
    players, seed, edition = GAMES[name]
    return nk.new_game(players, seed=seed, edition=nk.edition_from_dict(edition))


def choose(state):
    """Now and then any seat's move or offer; else sell, buy and complete before anything else."""
    luck = zlib.crc32(b"%d" % state.ply)
    luck, seat = divmod(luck, len(state.players))
    luck, whim = divmod(luck, 16)
    options = () if whim else nk.legal_actions(state, seat, offers=True)
    listed = nk.legal_actions(state)
    eager = [action for action in listed if isinstance(action, nk.Sell | nk.Buy | nk.CompleteCard)]
    options = options or eager or listed
    return options[luck % len(options)]


def brief(value):
    if isinstance(value, nk.Token | nk.TokenKind):
        return "/".join(map(str, value))
    if isinstance(value, tuple):
        return f"[{' '.join(map(brief, value))}]"
    if attrs.has(type(value)):
        fields = attrs.astuple(value, recurse=False)
        return f"{type(value).__name__}({' '.join(map(brief, fields))})"
    return str(value)


def story(state):
    """A line for each action from this state to the end."""
    while not state.is_over:
        action = choose(state)
        state, events = nk.step(state, action)
        yield f"{brief(action)}: {' '.join(map(brief, events))}"


if __name__ == "__main__":
    print(*story(start(sys.argv[1])), sep="\n")
