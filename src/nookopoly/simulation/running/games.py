"""Playing a chunk of games, each boiled down to one small row. This is all that a worker does."""

import os
from collections.abc import Callable, Sequence
from socket import gethostname
from threading import get_ident
from time import perf_counter
from typing import Final, NamedTuple

from nookopoly.bots import BotError, ExpertBot
from nookopoly.bots.playing import play_game, play_on
from nookopoly.core import HouseError, scores, winners
from nookopoly.engine import require_compiled
from nookopoly.simulation.running.counting import GameCounter, Totals, added, nothing
from nookopoly.simulation.running.jobs import GameRow, Job, Variant

BATCH: Final = 500
"""The games that compiled code plays at once. Each takes 25 kB."""


class Chunk(NamedTuple):
    """The finished games of a run of numbers."""

    outcomes: list[tuple[GameRow, ...]]
    """For each game, an outcome in each variant."""
    totals: list[Totals]
    """For each variant."""
    seconds: float
    interrupted: bool
    worker: object


def play_chunk(job: Job, start: int, stop: int, announce: Callable[[int], object] = id) -> Chunk:
    """Play these games in every variant. An interrupt keeps those that are finished."""
    play, stride = _play, 1
    if job.policies:
        require_compiled("Playing these games")
        from nookopoly.simulation.running import batches

        play, stride = batches.play, BATCH
    began, interrupted = perf_counter(), False
    outcomes: list[tuple[GameRow, ...]] = []
    # Both change in one assignment, so that an interrupt cannot set them apart.
    games, totals = 0, [nothing(variant.edition) for variant in job.variants]
    try:
        for first in range(start, stop, stride):
            announce(first)
            numbers = range(first, min(first + stride, stop))
            deals = job.deals(numbers)
            played = [play(job, variant, numbers, deals) for variant in job.variants]
            outcomes += zip(*[rows for rows, _ in played], strict=True)
            sums = [added([old, new]) for old, (_, new) in zip(totals, played, strict=True)]
            games, totals = len(outcomes), sums
    except KeyboardInterrupt:
        interrupted = True
    worker = (gethostname(), os.getpid(), get_ident())
    return Chunk(outcomes[:games], totals, perf_counter() - began, interrupted, worker)


def compile_ahead(job: Job) -> None:
    """Compile here what the games need, or each worker would do so for itself."""
    if job.policies:
        from nookopoly.simulation.running import batches

        batches.play(job, job.variants[0], range(1), job.deals(range(1)))
    elif any(isinstance(bot, ExpertBot) for bot in job.bots):
        play_game(["expert", "greedy"], seed=0)


def _play(
    job: Job, variant: Variant, numbers: range, deals: Sequence[tuple[int, bytes]]
) -> tuple[list[GameRow], Totals]:
    """One game, by the rules in Python."""
    (number,), ((seed, seating),) = numbers, deals
    edition, state = variant.edition, job.opening(variant, seed)
    bots = [job.bots[variant.lineup[place]] for place in seating]
    counter, moves = GameCounter(edition), []
    try:
        for move, after in play_on(state, bots, seed, job.skills_by_lot, job.house, counter.apply):
            moves.append(move.action)
            state = after
    except (BotError, HouseError) as error:
        error.add_note(job.whereabouts(number, variant))
        raise
    outcome = GameRow(
        *(number, seed, state.turn, state.ply, state.truncated, seating),
        tuple([edition.skills.index(p.skill) if p.skill else -1 for p in state.players]),
        *(scores(state), winners(state)),
        tuple([player.bells for player in state.players]),
        *(counter.trades, counter.visits, counter.idle_visits),
        tuple(moves) if job.keeps_moves else None,
    )
    return [outcome], counter.totals
