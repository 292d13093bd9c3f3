"""A simulation's tables, each as its columns and its rows.

Those of every event and every turn are made by replaying the kept moves.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Final, TypeAlias

import attrs

from nookopoly.core import GameState, Move, TurnEnded, scores
from nookopoly.core.record import after, replayed
from nookopoly.simulation.results.measures import GROUPS, MEASURES, Played
from nookopoly.simulation.running.counting import places
from nookopoly.simulation.running.jobs import GameRow

Tabular: TypeAlias = tuple[Sequence[str], Iterable[Sequence[object]]]

_RATES: Final = ("seats", "wins", "win_rate", "low", "high", "score", "score_low", "score_high")
_SEAT: Final = ("bot", "skill", "score", "win")
Kept: TypeAlias = Iterable[tuple[int, Sequence[Any], GameState, Sequence[Move]]]
"""For each game: its number, its bots' names by seat, its start and its moves."""

_EVENT: Final = ("game", "ply", "turn", "event", "player", "bot")
_TURN: Final = (
    *("game", "turn", "current", "player", "bot", "position", "bells", "tokens", "token_value"),
    *("islands", "decorations", "score", "skill", "in_jail", "stopped"),
)


def _win_rates(table: str, games: Played) -> Tabular:
    rows = []
    for key, (rate, score) in games.group(table).items():
        seats, wins = sum(rate.tally.counts), round(sum(rate.tally.amounts), 6)
        rows.append((key, seats, wins, *rate.estimate, *score.estimate))
    return (GROUPS[table], *_RATES), rows


def _summary(games: Played) -> Tabular:
    rows = []
    for name in MEASURES:
        mean, values = games.measure(name).estimate, games.values(name)
        rows.append((name, *mean, min(values, default=None), max(values, default=None)))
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


def _events(games: Kept) -> Tabular:
    rows = []
    for number, bots, start, moves in games:
        turn = start.turn
        for ply, (_, _, events) in enumerate(replayed(start, moves), start.ply):
            for event in events:
                row = {"game": number, "ply": ply, "turn": turn, "event": type(event).__name__}
                for name, value in _plain(event).items():
                    if isinstance(value, dict):  # dice, a token or counters
                        row.update({f"{name}_{part}": cell for part, cell in value.items()})
                    else:
                        row[name] = value
                seat = getattr(event, "player", None)
                rows.append({**row, "bot": None if seat is None else bots[seat]})
                turn += type(event) is TurnEnded
    columns = [*dict.fromkeys([*_EVENT, *[name for row in rows for name in row]])]
    return columns, ([*map(row.get, columns)] for row in rows)


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if attrs.has(type(value)):
        return {name: _plain(cell) for name, cell in attrs.asdict(value, recurse=False).items()}
    if hasattr(value, "_asdict"):
        return value._asdict()
    return [*map(_plain, value)] if isinstance(value, tuple) else value


def _turns(games: Kept) -> Tabular:
    def rows() -> Iterator[Sequence[object]]:
        for number, bots, state, moves in games:
            for move in moves:
                before, state = state, after(state, move)
                if state.turn == before.turn:
                    continue
                for seat, (p, score) in enumerate(zip(state.players, scores(state), strict=True)):
                    yield (
                        *(number, before.turn, before.current, seat, bots[seat], p.position),
                        *(p.bells, len(p.tokens), sum([token.value for token in p.tokens])),
                        *(state.discoverers.count(seat), len(p.decorations), score),
                        *(p.skill and p.skill.id, p.in_jail, p.stopped),
                    )

    return _TURN, rows()


LOGS: Final[dict[str, Callable[[Kept], Tabular]]] = {"events": _events, "turns": _turns}
