"""Editions for the compiled rules."""

import random

import nookopoly as nk
from tests.helpers import random_edition


def changed(**changes):
    return nk.edition_from_dict({"version": 1, "extends": "standard", **changes})


def generated(number):
    """One with only the standard edition's effects, and how many play it."""
    rng = random.Random(f"compiled {number}")
    edition = random_edition(rng, effects=False)
    return edition, rng.randint(edition.rules.min_players, edition.rules.max_players)


def with_sequences(number):
    """The same, but that each Chance card does some plain things first, restocking among them."""
    edition, players = generated(number)
    rng, data = random.Random(number), nk.to_dict(edition)
    plain = [{"effect": name} for name in ("restock", "restock", "nothing", "draw_miles_card")]
    plain.append({"effect": "collect", "amount": 2})
    cards = [{"id": "restock", "effect": "restock"}]
    for card in data["chance_cards"]:
        last = {key: value for key, value in card.items() if key not in ("id", "name")}
        parts = [*rng.sample(plain, rng.randint(0, 2)), last]
        cards.append({"id": card["id"], "effect": "sequence", "do": parts})
    return nk.edition_from_dict(data | {"chance_cards": cards}), players
