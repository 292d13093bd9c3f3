"""Which engine plays: the compiled rules where they can, and else the Python ones."""

from functools import cache
from importlib import import_module

from nookopoly.core import Edition, GameState, View


@cache
def has_compiler() -> bool:
    """Whether the extra ``fast`` is installed."""
    try:
        import_module("nookopoly.compiled")
    except ImportError:
        return False
    return True


def is_compiled(game: Edition | GameState | View) -> bool:
    """Whether the compiled rules can play a valid edition, or go on from a position."""
    if not has_compiler():
        return False
    from nookopoly.compiled.flattening import compiles
    from nookopoly.compiled.packing import has_room

    return (
        compiles(game) if isinstance(game, Edition) else compiles(game.edition) and has_room(game)
    )
