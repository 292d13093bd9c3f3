"""Whether the strong bots end their games: ``python -m tests.benchmarks.finishing``.

"picky" is ``greedy_bot``, but that it never buys a decoration of the poorest grade.
"""

import sys
from statistics import mean

from tests.benchmarks.matches import match, parser_for

TABLES = [
    *[["search"] * players for players in (2, 3, 4)],
    ["search"] * 3 + ["picky"],
    *[["expert"] * players for players in (2, 3, 4)],
    ["expert"] * 3 + ["picky"],
    *[["expert", "search", "expert", "search"][:players] for players in (2, 3, 4)],
]
TURN = 600
"""No game may reach it."""
LONGER = 1.5
"""The most that a table's mean may be, against that of greedy bots on the same seeds."""


def main():
    parser = parser_for(__doc__)
    parser.add_argument("--games", type=int, default=50, help="at each table")
    parser.set_defaults(seed=5_000_000)
    options, met = parser.parse_args(), True
    for table in TABLES:
        for edition in ("standard", "balanced"):
            turns, usual = (
                [result.turns for result in match(names, edition, options.games, options)]
                for names in (table, ["greedy"] * len(table))
            )
            ratio = mean(turns) / mean(usual)
            print(
                f"{', '.join(table)} in {edition}: {mean(turns):.0f} turns, "
                f"{ratio:.2f} times those of greedy bots; at most {max(turns)}",
                flush=True,
            )
            met &= max(turns) < TURN and ratio <= LONGER
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
