"""Laying results out for a terminal or a notebook."""

from collections.abc import Callable, Sequence
from html import escape
from typing import NamedTuple

from nookopoly.render import printable
from nookopoly.render.characters import columns

Grid = Sequence[Sequence[str]]
"""A row of headings, and the rows below it. The first column holds names, the rest figures."""


class Report(NamedTuple):
    title: str
    tables: Sequence[Grid]
    note: str

    def text(self, safe: Callable[[str], str] = printable) -> str:
        tables = [_text([[*map(safe, row)] for row in table]) for table in self.tables]
        return "\n\n".join([safe(self.title), *tables, self.note]).rstrip()

    def html(self) -> str:
        tables = "".join(map(_html, self.tables))
        # The classes keep MathJax from typesetting a name such as $x$.
        return (
            '<div class="nookopoly tex2jax_ignore mathjax_ignore">'
            f"<p><b>{_inert(self.title)}</b></p>{tables}<p>{escape(self.note)}</p></div>"
        )


def figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


def span(ends: Sequence[float | None], form: str) -> str:
    low, high = ends
    return "-" if low is None else f"{figure(low, form)} to {figure(high, form)}"


def _text(rows: Grid) -> str:
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = [gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True)]
        lines.append("  ".join([row[0] + gaps[0], *figures]).rstrip())
    return "\n".join(lines)


def _inert(text: str) -> str:
    # JupyterLab ignores the classes, but MathJax never looks for a pair across elements.
    return escape(printable(text)).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def _html(table: Grid) -> str:
    def line(row: Sequence[str], tag: str) -> str:
        cells = [
            f'<{tag} style="text-align:{"right" if column else "left"}">{_inert(cell)}</{tag}>'
            for column, cell in enumerate(row)
        ]
        return f"<tr>{''.join(cells)}</tr>"

    body = "".join([line(row, "td") for row in table[1:]])
    return (
        '<table style="margin:0 0 1em;table-layout:auto">'
        f"<thead>{line(table[0], 'th')}</thead><tbody>{body}</tbody></table>"
    )
