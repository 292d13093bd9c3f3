"""Games to store, and ways to spoil their data."""

import json
import random
from functools import cache

import nookopoly as nk
from nookopoly.hosting import Table
from nookopoly.testing import position
from tests.helpers import fickle

RED_FRUIT = nk.Token("fruit", "red", 6)
BROWN_FRUIT = nk.Token("fruit", "brown", 2)
PINK_BUG = nk.Token("bug", "pink", 4)
GONE = object()
"""For ``edited``: the key or item is removed."""


def through_json(value):
    """What a client gets. A number that JavaScript would change fails here."""

    def whole(digits):
        assert abs(int(digits)) < 2**53
        return int(digits)

    return json.loads(json.dumps(nk.to_dict(value)), parse_int=whole)


def edited(value, changes):
    """The value's data with changes such as ``{"players.0.bells": -1}``."""
    data = through_json(value)
    for path, new in changes.items():
        *parents, key = [int(part) if part.isdigit() else part for part in path.split(".")]
        holder = data
        for parent in parents:
            holder = holder[parent]
        if new is GONE:
            del holder[key]
        else:
            holder[key] = new(holder[key]) if callable(new) else new
    return data


def table(ada=(), bo=(), **rest):
    """Three players, each with something in hand. It is Ada's turn."""
    return position(
        {
            "name": "Ada",
            "position": 3,
            "tokens": [PINK_BUG],
            "open_cards": ["aquarium"],
            **dict(ada),
        },
        {
            "name": "Bo",
            "bells": 0,
            "tokens": [BROWN_FRUIT, RED_FRUIT],
            "skill": "saver",
            **dict(bo),
        },
        {"name": "Cy", "open_cards": ["ramp", "bake-sale"], "decorations": ["doormat"]},
        **rest,
    )


def rolled(state, number, face="fruit"):
    return nk.apply(state, nk.Roll(state.to_act), dice=nk.Dice(number, face))


@cache
def moments():
    """A state in each phase, of the standard edition where that has it."""
    stopped = position(*[{"stopped": True}] * 2)
    return {
        "roll": table(),
        "jail": table({"position": "jail", "in_jail": True, "jail_rolls": 1}),
        "skill": rolled(table({"position": 31}), 2),
        "flight": rolled(table(), 1),
        "market": table(cranny="wild", reached_go=True),
        "debt": rolled(table(chance_deck=["birthday"]), 3),
        "offer": nk.apply(table(), nk.Offer(1, 0, [RED_FRUIT], [PINK_BUG.kind], ask_bells=3)),
        "choice": rolled(position({}, {}, edition=effects_edition()), 1, "wild"),
        "number roll": rolled(position({}, {}, edition=effects_edition()), 2, "wild"),
        "last call": stopped,
        "over": nk.apply(nk.apply(stopped, nk.EndTurn(0)), nk.EndTurn(1)),
    }


@cache
def tiny_edition():
    """A short game in which everything can happen."""

    def island(name, resource, tokens):
        return {"id": name, "kind": "island", "resource": resource, "color": name, "tokens": tokens}

    return nk.edition_from_dict(
        {
            "extends": "standard",
            "name": "Skärgård",
            "resources": ["sill", "trä"],
            "spaces": [
                {"id": "go", "kind": "go"},
                island("röd", "sill", [1, 2, 2, 5]),
                {"id": "chance", "kind": "chance"},
                {"id": "dodo", "kind": "dodo"},
                island("blå", "trä", [3, 4, 4]),
                {"id": "jail", "kind": "jail"},
                {"id": "miles", "kind": "nook_miles"},
                {"id": "police", "kind": "go_to_jail"},
            ],
            "chance_cards": [
                {"id": "toll", "effect": "pay", "amount": 4},
                {"id": "fika", "effect": "pay_each", "amount": 2},
                {"id": "gifts", "effect": "collect_from_each", "amount": 3},
            ],
            "miles_cards": [
                {"id": "catch", "tokens": {"sill": 1}, "miles": 5},
                {"id": "cabin", "tokens": {"trä": 1, "sill": 1}, "miles": 9},
                {"id": "loan", "bells": 2, "penalty": 4},
            ],
            "decorations": [{"id": f"flag-{n}", "cost": n, "miles": 2 * n} for n in range(1, 7)],
            "dice": {"number": [1, 2, 3], "cranny": ["sill", "trä", "wild"]},
            "rules": {
                "starting_bells": 2,
                "markers": 1,
                "shop_size": 2,
                "decoration_limit": 2,
                "jail_escape_roll": 3,
                "jail_fee": 1,
                "max_turns": 30,
            },
        }
    )


@cache
def effects_edition():
    """The tiny edition with all that only effects bring about."""

    def do(*names, **keys):
        return [{"effect": name, **keys} for name in names]

    data = nk.to_dict(tiny_edition())
    options = [
        *do("take", "give", "restock", "miss_turn", "extra_turn"),
        *do("miles", amount=1),
        *do("set_cranny", face="wild"),
    ]
    data["spaces"][1:1] = [
        {"id": "fair", "kind": "event", "do": do("choose", options=options)},
        {"id": "wheel", "kind": "event", "do": do("roll", "open_shop") + do("discard", amount=1)},
    ]
    data["chance_cards"] += do("keep", id="pass", when="roll", do=do("collect", amount=1))
    data["decorations"] = [card | {"cost": 1000} for card in data["decorations"]]  # for long games
    data["rules"]["max_turns"] = 150
    data["triggers"] = do("on", id="tip", when="go", do=do("collect", amount=1))
    return nk.edition_from_dict(data)


def wander(state, seed=0, moves=None):
    """A record of random play, with trades, moves out of turn and forced dice."""
    rng, record = random.Random(seed), nk.Record(state)
    while not record.state.is_over and len(record) != moves:
        state, seat = record.state, rng.randrange(len(state.players))
        unusual = rng.random() < 0.15 and nk.legal_actions(state, seat, offers=rng.random() < 0.5)
        action = rng.choice(unusual or nk.legal_actions(state))
        forced = type(action) is nk.Roll and rng.random() < 0.2
        record = record.play(
            action, dice=rng.choice(nk.dice_outcomes(state))[0] if forced else None
        )
    return record


@cache
def tiny_games():
    return [wander(nk.new_game(2 + n % 3, seed=n, edition=tiny_edition()), n) for n in range(12)]


@cache
def adjusted_tables():
    """Tables with a house, its adjustments, and one of the host's own with a named draw."""
    start = nk.new_game(3, seed=1, edition=tiny_edition())
    token = start.piles[1][-1]
    table = Table(nk.Record(start), dict.fromkeys(range(3), "random"), house=fickle)
    table = table.adjust(nk.Adjust(1, gain=[token.kind], counters={"pot": 3}), draws=[token])
    return [table.advance(moves) for moves in (0, 12, 30)]


def hosted(edition=None):
    """A table that has seen moves, an undo and a handover. Play waits for seat 0."""
    start = nk.new_game(3, seed=3, first_player=0, edition=edition)
    game = Table(nk.Record(start), {1: "random"}, {"room": "Åse's", "keys": [None, 1.5, True]})
    game = game.submit(0, nk.Roll(0), 0)
    while game.state.current == 0:
        game = game.submit(0, action := nk.legal_actions(game.state)[-1], game.version)
        if game.can_undo(0):
            game = game.undo(0)
            game = game.submit(0, action, game.version)
    return game.hand_over(2, "greedy").advance()


@cache
def one_of_each():
    """A phase's state, an action and an event of every class that some short games show."""
    found = {}
    starts = [nk.new_game(3, seed=n, edition=effects_edition()) for n in range(3)]
    for record in [*tiny_games(), *map(wander, starts, range(3)), adjusted_tables()[-1].record]:
        for move, state, events in record.replay():
            found.setdefault(type(state.phase), state)
            for thing in (move.action, *events):
                found.setdefault(type(thing), thing)
    return found


def endless_record(moves):
    """A record as long as wanted: with no decoration to buy, only the turn limit ends the game."""
    changes = {"extends": "standard", "decorations": [], "rules": {"max_turns": 1_000_000}}
    record = nk.Record(nk.new_game(4, seed=1, edition=nk.edition_from_dict(changes)))
    rng = random.Random(1)
    for _ in range(moves):
        record = record.play(rng.choice(nk.legal_actions(record.state)))
    return record
