"""Editions for ``train_expert.py``: the standard one with some of its parts made up afresh.

All are within reach of the compiled rules.
"""

from random import Random

import nookopoly as nk


def varied_edition(number):
    """The same number gives the same edition. Some differ in one part, and some in all."""
    rng, data = Random(number), nk.to_dict(nk.standard_edition())
    change = rng.choice([0.2, 0.5, 0.5, 0.8, 1.0])
    for part in (board, dice, decorations, miles_cards, skills, rules):
        if rng.random() < change:
            part(rng, data)
    if rng.random() < change or data["spaces"][1]["id"] != "brown-bug":
        chance_cards(rng, data)
    if rng.random() < 0.15:
        oddity(rng, data)
    if len(data["decorations"]) < 5 * data["rules"]["decoration_limit"]:  # It may never end.
        data["rules"]["max_turns"] = min(data["rules"]["max_turns"], 400)
    data["rules"]["max_players"] = 8
    return nk.edition_from_dict(data)


def numbered(entries):
    return [{"id": f"n{number}", **entry} for number, entry in enumerate(entries)]


def board(rng, data):
    if rng.random() < 0.3:
        data["resources"] += ["wood", "stone"][: rng.randint(1, 2)]
        data["dice"]["cranny"] += data["resources"][4:]
    size = rng.choice([32, 32, rng.randint(18, 50)])
    kinds = {"chance": 7, "nook_miles": 6, "free_parking": 3}
    pool = [kind for kind, most in kinds.items() for _ in range(rng.randint(0, most) * size // 32)]
    pool += ["jail", *["go_to_jail"] * (rng.random() < 0.8)]
    airports = rng.choice([0, 2, 3, 4, 4, 4, 5])
    pool += ["island"] * max(size - 1 - airports - len(pool), len(data["resources"]))
    rng.shuffle(pool)
    for place in sorted(rng.sample(range(0, len(pool), 2), airports), reverse=True):
        pool.insert(place, "dodo")
    spaces = [{"kind": kind} for kind in ["go", *pool]]
    islands = [space for space in spaces if space["kind"] == "island"]
    low, rise, pile = rng.uniform(1.5, 6), rng.uniform(0, 8), rng.choice([5, 8, 10, 10, 14])
    for place, island in enumerate(islands):
        middle = low + rise * place / len(islands)
        island["resource"] = data["resources"][place % len(data["resources"])]
        island["color"] = f"color-{place}"
        island["tokens"] = [round(middle * rng.uniform(0.7, 1.3)) for _ in range(pile)]
    data["spaces"] = numbered(spaces)


def dice(rng, data):
    sides = rng.choice([4, 5, 6, 6, 6, 8, 10])
    data["dice"]["number"] = [*range(1, sides + 1)]
    data["dice"]["cranny"] = data["resources"] + rng.choices(
        [*data["resources"], *["wild"] * 12], k=rng.randint(0, 4)
    )
    data["rules"]["jail_escape_roll"] = sides


def decorations(rng, data):
    grades = rng.choice([[10, 20, 30, 40], [20, 30, 40], rng.sample(range(5, 65, 5), 5)])
    if rng.random() < 0.2:
        grades = rng.sample(range(rng.randint(3, 25), 50), 12)
    price, slope = rng.uniform(10, 28), rng.uniform(0.2, 1.5)
    blur, middle = rng.choice([0, 0, 0.1, 0.3]), sum(grades) / len(grades)
    weights = [rng.uniform(0.2, 1) for _ in grades]
    data["decorations"] = numbered(
        {
            "miles": miles,
            "cost": round(price * (miles / middle) ** slope * rng.lognormvariate(0, blur)),
        }
        for miles in rng.choices(grades, weights, k=rng.choice([35, 35, rng.randint(28, 55)]))
    )


def miles_cards(rng, data):
    worth, bills = rng.choice([0.5, 1.5, 2.5, 2.5, 3, 4, 6]), rng.uniform(0.1, 0.6)

    def card():
        if rng.random() < bills:
            bells = rng.randint(1, 15)
            miles = max(round(bells * worth * rng.uniform(0.25, 0.7)), 1)
            return {"bells": bells, rng.choice(["miles", "miles", "penalty"]): miles}
        kinds = rng.sample(data["resources"], rng.choice([1, 1, 1, 2, 2, 4]))
        tokens = {kind: rng.randint(1, max(5 // len(kinds), 1)) for kind in kinds}
        miles = round(sum(tokens.values()) * worth * rng.uniform(0.8, 1.5))
        return {"tokens": tokens, "miles": max(miles, 1)}

    data["miles_cards"] = numbered(card() for _ in range(rng.choice([14, 14, rng.randint(4, 28)])))


def skills(rng, data):
    def skill():
        most = {"sale_bonus": 3, "extra_tokens": 2, "discount": 6, "go_income": 10}
        effect = rng.choice([*most])
        entry = {"effect": effect, "amount": rng.randint(1, most[effect])}
        if effect in ("sale_bonus", "extra_tokens") and rng.random() < 0.4:
            entry["resource"] = rng.choice(data["resources"])
        return entry

    data["skills"] = numbered(skill() for _ in range(rng.choice([2, 4, 4, 4, 6])))


def chance_cards(rng, data):
    spaces = data["spaces"]
    islands = [space["id"] for space in spaces if space["kind"] == "island"]
    kind = "dodo" if any(space["kind"] == "dodo" for space in spaces) else "island"
    makers = [
        lambda: {"effect": "collect", "amount": rng.randint(1, 10)},
        lambda: {"effect": "pay", "amount": rng.randint(1, 8)},
        lambda: {
            "effect": rng.choice(["pay_each", "collect_from_each"]),
            "amount": rng.randint(1, 3),
        },
        lambda: {"effect": "advance", "to": rng.choice([spaces[0], rng.choice(spaces)])["id"]},
        lambda: {"effect": "advance_to_next", "kind": kind},
        lambda: {"effect": "move", "steps": rng.choice([-4, -3, -2, 2, 3, 5])},
        lambda: {"effect": "gather", "island": rng.choice(islands), "amount": rng.randint(1, 2)},
        lambda: {"effect": rng.choice(["draw_miles_card", "go_to_jail"])},
        lambda: {"effect": "restock"},
    ]
    weights = [usual * rng.expovariate(1) for usual in (4, 2, 2, 2, 2, 1, 1, 1.5, 4)]
    weights[-1] *= rng.random() < 0.4
    deck = rng.choices(makers, weights, k=rng.randint(10, 18))
    data["chance_cards"] = numbered(make() for make in deck)


def rules(rng, data):
    choices = {
        "starting_bells": [0, 5, 15, 20, 30, 50],
        "markers": [2, 4, 6, 16],
        "shop_size": [2, 2, 4, 4, 5, 6],
        "decoration_limit": [3, 4, 5, 5, 6, 8, 9, 10],
        "jail_fee": [2, 10, 15],
        "jail_attempts": [1, 2, 4],
        "max_turns": [60, 80, 100, 130, 160, 200, 250, 300],
    }
    for name, values in choices.items():
        if rng.random() < 0.45:
            data["rules"][name] = rng.choice(values)


def oddity(rng, data):
    """One thing that no box would have, but that a designer may well try."""
    kind, wares = rng.choice(["rule", "rule", "cost", "miles", "few"]), data["decorations"]
    if kind == "rule":
        extremes = {
            "starting_bells": [100, 1000],
            "shop_size": [1, 1, 8],
            "decoration_limit": [1, 2, 12],
            "max_turns": [20, 30, 45],
        }
        name = rng.choice([*extremes])
        data["rules"][name] = rng.choice(extremes[name])
    elif kind == "few":
        data["decorations"] = rng.sample(wares, rng.randint(4, 24))
    else:
        factor = rng.choice([0.1, 0.25, 0.5, 2.5])
        for ware in wares:
            ware[kind] = round(ware[kind] * factor)
