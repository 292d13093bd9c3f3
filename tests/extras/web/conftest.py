from contextlib import ExitStack
from functools import partial
from random import Random

import pytest

import nookopoly as nk
from examples.web import table
from examples.web.settings import Settings
from tests.extras.web.helpers import serving


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Starts a server in this process. Its games are seeded, and seat 0 begins."""
    monkeypatch.setattr(nk, "new_game", partial(nk.new_game, seed=14, first_player=0))
    monkeypatch.setattr(table, "Random", partial(Random, 1))
    with ExitStack() as servers:

        def start(**changes):
            settings = Settings(**{"folder": tmp_path, "pace": 0, **changes})
            return servers.enter_context(serving(settings))

        yield start
