"""The most that an edition's effects can come to, and the limits on that.

The limits keep every step quick, and every number within what a save holds.
"""

from collections.abc import Callable
from typing import Final, TypeAlias

from nookopoly.core import Edition, Effect
from nookopoly.core.model.limits import MAX_DRAWS, MAX_GAIN, MAX_PLAYERS, MAX_STEP_WORK
from nookopoly.core.model.lookups import MOVES, effect_of
from nookopoly.editions.checks.validity import IN_EACH, Found

Measure: TypeAlias = Callable[[Effect], int]
Share: TypeAlias = tuple[int, str, int]
"""What an entry adds to a sum, with the key of its list and its index there."""

_CONSERVING: Final = ("pay", "pay_each", "collect_from_each", "gather", "discard")


def past_limits(edition: Edition, places: dict[str, list[str]]) -> Found:
    """``places`` has the place of each entry of a list."""
    # An effect may search the board, the shop or a hand, so a larger edition is allowed fewer.
    size = 3 * len(edition.spaces) + len(edition.decorations) + token_count(edition) // 10
    limit = MAX_STEP_WORK // (100 + size)
    # A flight is a choice, and so ends the step. Only a visit runs a second player's skill.
    in_a_step = _bound(edition, _work, MAX_PLAYERS, turns=1, landings=1, purchases=1, skills=2)
    effects, (_, key, index) = in_a_step
    if effects > limit:
        yield (
            places[key][index],
            f"with {MAX_DRAWS} cards in a row and the triggers of each move, one step could run "
            f"{effects:,} effects {IN_EACH}; the limit for an edition of this size is {limit:,}",
        )
    gains, (_, key, index) = most_in_a_game(edition, _gain(edition), MAX_PLAYERS)
    if gains > MAX_GAIN:
        yield (
            places[key][index],
            f"could bring more than the limit of {MAX_GAIN:,} Bells or miles in "
            f"{edition.rules.max_turns:,} turns; lower its amounts, or max_turns",
        )


def token_count(edition: Edition) -> int:
    return sum(len(space.tokens) for space in edition.spaces)


def _work(effect: Effect) -> int:
    """Finding who has the most or the fewest takes a count for every seat."""
    return MAX_PLAYERS if effect.who and effect.count else 1


def _gain(edition: Edition) -> Measure:
    """Any amount may make a number grow, unless its effect is known to move only what is there."""
    most = {
        None: 1,
        "decorations": min(edition.rules.decoration_limit, len(edition.decorations)),
        "completed_cards": len(edition.miles_cards),
        "islands": sum(space.kind == "island" for space in edition.spaces),
        "tokens": token_count(edition),
        "roll": max(edition.dice.number),
    }
    return lambda effect: (effect.effect not in _CONSERVING) * abs(effect.amount) * most[effect.per]


def most_in_a_game(edition: Edition, measure: Measure, seats: int) -> tuple[int, Share]:
    """A bound on the sum of a measure over all effects that run, and the largest share of it."""
    turns, wares = edition.rules.max_turns + 1, len(edition.decorations)
    # Each move may end on Dodo Airlines, and go on by air to a second landing.
    return _bound(edition, measure, seats, turns=turns, landings=2, purchases=wares, skills=seats)


def _bound(
    edition: Edition,
    measure: Measure,
    seats: int,
    *,
    turns: int,
    landings: int,
    purchases: int,
    skills: int,
) -> tuple[int, Share]:
    """From the worst card, the worst skills and all triggers. ``landings`` is per move."""

    def runs(measure: Measure, *keys: str) -> list[Share]:
        entries = [(key, *pair) for key in keys for pair in enumerate(getattr(edition, key))]
        return [(_in_a_run(effect_of(entry), measure, seats), key, n) for key, n, entry in entries]

    def of_triggers(key: str) -> list[Share]:
        times = {"rolled": turns, "market": turns, "buy": purchases, None: 0}
        whens = [times.get(skill.when, turns * moves * landings) for skill in getattr(edition, key)]
        return sorted((most * whens[n], key, n) for most, _, n in runs(measure, key))

    cards = "chance_cards", "spaces"
    moves = 1 + MAX_DRAWS * max(runs(lambda effect: effect.effect in MOVES, *cards))[0]
    most, key, index = max(runs(measure, *cards))
    by_card = most * turns * MAX_DRAWS, key, index
    shares = [by_card, *of_triggers("skills")[-skills:], *of_triggers("triggers")]
    return sum(share[0] for share in shares), max(shares)


def _in_a_run(effect: Effect, measure: Measure, seats: int) -> int:
    """The sum of a measure over the effects that one run comes to, by the way that gives most."""
    ways = [effect.do, effect.then, effect.otherwise, *zip(effect.options)]
    most = max([sum([_in_a_run(part, measure, seats) for part in way]) for way in ways])
    return measure(effect) + most * (seats if effect.effect == "each" else 1)
