"""Win chances and ranked moves."""

import pickle
from math import nan, sqrt

import pytest

import nookopoly as nk
from nookopoly.analysis import chances, rank, win_chances
from nookopoly.bots import play_game
from tests.analysis.helpers import FISH, SMALL, finished, last_roll, last_visit, selling_chance


def about(*figures, within=0.002):
    return pytest.approx(figures, abs=within)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_shares_sum_to_one_for_a_state_a_seat_and_a_spectator(players):
    state = play_game(["greedy"] * players, seed=players).state_at(90)
    for game in state, nk.observe(state, 1), nk.observe(state, None):
        shares = win_chances(game, effort=0.02)
        assert len(shares) == players
        assert sum(shares) == pytest.approx(1)
        assert min(shares) > 0


def test_a_finished_game_gives_its_result_and_no_moves():
    won, tied = (finished(last_visit(), nk.Buy(0, card)).state for card in ("fountain", "doormat"))
    assert win_chances(won) == (1, 0)
    assert win_chances(nk.observe(tied, None)) == (0.5, 0.5)
    assert rank(won) == rank(nk.observe(won, 0)) == ()


def test_a_last_roll_is_worth_the_faces_that_win():
    chance = selling_chance()
    assert win_chances(last_roll(), effort=0.5) == about(chance, 1 - chance, within=0.08)


def test_stored_dice_and_the_order_of_decks_never_count():
    state = play_game(["greedy"] * 3, seed=1).state_at(70)
    other = nk.reseed(state, 5)
    assert other.piles != state.piles
    assert win_chances(state, effort=0.05) == win_chances(other, effort=0.05)
    assert rank(state, effort=0.02) == rank(other, effort=0.02)
    assert win_chances(state, effort=0.05) != win_chances(state, effort=0.05, seed=1)


def test_a_state_keeps_its_hands_and_a_view_guesses_them():
    """Ada needs 9 Bells for her fish, and one of its kind is worth 8, 9 or 10."""
    shop = ["fountain", "gazebo", "greenhouse"]
    state = last_visit({"bells": 21, "tokens": [FISH]}, cranny="fish", shop=shop)
    assert win_chances(state, effort=0.1) == about(1, 0)
    assert win_chances(nk.observe(state, 0), effort=0.1) == about(1, 0)
    values = next(s.tokens for s in state.edition.spaces if (s.resource, s.color) == FISH[:2])
    enough = sum(value >= 9 for value in values) / len(values)
    guessed = win_chances(nk.observe(state, 1), effort=0.4)
    assert guessed == about(enough, 1 - enough, within=0.08)


def test_moves_come_best_first():
    assert rank(nk.observe(last_visit(), 0), effort=0.1) == (
        (nk.Buy(0, "fountain"), 1, SMALL),
        (nk.Buy(0, "doormat"), 0.5, SMALL),
        (nk.EndTurn(0), 0, SMALL),
    )
    assert rank(nk.observe(last_visit(), None)) == rank(nk.observe(last_visit(), 1)) == ()


def test_an_error_is_how_far_figures_stray():
    rows = [rank(last_roll(), seed=seed, effort=0.05)[0] for seed in range(30)]
    strayed = sqrt(sum(((row.chance - selling_chance()) / row.error) ** 2 for row in rows) / 30)
    assert 0.6 < strayed < 1.6


def test_samples_that_were_all_alike_leave_doubt():
    """One face in six wins, so a few rolls may well all lose."""
    faces = {"cranny": ["fish", *["bug"] * 5]}
    state = last_roll(edition={"extends": "standard", "dice": faces})
    lost = [win_chances(state, seed=seed, effort=1e-6) for seed in range(10)]
    assert any(found[0] < 0.01 for found in lost)
    assert all(abs(found[0] - 1 / 6) < 2.2 * found.errors[0] for found in lost)


def test_a_long_game_still_gets_the_samples_for_three_points(monkeypatch):
    monkeypatch.setattr(chances, "CHANCES_WORK", {"compiled": 0, "python": 0})
    faces = {"cranny": ["fish", "bug"]}
    even = win_chances(last_roll(edition={"extends": "standard", "dice": faces}))
    assert even == about(0.5, 0.5, within=0.09)
    assert 0.028 < max(even.errors) <= 0.03


def test_figures_are_tuples_that_pickle_with_their_engine_and_errors():
    for found in win_chances(last_roll(), effort=0.01), rank(last_roll(), effort=0.01):
        again = pickle.loads(pickle.dumps(found))
        assert (again, again.engine, again.errors) == (tuple(found), found.engine, found.errors)
        assert repr(found) == repr(tuple(found))


def test_an_open_offer_is_judged_from_both_sides():
    """Bo offers a fish for 26 Bells, which would leave Ada unable to buy anything."""
    state = nk.apply(last_visit(bo={"tokens": [FISH]}), nk.Offer(1, 0, [FISH], ask_bells=26))
    assert rank(state, effort=0.2) == ((nk.Decline(0), 1, SMALL), (nk.Accept(0), 0, SMALL))
    assert rank(nk.observe(state, 1), effort=0.2) == ((nk.Withdraw(1), 0, SMALL),)
    assert win_chances(nk.observe(state, None), effort=0.2) == about(1, 0)


def test_a_card_is_ranked_out_of_turn():
    state = last_visit(bo={"bells": 15, "open_cards": ["campsite"]}, shop=["doormat"])
    assert rank(nk.observe(state, 1), effort=0.2) == ((nk.CompleteCard(1, "campsite"), 1, SMALL),)


@pytest.mark.parametrize("effort", [0, -1, nan, 1e9, "1", None, True])
@pytest.mark.parametrize("function", [win_chances, rank])
def test_a_bad_effort_is_named(function, effort):
    with pytest.raises(nk.SetupError, match="effort must be above 0"):
        function(last_visit(), effort=effort)


@pytest.mark.parametrize("function", [win_chances, rank])
def test_other_bad_arguments_are_named(function):
    with pytest.raises(TypeError, match="not Record"):
        function(nk.Record(last_visit()))
    with pytest.raises(nk.SetupError, match="seed must be an integer"):
        function(last_visit(), seed=0.5)
