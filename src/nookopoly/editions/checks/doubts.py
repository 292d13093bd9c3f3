"""What is valid in an edition, but is unlikely to be what its author meant."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from nookopoly.core import Edition, Effect
from nookopoly.core.model.lookups import effect_of, parts_in_order
from nookopoly.editions.problems import show
from nookopoly.editions.spelling import word_of

_GAINS: Final = (
    *("miles", "collect", "collect_from_each", "gather", "take", "draw_miles_card"),
    *("advance_to_any", "leave_jail", "extra_turn", "open_shop"),
)


def doubts(edition: Edition, built_in: Mapping[str, Edition]) -> Iterator[str]:
    """Each is a place and a warning, as a problem is."""
    namesake = next((name for name in built_in if word_of(name) == word_of(edition.name)), None)
    if namesake and built_in[namesake] != edition:
        yield (
            f"name: this differs from the {namesake} edition, but is still named "
            f"{show(edition.name)}; give it a name of its own"
        )
    for space in edition.spaces:
        if space.kind == "island" and not space.tokens:
            yield f"spaces ({show(space.id)}): this island has no tokens; list them, as in 2 2 3"
    unpaid = [card for card in edition.miles_cards if not card.penalty]
    for key, deck in ("miles_cards", unpaid), ("decorations", edition.decorations):
        for card in deck:
            if not card.miles:
                yield f"{key} ({show(card.id)}): this is worth nothing; give it miles, as in 10"
    for key in ("spaces", "skills", "chance_cards", "triggers"):
        for owner in getattr(edition, key):
            if _is_free_to_the_poor([effect_of(owner)]):
                yield (
                    f"{key} ({show(owner.id)}): whoever cannot pay here pays nothing, and still "
                    'gets what follows; for a price, give an option of "choose" a cost'
                )
    rules, cards = edition.rules, len(edition.decorations)
    idles = f"go on to turn {rules.max_turns:,} (max_turns)"
    needed = rules.max_players * (rules.decoration_limit - 1) + 1
    if not rules.shop_size or not rules.decoration_limit:
        yield f"rules: no decoration can be bought, so every game will {idles}"
    elif cards < needed:
        yield (
            f"decorations: with max_players = {rules.max_players}, these {cards:,} can run out "
            f"before anyone has {rules.decoration_limit:,}, and the game will then {idles}; "
            f"it takes {needed:,}, or a lower decoration_limit"
        )


def _is_free_to_the_poor(steps: Sequence[Effect], bells: int = 0) -> bool:
    """Whether a gain follows a payment that C3 may waive, for one who surely has these Bells."""
    may_be_waived = False
    for step in [step for each in steps for step in parts_in_order(each)]:
        if may_be_waived and _gains(step):
            return True
        if step.effect == "pay":
            may_be_waived |= step.amount > bells * (not step.per)
            bells = max(bells - step.amount, 0)
        may_be_waived |= step.effect == "pay_each" and step.amount > 0
        checked = max(bells, step.at_least * (step.count == "bells"))
        ways = step.do, step.otherwise, *zip(step.options)
        if _is_free_to_the_poor(step.then, checked) or any(map(_is_free_to_the_poor, ways)):
            return True
    return False


def _gains(effect: Effect) -> bool:
    inner = effect.do + effect.options + effect.then + effect.otherwise
    is_gain = effect.effect in _GAINS and effect.amount >= 0
    return is_gain or (effect.effect != "each" and any(map(_gains, inner)))
