"""Bots play whatever edition they are given, from a view alone."""

import random
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

import nookopoly as nk
from nookopoly.bots import SearchBot, greedy_bot, play_game, random_bot
from nookopoly.testing import editions, states
from tests.bots.helpers import move
from tests.depth import sized
from tests.helpers import greedy_plan

EXAMPLES = sorted((Path(__file__).parents[2] / "examples" / "editions").glob("*.toml"))
BOTS = [greedy_bot, SearchBot(100), random_bot]


@settings(max_examples=sized(40))
@given(editions(), st.integers(0, 2))
def test_bots_finish_any_edition(edition, shift):
    bots = [BOTS[(seat + shift) % 3] for seat in range(edition.rules.max_players)]
    assert play_game(bots, seed=shift, edition=edition).state.is_over


@settings(max_examples=sized(80))
@given(states(editions()))
def test_a_view_and_a_generator_fix_a_legal_move_and_any_offer_gets_an_answer(state):
    offers = [a for a in nk.legal_actions(state, offers=True) if isinstance(a, nk.Offer)]
    chosen = random.Random(0).sample(offers, min(len(offers), 2))
    for now in [state] * (not state.is_over) + [nk.apply(state, offer) for offer in chosen]:
        for bot in BOTS:
            assert move(now, bot) == move(now, bot)
            assert move(now, bot) in nk.legal_actions(now)


def test_in_a_search_nobody_plays_by_another_s_secrets():
    record = play_game([greedy_bot, random_bot, greedy_bot], seed=2)
    for _, state, _ in list(record.replay())[:-1]:
        seat = state.to_act
        me = state.players[seat]
        assert greedy_plan(state, seat, me) == greedy_plan(nk.observe(state, seat), seat, me)


@pytest.mark.parametrize("path", [None, *EXAMPLES], ids=lambda path: path and path.stem)
def test_greedy_bots_end_the_shipped_editions_by_shopping(path):
    edition = nk.load_edition(path) if path else nk.standard_edition()
    for players in range(edition.rules.min_players, edition.rules.max_players + 1):
        for seed in range(2):
            assert not play_game([greedy_bot] * players, seed=seed, edition=edition).state.truncated
