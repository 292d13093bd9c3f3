"""The result of a review."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

from attrs import frozen

from nookopoly.analysis.chances import Estimates
from nookopoly.analysis.mistakes import Mistake
from nookopoly.arguments import safe_line
from nookopoly.core import Record
from nookopoly.engine import Engine
from nookopoly.render import describe, printable, to_html
from nookopoly.render.characters import wrap
from nookopoly.render.replay.review import line_of
from nookopoly.render.sentences import coaching
from nookopoly.simulation.results import plots
from nookopoly.simulation.results.display import Report, Result
from nookopoly.simulation.results.tables import Tabular
from nookopoly.uncertainty import Z
from nookopoly.words.language import Language, Spoken

_ENGLISH: Final = Language("en")


@frozen(repr=False)
class Review(Result):
    """What :func:`review` found. Print it, or show its page in a notebook.

    Its tables are ``players``, the main one, ``chances`` and ``mistakes``. Its panels are
    ``chances``, ``luck`` and ``cost``. All figures are shares of the win, from 0 to 1, and all
    errors are standard errors.
    """

    record: Record
    chances: tuple[Estimates[float], ...]
    """``chances[n][seat]`` is the chance after ``n`` moves, with every hand known.
    ``chances[n].errors[seat]`` is its error."""
    luck: tuple[float, ...]
    """By seat: what everyone's rolls and draws brought it over their expectation. It sums to 0."""
    luck_error: tuple[float, ...]
    """By seat."""
    unseen: float
    """How large a mistake it could have missed. Sales and refusals of offers that the greedy bot
    would make too are not checked at all."""
    engine: Engine
    """Which rules played the sampled games, and why."""
    readers: tuple[int, ...]
    """The seats whose mistakes are told first: the people's. Name others with ``attrs.evolve``."""
    _lessons: tuple[coaching.Lesson, ...]
    _checked: tuple[int, ...]
    """The seat of each decision that was checked."""

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """In the order of play."""
        return tuple(
            Mistake(move, seat, played[0], better[0] if better else None, cost.value, cost.error)
            for move, seat, played, better, _, cost in self._lessons
        )

    @property
    def cost(self) -> tuple[float, ...]:
        """By seat: what its mistakes cost together."""
        return tuple([sum([m.cost for m in own], 0.0) for own in self._by_seat()])

    def to_text(self, *, language: Spoken = "en") -> str:
        """What printing shows, in a player's language."""
        return self._report(Language(language)).text(safe_line)

    def _repr_html_(self) -> str:
        return to_html(self.record, review=self)

    def _names(self) -> list[str]:
        return [player.name for player in self.record.start.players]

    def _by_seat(self) -> list[list[Mistake]]:
        return [[m for m in self.mistakes if m.player == seat] for seat in range(len(self.luck))]

    def _tables(self) -> dict[str, Callable[[], Tabular]]:
        return {"players": self._players, "chances": self._chances, "mistakes": self._mistakes}

    def _players(self) -> Tabular:
        by_seat = self._by_seat()
        columns: dict[str, Sequence[Any]] = {
            "seat": range(len(by_seat)),
            "name": self._names(),
            "start": self.chances[0],
            "end": self.chances[-1],
            "luck": self.luck,
            "luck_error": self.luck_error,
            "decisions": [*map(self._checked.count, range(len(by_seat)))],
            "mistakes": [*map(len, by_seat)],
            "cost": self.cost,
            "cost_error": [sum([m.error**2 for m in own]) ** 0.5 for own in by_seat],
        }
        return [*columns], [*zip(*columns.values(), strict=True)]

    def _chances(self) -> Tabular:
        seats = [*enumerate(self._names())]
        return ["moves", "seat", "name", "chance", "error"], [
            (moves, seat, name, row[seat], row.errors[seat])
            for moves, row in enumerate(self.chances)
            for seat, name in seats
        ]

    def _mistakes(self) -> Tabular:
        rows = []
        chances = [[chance.value for chance in lesson.chances] for lesson in self._lessons]
        for (move, seat, action, better, *cost), after in zip(self.mistakes, chances, strict=True):
            state = self.record.state_at(move)
            labels = describe(action, state), better and describe(better, state)
            rows.append((move, state.turn, seat, state.players[seat].name, *labels, *cost, *after))
        columns = ["move", "turn", "seat", "name", "action", "better", "cost", "error"]
        return [*columns, "chance", "better_chance"], rows

    def _title(self, words: Language = _ENGLISH) -> str:
        return words.say(
            "review.title",
            players=words.listed(map(words.player, self._names())),
            count=len(self.record),
        )

    def _report(self, words: Language = _ENGLISH) -> Report:
        state = self.record.state
        outcome = describe(state.phase, state, language=words)
        tables = [coaching.summary(self, words), [[line] for line in wrap([outcome], 80)]]
        for heading, lessons in coaching.by_player(self, words):
            rows = [[heading, ""]]
            for lesson in lessons:
                when, *moves = coaching.told(lesson, self.record, words)
                rows += [["", ""], [*when]]
                for text, chance in moves:
                    first, *rest = wrap([text], 60)
                    rows += [[f"  {first}", chance], *[[f"    {line}", ""] for line in rest]]
            tables.append(rows)
        notes = [words.say("review.judged"), words.say("review.note"), coaching.limits(self, words)]
        note = "\n".join([line for each in notes for line in wrap([each], 80)])
        return Report(self._title(words), tables, note)

    def _panels(self) -> dict[str, plots.Panel]:
        def by_seat(column: str, label: str, ax: "plots.Axes") -> None:
            found = [(r["name"], r[column], Z * r[f"{column}_error"]) for r in self.rows()]
            rows = [(name, (mean, mean - half, mean + half)) for name, mean, half in found]
            plots.dots(ax, label, rows, even=0, percent=True)

        return {
            "chances": self._draw_chances,
            "luck": partial(by_seat, "luck", "Chance to win that luck brought"),
            "cost": partial(by_seat, "cost", "Chance to win that mistakes cost"),
        }

    def _draw_chances(self, ax: "plots.Axes") -> None:
        """A line for each seat in its pawn's color, with a cross on each mistake."""
        for seat, (name, own) in enumerate(zip(self._names(), self._by_seat(), strict=True)):
            curve, color = [row[seat] for row in self.chances], line_of(seat)
            ax.plot(curve, color=color, linewidth=1.3, label=f" {printable(name)}")
            moves = [mistake.move for mistake in own]
            ax.plot(moves, [curve[n] for n in moves], "X", color=color, mec="black", mew=0.6, ms=9)
        ax.set(xlabel="Move (a cross is a mistake)", ylabel="Chance to win", ylim=(-0.02, 1.02))
        ax.set_yticks([n / 4 for n in range(5)], [f"{n / 4:.0%}" for n in range(5)])
        for text in ax.legend(frameon=False, fontsize="small", ncols=2).get_texts():
            text.set(**plots.VERBATIM)

    def _overview(self) -> Sequence[Sequence[str]]:
        return [["chances"], ["luck", "cost"]]
