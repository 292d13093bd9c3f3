"""The tables of every event and every turn, which are made by replaying the kept moves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Final, TypeAlias

import attrs

from nookopoly.model.actions import Action
from nookopoly.model.events import TurnEnded
from nookopoly.model.state import GameState
from nookopoly.rules import apply, scores, step
from nookopoly.simulation.tables import Tabular

Kept: TypeAlias = Iterable[tuple[int, Sequence[Any], GameState, Sequence[Action]]]
"""For each game: its number, its bots' names by seat, its start and its moves."""

_EVENT: Final = ("game", "ply", "turn", "event", "player", "bot")
_TURN: Final = (
    *("game", "turn", "current", "player", "bot", "position", "bells", "tokens", "token_value"),
    *("islands", "decorations", "score", "skill", "in_jail", "stopped"),
)


def _events(games: Kept) -> Tabular:
    rows = []
    for number, bots, state, moves in games:
        turn = state.turn
        for action in moves:
            ply = state.ply
            state, events = step(state, action)
            for event in events:
                row = {"game": number, "ply": ply, "turn": turn, "event": type(event).__name__}
                for name, value in _plain(event).items():
                    if isinstance(value, dict):  # dice or a token
                        row.update({f"{name}_{part}": cell for part, cell in value.items()})
                    else:
                        row[name] = value
                seat = getattr(event, "player", None)
                rows.append({**row, "bot": None if seat is None else bots[seat]})
                turn += type(event) is TurnEnded
    columns = [*dict.fromkeys([*_EVENT, *[name for row in rows for name in row]])]
    return columns, ([*map(row.get, columns)] for row in rows)


def _plain(value: Any) -> Any:
    if attrs.has(type(value)):
        return {name: _plain(cell) for name, cell in attrs.asdict(value, recurse=False).items()}
    if hasattr(value, "_asdict"):
        return value._asdict()
    return [*map(_plain, value)] if isinstance(value, tuple) else value


def _turns(games: Kept) -> Tabular:
    def rows() -> Iterator[Sequence[object]]:
        for number, bots, state, moves in games:
            for action in moves:
                before, state = state, apply(state, action)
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
