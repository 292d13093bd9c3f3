"""The editions that come closest to the limits on effects."""

import nookopoly as nk
from tests.editions.helpers import island, small

MAX_AMOUNT = 1_000_000
"""The largest number that an edition may hold."""


def largest(make, high):
    """The valid edition of the largest n up to ``high``, and that n."""
    low = 0
    while low < high:
        middle = (low + high + 1) // 2
        try:
            nk.edition_from_dict(make(middle))
            low = middle
        except nk.EditionError:
            high = middle - 1
    return nk.edition_from_dict(make(low)), low


def chain(card, on_go, *, islands=1, tokens=1, decorations=1, **rules):
    """Every roll leads to eight cards in a row, each of which passes GO."""
    spaces = [{"id": "go", "kind": "go"}, *({"id": name, "kind": "chance"} for name in "ab")]
    spaces += [island(f"i{n}", "wood", f"c{n}", [0] * (tokens // islands)) for n in range(islands)]
    return small(
        spaces=spaces,
        skills=[],
        chance_cards=[
            {"id": "card", "effect": "sequence", "do": [*card, {"effect": "advance", "to": "a"}]}
        ],
        triggers=[{"id": "rule", "effect": "on", "when": "go", "do": on_go}],
        miles_cards=[],
        decorations=[{"id": str(n), "cost": MAX_AMOUNT, "miles": 1} for n in range(decorations)],
        dice={"number": [1, 2], "cranny": ["wild"]},
        rules=small()["rules"] | {"max_players": 8, "shop_size": decorations} | rules,
    )


def busiest(effect, **sizes):
    """One step runs this effect as often as the limits allow."""

    def make(n):
        laps = [{"effect": "advance", "to": "go"}] * (n // 40)
        return chain(laps, [effect] * n, **sizes)

    return largest(make, 199)[0]


def richest(turns):
    """Every card and every lap pays as much as the limits allow, for each of 50,000 tokens."""

    def make(amount):
        pay = [{"effect": "collect", "amount": amount, "per": "tokens"}] * 5
        gather = {"effect": "gather", "island": "i0", "amount": MAX_AMOUNT}
        return chain([gather, *pay], pay, tokens=50_000, max_turns=turns)

    return largest(make, MAX_AMOUNT)
