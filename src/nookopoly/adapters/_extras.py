"""Saying what to install."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Around the imports of an extra: if one is missing, the error says how to get it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This adapter needs {error.name}, which is not installed. "
            f'In a clone of nookopoly, run: pip install ".[{extra}]"',
            name=error.name,
        ) from None
