"""The limits on effects, which keep every step quick and every number within what a save holds.

Each measure is of the worst that could happen, with every seat taken.
"""

from collections.abc import Callable, Iterable
from typing import Final, TypeAlias

from nookopoly.editions.effect_validity import NESTED, Entries, Found
from nookopoly.editions.reader import Data
from nookopoly.model.limits import MAX_DRAWS, MAX_EFFECTS, MAX_GAIN, MAX_PLAYERS, MAX_STEP_WORK
from nookopoly.model.parts import MOVES

Measure: TypeAlias = Callable[[Data], int]
Shares: TypeAlias = list[tuple[int, str]]
"""What entries add to a sum, each with its place."""

_CONSERVING: Final = ("pay", "pay_each", "collect_from_each", "gather", "discard")
_IN_EACH: Final = f'(one inside "each" counts {MAX_PLAYERS} times)'


def check_sizes(lists: dict[str, Entries]) -> Found:
    together = 0
    for key in ("spaces", "skills", "chance_cards", "triggers"):
        for place, entry in lists[key]:
            size = _size(entry)
            if size > MAX_EFFECTS:
                yield place, f"has {size:,} effects {_IN_EACH}; the limit is {MAX_EFFECTS}"
            elif key == "triggers":
                together += size
    if together > MAX_EFFECTS:
        yield "triggers", f"have {together:,} effects in all {_IN_EACH}; the limit is {MAX_EFFECTS}"


def check_step(lists: dict[str, Entries]) -> Found:
    """An effect may search the board, the shop or a hand, so a larger edition is allowed fewer."""
    size = 3 * len(lists["spaces"]) + len(lists["decorations"]) + _tokens(lists) // 10
    limit = MAX_STEP_WORK // (100 + size)
    # A flight is a choice, and so ends the step. Only a visit runs a second player's skill.
    shares = _shares(lists, lambda _: 1, turns=1, landings=1, purchases=1, skills=2)
    if (effects := sum(share for share, _ in shares)) > limit:
        yield (
            max(shares)[1],
            f"with {MAX_DRAWS} cards in a row and the triggers of each move, one step could run "
            f"{effects:,} effects {_IN_EACH}; the limit for an edition of this size is {limit:,}",
        )


def check_gains(data: Data, lists: dict[str, Entries]) -> Found:
    """Any amount may make a number grow, unless its effect is known to move only what is there."""
    turns, decorations = data["rules"]["max_turns"], len(lists["decorations"])
    most = {
        None: 1,
        "decorations": min(data["rules"]["decoration_limit"], decorations),
        "completed_cards": len(lists["miles_cards"]),
        "islands": sum(space["kind"] == "island" for space in data["spaces"]),
        "tokens": _tokens(lists),
        "roll": max(data["dice"]["number"]),
    }

    def gain(effect: Data) -> int:
        amount = 0 if effect.get("effect") in _CONSERVING else effect.get("amount", 0)
        return int(abs(amount) * most[effect.get("per")])

    # Each move may end on Dodo Airlines, and go on by air to a second landing.
    shares = _shares(
        lists, gain, turns=turns + 1, landings=2, purchases=decorations, skills=MAX_PLAYERS
    )
    if sum(share for share, _ in shares) > MAX_GAIN:
        yield (
            max(shares)[1],
            f"could bring more than the limit of {MAX_GAIN:,} Bells or miles in {turns:,} turns; "
            "lower its amounts, or max_turns",
        )


def _shares(
    lists: dict[str, Entries],
    measure: Measure,
    *,
    turns: int,
    landings: int,
    purchases: int,
    skills: int,
) -> Shares:
    """The shares of the worst card, the worst skills and all triggers. ``landings`` is per move."""
    cards = lists["chance_cards"] + lists["spaces"]
    moves = 1 + MAX_DRAWS * max(_in_a_run(card, _is_move) for _, card in cards)
    runs = {"rolled": turns, "market": turns, "buy": purchases}

    def of_triggers(entries: Entries) -> Shares:
        return sorted(
            (_in_a_run(entry, measure) * runs.get(entry["when"], turns * moves * landings), place)
            for place, entry in entries
            if "when" in entry
        )

    by_card = max((_in_a_run(card, measure) * turns * MAX_DRAWS, place) for place, card in cards)
    return [by_card, *of_triggers(lists["skills"])[-skills:], *of_triggers(lists["triggers"])]


def _tokens(lists: dict[str, Entries]) -> int:
    return sum(len(space.get("tokens", ())) for _, space in lists["spaces"])


def _parts(effect: Data, key: str) -> list[Data]:
    return [part for part in effect.get(key) or () if part]


def _seats(effect: Data) -> int:
    return MAX_PLAYERS if effect.get("effect") == "each" else 1


def _is_move(effect: Data) -> int:
    return effect.get("effect") in MOVES


def _size(effect: Data) -> int:
    parts = (part for key in NESTED if key in effect for part in _parts(effect, key))
    return ("effect" in effect) + _seats(effect) * sum(map(_size, parts))


def _in_a_run(effect: Data, measure: Measure) -> int:
    """The sum of a measure over the effects that one run comes to, by the way that gives most."""
    if effect.keys().isdisjoint(NESTED):
        return measure(effect)

    def over(parts: Iterable[Data]) -> int:
        return sum(_in_a_run(part, measure) for part in parts)

    ways = [_parts(effect, key) for key in ("do", "then", "otherwise")]
    ways += [[option] for option in _parts(effect, "options")]
    return measure(effect) + _seats(effect) * max(map(over, ways))
