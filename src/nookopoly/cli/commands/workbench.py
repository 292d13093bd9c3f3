"""What the commands that play many games share: their options, their bots and their output."""

import csv
import io
import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Final

import nookopoly as nk
from nookopoly.bots import Bot, BotError, built_in_bots
from nookopoly.bots.names import BOTS
from nookopoly.cli import console, output
from nookopoly.cli.failures import Failure, Misuse
from nookopoly.cli.options import (
    add_edition,
    add_output,
    add_progress,
    file_path,
    integer,
    positive,
)
from nookopoly.editions.loading import load
from nookopoly.extras import needs
from nookopoly.hosting import seating
from nookopoly.render import printable
from nookopoly.simulation import Comparison, Simulation, Sweep, WorkerError
from nookopoly.simulation.results.simulations import limit_note, skill_note
from nookopoly.simulation.results.tables import LOGS
from nookopoly.weights import POLICIES

BOT_HELP: Final = "{bots}, patient to find standoffs, or MODULE:NAME to import your own"
_FORMATS: Final = ["text", "json", "csv"]


def add_seats(parser: ArgumentParser) -> None:
    text = f"for each seat: {BOT_HELP}. Greedy bots join a lone one"
    parser.add_argument("bots", metavar="BOT", nargs="*", help=text)


def add_options(parser: ArgumentParser, panels: list[str], tables: list[str] | None = None) -> None:
    add = parser.add_argument
    add("--games", type=positive, default=1000, metavar="N", help="how many (default: 1000)")
    add("--seed", type=integer, default=0, metavar="N", help="fixes every game (default: 0)")
    add_edition(parser)
    add("--skills-by-lot", action="store_true", help="let chance pick each player's skill")
    add("--fast", action="store_true", help="play greedy, patient and random in compiled code")
    add(
        "--workers",
        type=lambda word: word if word == "all" else positive(word, " or all"),
        default=1,
        metavar="N",
        help="how many processes, or all for one on each core (default: 1)",
    )
    add_output(parser, _FORMATS)
    parser.set_defaults(table=None)
    if tables:
        text = f"one table for JSON or CSV: %(choices)s (default for CSV: {tables[0]})"
        add("--table", choices=tables, metavar="NAME", help=text)
    add(
        "--plot",
        type=file_path,
        metavar="FILE",
        help="draw a .png, .svg or .pdf (needs matplotlib)",
    )
    add("--panel", choices=panels, metavar="NAME", help="draw only this: %(choices)s")
    add_progress(parser)


def run(args: Namespace, experiment: Callable[..., Any]) -> int:
    """Check all that can be checked, call the experiment with the shared options, and report."""
    form = output.format_of(args, _FORMATS)
    if args.table and form == "text":
        raise Misuse("--table goes with --format json or csv")
    if args.panel and not args.plot:
        raise Misuse("--panel goes with --plot")
    if args.plot:
        if args.plot.suffix.casefold() not in (".png", ".svg", ".pdf"):
            raise Misuse(f"--plot takes a .png, .svg or .pdf file, not {args.plot}")
        with needs("simulation"):
            import_module("matplotlib")
    for path in (args.output, args.plot):
        output.check_output(path)
    if args.plot and args.output and os.path.realpath(args.plot) == os.path.realpath(args.output):
        raise Misuse("--output and --plot name the same file")

    with redirect_stdout(sys.stderr):  # what a bot prints must not get into the result
        result = _play(args, experiment)
    try:
        _report(result, form, args.table, args.output)
    except OSError:
        if args.output is not None:  # the games may have taken hours
            _report(result, form, args.table, None)
        raise
    if form != "text":
        _warn_of_notes(result, args.table)
    if args.plot:
        figure = result.plot(args.panel).figure if args.panel else result.plot()
        picture = io.BytesIO()
        figure.savefig(picture, format=args.plot.suffix[1:], dpi=200 if args.panel else None)
        import_module("matplotlib.pyplot").close(figure)
        output.write(picture.getvalue(), args.plot)
    if result.interrupted:
        console.warn("Interrupted: the result holds only the finished games.")
        raise KeyboardInterrupt
    return 0


def edition(args: Namespace, path: Path | None) -> nk.Edition:
    if path is None:
        return nk.standard_edition()
    loaded = load(path)
    output.spare(args, *loaded.files)
    return loaded.edition


def seated(args: Namespace, *editions: nk.Edition) -> list[Bot | str]:
    return [bot(args, word) for word in seating.filled(args.bots or ["greedy"], *editions)]


def bot(args: Namespace, word: str) -> Bot | str:
    """Only with ``--fast`` does a bot go by its name, which asks for compiled code."""
    kind = seating.kind_of(word)
    if args.fast:
        if kind is None or kind not in POLICIES:
            raise Misuse(f"--fast plays only greedy, patient and random, not {word}")
        return kind
    if kind:
        return BOTS[kind]
    if ":" not in word:
        bots = ", ".join([*built_in_bots(), "patient"])
        raise Misuse(f"there is no bot {word}: choose from {bots} or MODULE:NAME")
    if (here := str(Path.cwd())) not in sys.path:  # as with python -m
        sys.path.append(here)
    try:
        own: Bot = resolve_name(word.replace(".py:", ":"))
    except Exception as error:  # it runs the user's code
        raise Misuse(f"cannot import the bot {word}: {type(error).__name__}: {error}") from None
    sources = [getattr(module, "__file__", None) for module in [*sys.modules.values()]]
    output.spare(args, *[Path(source) for source in sources if isinstance(source, str)])
    return own


def _play(args: Namespace, experiment: Callable[..., Any]) -> Any:
    names = ("games", "seed", "skills_by_lot", "workers", "progress")
    keep = [args.table] if args.table in LOGS else []
    try:
        return experiment(keep=keep, **{name: getattr(args, name) for name in names})
    except ImportError:  # an extra is missing, which is no misuse
        raise
    except nk.SetupError as error:
        raise Misuse(str(error)) from None
    except (BotError, WorkerError) as error:
        lines = [str(error), *getattr(error, "__notes__", [])]
        raise Failure("\n".join(map(printable, lines))) from None


def _report(result: Any, form: str, table: str | None, path: Path | None) -> None:
    if form == "text":
        output.write(f"{result}\n", path)
    elif form == "json":
        data = result.rows(table) if table else result.to_dict()
        output.write(json.dumps(data, indent=2) + "\n", path, encoding="ascii")
    else:
        table = table or ("bots" if type(result) is Simulation else None)
        text = _csv(result.rows(table))
        # Without a byte order mark, Excel would not read the file as UTF-8.
        output.write(text, path, encoding="utf-8" if text.isascii() else "utf-8-sig")


def _warn_of_notes(result: Any, table: str | None) -> None:
    """Say on standard error what the text says below its tables, and data has no room for."""
    parts = result.simulations if isinstance(result, Sweep) else [result]
    if isinstance(result, Comparison):
        parts = [result.before, result.after]
    if notes := limit_note(*parts) + skill_note(*parts) * (table == "skills"):
        console.warn(*notes.splitlines())


def _csv(rows: list[dict[str, Any]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows(rows[:1])
    writer.writerows([map(_cell, row.values()) for row in rows])
    return text.getvalue()


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
