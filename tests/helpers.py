"""What tests of several packages need. The public API offers none of it."""

import unicodedata
from typing import Literal, get_args, get_origin, get_type_hints

from nookopoly.bots.heuristics.greedy import plan
from nookopoly.core.model.lookups import lookups_of
from nookopoly.testing.random_editions import pick_edition
from nookopoly.testing.random_play import pick_action


def random_edition(rng, *, effects=None):
    """An edition as ``editions()`` draws them, but from a seeded generator."""
    return pick_edition(rng.choice, effects)


def random_action(state, rng):
    """An action as ``actions(state)`` draws them, but from a seeded generator."""
    return pick_action(state, rng.choice)


def greedy_plan(game, seat, player):
    """The greedy bot's next moves, from a view, or from a state as in a search."""
    return plan(game, seat, player, lookups_of(game.edition).menus[seat])


def effects_of(edition):
    """Every effect of the edition, nested ones too."""
    return [part.effect for part in lookups_of(edition).parts]


def has_effects(edition):
    """Whether any card, space or skill does more than those of the standard edition can."""
    return lookups_of(edition).has_effects


def values_of(cls, field):
    """The strings that a field may hold."""
    hint = get_type_hints(cls)[field]
    (literal,) = (each for each in (hint, *get_args(hint)) if get_origin(each) is Literal)
    return get_args(literal)


def columns(text):
    """The width of text in a terminal, measured without the library."""
    letters = unicodedata.normalize("NFC", text)
    spacing = [c for c in letters if unicodedata.category(c) not in ("Mn", "Me", "Cf")]
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)
