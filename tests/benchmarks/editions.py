"""Time and memory by the size of an edition: ``python -m tests.benchmarks.editions``.

An edition of size n holds n copies of the standard edition's islands, skills and cards. Times are
the least CPU time of several runs, and memory is the peak that ``tracemalloc`` sees.
"""

import json
import random
import tempfile
import time
import tracemalloc
from contextlib import suppress
from functools import partial
from pathlib import Path

from attrs import evolve

import nookopoly as nk
from nookopoly.editions.reading.files import MAX_FILE_BYTES
from tests.editions.helpers import to_toml
from tests.editions.worst import busiest

SIZES = {"1x": (1, 1), "10x": (10, 1), "57x": (57, 1), "limits": (57, 5)}
"""Copies of every entry, and of each island's tokens. The last has 45,600 tokens."""
STEPS = 5_000


def scaled(copies, tokens):
    data = nk.to_dict(nk.standard_edition())
    for key in ("spaces", "skills", "chance_cards", "miles_cards", "decorations"):
        originals = list(data[key])
        for copy in range(1, copies):
            for entry in originals:
                twin = entry | {k: f"{entry[k]}-{copy}" for k in ("id", "color") if k in entry}
                if key == "spaces" and twin["kind"] in ("go", "jail"):
                    twin["kind"] = "free_parking"
                data[key].append(twin)
    for space in data["spaces"]:
        if "tokens" in space:
            space["tokens"] = space["tokens"] * tokens
    return data


def cpu_ms(run, repeats=5):
    times = []
    for _ in range(repeats):
        start = time.process_time()
        run()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def peak_kb(run):
    tracemalloc.start()
    run()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def steps(start):
    rng, state = random.Random(0), start
    for _ in range(STEPS):
        state = start if state.is_over else nk.apply(state, rng.choice(nk.legal_actions(state)))


def measure(data, folder):
    toml, as_json = folder / "edition.toml", folder / "edition.json"
    toml.write_text(to_toml(data), "utf-8")
    as_json.write_text(json.dumps(data), "utf-8")
    edition = nk.load_edition(toml)
    unused = [nk.load_edition(as_json) for _ in range(4)]
    return {
        "TOML file (kB)": toml.stat().st_size / 1000,
        "load TOML (ms)": cpu_ms(lambda: nk.load_edition(toml)),
        "load JSON (ms)": cpu_ms(lambda: nk.load_edition(as_json)),
        "load TOML, peak (kB)": peak_kb(lambda: nk.load_edition(toml)),
        "first new_game (ms)": cpu_ms(lambda: nk.new_game(seed=0, edition=unused.pop()), 3),
        "first new_game, peak (kB)": peak_kb(lambda: nk.new_game(seed=0, edition=unused.pop())),
        "later new_game (ms)": cpu_ms(lambda: nk.new_game(seed=0, edition=edition)),
        "random step (us)": cpu_ms(partial(steps, nk.new_game(seed=0, edition=edition)))
        / STEPS
        * 1e3,
    }


def bad_files():
    """The worst files that are known, by what is wrong with them."""
    misspelt = scaled(57, 1)
    for card in misspelt["chance_cards"]:
        card |= {"to": "red-frut"} if "to" in card else {"amuont": 1}
    rng = random.Random(0)
    alike = ["".join(rng.choices("abcdefghijkl", k=190)) for _ in range(3000)]
    cards = [{"id": "card", "tokens": {name: 1}} for name in alike[2000:]]
    return {
        "too large": "#" * (MAX_FILE_BYTES + 1),
        "deep lists": "a = " + "[" * 400_000,
        "long dotted key": "a." * 400_000 + "a = 1",
        "long number": "a = " + "9" * (MAX_FILE_BYTES - 4),
        "too many values": "a = [" + "0," * (MAX_FILE_BYTES // 2 - 3) + "]",
        "nothing but quotes": "'\"" * (MAX_FILE_BYTES // 2),
        "nothing but comments": "#\n" * (MAX_FILE_BYTES // 2),
        "unknown keys": "".join(f"k{n} = 1\n" for n in range(200_000)),
        "unknown headings": "".join(f"[k{n}]\n" for n in range(200_000)),
        "800 typing mistakes": to_toml(misspelt),
        "long names, all alike": to_toml(
            misspelt | {"resources": alike[:2000], "miles_cards": cards}
        ),
    }


HEAVY = {
    "nothing": {"effect": "nothing"},
    "collect_from_each": {"effect": "collect_from_each", "amount": 0},
    "pay, in vain": {"effect": "pay", "amount": 1_000_000},
    "collect per island": {"effect": "collect", "amount": 1, "per": "islands", "resource": "wood"},
    "pay the poorest": {
        "effect": "pay_each",
        "amount": 0,
        "who": "fewest",
        "count": "tokens",
        "resource": "wood",
        "color": "c0",
    },
    "pay the explorer": {
        "effect": "pay_each",
        "amount": 0,
        "who": "most",
        "count": "islands",
        "resource": "wood",
    },
    "take": {"effect": "take"},
    "gather": {"effect": "gather", "island": "i0", "amount": 1},
    "restock": {"effect": "restock"},
}
SHAPES = {
    "smallest": {},
    "islands": {"islands": 1_997, "tokens": 0},
    "tokens": {"tokens": 50_000},
    "shop": {"decorations": 2_000},
}


def slowest_step(effect, sizes):
    """The first roll of eight players, one of whom may hold most tokens."""
    state = nk.new_game(8, seed=0, edition=busiest(effect, **sizes))
    if effect["effect"] in ("pay", "gather"):
        held = len(state.piles[3]) * 9 // 10
        players = [*state.players]
        players[state.current] = evolve(players[state.current], tokens=state.piles[3][:held])
        piles = (*state.piles[:3], state.piles[3][held:], *state.piles[4:])
        state = evolve(state, players=tuple(players), piles=piles)
    return cpu_ms(lambda: nk.step(state, nk.Roll(state.current)), 2)


def refuse(path):
    with suppress(nk.EditionError):
        nk.load_edition(path)
        raise AssertionError("The file loaded.")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        columns = [measure(scaled(*size), folder) for size in SIZES.values()]
        print(f"{'':28}" + "".join(f"{title:>10}" for title in SIZES))
        for row in columns[0]:
            print(f"{row:28}" + "".join(f"{column[row]:10.2f}" for column in columns))
        print("\nRefusing a file (ms)")
        for title, text in bad_files().items():
            (folder / "bad.toml").write_text(text, "utf-8")
            print(f"{title:28}{cpu_ms(partial(refuse, folder / 'bad.toml'), 1):10.0f}")
    print(f"\n{'The slowest step (ms)':28}" + "".join(f"{title:>10}" for title in SHAPES))
    for title, effect in HEAVY.items():
        times = [slowest_step(effect, sizes) for sizes in SHAPES.values()]
        print(f"{title:28}" + "".join(f"{ms:10.0f}" for ms in times))


if __name__ == "__main__":
    main()
