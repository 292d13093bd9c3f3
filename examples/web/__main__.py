"""Play nookopoly in a browser."""

import argparse
import logging
import math
import socket
import sys
from contextlib import suppress
from pathlib import Path

import attrs

import nookopoly as nk

from .settings import Settings

try:
    from .server import Server
except ModuleNotFoundError as error:
    sys.exit(f'{error.name} is missing. In a clone of nookopoly, run: pip install ".[web]"')


def main() -> None:
    usual = Settings(folder=Path("nookopoly-games"))
    parser = argparse.ArgumentParser(f"python -m {__package__}", description=__doc__)
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (%(default)s: only here)")
    add("--port", type=int, default=8000, help="the port, or 0 for a free one (%(default)s)")
    add("--folder", type=Path, default=usual.folder, help="where games are kept (%(default)s)")
    add("--edition", metavar="FILE", help="new games' edition: a file or a built-in one (standard)")
    add("--pace", type=float, default=usual.pace, help="seconds between bots' moves (%(default)s)")
    add(
        "--away-after",
        type=float,
        default=usual.away_after,
        metavar="SECONDS",
        help="when a silent person's seat may be handed to a bot (%(default)s)",
    )
    given = parser.parse_args()
    if not (0 <= given.pace < math.inf and given.away_after >= 1):
        parser.error("--pace must be at least 0, and --away-after at least 1")

    settings = attrs.evolve(
        usual, folder=given.folder, pace=given.pace, away_after=given.away_after
    )
    logging.basicConfig(format="%(levelname)s: %(message)s")
    family = socket.AF_INET6 if ":" in given.host else socket.AF_INET
    try:
        if given.edition is not None:
            settings = attrs.evolve(settings, edition=nk.load_edition(given.edition))
        listener = socket.create_server((given.host, given.port), family=family)
        server = Server(settings)
    except (nk.EditionError, OSError, OverflowError) as error:
        sys.exit(f"Cannot start: {error}")

    host, port, *_ = listener.getsockname()
    host = f"[{host}]" if family == socket.AF_INET6 else host
    print(f"Open http://{host}:{port}/ to play. Ctrl-C stops, and loses no game.", flush=True)
    with suppress(KeyboardInterrupt):
        server.run([listener])


if __name__ == "__main__":
    main()
