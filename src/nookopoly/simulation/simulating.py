"""The two entry points, and their arguments."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import Literal, SupportsIndex

from nookopoly.bots import Bot
from nookopoly.bots.basic import name_of
from nookopoly.bots.playing import check_bots
from nookopoly.errors import SetupError
from nookopoly.model._plain import plain, plain_int
from nookopoly.model.edition import Edition
from nookopoly.rules import new_game
from nookopoly.rules.checks import shown
from nookopoly.rules.randomness import key_from
from nookopoly.simulation.comparison import Comparison
from nookopoly.simulation.extras import progress_bar
from nookopoly.simulation.games import Job
from nookopoly.simulation.results import Simulation
from nookopoly.simulation.running import Run
from nookopoly.simulation.workers import cores


def simulate(
    bots: Iterable[Bot] | Mapping[str, Bot],
    games: SupportsIndex = 1000,
    *,
    seed: SupportsIndex = 0,
    edition: Edition | None = None,
    workers: SupportsIndex | Literal["all"] = 1,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Simulation:
    """Play many games between bots, with seats rotated. Ctrl-C returns the finished games.

    :param bots: One for each seat, as a list or by name. A bot that is listed several times is
        reported once, for each seat that it takes.
    :param seed: It fixes every game, however the games are shared out.
    :param edition: The standard edition if left out.
    :param workers: The processes to start, or ``"all"`` for one on each core. With 1, the games
        are played in this process.
    :param executor: Plays the games in place of processes of our own, and is left running. Give
        its size as ``workers`` if that is above 128.
    :param progress: Whether to show a bar. If left out: in a terminal or a notebook, if tqdm is
        installed.
    :raises BotError: If a bot raises an exception or moves illegally.
    :raises SetupError: For a bad argument, or a bot that cannot be sent to a worker.
    """
    return _simulate(bots, [edition], games, seed, workers, executor, progress)[0]


def compare(
    bots: Iterable[Bot] | Mapping[str, Bot],
    before: Edition | None,
    after: Edition | None,
    games: SupportsIndex = 1000,
    *,
    seed: SupportsIndex = 0,
    workers: SupportsIndex | Literal["all"] = 1,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Comparison:
    """Play each game in two editions, with the same seed and seats, and see what changes.

    ``None`` is the standard edition. The other arguments are those of :func:`simulate`.
    """
    return Comparison(*_simulate(bots, [before, after], games, seed, workers, executor, progress))


def _simulate(
    bots: Iterable[Bot] | Mapping[str, Bot],
    editions: list[Edition | None],
    games: object,
    seed: SupportsIndex,
    workers: object,
    executor: Executor | None,
    progress: bool | None,
) -> list[Simulation]:
    seated, names = _named(bots)
    wanted = _count(games, "games must be a whole number of 1 or more")
    workers = cores() if isinstance(workers, str) and workers == "all" else workers
    processes = _count(workers, 'workers must be "all" or a whole number of 1 or more')
    if executor is not None and (isinstance(executor, type) or not isinstance(executor, Executor)):
        raise SetupError(
            "executor must be a concurrent.futures.Executor, such as a Dask client's "
            f"get_executor(), not {shown(executor)}."
        )
    # Bad arguments are refused here, before any worker starts.
    key_from(seed, b"")
    checked = tuple([new_game(len(seated), seed=0, edition=one).edition for one in editions])
    job = Job(seated, names, checked, plain_int(seed))
    with progress_bar(progress, wanted) as count:
        run = Run(job, wanted, count)
        run.play(processes, executor)
    outcomes, landings = run.results()
    return [
        Simulation(
            edition=edition,
            bots=names,
            seed=job.seed,
            requested=wanted,
            outcomes=tuple([game[place] for game in outcomes]),
            landings=tuple(landings[place]),
        )
        for place, edition in enumerate(checked)
    ]


def _count(value: object, rule: str) -> int:
    number = plain(value)
    if type(number) is not int or number < 1:
        raise SetupError(f"{rule}, not {shown(value)}.")
    return number


def _named(bots: Iterable[Bot] | Mapping[str, Bot]) -> tuple[tuple[Bot, ...], tuple[str, ...]]:
    """The bots and their names. Equal bots share a name, and different ones never do."""
    if isinstance(bots, Mapping):
        for name in bots:
            if not isinstance(name, str) or not name.strip():
                raise SetupError(f"A bot's name must be text, not {shown(name)}.")
        return check_bots(list(bots.values())), tuple(map(plain, bots))
    seated = check_bots(bots)
    names: list[str] = []
    for place, bot in enumerate(seated):
        if (first := seated.index(bot)) < place:
            names.append(names[first])
            continue
        name, copy = name_of(bot), 1
        while name in names:
            copy += 1
            name = f"{name_of(bot)} #{copy}"
        names.append(name)
    return seated, tuple(names)
