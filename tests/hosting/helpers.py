"""Tables to test with."""

import pytest

import nookopoly as nk
from nookopoly.hosting import Table
from nookopoly.testing import position


def table_at(*seats, bots=None, **options):
    return Table(nk.Record(position(*seats, **options)), bots)


def play(table, *actions):
    for action in actions:
        table = table.submit(action.player, action, table.version)
    return table


def refused(function, *arguments):
    with pytest.raises(nk.IllegalAction) as caught:
        function(*arguments)
    return caught.value


def haggler(view, rng):
    """A bot that makes offers too."""
    offers = nk.legal_actions(view, offers=True)[len(view.actions) :]
    return rng.choice(offers if offers and rng.random() < 0.3 else view.actions)
