"""V1 to V3, as far as they relate one value to another. The form has the rest, and V4.

The data is as the reader leaves it: ``None``, or a missing key, is a problem already reported.
"""

from collections.abc import Iterator

from nookopoly.core import WILD
from nookopoly.core.model.limits import MAX_TOKENS
from nookopoly.editions import form
from nookopoly.editions.checks.effect_validity import (
    NO_JAIL,
    Entries,
    Found,
    check_effects,
    too_far,
)
from nookopoly.editions.problems import Problems, place_of, show
from nookopoly.editions.shapes import Data
from nookopoly.editions.spelling import fold


def check(data: Data, places: dict[str, list[str]], problems: Problems) -> None:
    """``places`` has the place of each entry of a list, and that of a table."""
    lists = {
        key: [
            (place, entry or {}) for place, entry in zip(places[key], data[key] or (), strict=False)
        ]
        for key in form.LISTS
    }
    spaces = lists["spaces"]
    for found in (
        _resources(places["resources"], data["resources"] or []),
        *map(_unique_ids, lists.values()),
        _board(spaces),
        _islands(spaces),
        check_effects(lists),
        _number_die(data["dice"], places["dice"][0], len(spaces)) if data["dice"] else (),
        _players(data["rules"] or {}),
    ):
        for place, problem in found:
            problems.add(place, problem)


def _repeats(keyed: Iterator[tuple[str, object]], what: str) -> Found:
    seen: dict[object, str] = {}
    for place, key in keyed:
        if key in seen:
            yield place, f"has the same {what} as {seen[key]}"
        seen.setdefault(key, place)


def _resources(places: list[str], names: list[str | None]) -> Found:
    pairs = zip(places, names, strict=False)
    named = [(f"{place} ({show(name)})", fold(name)) for place, name in pairs if name]
    yield from _repeats(iter(named), "name")
    for place, name in named:
        if name == WILD:
            yield place, f"{show(WILD)} is the die's wild face, so it cannot be a resource"


def _unique_ids(entries: Entries) -> Found:
    return _repeats(((place, fold(e["id"])) for place, e in entries if e.get("id")), "id")


def _board(spaces: Entries) -> Found:
    kinds = [space.get("kind") for _, space in spaces]
    for place, space in spaces[:1]:
        if kinds[0] not in ("go", None):
            yield place, f'the first space must be of the kind "go", not {show(space["kind"])}'
    for kind, name in (("go", "GO"), ("jail", "jail")):
        found = [place for place, space in spaces if space.get("kind") == kind]
        for place in found[1:]:
            yield place, f"there may be only one {name}, and {found[0]} is one already"
    lacks_jail = "jail" not in kinds and None not in kinds
    for index, (place, _) in enumerate(spaces):
        if lacks_jail and kinds[index] == "go_to_jail":
            yield place, NO_JAIL
        if kinds[index] == kinds[index - 1] == "dodo":
            yield (
                place,
                f"two Dodo Airlines may not be neighbors, and {spaces[index - 1][0]} is one",
            )


def _islands(spaces: Entries) -> Found:
    pairs = (
        (place, (space["resource"], fold(space["color"])))
        for place, space in spaces
        if space.get("resource") and space.get("color")
    )
    yield from _repeats(pairs, "resource and color")
    tokens = sum(len(space.get("tokens") or ()) for _, space in spaces)
    if tokens > MAX_TOKENS:
        yield "spaces", f"the islands hold {tokens:,} tokens; the limit is {MAX_TOKENS:,}"


def _number_die(dice: Data, place: str, length: int) -> Found:
    faces, place = dice.get("number") or [], f"{place}.number"
    if len(set(faces)) == 1 and None not in faces:
        yield place, "needs at least two different faces"
    for index, face in enumerate(faces):
        if face is not None and 0 < length <= face:
            yield place_of(place, index), f"{face:,} {too_far(length)}"


def _players(rules: Data) -> Found:
    low, high = rules.get("min_players"), rules.get("max_players")
    if low and high and low > high:
        yield "rules", f"min_players ({low}) is more than max_players ({high})"
