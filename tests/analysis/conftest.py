import pytest


@pytest.fixture(autouse=True)
def _by_the_python_rules(without_fast):
    """tests/extras/analysis/test_analysis.py runs these tests again on the compiled rules."""
