"""The strength of ``expert_bot``: ``python -m tests.benchmarks.expert``.

One seat plays a table of greedy bots, with seats rotated, shared wins split and trading off.
Training saw neither the default seeds, nor ``balanced``, nor the editions in ``editions/``.
"""

import sys
from statistics import mean

from nookopoly.uncertainty import lead
from tests.benchmarks.matches import EDITIONS, match, parser_for

ELSEWHERE = ["balanced", *sorted(path.stem for path in EDITIONS.glob("*.toml"))]
LEAST_WINS = 0.44
LEAST_LEAD = 0.03
MOST_SECONDS = 2.0


def measure(table, edition, games, options):
    """Print how the first bot does, and give its shares of the wins and its mean seconds."""
    shares, seconds, turns = zip(*match(table, edition, games, options), strict=True)
    wins = lead(shares, [0] * games)
    print(
        f"{', '.join(table)} in {edition}, {games:,} games: wins {wins.value:.1%} "
        f"± {196 * wins.error:.1f}; {mean(turns):.0f} turns; "
        f"CPU seconds a game: mean {mean(seconds):.2f}, most {max(seconds):.2f}",
        flush=True,
    )
    return shares, mean(seconds)


def standard(options):
    for players in (2, 3, 4):
        shares, seconds = measure(
            ["expert", *["greedy"] * (players - 1)], "standard", 2400, options
        )
    print(f"Required of four: {LEAST_WINS:.0%}, at {MOST_SECONDS:g} seconds a game or less")
    return mean(shares) >= LEAST_WINS and seconds <= MOST_SECONDS


def elsewhere(options):
    """Its lead over ``search_bot`` in the same games."""
    for players, games in (2, 100), (3, 100), (4, 400):
        pooled = {"expert": [], "search": []}
        for edition in ELSEWHERE:
            for bot, shares in pooled.items():
                shares += measure([bot, *["greedy"] * (players - 1)], edition, games, options)[0]
        gap = lead(*pooled.values())
        print(f"The lead with {players} players: {100 * gap.value:+.1f} ± {196 * gap.error:.1f}")
    print(f"Required of four: {100 * LEAST_LEAD:+.0f}")
    return gap.value >= LEAST_LEAD


def rivals(options):
    """Against search bots. There is no target."""
    measure(["expert", *["search"] * 3], "standard", 200, options)
    return True


def main():
    parts = {part.__name__: part for part in (standard, elsewhere, rivals)}
    parser = parser_for(__doc__)
    parser.add_argument("--only", choices=parts, nargs="+", help="measure some of the parts")
    options = parser.parse_args()
    met = [parts[name](options) for name in options.only or parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
