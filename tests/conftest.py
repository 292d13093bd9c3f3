"""Settings for every test."""

import gc
import os
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread, main_thread

import pytest
from hypothesis import HealthCheck, settings

from nookopoly import engine
from nookopoly.hosting import warming
from tests import depth


def pytest_addoption(parser):
    text = "also run the tests that are marked so, and try more examples in the others"
    parser.addoption("--heavy", action="store_true", help=text)


def pytest_configure(config):
    os.environ["MATPLOTLIBRC"] = str(Path(__file__).with_name("matplotlibrc"))
    depth.full = config.getoption("--heavy")
    # Hypothesis looks for what refers to its generator, and does not see what is frozen below.
    config.addinivalue_line("filterwarnings", "ignore:It looks like `register_random` was passed")
    config.addinivalue_line("filterwarnings", "ignore:The Python rules play")
    # Seeded and never timed.
    settings.register_profile(
        "seeded",
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=depth.sized(100),
        suppress_health_check=list(HealthCheck),
    )
    settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_warming(monkeypatch):
    """A front end's thread would outlive its test, and meet what the next one has patched."""
    monkeypatch.setattr(warming, "_thread", Thread)


@pytest.fixture
def while_compiling(monkeypatch):
    """As if a front end's compiling never came to an end."""
    monkeypatch.setattr(warming, "_thread", main_thread)


@pytest.fixture
def without_fast(monkeypatch):
    """As if Numba were not installed, and nothing had said so yet."""
    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.setattr(engine, "_best_engine", engine._best_engine.__wrapped__)
    monkeypatch.setattr(engine, "_told", set())


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--heavy"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("heavy")])
        items[:] = [item for item in items if not item.get_closest_marker("heavy")]


def pytest_runtest_setup(item):
    if os.name == "posix":
        return
    if item.get_closest_marker("posix"):
        pytest.skip("only POSIX has this")
    if item.get_closest_marker("links") and not _makes_links():
        pytest.skip("no symbolic link can be made here")


def _makes_links():
    with TemporaryDirectory() as folder, suppress(OSError):
        Path(folder, "link").symlink_to("target")
        return Path(folder, "link").is_symlink()
    return False


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Modules and tests last for the whole run, so the garbage collector need never walk them."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()
