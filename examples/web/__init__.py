"""A browser front end for nookopoly, made to be copied. Run it with ``python -m examples.web``.

Read ``table.py`` first: it is the game loop. ``snapshot.py`` is all that a player is sent.
"""
