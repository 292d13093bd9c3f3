"""Resetting and seeding single games of the vector environment."""

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import nookopoly as nk
from nookopoly.adapters.vector import env
from nookopoly.render import to_text
from tests.extras.adapters.helpers import END_TURN, WITHDRAW, house_rules

CHOICE = {"id": "card", "effect": "choose", "options": [{"effect": "roll"}, {"effect": "nothing"}]}
FIRST, SECOND = np.eye(2, dtype=bool)

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "ignore:The Python rules play")


def first_legal(observations, masks):
    return masks.argmax(1)


def played(games, steps, index):
    """What one game shows and pays, step by step."""
    results = (games.step(games.action_masks().argmax(1)) for _ in range(steps))
    return [[part[index] for part in result[:4]] for result in results]


@pytest.mark.parametrize("opponents", ["random", first_legal])
@pytest.mark.parametrize("changes", [{}, {"chance_cards": [CHOICE]}])  # on the Python rules
@pytest.mark.parametrize("seed", [None, 9])
def test_a_mask_resets_its_games_and_the_others_play_on(opponents, changes, seed):
    edition = nk.edition_from_dict({"extends": "standard", "rules": {"max_turns": 6}, **changes})
    games, twin = (env(2, edition=edition, opponents=opponents) for _ in range(2))
    for each in games, twin:
        each.reset(seed=[3, 4])
        [(before, *_)] = played(each, 1, 1)
    options = {"reset_mask": FIRST}
    observations, info = games.reset(seed=seed, options=options)
    assert [*options] == ["reset_mask"]
    assert [games.game_state(i) == twin.game_state(i) for i in range(2)] == [False, True]
    assert np.array_equal(observations[1], before)
    assert all(np.array_equal(info[f"_{key}"], FIRST) for key in ("action_mask", "seat"))
    later = played(games, 30, 1)
    assert sum(truncated for *_, truncated in later) >= 2
    assert data_equivalence(later, played(twin, 30, 1), exact=True)


def test_a_game_follows_from_its_own_seed_alone():
    edition = house_rules(max_turns=4)
    alone, listed, masked = (env(count, edition=edition) for count in (1, 3, 2))
    alone.reset(seed=[7])
    listed.reset(seed=[None, np.int64(7), 8])
    masked.reset(seed=0)
    masked.reset(seed=6, options={"reset_mask": SECOND})
    expected = played(alone, 30, 0)
    assert data_equivalence(played(listed, 30, 1), expected, exact=True)
    assert data_equivalence(played(masked, 30, 1), expected, exact=True)


@pytest.mark.parametrize("seed", [1, [1, 2]])
def test_a_seed_fixes_the_later_resets_whatever_came_before(seed):
    def run(games):
        resets = [games.reset(seed=seed), games.reset(options={"reset_mask": FIRST}), games.reset()]
        return resets, played(games, 20, 0)

    games = env(2, edition=house_rules(max_turns=4))
    first = run(games)
    games.reset(seed=[5, 6])
    assert data_equivalence(run(games), first, exact=True)


def test_a_finished_game_that_is_left_out_still_waits_for_its_next_step():
    games = RecordEpisodeStatistics(env(2, edition=house_rules(max_turns=0)))
    games.reset(seed=0)
    last, *_ = games.step([END_TURN] * 2)
    observations, info = games.reset(options={"reset_mask": FIRST})
    assert np.array_equal(observations[1], last[1])
    assert info["action_mask"].any(1).tolist() == [True, False]
    _, rewards, _, truncated, info = games.step([END_TURN] * 2)
    assert (rewards.tolist(), truncated.tolist()) == ([0.25, 0], [True, False])
    assert info["episode"]["l"][0] == 1


def test_only_a_reset_game_forgets_its_masked_out_actions():
    games = env(2, max_illegal=2)
    games.reset(seed=0)
    games.step([WITHDRAW] * 2)
    games.reset(options={"reset_mask": FIRST})
    assert games.step([WITHDRAW] * 2)[3].tolist() == [False, True]


def test_a_state_goes_to_the_chosen_games_and_only_they_are_printed(capsys):
    games, state = env(2, render_mode="human"), nk.new_game(seed=0, first_player=2)
    games.reset(seed=0, options={"state": [None, state]})
    new = games.game_state(0)
    assert new != games.game_state(1) == state
    capsys.readouterr()
    other = nk.new_game(seed=1, first_player=3)
    _, info = games.reset(options={"state": other, "reset_mask": SECOND})
    assert (games.game_state(0), games.game_state(1), info["seat"][1]) == (new, other, 3)
    assert capsys.readouterr().out == to_text(nk.observe(other, 3)) + "\n"


@pytest.mark.parametrize(
    ("seed", "options", "cause"),
    [
        (None, {"reset_mask": [True, False]}, "an array of 2 booleans"),
        (None, {"reset_mask": np.array([1, 0])}, "an array of 2 booleans"),
        (None, {"reset_mask": np.array([True])}, "an array of 2 booleans"),
        (None, {"reset_mask": FIRST & SECOND}, "one or more"),
        (None, {"reset_mask": FIRST, "state": "start"}, "a GameState"),
        (-1, {"reset_mask": SECOND}, "0 or more"),
        ([1, "2"], None, "0 or more"),
        ([1], None, "a list of 2"),
    ],
)
def test_a_bad_reset_changes_nothing(seed, options, cause):
    games = env(2)
    games.reset(seed=0)
    before = games.game_state(0), games.game_state(1)
    with pytest.raises(nk.SetupError, match=cause):
        games.reset(seed=seed, options=options)
    assert (games.game_state(0), games.game_state(1)) == before


def test_a_mask_cannot_leave_out_a_game_that_is_not_running():
    edition = house_rules(max_turns=0)
    games = env(2, 2, edition=edition, seat=0)
    with pytest.raises(ResetNeeded):
        games.reset(options={"reset_mask": FIRST})
    games.reset(seed=0)
    kept, last = (
        games.game_state(1),
        nk.apply(nk.new_game(2, seed=0, edition=edition), nk.EndTurn(0)),
    )
    with pytest.raises(nk.SetupError, match="ends before"):
        games.reset(options={"reset_mask": FIRST, "state": last})
    with pytest.raises(ResetNeeded):
        games.reset(options={"reset_mask": SECOND})
    games.reset(options={"reset_mask": FIRST})
    assert games.game_state(1) == kept


def test_a_state_that_leaves_the_learner_only_forced_moves_still_has_a_step():
    edition = house_rules(max_turns=1)
    state = nk.new_game(2, seed=0, edition=edition, first_player=0)
    states = [nk.reseed(state, seed) for seed in range(16)]
    games = env(16, 2, edition=edition, seat=1, opponents=first_legal, skip_forced=True)
    games.reset(options={"state": states})
    assert [games.game_state(index).turn for index in range(16)] == [1] * 16
    assert games.step([END_TURN] * 16)[3].all()
