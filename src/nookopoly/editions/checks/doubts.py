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
_SERVICES: Final = ("advance", "advance_to_next", "move", "roll", "set_cranny", "restock")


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
                    'gets the rest; for a price, give an option of "choose" a cost'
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


def _is_free_to_the_poor(way: Sequence[Effect], bells: int = 0, is_option: bool = False) -> bool:
    """Whether C3 may waive a payment that a gain follows, for one who surely has so many Bells.

    In an option any payment is a price, whatever its place, and a move is something to pay for.
    """
    steps = [step for effect in way for step in parts_in_order(effect)]
    for n, step in enumerate(steps):
        wares = steps[n + 1 :] + steps[:n] * is_option
        if _may_be_waived(step, bells) and any(_gains(each, is_option) for each in wares):
            return True
        is_chosen = is_option or bool(step.options)
        if any(_is_free_to_the_poor(*inner, is_chosen) for inner in _ways(step, bells)):
            return True
        change = {"collect": step.amount, "pay": -step.amount}.get(step.effect, 0)
        bells = 0 if step.per else max(bells + change, 0)
    return False


def _ways(effect: Effect, bells: int) -> list[tuple[Sequence[Effect], int]]:
    """Each list of effects in an effect, with the Bells that are surely in hand as it starts."""
    checked = max(bells, effect.at_least * (effect.count == "bells"))
    options = [([option], max(bells - option.cost, 0)) for option in effect.options]
    return [(effect.do, 0), (effect.then, checked), (effect.otherwise, bells), *options]


def _may_be_waived(effect: Effect, bells: int) -> bool:
    if effect.effect in ("pay", "pay_each"):
        is_single = effect.effect == "pay" or effect.who in ("chosen", "discoverer")
        return effect.amount > (bells if is_single and not effect.per else 0)
    ways = _ways(effect, bells) * (effect.effect != "each")
    steps = [(step, held) for way, held in ways for each in way for step in parts_in_order(each)]
    return any(_may_be_waived(*step) for step in steps)


def _gains(effect: Effect, is_option: bool) -> bool:
    inner = effect.do * (effect.effect != "each") + effect.options + effect.then + effect.otherwise
    is_gain = effect.effect in _GAINS + _SERVICES * is_option and effect.amount >= 0
    return is_gain or any(_gains(each, is_option) for each in inner)
