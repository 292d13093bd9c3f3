"""Sharing the work of a review among its many trials."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from nookopoly.analysis.trials import Shares, Trials, seed_for


class Stage(NamedTuple):
    name: str
    work: int
    """In millions of compiled actions."""
    most: float
    """The part of that which one position may take."""
    least: int
    """The fewest trials of a position, whatever they take."""


CURVE: Final = Stage("curve", 20, 1 / 60, 4)
LUCK: Final = Stage("luck", 10, 1 / 12, 4)
SCREEN: Final = Stage("screen", 26, 1 / 20, 4)
SIFT: Final = Stage("sift", 20, 1 / 8, 8)
CONFIRM: Final = Stage("confirm", 20, 1 / 4, 16)
TOTAL: Final = sum([stage.work for stage in (CURVE, LUCK, SCREEN, SIFT, CONFIRM)])


class Budget:
    def __init__(self, seed: int, effort: float, count: Callable[[int], object]) -> None:
        self.seed, self.effort, self._count = seed, effort, count

    def work(self, stage: Stage) -> float:
        return 1e6 * stage.work * self.effort

    def spend(
        self, stage: Stage, jobs: Sequence[Trials], *, alike: bool = False
    ) -> Iterator[list[Shares]]:
        """The outcomes of each job. Each stage has its own samples, and unless ``alike`` each job.

        Every plan gets about as many play-outs.
        """
        weight, told = sum([job.weight for job in jobs]), 0
        for place, job in enumerate(jobs):
            seed = seed_for(self.seed, stage.name if alike else f"{stage.name} {place}")
            work = self.work(stage) * min(job.weight / weight, stage.most)
            outcomes = job.spend(work, seed, stage.least)
            due = stage.work * (place + 1) // len(jobs)
            self._count(due - told)
            told = due
            yield outcomes
        if not jobs:
            self._count(stage.work)
