"""Settings for every test."""

from hypothesis import HealthCheck, settings

# Seeded and never timed.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--heavy", action="store_true", help="also run the tests that are marked so")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--heavy"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("heavy")])
        items[:] = [item for item in items if not item.get_closest_marker("heavy")]
