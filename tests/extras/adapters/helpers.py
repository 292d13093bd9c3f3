"""Editions and positions for the adapters' tests."""

import nookopoly as nk
from nookopoly.testing import position

ROLL, PAY_JAIL_FEE, PAY_DEBT, END_TURN, ACCEPT, DECLINE, WITHDRAW = range(7)


def house_rules(**rules):
    return nk.edition_from_dict({"extends": "standard", "rules": rules})


def twins():
    """Two games that differ in every secret kept from seat 0, who must answer an offer."""

    def game(seed, values, card):
        start = position(
            {"tokens": [("fish", "orange", 5)], "open_cards": ["first-dig"]},
            {"tokens": [("fruit", "red", value) for value in values], "open_cards": [card]},
            seed=seed,
            shop=["doormat"],
        )
        return nk.apply(start, nk.Offer(1, 0, start.players[1].tokens[:1], ask_bells=3))

    return game(1, [5, 6], "aquarium"), game(2, [7, 7], "bake-sale")
