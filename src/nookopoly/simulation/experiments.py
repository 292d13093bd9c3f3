"""The questions that many games can answer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import Any, Final, Literal, SupportsIndex

from nookopoly.arguments import whole_number
from nookopoly.bots import Bot
from nookopoly.bots.house import House
from nookopoly.bots.names import line_up
from nookopoly.core import GameState
from nookopoly.core.model.limits import MAX_PLAYERS
from nookopoly.editions.loading import GivenEdition, edition_of
from nookopoly.errors import SetupError
from nookopoly.simulation.planning import Arguments, Bots, field_of, play
from nookopoly.simulation.results.comparisons import BotComparison, Comparison
from nookopoly.simulation.results.simulations import Simulation
from nookopoly.simulation.results.sweeps import Sweep
from nookopoly.simulation.results.tournaments import Tournament
from nookopoly.simulation.settings import settings_of, varied

MOST_ENTRANTS: Final = 100


def simulate(
    bots: Bots,
    games: SupportsIndex = 1000,
    *,
    seed: SupportsIndex = 0,
    edition: GivenEdition = None,
    start: GameState | None = None,
    keep: Iterable[str] = (),
    skills_by_lot: bool = False,
    house: House | None = None,
    workers: SupportsIndex | Literal["all"] = 1,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Simulation:
    """Play many games between bots, with seats rotated. Ctrl-C returns the finished games.

    :param bots: One for each seat, as a list or by name. A bot that is listed several times is
        reported once, for each seat that it takes. A built-in one may be given as its name. If all
        are ``"greedy"``, ``"patient"`` or ``"random"``, they play in compiled code where that can
        run.
    :param seed: It fixes every game, however the games are shared out.
    :param edition: As for :func:`~nookopoly.new_game`.
    :param start: A position to play on from, with fresh luck in each game. The bots then keep
        their seats.
    :param keep: The long tables that will be wanted: ``"events"`` and ``"turns"``. Either keeps
        each game's moves, from which both are made.
    :param skills_by_lot: Whether chance picks each player's skill, in place of their bot.
    :param house: As for :func:`~nookopoly.bots.play_game`. With one, the Python rules play.
    :param workers: The processes to start, or ``"all"`` for one on each core. With 1, the games
        are played in this process.
    :param executor: Plays the games in place of processes of our own, and is left running. Give
        its size as ``workers``, to use all of it from the start.
    :param progress: Whether to show a bar. If left out: in a terminal or a notebook.
    :raises BotError: If a bot raises an exception or moves illegally.
    :raises HouseError: If the house fails.
    :raises WorkerError: If a worker process dies.
    :raises SetupError: For a bad argument, or a bot or house that cannot be sent to a worker.
    """
    options = Arguments(games, seed, keep, skills_by_lot, house, workers, executor, progress)
    field = field_of(bots)
    seats = range(len(field.bots))
    return play(Simulation, field, [(edition, seats)], len(seats), options, start)[0]


def compare(
    bots: Bots,
    before: GivenEdition,
    after: GivenEdition,
    games: SupportsIndex = 1000,
    *,
    seed: SupportsIndex = 0,
    keep: Iterable[str] = (),
    skills_by_lot: bool = False,
    house: House | None = None,
    workers: SupportsIndex | Literal["all"] = 1,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Comparison:
    """Play each game in two editions, with the same seed and seats, and see what changes.

    ``None`` is the standard edition. The other arguments are those of :func:`simulate`.
    """
    options = Arguments(games, seed, keep, skills_by_lot, house, workers, executor, progress)
    field = field_of(bots)
    seats = range(len(field.bots))
    variants = [(before, seats), (after, seats)]
    return Comparison(*play(Simulation, field, variants, len(seats), options))


def sweep(
    bots: Bots,
    values: Mapping[str, Iterable[Any]],
    games: SupportsIndex = 1000,
    *,
    seed: SupportsIndex = 0,
    edition: GivenEdition = None,
    keep: Iterable[str] = (),
    skills_by_lot: bool = False,
    house: House | None = None,
    workers: SupportsIndex | Literal["all"] = 1,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Sweep:
    """Play each game with every combination of some values of an edition, on the same seeds.

    :param values: The values to try for each path, as in ``{"rules.starting_bells": range(31)}``.
        A path follows the edition's file. In a list it names an id or an index, as in
        ``skills.saver.amount``, or all entries with some value: ``decorations.miles=40.cost``.
    :param games: For each combination. The other arguments are those of :func:`simulate`.
    :raises EditionError: If a combination makes an invalid edition.
    """
    options = Arguments(games, seed, keep, skills_by_lot, house, workers, executor, progress)
    field, settings = field_of(bots), settings_of(values)
    seats, base = range(len(field.bots)), edition_of(edition)
    variants = [(varied(base, setting), seats) for setting in settings]
    return Sweep(tuple(settings), tuple(play(Simulation, field, variants, len(seats), options)))


def tournament(
    bots: Bots,
    games: SupportsIndex = 1000,
    *,
    seed: SupportsIndex = 0,
    players: SupportsIndex = 4,
    edition: GivenEdition = None,
    keep: Iterable[str] = (),
    skills_by_lot: bool = False,
    house: House | None = None,
    workers: SupportsIndex | Literal["all"] = 1,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Tournament:
    """Rate 2 to 100 bots. All play equally often in each seat, against rivals drawn by lot.

    :param players: The seats in a game. Fewer bots than that each take several.
    :param games: In all. The other arguments are those of :func:`simulate`.
    """
    options = Arguments(games, seed, keep, skills_by_lot, house, workers, executor, progress)
    field, seats = field_of(bots, MOST_ENTRANTS), whole_number("players", players, 1)
    size = len(field.bots)
    if len(set(field.names)) < 2 or size > MOST_ENTRANTS:
        raise SetupError(f"A tournament takes 2 to {MOST_ENTRANTS} different bots.")
    lineup = [*range(size)] * ((min(seats, MAX_PLAYERS) - 1) // size + 1)
    return play(Tournament, field, [(edition, lineup)], seats, options)[0]


def compare_bots(
    new: Bot | str,
    old: Bot | str,
    games: SupportsIndex = 1000,
    *,
    seed: SupportsIndex = 0,
    against: Bot | str | Iterable[Bot | str] | None = None,
    edition: GivenEdition = None,
    keep: Iterable[str] = (),
    skills_by_lot: bool = False,
    house: House | None = None,
    workers: SupportsIndex | Literal["all"] = 1,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Comparison:
    """Play each game with the old bot and with the new one, in the same seat on the same seed.

    The first of the result's rows is the change in the win rate.

    :param against: A bot for each other seat, or one for three seats (or as near to three as the
        edition allows). The old bot if left out. The other arguments are those of :func:`simulate`.
    """
    options = Arguments(games, seed, keep, skills_by_lot, house, workers, executor, progress)
    rivals = old if against is None else against
    if callable(rivals) or isinstance(rivals, str):
        rules = edition_of(edition).rules
        rivals = [rivals] * (max(min(4, rules.max_players), rules.min_players) - 1)
    others = line_up(rivals)
    field = field_of([*others, old, new], len(others) + 2)
    variants = [(edition, [len(others) + side, *range(len(others))]) for side in (0, 1)]
    return BotComparison(*play(Simulation, field, variants, len(others) + 1, options))
