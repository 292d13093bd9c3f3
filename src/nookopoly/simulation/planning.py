"""From a caller's arguments to finished games: the one path under every experiment."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from typing import Any, Final, NamedTuple, TypeAlias, TypeVar

from attrs import evolve

from nookopoly.arguments import plain, shown, whole_number
from nookopoly.bots import Bot
from nookopoly.bots.basic import name_of
from nookopoly.bots.house import House, check_house, house_name
from nookopoly.bots.names import check_bot, line_up, numbered
from nookopoly.bots.playing import opening
from nookopoly.core import GameState
from nookopoly.core.model.limits import MAX_PLAYERS
from nookopoly.editions.loading import GivenEdition
from nookopoly.engine import Engine, announced, engine_for
from nookopoly.errors import SetupError
from nookopoly.simulation.results.measures import Played
from nookopoly.simulation.results.simulations import Origin, Simulation
from nookopoly.simulation.results.tables import LOGS
from nookopoly.simulation.running.jobs import Job, Variant
from nookopoly.simulation.running.progress import progress_bar
from nookopoly.simulation.running.scheduling import Schedule
from nookopoly.simulation.running.workers import cores
from nookopoly.weights import POLICIES

Bots: TypeAlias = Iterable[Bot | str] | Mapping[str, Bot | str]
_S = TypeVar("_S", bound=Simulation)
_OWN_BOTS: Final = Engine(
    "python",
    'Games are compiled only if every bot is given by name, as "greedy", "patient" or "random", '
    "and on the command line only with --fast.",
)
_WITH_HOUSE: Final = Engine("python", "A house is written in Python, so its games are played so.")


class Field(NamedTuple):
    """The bots of an experiment, as a job holds them."""

    bots: tuple[Bot, ...]
    names: tuple[str, ...]
    policies: tuple[str, ...]


class Arguments(NamedTuple):
    """The arguments that all experiments share, as they were given."""

    games: object
    seed: object
    keep: Any
    skills_by_lot: bool
    house: House | None
    workers: object
    executor: Executor | None
    progress: bool | None


def field_of(given: Bots, most: int = MAX_PLAYERS) -> Field:
    """Equal bots share a name, and different ones never do. One too many is enough to refuse."""
    entries = line_up([*given.values()] if isinstance(given, Mapping) else given, most)
    bots = tuple(map(check_bot, entries))
    have_twins = all(isinstance(entry, str) and entry in POLICIES for entry in entries)
    policies = tuple(map(plain, entries)) if have_twins else ()
    if isinstance(given, Mapping):
        for key in given:
            if not isinstance(key, str) or not key.strip():
                raise SetupError(f"A bot's name must be text, not {shown(key)}.")
        return Field(bots, tuple(map(plain, given)), policies)
    names: list[str] = []
    for place, bot in enumerate(bots):
        first = bots.index(bot)
        names.append(names[first] if first < place else numbered(name_of(bot), names))
    return Field(bots, tuple(names), policies)


def play(
    kind: type[_S],
    field: Field,
    variants: Sequence[tuple[GivenEdition, Iterable[int]]],
    players: int,
    options: Arguments,
    start: GameState | None = None,
) -> list[_S]:
    """Play every game in every variant. Bad arguments are refused before any worker starts."""
    games, seed, keep, by_lot, house, workers, executor, progress = options
    wanted = whole_number("games", games, 1)
    is_all = isinstance(workers, str) and workers == "all"
    processes = cores() if is_all else whole_number('workers, unless "all",', workers, 1)
    if executor is not None and (isinstance(executor, type) or not isinstance(executor, Executor)):
        raise SetupError(
            "executor must be a concurrent.futures.Executor, such as a Dask client's "
            f"get_executor(), not {shown(executor)}."
        )
    job = Job(
        **field._asdict(),
        variants=tuple(
            Variant(opening(players, 0, start, edition=edition).edition, tuple(lineup))
            for edition, lineup in variants
        ),
        players=players,
        seed=whole_number("The seed", seed, what="an integer"),
        start=start,
        skills_by_lot=bool(by_lot),
        house=check_house(house),
        keeps_moves=_keeps(keep),
    )
    engine = _OWN_BOTS
    if house is not None:
        engine = _WITH_HOUSE
    elif job.policies:  # All variants or none, so that they are played by the very same bots.
        engine = announced(engine_for(*[start or v.edition for v in job.variants]))
    if engine.name == "python":
        job = evolve(job, policies=())
    with progress_bar(progress, wanted) as count:
        run = Schedule(job, wanted, count)
        run.play(processes, executor)
    outcomes, totals = run.results()
    results = []
    for place, variant in enumerate(job.variants):
        names = tuple([job.names[bot] for bot in variant.lineup])
        rows = tuple([game[place] for game in outcomes])
        played = Played(variant.edition, names, players, rows, tuple(totals[place]))
        origin = Origin(evolve(job, variants=(variant,)), engine, house_name(house))
        results.append(kind(seed=job.seed, requested=wanted, played=played, origin=origin))
    return results


def _keeps(keep: Any) -> bool:
    is_list = isinstance(keep, Iterable) and not isinstance(keep, str)
    tables = [*keep] if is_list else [keep]
    if not all(isinstance(table, str) and table in LOGS for table in tables):
        raise SetupError(f'keep takes "events" and "turns", not {shown(keep)}.')
    return bool(tables)
