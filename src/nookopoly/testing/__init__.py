"""For your own tests: a builder for a given position, and Hypothesis strategies.

:func:`position` needs no extra. The strategies need Hypothesis.
"""

from nookopoly.testing.positions import position
from nookopoly.testing.random_editions import editions
from nookopoly.testing.random_play import actions, states

__all__ = ["actions", "editions", "position", "states"]
