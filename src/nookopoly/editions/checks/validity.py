"""V1 to V3 and V6 to V8, as far as they relate one value to another. The form has the rest.

The data is as the reader leaves it: ``None``, or a missing key, is a problem already reported.
"""

from collections.abc import Iterator
from typing import Final, TypeAlias

from nookopoly.core import WILD
from nookopoly.core.model.limits import MAX_EFFECTS, MAX_PLAYERS, MAX_TOKENS
from nookopoly.core.model.lookups import MOVES
from nookopoly.editions import form
from nookopoly.editions.problems import key_place, lacking, place_of, quoted_list, show
from nookopoly.editions.shapes import Data
from nookopoly.editions.spelling import fold

Entries: TypeAlias = list[tuple[str, Data]]
"""A list's entries, each with its place."""
Found: TypeAlias = Iterator[tuple[str, str]]
"""Places and their problems."""

_NESTED: Final = ("do", "options", "then", "otherwise")
_FITS: Final = ("kind", "resource", "color")
_NARROWED: Final = {
    "per": ("islands", "tokens"),
    "count": ("islands", "tokens"),
    "when": ("land", "discover", "visit", "visited"),
}
"""The keys that a ``resource`` or a ``color`` may stand beside, and the values that it narrows."""
_NARROWS: Final = {
    **dict.fromkeys(("collect", "pay", "miles"), ("per",)),
    **dict.fromkeys(("pay_each", "collect_from_each"), ("per", "count")),
    **dict.fromkeys(("if", "each"), ("count",)),
    "on": ("when",),
}
"""Which of those keys each effect has."""
_RANKS: Final = ("most", "fewest")
IN_EACH: Final = f'(one inside "each" counts {MAX_PLAYERS} times)'
_NO_JAIL: Final = 'sends a player to jail, but no space is of the kind "jail"'


def check(data: Data, places: dict[str, list[str]]) -> Found:
    """``places`` has the place of each entry of a list, and that of a table."""
    lists = {
        key: [
            (place, entry or {}) for place, entry in zip(places[key], data[key] or (), strict=False)
        ]
        for key in form.LISTS
    }
    spaces = lists["spaces"]
    yield from _resources(places["resources"], data["resources"] or [])
    for entries in lists.values():
        yield from _repeats(((place, fold(e["id"])) for place, e in entries if e.get("id")), "id")
    yield from _board(spaces)
    yield from _islands(spaces)
    yield from _check_effects(lists)
    if data["dice"]:
        yield from _number_die(data["dice"], places["dice"][0], len(spaces))
    yield from _players(data["rules"] or {})


def _too_far(length: int) -> str:
    return f"is a lap or more; on a board of {length:,} spaces the most is {length - 1:,}"


def _check_effects(lists: dict[str, Entries]) -> Found:
    board = _Board([space for _, space in lists["spaces"]])
    together = 0
    for key in ("spaces", "skills", "chance_cards", "triggers"):
        outer = ("on",) if key in ("skills", "triggers") else ()
        for start, entry in lists[key]:
            size = 0
            for place, effect, around in _effects(start, entry, outer):
                size += MAX_PLAYERS if "each" in around else 1
                yield from _nesting(place, effect, around)
                yield from _narrowing(place, effect)
                yield from _naming(place, effect)
                yield from board.check(place, effect)
            if size > MAX_EFFECTS:
                yield start, f"has {size:,} effects {IN_EACH}; the limit is {MAX_EFFECTS}"
            elif key == "triggers":
                together += size
    if together > MAX_EFFECTS:
        yield "triggers", f"have {together:,} effects in all {IN_EACH}; the limit is {MAX_EFFECTS}"


def _effects(
    place: str, effect: Data, around: tuple[str, ...]
) -> Iterator[tuple[str, Data, tuple[str, ...]]]:
    """An effect and all within it, each with its place and the names of those around it."""
    if name := effect.get("effect"):
        yield place, effect, around
    for key in _NESTED:
        for index, part in enumerate(effect.get(key) or ()):
            inner = place_of(key_place(place, key), index)
            outer = "choose" if key == "options" else name or ""  # even if that is misspelt
            yield from _effects(inner, part or {}, (*around, outer))


def _nesting(place: str, effect: Data, around: tuple[str, ...]) -> Found:
    name = effect["effect"]
    if name in MOVES and "on" in around:
        yield place, f"{show(name)} is a move, which only a Chance card or an event space may hold"
    elif name in MOVES and (outer := [word for word in around if word in ("each", "keep")]):
        yield place, f"{show(name)} is a move, which may not lie inside {show(outer[-1])}"
    elif name == "each" and "each" in around:
        yield place, 'one "each" may not lie inside another'
    if "cost" in effect and around[-1:] != ("choose",):
        yield key_place(place, "cost"), 'only an option of "choose" may have a cost'


def _narrowing(place: str, effect: Data) -> Found:
    name = effect["effect"]
    if name == "gather" and "island" in effect:
        for key in filter(effect.__contains__, _FITS):
            yield key_place(place, key), 'narrows nothing beside "island"'
    keys = _NARROWS.get(name, ())
    if keys and not any(effect.get(key, "") in (None, *_NARROWED[key]) for key in keys):
        wanted = f"{quoted_list(keys)} is {quoted_list(_NARROWED[keys[0]])}"
        for key in filter(effect.__contains__, ("resource", "color")):
            yield key_place(place, key), f"narrows nothing unless {wanted}"
    if name == "on" and "kind" in effect and effect.get("when") not in (None, "land"):
        yield key_place(place, "kind"), 'narrows nothing unless "when" is "land"'


def _naming(place: str, effect: Data) -> Found:
    name, who = effect["effect"], effect.get("who", "")
    if name in ("collect", "pay"):
        other = "pay_each" if name == "pay" else "collect_from_each"
        for key in filter(effect.__contains__, ("who", "count")):
            yield key_place(place, key), f"goes with {show(other)}: {show(name)} is with the bank"
    elif who in _RANKS and "count" not in effect:
        yield lacking(place, ["count"]), f'{show(who)} needs a "count", such as "bells"'
    elif name != "if" and "count" in effect and who not in (None, *_RANKS):
        yield key_place(place, "count"), f'counts nothing unless "who" is {quoted_list(_RANKS)}'


class _Board:
    """What effects need of the board."""

    def __init__(self, spaces: list[Data]) -> None:
        self.length = len(spaces)
        self.kinds = {space.get("kind") for space in spaces}
        self.is_read = bool(spaces) and None not in self.kinds
        islands = [(s.get("resource"), s.get("color")) for s in spaces if s.get("kind") == "island"]
        self.fitting = {
            (kind, *pair)
            for resource, color in islands
            for kind in ("island", None)
            for pair in ((resource, color), (resource, None), (None, color))
        }
        self.islands_are_read = self.is_read and all(map(all, islands))

    def check(self, place: str, effect: Data) -> Found:
        name, kind = effect["effect"], effect.get("kind")
        if self.is_read and name == "go_to_jail" and "jail" not in self.kinds:
            yield place, _NO_JAIL
        if self.is_read and kind not in (None, "go") and kind not in self.kinds:
            yield key_place(place, "kind"), f"no space is of the kind {show(kind)}"
        elif name == "advance_to_next":
            yield from self._destination(place, effect)
        for key in ("steps", "within"):
            distance = effect.get(key)
            if distance == 0:
                yield key_place(place, key), "must not be 0"
            elif distance is not None and 0 < self.length <= abs(distance):
                yield key_place(place, key), f"{distance:,} {_too_far(self.length)}"

    def _destination(self, place: str, effect: Data) -> Found:
        given = [effect[key] for key in _FITS if key in effect]
        wanted = tuple(map(effect.get, _FITS))
        if not given:
            yield lacking(place, _FITS), f"needs {quoted_list(_FITS)}"
        elif (
            self.islands_are_read and all(given) and any(wanted[1:]) and wanted not in self.fitting
        ):
            yield place, f"no space fits {quoted_list(given, 'and')}"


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
            yield place, _NO_JAIL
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
            yield place_of(place, index), f"{face:,} {_too_far(length)}"


def _players(rules: Data) -> Found:
    low, high = rules.get("min_players"), rules.get("max_players")
    if low and high and low > high:
        yield "rules", f"min_players ({low}) is more than max_players ({high})"
