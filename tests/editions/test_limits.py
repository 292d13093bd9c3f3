"""Up to a limit an edition loads. Past it, the error names the limit."""

import pytest

import nookopoly as nk
from tests.editions.helpers import changed, play, problems_of, small, to_toml


def decorations(count):
    return [{"id": str(number), "cost": 1, "miles": 1} for number in range(count)]


@pytest.mark.parametrize(
    ("path", "make", "limit"),
    [
        ("name", lambda size: "x" * size, 200),
        ("rules.starting_bells", int, 1_000_000),
        ("decorations", decorations, 2_000),
        ("spaces.1.tokens", lambda size: [1] * (size - 3), 50_000),
    ],
)
def test_at_and_past_a_limit(path, make, limit):
    assert play(nk.edition_from_dict(changed(path, make(limit))), 2).is_over
    [problem] = problems_of(nk.edition_from_dict, changed(path, make(limit + 1)))
    assert f"{limit:,}" in problem


HOUSE_RULE = 'extends = "standard"\n'
TOO_MUCH = {
    "bytes": (HOUSE_RULE + "#" * 4_000_000, "limit of 4,000,000 bytes"),
    "TOML lists": ("a = " + "[" * 50_000, "limit of 32"),
    "TOML tables": ("a = " + "{a=" * 50_000, "limit of 32"),
    "dotted key": ("a." * 200_000 + "a = 1", "limit of 32"),
    "quoted dotted key": ("[" + '"=".' * 200_000 + "a]", "limit of 32"),
    "JSON": ('{"a":' * 50_000, "limit of 32"),
    "TOML digits": ("version = " + "9" * 1_000_000, "limit of 100 digits"),
    "JSON digits": ('{"version": ' + "9" * 5_000 + "}", "limit of 100 digits"),
    "hexadecimal": (HOUSE_RULE + "rules.markers = 0x" + "f" * 100_000, "not a huge number"),
    "values": ("a = [" + "0," * 1_900_000 + "]", "limit of 100,000 values"),
    "open quotes": ('"\\' * 500_000, "TOML"),
    "words": ("a " * 500_000, "TOML"),
    "long key": (HOUSE_RULE + "k" * 500_000 + " = 1", "unknown key"),
    "accents": (HOUSE_RULE + 'name = "a' + "\u0301\u0316" * 200_000 + '"', "limit is 200"),
}


@pytest.mark.parametrize(("text", "words"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_a_huge_file_gets_a_short_refusal(tmp_path, text, words):
    path = tmp_path / "huge.toml"
    path.write_text(text, "utf-8")
    [problem] = problems_of(nk.load_edition, path)
    assert words in problem
    assert len(problem) < 400


def test_a_file_of_the_largest_size_loads(tmp_path):
    path = tmp_path / "large.toml"
    path.write_bytes(HOUSE_RULE.encode().ljust(4_000_000, b"#"))
    assert nk.load_edition(path) == nk.standard_edition()


def test_a_file_of_exactly_the_most_values_loads(tmp_path):
    resources = ["sea-shell", "wood", *(f"r{number}" for number in range(1_998))]
    data = small(resources=resources, skills=[], chance_cards=[], decorations=[])
    others = 2_000 + 8 + 6 + 6 + 49  # resources, spaces, their tokens, faces and cards
    counts = [2_000] * 48 + [100_000 - others - 48 * 2_000]
    data["miles_cards"] = [
        {"id": str(number), "tokens": dict.fromkeys(resources[:count], 1)}
        for number, count in enumerate(counts)
    ]
    (tmp_path / "most").write_text(to_toml(data), "utf-8")
    assert len(nk.load_edition(tmp_path / "most").miles_cards) == 49


def test_data_that_shares_one_long_list_is_not_read_to_its_end():
    data = small()
    data["spaces"] += [data["spaces"][1] | {"tokens": [1] * 50_000}] * 1_000
    [problem] = problems_of(nk.edition_from_dict, data)
    assert "limit of 100,000 values" in problem


def test_data_that_holds_itself():
    data = small()
    data["skills"] = [data["rules"], data["skills"]]
    data["rules"]["rules"] = data
    assert "skills[1]: expected a table" in "".join(problems_of(nk.edition_from_dict, data))


def test_a_huge_integer_is_not_spelt_out():
    [problem] = problems_of(nk.edition_from_dict, changed("rules.markers", -(10**5000)))
    assert problem == "rules.markers: must be at least 0, not a huge number"


def test_the_error_says_when_it_lists_only_the_first_problems():
    data = nk.to_dict(nk.standard_edition()) | {f"key {n}": n for n in range(5_000)}
    problems = problems_of(nk.edition_from_dict, data)
    assert len(problems) == 1_001
    assert "only the first 1,000" in problems[-1]


def test_suggestions_stop_on_huge_input_and_the_problems_go_on():
    names = [f"{number:04}" * 10 for number in range(1_000)]
    data = small(resources=["sea-shell", "wood", *names])
    data["dice"]["cranny"] = [f"{name}x" for name in names[:50]]
    problems = problems_of(nk.edition_from_dict, data)
    assert len(problems) == 50
    assert problems[0].endswith(f'did you mean "{names[0]}"?')
    assert "did you mean" not in problems[-1]
