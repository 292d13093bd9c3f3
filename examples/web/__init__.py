"""A browser front end for nookopoly, made to be copied. Run it with ``python -m examples.web``.

Read ``room.py`` first: it keeps a game's ``Table``. ``snapshot.py`` is all that a player is sent.
"""
