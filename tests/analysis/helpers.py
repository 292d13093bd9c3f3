"""Positions whose chances follow from the rules."""

import pytest

import nookopoly as nk
from nookopoly.testing import position

FISH = nk.Token("fish", "dark-blue", 9)
SMALL = pytest.approx(0, abs=0.12)
"""The error of an outcome that no luck can change. Samples never prove that, so it is not 0."""


def last_visit(ada=(), bo=(), **others):
    """Bo has stopped with 130 miles. Ada has 120, and shops for the last time.

    With 30 Bells, the Fountain (40 miles) wins, the Doormat (10) ties, and nothing loses.
    """
    others = {"shop": ["fountain", "doormat"], "cranny": "bug", "reached_go": True, **others}
    hers = ["snow-globe", "iron-garden-table", "beach-chair", "birdbath", "bookshelf", "camp-stove"]
    his = ["garden-gnome", "hammock", "shell-lamp", "tea-set", "frozen-arch", "log-stool"]
    return position(
        {"name": "Ada", "bells": 30, "decorations": hers, **dict(ada)},
        {"name": "Bo", "stopped": True, "decorations": [*his, "wind-chime"], **dict(bo)},
        **others,
    )


def last_roll(**others):
    """Any roll takes Ada to GO. She wins if the Nook's Cranny die lets her sell her fish."""
    ada = {"bells": 21, "tokens": [FISH], "skill": "forager"}
    ada["position"] = len(nk.standard_edition().spaces) - 1
    shop = ["fountain", "gazebo", "greenhouse"]
    return last_visit(ada, cranny=None, reached_go=False, shop=shop, **others)


def selling_chance():
    faces = nk.standard_edition().dice.cranny
    return (faces.count("fish") + faces.count(nk.WILD)) / len(faces)


def finished(start, *actions):
    """The record of some actions, after which everyone only ends their turn."""
    record = nk.Record(start, actions)
    while not record.state.is_over:
        record = record.play(nk.EndTurn(record.state.to_act))
    return record
