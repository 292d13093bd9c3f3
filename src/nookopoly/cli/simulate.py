"""``nookopoly simulate``: many games between bots, as a table, JSON or CSV."""

import csv
import io
import json
import sys
from argparse import Namespace
from concurrent.futures import BrokenExecutor
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import nookopoly as nk
from nookopoly.bots import Bot, BotError
from nookopoly.cli import console, output, seats
from nookopoly.cli.failures import Failure, Misuse
from nookopoly.render import printable
from nookopoly.simulation import Comparison, Simulation, compare, simulate


def run(args: Namespace) -> int:
    form = output.format_of(args, ["text", "json", "csv"])
    if args.table and (form == "text" or args.compare):
        raise Misuse("--table goes with --format json or csv, and not with --compare")
    if args.plot:
        if args.plot.suffix.casefold() not in (".png", ".svg", ".pdf"):
            raise Misuse(f"--plot takes a .png, .svg or .pdf file, not {args.plot}")
        _require("matplotlib", "--plot")
    if args.progress:
        _require("tqdm", "--progress")
    for path in (args.output, args.plot):
        output.check_output(path, args.edition, args.compare)

    with redirect_stdout(sys.stderr):  # what a bot prints must not get into the result
        result = _play(args)
    try:
        _report(result, form, args.table, args.output)
    except OSError:
        if args.output is not None:  # the games may have taken hours
            _report(result, form, args.table, None)
        raise
    if args.plot:
        figure = result.plot()
        figure.savefig(args.plot)
        import_module("matplotlib.pyplot").close(figure)
    if result.interrupted:
        console.warn("Interrupted: the result holds only the finished games.")
        raise KeyboardInterrupt
    return 0


def _require(package: str, option: str) -> None:
    try:
        import_module(package)
    except ImportError:
        raise Failure(
            f"{option} needs {package}: run `pip install {package}`, "
            'or `pip install ".[simulation]"` in a clone of nookopoly.'
        ) from None


def _play(args: Namespace) -> Simulation | Comparison:
    editions = [nk.standard_edition() if args.edition is None else nk.load_edition(args.edition)]
    if args.compare:
        editions.append(nk.load_edition(args.compare))
    bots = [*map(_bot, seats.filled(args.bots or ["greedy"], *editions))]
    options = {name: getattr(args, name) for name in ("games", "seed", "workers", "progress")}
    try:
        if args.compare:
            return compare(bots, editions[0], editions[1], **options)
        return simulate(bots, edition=editions[0], **options)
    except nk.SetupError as error:
        raise Misuse(str(error)) from None
    except BotError as error:
        lines = [str(error), *getattr(error, "__notes__", [])]
        raise Failure("\n".join(map(printable, lines))) from None
    except BrokenExecutor:
        raise Failure("A worker process died. Try again with --workers 1.") from None


def _bot(word: str) -> Bot:
    if kind := seats.kind_of(word):
        return seats.BOTS[kind]
    if ":" not in word:
        raise Misuse(f"there is no bot {word}: choose from {', '.join(seats.BOTS)} or MODULE:NAME")
    if (here := str(Path.cwd())) not in sys.path:  # as with python -m
        sys.path.append(here)
    try:
        bot: Bot = resolve_name(word.replace(".py:", ":"))
    except Exception as error:  # it runs the user's code
        raise Misuse(f"cannot import the bot {word}: {type(error).__name__}: {error}") from None
    return bot


def _report(result: Simulation | Comparison, form: str, table: Any, path: Path | None) -> None:
    if form == "text":
        output.write(f"{result}\n", path)
    elif form == "json":
        data = result.rows(table) if table and isinstance(result, Simulation) else result.to_dict()
        output.write(json.dumps(data, indent=2) + "\n", path, encoding="ascii")
    else:
        rows = result.rows(table or "bots") if isinstance(result, Simulation) else result.rows()
        text = _csv(rows)
        # Without a byte order mark, Excel would not read the file as UTF-8.
        output.write(text, path, encoding="utf-8" if text.isascii() else "utf-8-sig")


def _csv(rows: list[dict[str, Any]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows(rows[:1])
    writer.writerows([map(_cell, row.values()) for row in rows])
    return text.getvalue()


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
