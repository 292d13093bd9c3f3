"""The balanced edition against its targets: ``python -m tests.benchmarks.balanced``.

The real bots play, on a seed that was not used to find the edition. That takes about half an hour
of CPU time. With ``--fast`` only the greedy part is played, in compiled code.
"""

import argparse
import sys

import nookopoly as nk
from nookopoly.bots import greedy_bot, search_bot
from nookopoly.simulation import simulate
from tests.bots.helpers import picky_bot


def check(label, row, column, least, most, form):
    figures = (format(row[name], form) for name in (column, "low", "high"))
    is_met = least <= row[column] <= most
    verdict = f"{'met' if is_met else 'MISSED'}: {least:{form}} to {most:{form}}"
    print("{:34}{:>7} ({} to {})".format(label, *figures), verdict, sep="  ", flush=True)
    return is_met


def play(*arguments, **options):
    result = simulate(*arguments, **options)
    if result.interrupted:
        sys.exit(f"{result}")
    return result


def summary(result, measure):
    return next(row for row in result.rows("summary") if row["measure"] == measure)


def greedy(edition, games, fast, **options):
    bots = ["greedy" if fast else greedy_bot] * 4
    result = play(bots, games, edition=edition, skills_by_lot=True, **options)
    yield check("Turns", summary(result, "turns"), "mean", 0, 130, ".1f")
    yield check("Unspent Bells", summary(result, "unspent_bells"), "mean", 0, 30, ".1f")
    for row in result.rows("turn_order"):
        yield check(f"Place {row['order']} in the turn order", row, "win_rate", 0.22, 0.28, ".1%")
    for row in result.rows("skills"):
        yield check(f"{row['skill']}, by lot", row, "win_rate", 0.22, 0.28, ".1%")


def picky(edition, games, fast, **options):
    result = play([picky_bot] * 4, games, edition=edition, **options)
    yield check("Picky bots at the limit", summary(result, "truncated"), "mean", 0, 0.01, ".2%")


def search(edition, games, fast, **options):
    rows = []
    for one in dict.fromkeys([edition, nk.standard_edition()]):
        bots = [search_bot, *[greedy_bot] * 3]
        row = play(bots, games * 6 // 100, edition=one, **options).rows("bots")[0]
        rows.append(row)
    own, standard = rows[0], rows[-1]
    print(f"search_bot in the standard edition {standard['win_rate']:.1%}")
    yield check("search_bot", own, "win_rate", standard["win_rate"], 1, ".1%")


PARTS = {"search": search, "greedy": greedy, "picky": picky}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="search_bot plays 6%% of them")
    parser.add_argument("--seed", type=int, default=20_261)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--edition", type=nk.load_edition, default="balanced")
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--fast", action="store_true")
    options = vars(parser.parse_args())
    only = options.pop("only") or (options["fast"] and "greedy")
    parts = [PARTS[only]] if only else PARTS.values()
    results = [met for part in parts for met in part(**options)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
