"""V1 to V3, as far as they relate one value to another. The form has the rest, and V4.

The data is as the reader leaves it: ``None``, or a missing key, is a problem already reported.
"""

from collections.abc import Iterator
from typing import Any

from nookopoly.editions.problems import Problems, place_of, show
from nookopoly.editions.reader import Data
from nookopoly.editions.spelling import fold
from nookopoly.model.dice import WILD
from nookopoly.model.limits import MAX_TOKENS

Entries = list[tuple[str, Data]]
"""A list's entries, each with its place."""
Found = Iterator[tuple[str, str]]
"""Places and their problems."""


def check(data: Data, places: dict[str, str], problems: Problems) -> None:
    lists = {
        key: _entries(places[key], data[key])
        for key in ("spaces", "skills", "chance_cards", "miles_cards", "decorations")
    }
    spaces, cards = lists["spaces"], lists["chance_cards"]
    for found in (
        _resources(data["resources"] or []),
        *map(_unique_ids, lists.values()),
        _board(spaces),
        _destinations(spaces, cards),
        _islands(spaces),
        _moves(cards, len(spaces)),
        _number_die(data["dice"] or {}, f"{places['dice']}.number", len(spaces)),
        _players(data["rules"] or {}),
    ):
        for place, problem in found:
            problems.add(place, problem)


def _entries(place: str, items: list[Any] | None) -> Entries:
    entries = [item or {} for item in items or []]
    return [(place_of(place, index, e.get("id")), e) for index, e in enumerate(entries)]


def _repeats(keyed: Iterator[tuple[str, object]], what: str) -> Found:
    seen: dict[object, str] = {}
    for place, key in keyed:
        if key in seen:
            yield place, f"has the same {what} as {seen[key]}"
        seen.setdefault(key, place)


def _resources(names: list[str | None]) -> Found:
    named = [(place_of("resources", i, name), fold(name)) for i, name in enumerate(names) if name]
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
    for index, (place, _) in enumerate(spaces):
        if kinds[index] == kinds[index - 1] == "dodo":
            yield (
                place,
                f"two Dodo Airlines may not be neighbors, and {spaces[index - 1][0]} is one",
            )


def _destinations(spaces: Entries, cards: Entries) -> Found:
    kinds = {space.get("kind") for _, space in spaces}
    if not kinds or None in kinds:
        return
    if "jail" not in kinds:
        for entries, key in ((spaces, "kind"), (cards, "effect")):
            for place, entry in entries:
                if entry.get(key) == "go_to_jail":
                    yield place, 'sends a player to jail, but no space is of the kind "jail"'
    for place, card in cards:
        if card.get("kind") not in (None, "go") and card["kind"] not in kinds:
            yield f"{place}.kind", f"no space is of the kind {show(card['kind'])}"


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


def _too_far(length: int) -> str:
    return f"is a lap or more; on a board of {length:,} spaces the most is {length - 1:,}"


def _moves(cards: Entries, length: int) -> Found:
    for place, card in cards:
        steps = card.get("steps")
        if steps == 0:
            yield f"{place}.steps", "must not be 0"
        elif steps is not None and 0 < length <= abs(steps):
            yield f"{place}.steps", f"{steps:,} {_too_far(length)}"


def _number_die(dice: Data, place: str, length: int) -> Found:
    faces = dice.get("number") or []
    if len(set(faces)) == 1 and None not in faces:
        yield place, "needs at least two different faces"
    for index, face in enumerate(faces):
        if face is not None and 0 < length <= face:
            yield place_of(place, index), f"{face:,} {_too_far(length)}"


def _players(rules: Data) -> Found:
    low, high = rules.get("min_players"), rules.get("max_players")
    if low and high and low > high:
        yield "rules", f"min_players ({low}) is more than max_players ({high})"
