"""A small edition to spoil, and ways to write editions down."""

import json
import random

import pytest

import nookopoly as nk


def small(**changes):
    """A valid edition in the file form, with every key that the form has."""
    return {
        "version": 1,
        "name": "Café Åse",
        "resources": ["sea-shell", "wood"],
        "spaces": [
            {"id": "go", "name": "Start", "kind": "go"},
            island("long-beach", "sea-shell", "light-blue"),
            {"id": "luck", "kind": "chance"},
            {"id": "port", "kind": "dodo"},
            island("forest", "wood", "light-blue"),
            {"id": "jail", "kind": "jail"},
            {"id": "tasks", "kind": "nook_miles"},
            {"id": "caught", "kind": "go_to_jail"},
        ],
        "skills": [
            {"id": "diver", "effect": "sale_bonus", "amount": 1, "resource": "sea-shell"},
            {"id": "friend", "effect": "discount", "amount": 2},
        ],
        "chance_cards": [
            {"id": "gift", "effect": "collect_from_each", "amount": 2},
            {"id": "trip", "effect": "advance", "to": "long-beach"},
            {"id": "task", "effect": "advance_to_next", "kind": "nook_miles"},
            {"id": "slip", "effect": "move", "steps": -2},
            {"id": "find", "effect": "gather", "island": "long-beach", "amount": 1},
            {"id": "oops", "effect": "go_to_jail"},
        ],
        "miles_cards": [
            {"id": "raft", "tokens": {"wood": 2, "sea-shell": 1}, "miles": 5},
            {"id": "loan", "bells": 3, "penalty": 4},
        ],
        "decorations": [
            {"id": "lamp", "name": "Lamp", "cost": 2, "miles": 10},
            {"id": "sofa", "name": "Sofa", "cost": 4, "miles": 20},
        ],
        "dice": {"number": [1, 2, 3], "cranny": ["sea-shell", "wood", "wild"]},
        "rules": {
            "min_players": 2,
            "max_players": 3,
            "starting_bells": 5,
            "markers": 1,
            "shop_size": 2,
            "decoration_limit": 1,
            "jail_fee": 2,
            "jail_escape_roll": 3,
            "jail_attempts": 2,
            "max_turns": 40,
            "offers_per_turn": 1,
        },
    } | changes


def island(id, resource, color, tokens=(1, 2, 3)):
    return dict(id=id, kind="island", resource=resource, color=color, tokens=list(tokens))  # noqa: C408


GONE = object()


def changed(*changes, data=None):
    """The small edition with values set, or GONE, at paths such as ``"spaces.1.color"``."""
    data = small() if data is None else data
    for path, value in zip(changes[::2], changes[1::2], strict=True):
        *parents, last = (int(part) if part.isdigit() else part for part in path.split("."))
        table = data
        for part in parents:
            table = table[part]
        if value is GONE:
            del table[last]
        else:
            table[last] = value
    return data


def to_toml(data):
    """TOML with a heading for each table at the top level, and all else inline."""
    tables = {key: value for key, value in data.items() if isinstance(value, dict)}
    lines = [_pair(key, value) for key, value in data.items() if key not in tables]
    for heading, table in tables.items():
        lines += [f"[{_key(heading)}]", *(_pair(*item) for item in table.items())]
    return "\n".join(lines) + "\n"


def _key(key):
    """Bare wherever a person would type it so, although TOML may want quotes."""
    typed = key[:1].isalpha() and all(char.isalnum() or char in " _-" for char in key)
    return key if typed else _value(key)


def _pair(key, value):
    return f"{_key(key)} = {_value(value)}"


def _value(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(_pair(*item) for item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def problems_of(read, source):
    with pytest.raises(nk.EditionError) as caught:
        read(source)
    assert all(problem in str(caught.value) for problem in caught.value.problems)
    return list(caught.value.problems)


def play(edition, players, seed=0):
    """The last state of a game of random moves."""
    rng = random.Random(seed)
    state = nk.new_game(players, seed=seed, edition=edition)
    while not state.is_over:
        state = nk.apply(state, rng.choice(nk.legal_actions(state)))
    return state
