"""``nookopoly play``: setting a game up, and never losing it."""

from argparse import Namespace
from contextlib import suppress

from attrs import evolve

import nookopoly as nk
from nookopoly.cli import seats, story
from nookopoly.cli.console import say
from nookopoly.cli.failures import FAILED, Failure, Misuse, Quit, signals_handled
from nookopoly.cli.output import is_same_file
from nookopoly.cli.saving import SaveFile, read_record
from nookopoly.cli.table import Table


def run(args: Namespace) -> int:
    file = SaveFile()
    try:
        record = _new(args) if args.resume is None else _resumed(args, file)
    except nk.SetupError as error:
        raise Misuse(str(error)) from None
    if args.save is not None and not is_same_file(args.save, args.resume):
        try:
            file.create(args.save, record)
        except FileExistsError:
            raise Failure(
                f"{args.save} already exists. Give --save a new name, "
                "or go on with a saved game by --resume."
            ) from None

    table = Table(record, file)
    # Nobody asked for a file of a game between bots, so it gets one only if it is cut short.
    wanted = bool(table.people) or file.path is not None
    safe = True
    with signals_handled():
        try:
            say(story.introduction(record.state))
            if table.people and file.keep(record):
                say(f"The game is saved to {file.path} as you play. For help, type ?")
            table.play()
        except Quit:
            pass
        except BaseException as error:
            wanted = wanted or not isinstance(error, BrokenPipeError)
            raise
        finally:
            try:
                with suppress(OSError):
                    table.hide()
            finally:
                safe = not wanted or file.close(table.record)
    return 0 if safe else FAILED


def _new(args: Namespace) -> nk.Record:
    edition = nk.standard_edition() if args.edition is None else nk.load_edition(args.edition)
    names = seats.names_for(seats.filled(args.players or ["Player"], edition))
    first = None if args.first is None else seats.seat_named(args.first, names)
    return nk.Record(nk.new_game(names, seed=args.seed, edition=edition, first_player=first))


def _resumed(args: Namespace, file: SaveFile) -> nk.Record:
    for option in ("edition", "seed", "first"):
        if getattr(args, option) is not None:
            raise Misuse(f"--{option} is for a new game, so it cannot go with --resume")
    record = read_record(args.resume)
    if args.resume.is_file():  # a pipe cannot keep the game
        file.adopt(args.resume, record)
    if not args.players:
        return record
    start = record.start
    if len(args.players) != len(start.players):
        old = ", ".join(seats.names_in(start))
        raise Misuse(f"to change who plays, give a player for each of these seats: {old}")
    named = nk.new_game(seats.names_for(args.players), edition=start.edition)  # checks the names
    players = [
        evolve(player, name=name)
        for player, name in zip(start.players, seats.names_in(named), strict=True)
    ]
    return nk.Record(evolve(start, players=tuple(players)), record.moves)
