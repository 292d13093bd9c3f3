"""Games between built-in bots, with seats rotated, for the benchmarks of strength and finishing."""

import argparse
import json
import time
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import nookopoly as nk
from nookopoly.bots import built_in_bots, play_game
from tests.bots.helpers import picky_bot

EDITIONS = Path(__file__).parent / "editions"


class Result(NamedTuple):
    share: float
    """The first bot's, of the win."""
    seconds: float
    """The first bot's, of CPU."""
    turns: int


def parser_for(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seed", type=int, default=7_000_000, help="that of the first game")
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    parser.add_argument("--folder", type=Path, help="keep the results here, and go on from them")
    return parser


@cache
def edition_named(name):
    """A built-in one or one of ``editions/``, with trading off."""
    path = EDITIONS / f"{name}.toml"
    data = nk.to_dict(nk.load_edition(path if path.exists() else name))
    data["rules"]["offers_per_turn"] = 0
    return nk.edition_from_dict(data)


def play(names, edition, seed):
    first, *others = [(built_in_bots() | {"picky": picky_bot})[name] for name in names]
    seconds, seat = 0.0, seed % len(names)

    def timed(view, rng):
        nonlocal seconds
        start = time.process_time()
        action = first(view, rng)
        seconds += time.process_time() - start
        return action

    bots = [timed, *others]
    state = play_game(bots[-seat:] + bots[:-seat], seed=seed, edition=edition_named(edition)).state
    winners = nk.winners(state)
    return Result((seat in winners) / len(winners), seconds, state.turn)


def match(names, edition, games, options):
    """The results of so many games."""
    kept = options.folder and options.folder / "-".join([edition, *names, str(options.seed)])
    lines = kept.read_text().splitlines() if kept and kept.exists() else []
    results = [Result(*json.loads(line)) for line in lines[:games]]
    if seeds := range(options.seed + len(results), options.seed + games):
        # Each worker plays one game first, since loading compiled code is no part of a game.
        with Pool(options.jobs, play, ([names[0], "greedy"], edition, 0)) as pool:
            for result in pool.imap(partial(play, names, edition), seeds):
                results.append(result)
                if kept:
                    kept.parent.mkdir(parents=True, exist_ok=True)
                    with kept.open("a") as file:
                        print(json.dumps(result), file=file)
    return results
