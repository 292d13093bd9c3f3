"""The expert bot, with the extra ``fast``."""

from pathlib import Path
from random import Random

import pytest

import nookopoly as nk
from nookopoly.bots import ExpertBot, expert_bot, greedy_bot, play_game, search_bot
from nookopoly.bots.search import expert_search, play_outs
from nookopoly.compiled.expert.learned import Learned
from nookopoly.compiled.futures import Futures
from nookopoly.testing import position
from tests.bots.helpers import FORTIES, TENS, THIRTIES, TWENTIES, finish_turn, move
from tests.bots.test_round_trips import best_profit, bugs
from tests.depth import sized
from tests.extras.compiled.editions import changed, generated

QUICK = ExpertBot(2000)
EDITIONS = Path(__file__).parents[3] / "examples" / "editions"
OTHER = changed(rules={"jail_fee": 4})
"""Compiled, but not what the weights are for."""


def flying(edition=None):
    state = position({}, {}, {}, {}, edition=edition)
    return nk.apply(state, nk.Roll(0), dice=nk.Dice(4, "bug"))


@pytest.mark.parametrize("players", sized([2, 3, 4], [4]))
def test_a_table_of_experts_finishes_its_game(players):
    state = play_game([ExpertBot(0)] * players, seed=players).state
    assert state.is_over
    assert not state.truncated


def clogged(mine, theirs, turn):
    """My visit to a shop of 10-mile decorations, with so many 30s against rivals' 40s and 20s."""
    me = {"bells": 100, "decorations": THIRTIES[:mine], "skill": "haggler"}
    rivals = [
        {"bells": 100, "decorations": cards[:theirs], "position": "dark-blue-fossil"}
        for cards in (FORTIES, TWENTIES)
    ]
    return position(me, *rivals, shop=TENS, turn=turn, cranny="bug", reached_go=True)


@pytest.mark.parametrize("turn", [200, 1000, 1900])
def test_in_the_lead_it_leaves_a_poor_shop_to_others(turn):
    # 90 against 40 and 20. New wares would go to the rivals, who are about to reach GO.
    assert move(clogged(3, 1, turn), expert_bot) == nk.EndTurn(0)


def test_with_nothing_to_lose_it_gets_the_game_moving():
    # 0 against 240, which waiting cannot make up.
    assert len(finish_turn(clogged(0, 6, 1000), expert_bot).players[0].decorations) > 0


def test_on_the_last_turn_it_buys_the_poor_wares_that_win():
    # 60 against 80, and nobody moves again.
    state = finish_turn(clogged(2, 2, 1999), expert_bot)
    assert nk.winners(play_game(["greedy"] * 3, start=state, seed=0).state) == (0,)


def samples_futures(state):
    """Only a search draws from the bot's generator."""
    rng = Random(0)
    QUICK(nk.observe(state, state.to_act), rng)
    return rng.getstate() != Random(0).getstate()


@pytest.mark.parametrize(("turn", "searches"), [(30, True), (1000, False), (1990, True)])
def test_it_spends_no_search_on_a_game_that_stands_still(turn, searches):
    assert samples_futures(clogged(4, 2, turn)) == searches


@pytest.mark.parametrize("may_shop", [False, True])
def test_it_searches_a_visit_to_the_shop_but_not_a_mere_sale(may_shop):
    me = {"bells": 30, "tokens": [nk.Token("fish", "dark-blue", 8)], "skill": "haggler"}
    assert samples_futures(position(me, {}, cranny="fish", reached_go=may_shop)) == may_shop


def test_the_same_seed_gives_the_same_game():
    assert play_game([QUICK, "greedy"], seed=3) == play_game([QUICK, "greedy"], seed=3)


@pytest.mark.parametrize("number", range(12))
def test_it_plays_generated_editions(number):
    edition, players = generated(number)
    bots = [QUICK, *[greedy_bot] * (players - 1)]
    assert play_game(bots, seed=number, edition=edition).state.is_over


def test_beyond_the_compiled_rules_it_is_the_search_bot():
    edition = nk.load_edition(EDITIONS / "classic-cards.toml")
    state = nk.new_game(2, seed=1, edition=edition)
    while not isinstance(state.phase, nk.FlightPhase):
        state = nk.apply(state, move(state))
    for seed in range(sized(3, 1)):
        assert move(state, expert_bot, seed) == move(state, search_bot, seed)


@pytest.mark.parametrize("edition", [None, OTHER])
def test_it_sees_a_win_that_the_rule_of_thumb_misses(edition):
    # A doormat makes it 190 against 180, and the rival has nothing to pay with on their last visit.
    me = {"bells": 100, "decorations": [*THIRTIES], "skill": "haggler"}
    rival = {"bells": 0, "decorations": [*FORTIES[:3], *TWENTIES[:3]], "skill": "forager"}
    rival["position"] = "dark-blue-fossil"
    state = position(me, rival, shop=TENS, turn=30, cranny="bug", reached_go=True, edition=edition)
    assert finish_turn(state, expert_bot).is_ending


@pytest.mark.parametrize("work", [10_000, 100_000])
def test_the_budget_counts_sampling_and_is_kept(monkeypatch, work):
    spent, try_plan = [], Learned.try_plan

    def counting(policy, games, plan, **options):
        chances, steps = try_plan(policy, games, plan, **options)
        spent.append(steps + len(chances) * play_outs.COPYING)
        return chances, steps

    def sampling(futures, count, seed, samples=Futures.samples):
        spent.append(count * play_outs.SAMPLING)
        return samples(futures, count, seed)

    monkeypatch.setattr(Learned, "try_plan", counting)
    monkeypatch.setattr(Futures, "samples", sampling)
    monkeypatch.setattr(expert_search, "CLOSE", 100)
    monkeypatch.setattr("nookopoly.bots.search.race.CLEAR", 1e9)
    assert move(flying(), ExpertBot(work)) in nk.legal_actions(flying())
    assert 0.9 * work < sum(spent) < 1.1 * work


def test_it_makes_the_offer_that_the_trader_would_and_does_not_repeat_it():
    me = {"bells": 22, "tokens": [nk.Token("fish", "dark-blue", 8)]}
    state = position(me, {"skill": "haggler"}, cranny="bug", reached_go=True, shop=["fountain"])
    offer = move(state, QUICK)
    assert offer == nk.Offer(0, 1, give=me["tokens"], ask_bells=8)
    declined = nk.apply(nk.apply(state, offer), nk.Decline(1))
    assert move(declined, QUICK) == nk.EndTurn(0)


@pytest.mark.parametrize(("price", "answer"), [(1, nk.Accept), (10, nk.Decline)])
def test_it_pays_no_more_for_a_token_than_the_least_that_it_could_be_worth(price, answer):
    token = nk.Token("fish", "dark-blue", 10)
    state = position({"tokens": [token]}, {"bells": 12}, {}, {})
    state = nk.apply(state, nk.Offer(0, 1, give=[token], ask_bells=price))
    assert move(state, QUICK) == answer(1)


def test_no_cycle_of_trades_makes_a_profit_from_it():
    assert best_profit(expert_bot, bugs("red", 5, 7), ["bug-contest"]) <= 0


@pytest.mark.parametrize("miles", [2**51, -(2**51)])
def test_it_plays_on_from_any_adjusted_score(miles):
    start, _ = nk.adjust(position(turn=1992), nk.Adjust(0, miles=miles, counters={"pot": 1}))
    assert nk.winners(play_game(["expert"] * 2, start=start, seed=0).state) == (int(miles < 0),)
