"""How bots answer offers. Seat 0 proposes to seat 1."""

import pytest

import nookopoly as nk
from nookopoly import Token
from nookopoly.bots import greedy_bot, search_bot
from nookopoly.testing import position
from tests.bots.helpers import FORTIES, TWENTIES, move

CHEAP, DEAR = Token("bug", "brown", 2), Token("fish", "dark-blue", 10)
STOPPED = {"decorations": [*TWENTIES, "tea-set"], "stopped": True}


def accepts(state, bot=greedy_bot, **terms):
    return move(nk.apply(state, nk.Offer(0, 1, **terms)), bot) == nk.Accept(1)


@pytest.mark.parametrize("bot", [greedy_bot, search_bot])
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    ("terms", "is_good"),
    [
        ({"give": [CHEAP]}, True),
        ({"ask": [CHEAP.kind]}, False),
        ({"give": [DEAR], "ask": [CHEAP.kind]}, True),
        ({"give": [CHEAP], "ask": [DEAR.kind]}, False),
        ({"ask": [CHEAP.kind], "give_bells": 6}, True),
        ({"ask": [DEAR.kind], "give_bells": 6}, False),
        ({"give": [DEAR], "ask_bells": 6}, True),
        ({"give": [CHEAP], "ask_bells": 6}, False),
    ],
)
def test_good_deals_are_accepted_and_bad_ones_declined(bot, players, terms, is_good):
    seats = [{"tokens": [CHEAP, DEAR]}] * 2 + [{}] * (players - 2)
    assert accepts(position(*seats), bot, **terms) == is_good


def test_an_unseen_token_is_none_of_those_in_hand():
    # The pile is three each of 8 and 10, and four of 9.
    offered = DEAR._replace(value=9)
    for held, is_good in ((8, True), (10, False)):
        state = position({"tokens": [offered]}, {"tokens": [DEAR._replace(value=held)] * 3})
        assert accepts(state, give=[offered], ask_bells=8) == is_good


def test_a_token_is_worth_more_for_a_card():
    collector = {"tokens": [CHEAP], "open_cards": ["bug-contest"]}
    assert accepts(position({"tokens": [CHEAP]}, collector), give=[CHEAP], ask_bells=4)
    assert not accepts(position({"tokens": [CHEAP]}), give=[CHEAP], ask_bells=4)
    collector["tokens"] = [CHEAP, CHEAP]
    assert not accepts(position({}, collector), ask=[CHEAP.kind], give_bells=5)


def test_a_rival_with_a_secret_card_does_not_get_a_token_cheaply():
    state = position({"open_cards": ["bug-contest"]}, {"tokens": [CHEAP]})
    assert not accepts(state, ask=[CHEAP.kind], give_bells=4)


def test_bells_that_it_cannot_spend_are_not_handed_to_a_rival_who_can():
    for partner in (STOPPED, {"decorations": FORTIES}):
        state = position({"tokens": [DEAR]}, {**partner, "bells": 200})
        assert not accepts(state, give=[DEAR], ask_bells=40)


def test_a_token_that_it_has_no_time_to_sell_is_not_bought():
    state = position({"tokens": [DEAR]}, {"position": "dark-blue-fossil"}, STOPPED)
    assert not accepts(state, give=[DEAR], ask_bells=6)


def test_in_its_last_market_it_sells_a_token_for_the_bell_that_it_lacks():
    last = {"current": 1, "cranny": "bug", "reached_go": True, "shop": FORTIES[:3]}
    state = position({}, {"bells": 29, "tokens": [DEAR]}, STOPPED, **last)
    assert accepts(state, ask=[DEAR.kind], give_bells=1)


def test_an_unseen_token_counts_as_the_lowest_since_the_proposer_picks_it():
    # Green bugs are worth 7 to 10, and 8.1 on average.
    low = Token("bug", "green", 7)
    state = position({"tokens": [low]}, {"skill": "haggler"})
    assert accepts(state, give=[low], ask_bells=7)
    assert not accepts(state, give=[low], ask_bells=8)


def test_it_pays_no_extra_for_a_card_s_token_that_it_might_go_on_to_sell():
    dear = Token("bug", "green", 10)
    collector = {"tokens": [CHEAP] * 3, "open_cards": ["bug-house"], "bells": 40}
    state = position({"tokens": [CHEAP, dear]}, collector)
    assert accepts(state, give=[CHEAP], ask_bells=5)
    assert not accepts(state, give=[dear], ask_bells=11)
