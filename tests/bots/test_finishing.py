"""The opponents end their games, and the patient bot shows where an edition lets nobody do so."""

import pytest

import nookopoly as nk
from nookopoly.bots import SearchBot, built_in_bots, greedy_bot, patient_bot, play_game
from nookopoly.simulation import simulate
from tests.bots.helpers import clogged, finish_turn, move

SHORT = nk.edition_from_dict({"extends": "standard", "rules": {"max_turns": 600}})


def owned(state):
    return len(state.players[0].decorations)


@pytest.mark.parametrize("bot", [greedy_bot, SearchBot(500)])
def test_in_a_long_game_the_leader_clears_a_poor_shop(bot):
    assert owned(finish_turn(clogged(3, 1, 3 * 45), bot)) > 3


@pytest.mark.parametrize("bot", [greedy_bot, SearchBot(500)])
def test_in_a_very_long_game_the_last_decoration_is_bought_though_it_loses(bot):
    # 190 against 240.
    assert not finish_turn(clogged(6, 6, 3 * 30), bot).is_ending
    assert finish_turn(clogged(6, 6, 3 * 66), bot).is_ending


@pytest.mark.parametrize("decorations", [3, 6])
def test_the_patient_bot_gives_in_only_to_the_turn_limit(decorations):
    assert move(clogged(decorations, decorations, 1500), patient_bot) == nk.EndTurn(0)
    assert owned(finish_turn(clogged(decorations, decorations, 1990), patient_bot)) > decorations


def test_until_a_game_drags_on_the_patient_bot_is_the_greedy_one():
    state = nk.new_game(4, seed=2)
    while state.turn < 80:
        assert move(state, patient_bot) == move(state)
        state = nk.apply(state, move(state))


def test_patient_bots_show_the_standoff_that_greedy_ones_hide():
    cut = [simulate([bot] * 4, 12, edition=SHORT).truncated for bot in (greedy_bot, patient_bot)]
    assert cut[0] == 0 < cut[1]


def test_the_patient_bot_has_a_name_but_is_not_on_offer():
    assert play_game(["patient", "greedy"], seed=1) == play_game([patient_bot, "greedy"], seed=1)
    assert "patient" not in built_in_bots()
