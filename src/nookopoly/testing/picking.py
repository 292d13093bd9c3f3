"""Generators are written against :class:`Pick`, so Hypothesis or plain chance can drive them."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

if TYPE_CHECKING:
    from hypothesis.strategies import DrawFn, SearchStrategy

T = TypeVar("T")


class Pick(Protocol):
    """Chooses an option, at random or by Hypothesis, which shrinks toward the first."""

    def __call__(self, options: Sequence[T], /) -> T: ...


def hypothesis_strategies() -> Any:
    try:
        from hypothesis import strategies
    except ImportError as error:
        message = "The strategies of nookopoly.testing need Hypothesis: pip install hypothesis"
        raise ImportError(message) from error
    return strategies


def strategy(build: "Callable[[DrawFn], T]") -> "SearchStrategy[T]":
    built: SearchStrategy[T] = hypothesis_strategies().composite(build)()
    return built


def drawing(draw: "DrawFn") -> Pick:
    integers = hypothesis_strategies().integers

    def pick(options: Sequence[T], /) -> T:
        index: int = draw(integers(0, len(options) - 1))
        return options[index]

    return pick


def some(options: Iterable[T], count: int, pick: Pick) -> list[T]:
    rest = [*options]
    return [rest.pop(pick(range(len(rest)))) for _ in range(min(count, len(rest)))]
