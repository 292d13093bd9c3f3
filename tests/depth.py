"""How many examples a test tries: all of them with ``--heavy``, as in CI, and else fewer."""

full = False
"""Set by conftest.py, before any test is imported."""


def sized(whole, quick=None):
    """A test's size. The quick one is a fifth, unless it is given."""
    return whole if full else whole // 5 if quick is None else quick
