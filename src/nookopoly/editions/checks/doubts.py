"""What is valid in an edition, but is unlikely to be what its author meant."""

from collections.abc import Iterator, Mapping

from nookopoly.core import Edition
from nookopoly.editions.problems import show
from nookopoly.editions.spelling import word_of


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
