"""Saying where stored data is wrong, and why."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from nookopoly.editions import problems
from nookopoly.editions.problems import Misfit
from nookopoly.errors import FormatError
from nookopoly.model.limits import MAX_TEXT
from nookopoly.model.tokens import Token, TokenKind


@contextmanager
def reported_as(root: str, kind: type[Exception] = FormatError) -> Iterator[None]:
    """Turn a misfit into the error that users see."""
    try:
        yield
    except Misfit as misfit:
        raise kind(f"{root}{misfit.place}: {misfit.problem}") from None


def show(value: object) -> str:
    if isinstance(value, Token | TokenKind):
        return f"a {type(value).__name__}"
    return "an object" if isinstance(value, Mapping) else problems.show(value)


def expected(what: str, value: object, place: str = "") -> Misfit:
    return Misfit(place, f"expected {what}, not {show(value)}")


def missing(key: str) -> Misfit:
    return Misfit("", f"{show(key)} is missing")


def advice(word: object, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown word."""
    text = word[:MAX_TEXT].lower() if isinstance(word, str) else ""
    return problems.Problems("").hint(text, {name.lower(): name for name in known})
