"""Fuzz the edition loader: ``python -m tests.proof.fuzz_editions [seconds]``.

Any file must give an ``EditionError``, or an edition that round-trips and plays to the end.
Most mutations change the parsed data and write it again, so that they get past the parsers.
An input that fails is saved as ``crash-*`` in the current folder. Give its path in place of the
seconds to run it again.
"""

import copy
import json
import random
import sys
import tempfile
import tomllib
from collections import Counter
from pathlib import Path

import atheris
import attrs

import nookopoly as nk

# Only the core is loaded so far, so the loader's modules alone guide the search.
with atheris.instrument_imports(include=["nookopoly"]):
    nk.standard_edition()

from tests.editions.helpers import play, small, to_toml
from tests.helpers import random_edition, values_of

ENCODINGS = ["utf-8"] * 20 + ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
NUMBERS = [-8, -1, 0, 0, 1, 1, 2, 3, 7, 8, 9, 10**6, 10**6 + 1, 2**64, 10**99]
ODD = [None, True, 1.0, float("nan"), "", " ", "3", "\ud800", "\0", "ß\u0301", "x" * 201, [], {}]
WORDS = [
    *["extends", "standard", "wild", "free_parking", "extra_tokens", "go_income", "collect"],
    *["event", "on", *values_of(nk.Effect, "effect")],
    *[*values_of(nk.Effect, "count"), *values_of(nk.Skill, "when")],
    *values_of(nk.Effect, "who"),
]
SNIPPETS = [
    '"',
    "'",
    '"""',
    "'''",
    "\\",
    "#",
    "[",
    "]",
    "{",
    "}",
    ".",
    ",",
    "=",
    "\n",
    "\r",
    "\xa0",
]
SNIPPETS += ["[" * 33, "a." * 33, "9" * 101, "0x" + "f" * 4000, "1979-05-27", "\\ud800", "\ufeff"]
WITH_EFFECTS = [
    tomllib.loads(Path("examples/editions/classic-cards.toml").read_text("utf-8")),
    *(nk.to_dict(random_edition(random.Random(n), effects=True)) for n in range(6)),
]
outcomes = Counter()


def slots(data):
    """Every container in the data, with each of its keys or indices."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


def respell(word, rng):
    cut = rng.randrange(len(word) + 1)
    spaced = word.replace("_", " ").replace("-", "_")
    return rng.choice([word.upper(), f" {word} ", spaced, word[:cut] + word[cut + 1 :]])


def mutate_data(data, rng):
    donors = [*slots(data), *slots(small()), *slots(rng.choice(WITH_EFFECTS))]
    table, key = rng.choice(list(slots(data)))
    old = table[key]
    alike = [t[k] for t, k in donors if k == key and type(t[k]) is type(old)]
    donor, donor_key = rng.choice(donors)
    match rng.randrange(10):
        case 0:
            del table[key]
        case 1:
            table[key] = copy.deepcopy(rng.choice([*ODD, donor[donor_key]]))
        case 2 if isinstance(table, list):
            table.insert(rng.randrange(len(table)), table.pop(key))
        case 2:
            table[respell(key, rng)] = table.pop(key)
        case 3 if isinstance(table, list):
            fresh = {"id": str(rng.randrange(99))}
            table.append(old | fresh if isinstance(old, dict) else old)
        case 3:
            table[str(donor_key)] = copy.deepcopy(donor[donor_key])
        case _ if isinstance(old, int):
            table[key] = rng.choice(NUMBERS)
        case 4 | 5 | 6 if isinstance(old, str):
            table[key] = rng.choice([respell(old, rng), rng.choice(WORDS)])
        case _:
            table[key] = copy.deepcopy(rng.choice(alike))


def mutate(raw, max_size, seed):
    rng = random.Random(seed)
    if rng.random() < 0.2:
        return atheris.Mutate(raw, max_size)
    try:
        text = raw.decode(json.detect_encoding(raw))
        data = json.loads(text) if text.startswith("{") else tomllib.loads(text)
        mutate_data(data, rng)
        text = rng.choice([json.dumps, to_toml])(data)
    except (ValueError, TypeError, IndexError, RecursionError):
        data = small()
        mutate_data(data, rng)
        text = to_toml(data)
    if rng.random() < 0.15:
        cut = rng.randrange(len(text) + 1)
        text = text[:cut] + rng.choice(SNIPPETS) + text[cut:]
    return text.encode(rng.choice(ENCODINGS), "backslashreplace")[:max_size]


def try_file(path):
    try:
        edition = nk.load_edition(path)
    except nk.EditionError as error:
        message, problems = str(error), error.problems
    else:
        again = nk.edition_from_dict(json.loads(json.dumps(nk.to_dict(edition))))
        assert again == edition
        assert again.fingerprint == edition.fingerprint
        rules = attrs.evolve(edition.rules, max_turns=min(edition.rules.max_turns, 40))
        for players in {rules.min_players, rules.max_players}:
            assert nk.winners(play(attrs.evolve(edition, rules=rules), players))
        return "played"
    assert message.encode()
    assert all(problem.isprintable() and ": " in problem for problem in problems)
    return "unparsed" if problems[0].startswith(("line ", "file")) else "refused"


def main(argument="600"):
    with tempfile.TemporaryDirectory() as folder:
        path, corpus = Path(folder, "edition"), Path(folder, "corpus")
        corpus.mkdir()
        house_rule = {"extends": "standard", "dice": {"number": [1, 2]}, "rules": {"jail fee": 1}}
        for index, data in enumerate([small(), house_rule, *WITH_EFFECTS]):
            (corpus / f"{index}.toml").write_text(to_toml(data), "utf-8")
            (corpus / f"{index}.json").write_text(json.dumps(data), "utf-8")

        def test_one(raw):
            path.write_bytes(raw)
            outcomes[try_file(path)] += 1
            if outcomes.total() % 2000 == 0:
                print(dict(outcomes), flush=True)

        run = [f"-max_total_time={argument}", str(corpus)] if argument.isdigit() else [argument]
        options = ["-max_len=16384", "-timeout=20", "-verbosity=0", "-print_final_stats=1"]
        atheris.Setup([sys.argv[0], *options, *run], test_one, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
