"""Sharing a review's work out among its stages and positions."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from nookopoly.analysis.trials import Shares, Trials, seed_for
from nookopoly.engine import Engine


class Stage(NamedTuple):
    name: str
    part: int
    """Of a review's work, in percent."""
    most: float
    """The part of that which one position may take."""
    least: int
    """The fewest trials of a position, whatever they take."""


CURVE: Final = Stage("curve", 21, 1 / 60, 2)
LUCK: Final = Stage("luck", 10, 1 / 12, 4)
SCREEN: Final = Stage("screen", 27, 1 / 20, 4)
SIFT: Final = Stage("sift", 21, 1 / 8, 8)
CONFIRM: Final = Stage("confirm", 21, 1 / 4, 16)
WORK: Final = {"compiled": 96_000_000, "python": 15_000_000}


class Budget:
    """:param count: Is told each percent of the work as it is done."""

    def __init__(
        self, engine: Engine, seed: int, effort: float, count: Callable[[int], object]
    ) -> None:
        self.engine, self.seed, self.effort, self._count = engine, seed, effort, count

    def work(self, stage: Stage) -> float:
        """At an effort of 1."""
        return WORK[self.engine.name] * stage.part / 100

    def spend(
        self, stage: Stage, jobs: Sequence[Trials], *, alike: bool = False
    ) -> Iterator[list[Shares]]:
        """The outcomes of each job. Each stage has its own samples, and unless ``alike`` each job.

        Every job gets about as many trials.
        """
        weight, done, told = sum([job.weight for job in jobs]), 0.0, 0
        for place, job in enumerate(jobs):
            seed = seed_for(self.seed, stage.name if alike else f"{stage.name} {place}")
            work = self.work(stage) * min(job.weight / weight, stage.most)
            outcomes = job.spend(work, seed, stage.least, self.effort)
            done += job.weight
            due = round(stage.part * done / weight)
            self._count(due - told)
            told = due
            yield outcomes
        if not jobs:
            self._count(stage.part)
