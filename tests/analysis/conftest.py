import pytest

from tests.analysis.helpers import without_fast


@pytest.fixture(autouse=True)
def _by_the_python_rules(monkeypatch):
    """tests/extras/analysis/test_analysis.py runs these tests again on the compiled rules."""
    without_fast(monkeypatch)
