"""Playing many games at once in compiled code."""

from collections.abc import Sequence

import numpy as np

from nookopoly.bots.playing import skill_lot
from nookopoly.compiled.runs import Run
from nookopoly.simulation.running.counting import COUNTS, Totals
from nookopoly.simulation.running.jobs import GameRow, Job, Variant


def play(
    job: Job, variant: Variant, numbers: range, deals: Sequence[tuple[int, bytes]]
) -> tuple[list[GameRow], Totals]:
    """The outcomes of these games, and their counts."""
    edition, (seeds, seatings) = variant.edition, zip(*deals, strict=True)
    by_lot = job.skills_by_lot and edition.skills
    run = Run(
        edition,
        seeds,
        [job.policies[bot] for bot in variant.lineup],
        np.frombuffer(b"".join(seatings), np.uint8).reshape(len(seeds), -1).astype(np.int64),
        first_player=0,
        start=job.start,
        skill_order=[skill_lot(edition, seed) for seed in seeds] if by_lot else None,
    )
    end = run.outcome
    moves = [tuple(run.moves(game)) if job.keeps_moves else None for game in range(len(seeds))]
    scores = [*map(tuple, end.scores.tolist())]
    outcomes = map(
        GameRow,
        *(numbers, seeds, end.turns.tolist(), end.plies.tolist(), end.truncated.tolist(), seatings),
        map(tuple, run.by_seat("skill").tolist()),
        *(scores, map(_winners, scores)),
        map(tuple, run.by_seat("bells").tolist()),
        [0] * len(seeds),  # The policies make no offers.
        *[run.tally(name).sum(axis=1).tolist() for name in ("visits", "idle_visits")],
        moves,
    )
    counts = np.hstack([run.tally(name) for name in COUNTS])
    if counts.max() >= 2**24:  # The squares of so many Bells could overflow.
        counts = counts.astype(object)
    return [*outcomes], [*counts.sum(axis=0).tolist(), *(counts * counts).sum(axis=0).tolist()]


def _winners(scores: tuple[int, ...]) -> tuple[int, ...]:
    """An edition with a tie-break is not compiled."""
    best = max(scores)
    return tuple([seat for seat, score in enumerate(scores) if score == best])
