"""No trades that bring a bot's tokens back may have cost it Bells.

The search treats each hand of the bot as a currency. For every trade between two hands it finds the
most Bells that the bot would part with, at any of several moments of a game, and then looks for a
cycle with a profit. So it covers bundles, swaps, gifts and trips that take several turns.
"""

import random
from collections import Counter
from itertools import combinations, product

import pytest

import nookopoly as nk
from nookopoly import Token
from nookopoly.bots import greedy_bot, search_bot, trader_bot
from nookopoly.testing import position
from tests.bots.helpers import FORTIES, THIRTIES, TWENTIES, move

BOX = [token for pile in nk.new_game(2, seed=0).piles for token in sorted(pile)]
STOPPED = {"decorations": [*TWENTIES, "tea-set"], "stopped": True}
MOMENTS = [
    ({}, {}, {}),
    ({"skill": "haggler"}, {}, {"current": 1, "cranny": "wild"}),
    ({"decorations": THIRTIES[:5]}, {}, {"cranny": "bug"}),
    ({"position": "dark-blue-fossil"}, STOPPED, {}),  # too late to sell much
]
PRICES = range(-45, 46)


def most_paid(bot, state, give, ask):
    """The most Bells that seat 1 gives for a trade, or the least that it takes, negated."""

    def accepts(price):
        offer = nk.Offer(0, 1, give, [token.kind for token in ask], max(-price, 0), max(price, 0))
        return move(nk.apply(state, offer), bot) == nk.Accept(1)

    low, high = PRICES[0] - 1, PRICES[-1]
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if accepts(middle) else (low, middle - 1)
    return low if low in PRICES else None


def best_profit(bot, lot, cards):
    """The most that a cycle through at most as many trades as there are hands takes from a bot."""
    sizes = range(len(lot) + 1)
    hands = sorted({hand for size in sizes for hand in combinations(sorted(lot), size)})
    paid = {}
    for hand, (mine, third, table) in product(hands, MOMENTS):
        rest = [*(Counter(lot) - Counter(hand)).elements()]
        seat = {"tokens": hand, "bells": 50, "open_cards": cards, **mine}
        state = position({"tokens": rest, "bells": 50}, seat, third, {}, **table)
        for other in hands:
            give, ask = Counter(other) - Counter(hand), Counter(hand) - Counter(other)
            kept = Counter(hand) - ask
            is_lowest = not any(k.kind == a.kind and k < a for k, a in product(kept, ask))  # X3
            if other != hand and is_lowest:
                price = most_paid(bot, state, [*give.elements()], [*ask.elements()])
                if price is not None:
                    paid[hand, other] = max(price, paid.get((hand, other), price))
    assert len(paid) > len(hands)
    for via, start, end in product(hands, repeat=3):
        if (start, via) in paid and (via, end) in paid:
            trip = paid[start, via] + paid[via, end]
            paid[start, end] = max(trip, paid.get((start, end), trip))
    return max(paid[hand, hand] for hand in hands if (hand, hand) in paid)


def bugs(color, *values):
    return [Token("bug", color, value) for value in values]


@pytest.mark.parametrize(
    ("bot", "lot", "cards"),
    [
        (greedy_bot, bugs("green", 7, 7, 10), []),
        (search_bot, [*bugs("brown", 2, 4), Token("fish", "dark-blue", 8)], ["bug-contest"]),
        (trader_bot, bugs("brown", 2, 2, 2, 2), ["bug-house", "bug-contest", "home-loan"]),
        *[(greedy_bot, random.Random(n).sample(BOX, 3), ["bake-sale", "ramp"]) for n in range(2)],
    ],
)
def test_no_cycle_of_trades_makes_a_profit(bot, lot, cards):
    assert best_profit(bot, lot, cards) <= 0


def test_the_search_finds_the_cycle_of_a_bot_that_pays_the_mean():
    def averager(view, rng):
        offer, values = view.phase, [token.value for token in view.me.tokens]
        gain = 8.1 * len(offer.give) - sum(values[: len(offer.ask)])
        return view.actions[gain + offer.give_bells - offer.ask_bells < 0]

    assert best_profit(averager, bugs("green", 7, 7, 10), []) > 0


def test_a_big_bundle_is_not_bought_dear_and_sold_cheap():
    lot = [*bugs("pink", 3, 3), *[Token(r, "light-blue", 2) for r in ("fish", "fossil")] * 2]
    paid = most_paid(greedy_bot, position({"tokens": lot}, {"bells": 50}, {}, {}), lot, [])
    taken = most_paid(greedy_bot, position({"bells": 50}, {"tokens": lot}, {}, {}), [], lot)
    assert 0 < paid <= 14 <= -taken


def test_a_partner_who_accepts_with_the_lowest_tokens_gains_nothing_from_a_trader_s_offers():
    """What a trader parts with beyond the printed values is at once turned into miles."""
    offers = 0
    for seed in range(150):
        rng = random.Random(seed)
        tokens = rng.sample(BOX, 14)
        me = {"tokens": tokens[:6], "bells": rng.choice([3, 8, 60]), "decorations": FORTIES[:5]}
        me["open_cards"] = rng.sample(["collector", "bug-house", "aquarium", "first-dig"], 2)
        other = {"tokens": tokens[6:], "bells": 25, "skill": "haggler"}
        state = position(me, other, {}, {}, seed=seed, cranny="fruit", reached_go=True)
        while state.to_act == 0 and not isinstance(action := move(state, trader_bot), nk.Offer):
            state = nk.apply(state, action)
        if state.to_act == 0:
            offers += 1
            after = nk.apply(nk.apply(state, action), nk.Accept(1))
            if wealth(after.players[0]) < wealth(state.players[0]):
                assert isinstance(move(after, trader_bot), nk.CompleteCard)
    assert offers > 20


def wealth(player):
    return player.bells + sum(token.value for token in player.tokens)
