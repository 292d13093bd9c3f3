"""Playing a run of games, each boiled down to one small row. This is all that a worker does."""

from collections.abc import Sequence
from time import perf_counter
from typing import Final, NamedTuple

from attrs import frozen

from nookopoly.bots import Bot, BotError
from nookopoly.bots.playing import play_on
from nookopoly.model.edition import Edition
from nookopoly.model.events import Moved
from nookopoly.rules import new_game, scores
from nookopoly.rules.randomness import key_from, shuffled, stream, words

SEED_BITS: Final = 48
"""A game's seed has at most 15 digits, which JavaScript and spreadsheets keep."""


class Outcome(NamedTuple):
    """All that is kept of a game. Seat 0 started it."""

    number: int
    seed: int
    turns: int
    plies: int
    truncated: bool
    bots: bytes
    """By seat, the bot's place in the list that was given."""
    skills: tuple[int | None, ...]
    """By seat, the skill's place in the edition's list."""
    scores: tuple[int, ...]

    @property
    def wins(self) -> list[float]:
        """Each seat's share of the win."""
        best = max(self.scores)
        return [(score == best) / self.scores.count(best) for score in self.scores]


class Batch(NamedTuple):
    """The finished games of a run."""

    outcomes: list[tuple[Outcome, ...]]
    """For each game number, an outcome in each edition."""
    landings: list[list[int]]
    """For each edition, the landings on each space in all these games."""
    seconds: float
    interrupted: bool


@frozen
class Job:
    """What all games of a simulation share. A game follows from this and its number alone."""

    bots: tuple[Bot, ...]
    names: tuple[str, ...]
    editions: tuple[Edition, ...]
    seed: int


def play_batch(job: Job, start: int, stop: int) -> Batch:
    """Play these games in every edition. An interrupt keeps those that are finished."""
    began, interrupted = perf_counter(), False
    played: list[list[tuple[Outcome, list[int]]]] = []
    try:
        for number in range(start, stop):
            played.append([_play(job, edition, number) for edition in job.editions])
    except KeyboardInterrupt:
        interrupted = True
    landings = [
        added([[0] * len(edition.spaces), *(game[place][1] for game in played)])
        for place, edition in enumerate(job.editions)
    ]
    outcomes = [tuple([outcome for outcome, _ in game]) for game in played]
    return Batch(outcomes, landings, perf_counter() - began, interrupted)


def added(counts: Sequence[Sequence[int]]) -> list[int]:
    return [sum(column) for column in zip(*counts, strict=True)]


def _setup(job: Job, number: int) -> tuple[int, bytes]:
    """A game's seed and seating.

    In each round of as many games as there are seats, every bot has every seat once. The order is
    drawn anew for each round, so that no bot always follows the same one.
    """
    key = key_from(job.seed, b"simulation")
    seats = len(job.bots)
    round_, shift = divmod(number, seats)
    order = bytes(shuffled(range(seats), stream(key, b"seats %d" % round_, seats)))
    return words(key, b"seed", number, 1)[0] % 2**SEED_BITS, order[shift:] + order[:shift]


def _play(job: Job, edition: Edition, number: int) -> tuple[Outcome, list[int]]:
    seed, seating = _setup(job, number)
    state = start = new_game(len(seating), seed=seed, edition=edition, first_player=0)
    landings = [0] * len(edition.spaces)
    try:
        for _, after, events in play_on(start, [job.bots[place] for place in seating], seed):
            state = after
            for event in events:
                if type(event) is Moved and event.steps:  # not put straight in jail or on GO
                    landings[event.end] += 1
    except BotError as error:
        names = [job.names[place] for place in seating]
        error.add_note(
            f"This was game {number}, in the edition {edition.name!r}. To repeat it, give "
            f"play_game the bots {names}, seed={seed} and first_player=0."
        )
        raise
    skills = tuple([edition.skills.index(p.skill) if p.skill else None for p in state.players])
    length = (state.turn, state.ply, state.truncated)
    return Outcome(number, seed, *length, seating, skills, scores(state)), landings
