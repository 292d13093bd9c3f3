"""The rules and two bots again, for Numba. Those in Python stay the definition.

A rule here changes a ``State`` in place, looks the edition up in its ``Tables``, and counts what
happens in a ``Tally``. It checks nothing: ``games`` is the one way in from Python, and lets only
whole games and legal actions through. There are no offers.

``reach`` and ``terms`` need no Numba. Import the rest only once ``engine`` has chosen it.
"""

WARMING = "nookopoly-warm-up"
"""The name of the thread that compiles for a front end, which itself tells of the wait."""
