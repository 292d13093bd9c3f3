"""The offers that the trader makes. It sits in seat 0."""

import random
from collections import Counter

import attrs
import pytest

import nookopoly as nk
from nookopoly import Token
from nookopoly.bots import greedy_bot, play_game, random_bot, trader_bot
from nookopoly.hosting import Table
from nookopoly.testing import position
from tests.bots.helpers import FORTIES, THIRTIES, TWENTIES, finish_turn, ids, move
from tests.helpers import random_edition

BUG, FISH = Token("bug", "brown", 2), Token("fish", "dark-blue", 8)
STOPPED = {"decorations": [*TWENTIES, "tea-set"], "stopped": True}
AT_THE_SHOP = {"cranny": "fruit", "reached_go": True}
STANDARD = nk.standard_edition()
NO_TRADING = attrs.evolve(STANDARD, rules=attrs.evolve(STANDARD.rules, offers_per_turn=0))


def lacking_a_bug(owned=5, **table):
    me = {"tokens": [BUG] * 3, "open_cards": ["bug-house"], "decorations": THIRTIES[:owned]}
    table = AT_THE_SHOP | {"shop": []} | table
    return position(me | {"bells": 60}, {"tokens": [FISH]}, {"tokens": [BUG]}, {}, **table)


def test_it_bids_over_the_value_for_what_a_card_lacks_and_completes_the_card():
    offer = move(lacking_a_bug(), trader_bot)
    assert (offer.partner, offer.ask, offer.give) == (2, (BUG.kind,), ())
    assert offer.give_bells > BUG.value
    state = nk.apply(lacking_a_bug(), offer)
    assert move(state) == nk.Accept(2)
    state = finish_turn(nk.apply(state, nk.Accept(2)), trader_bot)
    assert ids(state.players[0].completed_cards) == {"bug-house"}


def test_it_takes_no_for_an_answer():
    state = nk.apply(lacking_a_bug(), move(lacking_a_bug(), trader_bot))
    assert move(nk.apply(state, nk.Decline(2)), trader_bot) == nk.EndTurn(0)


@pytest.mark.parametrize("change", [{"reached_go": False}, {"edition": NO_TRADING}])
def test_it_makes_no_offer_away_from_the_shop_or_with_trading_off(change):
    assert move(lacking_a_bug(**change), trader_bot) == nk.EndTurn(0)


def test_it_does_not_pay_for_what_has_time_to_turn_up():
    assert finish_turn(lacking_a_bug(owned=0), trader_bot).to_act == 1


def test_it_sells_a_token_at_its_value_to_afford_a_decoration():
    me, table = {"tokens": [FISH], "bells": 22}, AT_THE_SHOP | {"shop": FORTIES[:3]}
    state = position(me, {}, {"skill": "haggler"}, {}, **table)
    assert move(state, trader_bot) == nk.Offer(0, 2, give=[FISH], ask_bells=8)


def test_on_its_last_visit_it_sells_at_a_loss_to_afford_one():
    me, table = (
        {"tokens": [FISH, FISH._replace(value=9)] * 3, "bells": 29},
        AT_THE_SHOP | {"shop": FORTIES[:3]},
    )
    state = position(me | {"decorations": THIRTIES}, {"bells": 5}, STOPPED, {"bells": 0}, **table)
    state = nk.apply(state, move(state, trader_bot))
    assert (state.phase.partner, state.phase.ask_bells) == (1, 1)
    assert move(state) == nk.Accept(1)


def test_with_trading_off_it_is_the_greedy_bot():
    one, other = (play_game([b] * 3, seed=1, edition=NO_TRADING) for b in (trader_bot, greedy_bot))
    assert one == other


def test_in_whole_games_it_trades_and_asks_once_a_turn_at_most():
    made = Counter()
    for seed in range(12):
        for _, state, events in play_game(["trader"] * 4, seed=seed).replay():
            assert max(state.offers_made) <= 1
            made.update(type(event).__name__ for event in events)
    assert made["OfferMade"] >= made["Traded"] > 0


def test_it_finishes_generated_editions():
    for seed in range(50):
        edition = random_edition(random.Random(seed), effects=seed % 2 == 0)
        bots = [random_bot, *[trader_bot] * 7][-edition.rules.max_players :]
        assert play_game(bots, seed=seed, edition=edition).state.is_over


def test_at_a_table_its_offer_waits_for_a_person():
    table = Table(
        nk.Record(lacking_a_bug()), bots={0: "trader", 1: "greedy", 3: "greedy"}
    ).advance()
    assert (table.state.to_act, table.state.phase.proposer) == (2, 0)
    table = table.submit(2, nk.Accept(2), table.version).advance()
    assert ids(table.state.players[0].completed_cards) == {"bug-house"}
