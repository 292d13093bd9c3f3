from contextlib import ExitStack
from functools import cache, partial

import pytest

import nookopoly as nk
from examples.web.settings import Settings
from tests.extras.web.helpers import serving
from tests.extras.web.visitor import visits


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Starts a server in this process. Its games are seeded, and seat 0 begins."""
    monkeypatch.setattr(nk, "new_game", partial(nk.new_game, seed=14, first_player=0))
    with ExitStack() as servers:

        def start(**changes):
            settings = Settings(**{"folder": tmp_path, "pace": 0, **changes})
            return servers.enter_context(serving(settings))

        yield start


@pytest.fixture
def begin(serve, monkeypatch):
    """Starts a game from a position, by default of people. Gives a client and the keys."""
    server = cache(serve)

    def begin(state, *bots):
        monkeypatch.setattr(nk, "new_game", lambda *_, **__: state)
        client = server()
        return client, client.start(*bots or [None] * len(state.players))

    return begin


@pytest.fixture
def visit(browser):
    yield from visits(browser, reduced_motion="reduce")
