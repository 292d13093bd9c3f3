"""Saying what to install."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Around the imports of an extra: if one is missing, the error says how to get it."""
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or "a package").partition(".")[0]
        message = f"This part of nookopoly needs {package}, which is not installed."
        raise ModuleNotFoundError(f"{message} {how_to_install(extra)}", name=package) from None


def how_to_install(extra: str) -> str:
    return f'In a clone of nookopoly, run: pip install ".[{extra}]"'
