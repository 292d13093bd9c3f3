"""What tests of several packages need. The public API offers none of it."""

import random
import unicodedata
from typing import Literal, get_args, get_origin, get_type_hints

import nookopoly as nk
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


def is_at_rest(state):
    return isinstance(state.phase, nk.RollPhase | nk.JailPhase | nk.MarketPhase | nk.LastCallPhase)


def random_adjustment(state, rng):
    """An adjustment that the rules allow, or ``None`` unless the game is at rest.

    It depends on no secret.
    """
    if not is_at_rest(state):
        return None

    def some(tokens):
        kinds = sorted(token.kind for token in tokens)
        return rng.sample(kinds, min(len(kinds), rng.choice([0, 0, 1, 3])))

    name = rng.choice(["pot", "Åse's <b>", "=1\n"])
    counters = {name: rng.choice([0, 2, -3, -state.counters.get(name, 0)])}
    why, seat = rng.choice(["", "A slip", "</script>\x1b"]), rng.randrange(len(state.players))
    if rng.random() < 0.2:
        return nk.Adjust(counters=counters, why=why)
    player = state.players[seat]
    moves = rng.random() < 0.4 and not (player.in_jail or player.stopped)
    return nk.Adjust(
        seat,
        bells=rng.choice([0, 4, -player.bells]),
        miles=rng.choice([0, 5, -7]),
        to=rng.choice(state.edition.spaces).id if moves else None,
        gain=some(token for pile in state.piles for token in pile),
        lose=some(player.tokens),
        counters=counters,
        why=why,
    )


def fickle(state, events):
    """A house that adjusts now and then, by a luck that follows from the ply."""
    rng = random.Random(state.ply)
    return [random_adjustment(state, rng)] if rng.random() < 0.3 else []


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
