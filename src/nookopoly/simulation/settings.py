"""The editions of a sweep: every combination of some values, each named by its path."""

from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import islice, product
from math import prod
from typing import Any, Final

from attrs import asdict

from nookopoly.arguments import plain, shown
from nookopoly.core import Edition
from nookopoly.editions.loading import edition_from_dict, edition_to_dict
from nookopoly.errors import EditionError, SetupError

MOST_SETTINGS: Final = 1000


def settings_of(values: object) -> list[dict[str, Any]]:
    """Each combination. The last path varies fastest."""
    if not isinstance(values, Mapping) or not values or not all(isinstance(p, str) for p in values):
        raise SetupError(
            'values must be a dict such as {"rules.starting_bells": [0, 10]}, '
            f"not {shown(values)}."
        )
    lists = []
    for path, given in values.items():
        is_list = isinstance(given, Iterable) and not isinstance(given, str | Mapping | Set)
        lists.append([*map(_plain, islice(given, MOST_SETTINGS + 1))] if is_list else [])
        if not lists[-1]:
            raise SetupError(f"{path} needs a list of the values to try, not {shown(given)}.")
    if prod(map(len, lists)) > MOST_SETTINGS:
        raise SetupError(f"A sweep takes at most {MOST_SETTINGS:,} combinations of values.")
    return [dict(zip(values, row, strict=True)) for row in product(*lists)]


def _plain(value: Any) -> Any:
    """As JSON has it, also from NumPy."""
    value = value.tolist() if hasattr(value, "tolist") else plain(value)
    return [*map(_plain, value)] if isinstance(value, tuple | list | range) else value


def varied(edition: Edition, setting: dict[str, Any]) -> Edition:
    """The edition with these values. Every path is read in the edition as it was."""
    data, full = edition_to_dict(edition), asdict(edition, filter=lambda field, _: field.init)
    slots = [(slot, v) for path, v in setting.items() for slot in _slots(data, full, path, path)]
    for (owner, key), value in slots:
        owner[key] = value
    try:
        return edition_from_dict(data)
    except EditionError as error:
        changes = ", ".join([f"{path} = {shown(value)}" for path, value in setting.items()])
        raise EditionError(f"With {changes}: {error}", error.problems) from None


def _slots(data: Any, full: Any, rest: str, path: str) -> Iterator[tuple[Any, Any]]:
    """The tables or lists that a path ends in, each with the key. An id may hold dots.

    :param full: The same part of the edition with its defaults, which the file's form leaves out.
    """
    if isinstance(data, dict) and "." not in rest:
        yield data, rest  # The edition's reader refuses a wrong key.
        return
    ways = [*_ways(data, full)]
    names = [name for name, _ in ways if rest == name or rest.startswith(f"{name}.")]
    if not names:
        known = [
            *dict.fromkeys([name for name, _ in ways if not name.isdigit() and "=" not in name])
        ]
        raise SetupError(
            f"The edition has no {shown(path)}: nothing is called {shown(rest.partition('.')[0])}."
            + f" There are: {', '.join(known[:40])}." * bool(known)
        )
    name = max(names, key=len)
    for key in dict.fromkeys([key for other, key in ways if other == name]):
        if rest == name:
            yield data, key
        elif isinstance(data, list):
            yield from _slots(data[key], full[key], rest[len(name) + 1 :], path)
        else:
            inner = data.setdefault(key, {}), dict(full).get(key)
            yield from _slots(*inner, rest[len(name) + 1 :], path)


def _ways(data: Any, full: Any) -> Iterator[tuple[str, Any]]:
    """All that a step of a path may say here, each with the key that it leads to."""
    if isinstance(data, dict):
        yield from ((key, key) for key in dict(full) | data if key in data or full[key] == ())
    elif isinstance(data, list):
        entries = [(i, full[i] | e) for i, e in enumerate(data) if isinstance(e, dict)]
        ids = {entry["id"]: index for index, entry in entries if "id" in entry}
        yield from {**{str(index): index for index in range(len(data))}, **ids}.items()
        yield from ((f"{key}={_plain(v)}", i) for i, entry in entries for key, v in entry.items())
