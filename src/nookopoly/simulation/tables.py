"""A simulation's tables of figures, each as its columns and its rows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Final, TypeAlias

from nookopoly.simulation.counting import places
from nookopoly.simulation.jobs import GameRow
from nookopoly.simulation.measures import GROUPS, Played

Tabular: TypeAlias = tuple[Sequence[str], Iterable[Sequence[object]]]

_RATES: Final = ("seats", "wins", "win_rate", "low", "high", "score", "score_low", "score_high")
_SEAT: Final = ("bot", "skill", "score", "win")


def _win_rates(table: str, games: Played) -> Tabular:
    rows = []
    for key, (rate, score) in games.group(table).items():
        seats, wins = sum(rate.tally.counts), round(sum(rate.tally.amounts), 6)
        rows.append((key, seats, wins, *rate.estimate, *score.estimate))
    return (GROUPS[table], *_RATES), rows


def _summary(games: Played) -> Tabular:
    rows = []
    for name, statistic in games.statistics("summary").items():
        values = games.values(str(name))
        rows.append(
            (name, *statistic.estimate, min(values, default=None), max(values, default=None))
        )
    return ("measure", "mean", "low", "high", "min", "max"), rows


def _landings(games: Played) -> Tabular:
    spaces, at = games.edition.spaces, places(games.edition)
    counts = [games.totals[at["landings", index]] for index in range(len(spaces))]
    total, rows = sum(counts), []
    for index, (space, count) in enumerate(zip(spaces, counts, strict=True)):
        mean, *interval = games.count("landings", index)
        share = count / total if total else None
        rows.append((index, space.id, space.name, count, mean, share, *interval))
    return ("space", "id", "name", "landings", "per_game", "share", "low", "high"), rows


def _with_intervals(*names: str) -> list[str]:
    return [name + end for name in names for end in ("", "_low", "_high")]


def _counts(games: Played, entry: object, *names: str) -> list[float | None]:
    return [figure for name in names for figure in games.count(name, entry)]


def _islands(games: Played) -> Tabular:
    counts = ("landings", "discovered", "tokens", "sales")
    return ("space", "id", "name", *_with_intervals(*counts)), [
        (index, space.id, space.name, *_counts(games, index, *counts))
        for index, space in enumerate(games.edition.spaces)
        if space.kind == "island"
    ]


def _cards(games: Played) -> Tabular:
    rows = [
        ("chance", card.id, card.name, *_counts(games, card.id, "chance"), None, None, None)
        for card in games.edition.chance_cards
    ]
    return ("deck", "id", "name", *_with_intervals("drawn", "completed")), rows + [
        ("miles", card.id, card.name, *_counts(games, card.id, "drawn", "completed"))
        for card in games.edition.miles_cards
    ]


def _decorations(games: Played) -> Tabular:
    return ("id", "name", "cost", "miles", *_with_intervals("bought", "passed")), [
        (card.id, card.name, card.cost, card.miles, *_counts(games, card.id, "bought", "passed"))
        for card in games.edition.decorations
    ]


def _by_seat(games: Played, game: GameRow) -> Iterator[tuple[object, ...]]:
    bots, skills = games.keys("bots", game), games.keys("skills", game)
    return zip(bots, skills, game.scores, game.wins, strict=True)


def _games(games: Played) -> Tabular:
    seats = [f"{column}_{seat}" for seat in range(games.players) for column in _SEAT]
    first = ("game", "seed", "turns", "plies", "truncated")
    return (*first, *seats, "shop_visits", "idle_visits", "trades"), (
        (*sum(_by_seat(games, game), game[:5]), game.visits, game.idle_visits, game.trades)
        for game in games.outcomes
    )


def _seats(games: Played) -> Tabular:
    return ("game", "order", *_SEAT, "bells"), (
        (game.number, seat + 1, *cells, game.bells[seat])
        for game in games.outcomes
        for seat, cells in enumerate(_by_seat(games, game))
    )


TOTALS: Final[dict[str, Callable[[Played], Tabular]]] = {
    **{table: partial(_win_rates, table) for table in GROUPS},
    "summary": _summary,
    "landings": _landings,
    "islands": _islands,
    "cards": _cards,
    "decorations": _decorations,
}
"""The tables that do not grow with the games."""
TABLES: Final = {**TOTALS, "games": _games, "seats": _seats}
