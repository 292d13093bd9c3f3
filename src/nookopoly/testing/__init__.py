"""For your own tests: a builder for a given position, and Hypothesis strategies.

:func:`position` needs no extra. The strategies need Hypothesis.
"""

from nookopoly.testing._editions import editions
from nookopoly.testing._play import actions, states
from nookopoly.testing._position import position

__all__ = ["actions", "editions", "position", "states"]
