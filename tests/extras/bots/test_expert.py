"""The expert bot, with the extra ``fast``."""

from pathlib import Path

import pytest

import nookopoly as nk
from nookopoly.bots import ExpertBot, expert_bot, greedy_bot, play_game, search_bot
from nookopoly.testing import position
from tests.bots.helpers import (
    FORTIES,
    TENS,
    THIRTIES,
    TWENTIES,
    clogged,
    finish_turn,
    move,
    picky_bot,
)
from tests.bots.test_round_trips import best_profit, bugs
from tests.depth import sized
from tests.extras.compiled.editions import changed, generated

QUICK = ExpertBot(2000)
EDITIONS = Path(__file__).parents[3] / "examples" / "editions"
OTHER = changed(rules={"jail_fee": 4})


@pytest.mark.parametrize(("players", "seed"), sized([(2, 2), (3, 3), (3, 8), (4, 4)], [(3, 8)]))
def test_a_table_of_experts_finishes_its_game(players, seed):
    assert play_game(["expert"] * players, seed=seed).state.turn < 600


def test_experts_finish_with_a_player_who_never_buys_the_poorest_wares():
    assert play_game([*["expert"] * 3, picky_bot], seed=1).state.turn < 600


@pytest.mark.parametrize("decorations", [0, 3, 6])
@pytest.mark.parametrize("rounds", [66, 300])
def test_in_a_very_long_game_it_buys_whatever_that_loses(decorations, rounds):
    state = finish_turn(clogged(decorations, decorations, 3 * rounds), expert_bot)
    assert len(state.players[0].decorations) > decorations


@pytest.mark.parametrize("edition", [None, OTHER, changed(rules={"max_turns": 200}), "balanced"])
def test_the_network_plays_any_compiled_edition_whatever_the_budget_and_the_luck(edition):
    start, records = nk.new_game(2, seed=5, edition=edition), []
    for bot in (expert_bot, ExpertBot(0), greedy_bot):
        state, moves = start, []
        while state.turn < 30:
            moves.append(move(state, bot, seed=len(records)))
            state = nk.apply(state, moves[-1])
        records.append(moves)
    assert records[0] == records[1] != records[2]


def test_it_makes_no_offers():
    me = {"bells": 22, "tokens": [nk.Token("fish", "dark-blue", 8)]}
    state = position(me, {"skill": "haggler"}, cranny="bug", reached_go=True, shop=["fountain"])
    assert move(state, expert_bot) == nk.EndTurn(0)


def test_with_nothing_to_lose_it_gets_the_game_moving():
    # 0 against 240, which waiting cannot make up.
    assert len(finish_turn(clogged(0, 6, 120), expert_bot).players[0].decorations) > 0


def test_on_the_last_turn_it_buys_the_poor_wares_that_win():
    # 60 against 80, and nobody moves again.
    state = finish_turn(clogged(2, 2, 1999), expert_bot)
    assert nk.winners(play_game(["greedy"] * 3, start=state, seed=0).state) == (0,)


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
    assert move(state, ExpertBot(0)) == move(state)


@pytest.mark.parametrize("edition", [None, OTHER])
def test_it_sees_a_win_that_the_rule_of_thumb_misses(edition):
    # A doormat makes it 190 against 180, and the rival has nothing to pay with on their last visit.
    me = {"bells": 100, "decorations": [*THIRTIES], "skill": "haggler"}
    rival = {"bells": 0, "decorations": [*FORTIES[:3], *TWENTIES[:3]], "skill": "forager"}
    rival["position"] = "dark-blue-fossil"
    state = position(me, rival, shop=TENS, turn=30, cranny="bug", reached_go=True, edition=edition)
    assert finish_turn(state, expert_bot).is_ending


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
