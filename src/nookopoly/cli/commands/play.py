"""``nookopoly play``: setting a game up, and never losing it."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from typing import Final

from attrs import evolve

import nookopoly as nk
from nookopoly.cli import seats
from nookopoly.cli.console import say
from nookopoly.cli.failures import FAILED, Failure, Misuse, Quit, is_broken_pipe, signals_handled
from nookopoly.cli.options import add_edition, add_language, file_path, integer
from nookopoly.cli.output import is_same_file
from nookopoly.cli.play.saving import SaveFile
from nookopoly.cli.play.screen import Screen
from nookopoly.editions.loading import edition_of
from nookopoly.hosting import Table, seating
from nookopoly.hosting.controller import named_table, record_of
from nookopoly.render import Language
from nookopoly.render.sentences import prompts

EPILOG: Final = """\
The game is saved before every question, so quitting or Ctrl-C loses nothing.
People who share the screen see only their own hands.

examples:
  nookopoly play Ada                                    against three bots
  nookopoly play Ada --language nb                      in Norwegian
  nookopoly play greedy random --seed 7                 watch two bots
  nookopoly play Ada Bo search --save game.json         two people and a bot
  nookopoly play --resume game.json                     go on with it
  nookopoly play --resume game.json Ada greedy search   a bot takes Bo's seat"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "players",
        metavar="PLAYER",
        nargs="*",
        help="in seat order, a person's name or a bot: {bots_or}. Greedy bots join a lone player",
    )
    add_edition(parser)
    parser.add_argument(
        "--seed",
        type=integer,
        metavar="N",
        help="fix the deal and the dice (default: unpredictable)",
    )
    parser.add_argument("--first", metavar="NAME", help="who starts (default: the highest roll)")
    parser.add_argument(
        "--save",
        type=file_path,
        metavar="FILE",
        help="a new file to keep the game in (default: the resumed one, or nookopoly-N.json)",
    )
    parser.add_argument("--resume", type=file_path, metavar="FILE", help="go on with a saved game")
    add_language(parser)


def run(args: Namespace) -> int:
    words: Language = args.language
    file = SaveFile(words)
    try:
        record = _new(args) if args.resume is None else _resumed(args, file)
    except nk.SetupError as error:
        raise Misuse(str(error)) from None
    try:
        named_table(record)
    except nk.SetupError as error:
        seated = ", ".join(seats.names_in(record.start))
        advice = f"\nTo go on without it, give a player for each of these seats: {seated}"
        raise Failure(f"{error}{advice * (args.resume is not None)}") from None
    if args.save is not None and not is_same_file(args.save, file.path):
        try:
            file.create(args.save, record)
        except FileExistsError:
            raise Failure(
                f"{args.save} already exists. Give --save a new name, "
                "or go on with a saved game by --resume."
            ) from None

    screen = Screen(record, file, words)
    # Nobody asked for a file of a game between bots, so it gets one only if it is cut short.
    wanted = bool(screen.people) or file.path is not None
    safe = True
    with signals_handled():
        try:
            say(prompts.introduction(record.state, words))
            if screen.people and file.keep(record):
                say(words.say("terminal.saved_as_you_play", file=file.path, key="?"))
            screen.play()
        except Quit:
            pass
        except BaseException as error:
            wanted = wanted or not is_broken_pipe(error)
            raise
        finally:
            try:
                with suppress(OSError):
                    screen.hide()
            finally:
                safe = not wanted or file.close(screen.table.record)
    return 0 if safe else FAILED


def _new(args: Namespace) -> nk.Record:
    edition = edition_of(args.edition)
    names = seats.names_for(seating.filled(args.players or ["Player"], edition))
    first = None if args.first is None else seats.seat_named(args.first, names)
    return nk.Record(nk.new_game(names, seed=args.seed, edition=edition, first_player=first))


def _resumed(args: Namespace, file: SaveFile) -> nk.Record:
    for option in ("edition", "seed", "first"):
        if getattr(args, option) is not None:
            raise Misuse(f"--{option} is for a new game, so it cannot go with --resume")
    record = record_of(game := nk.load(args.resume))
    if game.house if isinstance(game, Table) else any(move.by_house for move in record.moves):
        raise Failure("This game has house rules in Python, so only their program can resume it.")
    # A pipe cannot keep the game, and a record in a table's file would lose its host's data.
    if args.resume.is_file() and not isinstance(game, Table):
        file.adopt(args.resume, record)
    start = record.start
    if len(args.players) == len(start.players):
        names = seats.names_for(args.players)
    elif args.players:
        old = ", ".join(seats.names_in(start))
        raise Misuse(f"to change who plays, give a player for each of these seats: {old}")
    elif isinstance(game, Table):
        names = seats.names_at(game)
    else:
        return record
    nk.new_game(names, edition=start.edition)  # checks the names
    players = [evolve(old, name=name) for old, name in zip(start.players, names, strict=True)]
    return nk.Record(evolve(start, players=tuple(players)), record.moves)
