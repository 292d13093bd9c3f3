"""The action space and its mask. The indexes are those of version 1, and never change."""

import numpy as np
import pytest
from hypothesis import given, settings

import nookopoly as nk
from nookopoly.adapters.encoding import VERSION, Encoding
from nookopoly.testing import editions, states
from tests.depth import sized
from tests.extras.adapters.helpers import house_rules

FIRST, LAST = nk.Token("bug", "brown", 2), nk.Token("fossil", "dark-blue", 10)
# The standard edition has 4 skills, 32 spaces, 50 distinct tokens worth up to 10 on 16 islands,
# 35 decorations and 14 Nook Miles cards.
MENU, ROW = 7 + 4 + 32 + 50 + 35 + 14, 16 + 10
GRID = 50 * ROW + 16 * 10
PINNED = {
    0: nk.Roll(2),
    1: nk.PayJailFee(2),
    2: nk.PayDebt(2),
    3: nk.EndTurn(2),
    4: nk.Accept(2),
    5: nk.Decline(2),
    6: nk.Withdraw(2),
    7: nk.ChooseSkill(2, "haggler"),
    10: nk.ChooseSkill(2, "saver"),
    11: nk.Fly(2, 0),
    42: nk.Fly(2, 31),
    43: nk.Sell(2, FIRST),
    45: nk.Sell(2, nk.Token("bug", "brown", 4)),
    46: nk.Sell(2, nk.Token("fruit", "brown", 2)),
    92: nk.Sell(2, LAST),
    93: nk.Buy(2, "frozen-arch"),
    127: nk.Buy(2, "windmill"),
    128: nk.CompleteCard(2, "fossil-hall"),
    141: nk.CompleteCard(2, "moving-fee"),
    MENU: nk.Offer(2, 3, [FIRST], [FIRST.kind]),
    MENU + 15: nk.Offer(2, 3, [FIRST], [LAST.kind]),
    MENU + 16: nk.Offer(2, 3, [FIRST], ask_bells=1),
    MENU + 50 * ROW - 1: nk.Offer(2, 3, [LAST], ask_bells=10),
    MENU + 50 * ROW: nk.Offer(2, 3, ask=[FIRST.kind], give_bells=1),
    MENU + 50 * ROW + 1: nk.Offer(2, 3, ask=[FIRST.kind], give_bells=2),
    MENU + GRID: nk.Offer(2, 0, [FIRST], [FIRST.kind]),
    MENU + 3 * GRID - 1: nk.Offer(2, 1, ask=[LAST.kind], give_bells=10),
}


def test_the_indexes_of_version_1():
    encoding = Encoding(offers=True)
    assert VERSION == 1
    assert (Encoding().num_actions, encoding.num_actions) == (MENU, MENU + 3 * GRID)
    assert {index: encoding.decode(index, 2) for index in PINNED} == PINNED


@settings(max_examples=sized(25))
@given(editions())
def test_each_index_is_an_action_of_its_own(edition):
    players = edition.rules.max_players
    encoding = Encoding(players, edition=edition, offers=True)
    for index in range(min(encoding.num_actions, 2000)):
        assert encoding.encode(encoding.decode(index, players - 1)) == index


@pytest.mark.parametrize("offers", [False, True])
@settings(max_examples=sized(100))
@given(state=states())
def test_the_mask_is_the_legal_actions_of_any_seat(state, offers):
    encoding = Encoding(len(state.players), edition=state.edition, offers=offers)
    for seat in range(len(state.players)):
        view = nk.observe(state, seat)
        mask = encoding.mask(view)
        assert encoding.legal(view) == np.flatnonzero(mask).tolist()
        legal = nk.legal_actions(state, seat, offers=offers)
        assert (mask.dtype, mask.shape, mask.sum()) == (
            np.int8,
            (encoding.num_actions,),
            len(legal),
        )
        assert {encoding.decode(index, seat) for index in np.flatnonzero(mask)} == set(legal)


def test_each_mask_is_fresh():
    encoding, view = Encoding(), nk.observe(nk.new_game(seed=0, first_player=0), 0)
    encoding.mask(view)[:] = 1
    assert encoding.mask(view).tolist() == [1] + [0] * (MENU - 1)


@pytest.mark.parametrize("index", [3, np.int8(3), np.uint64(3), np.array(3)])
def test_an_index_is_any_integer(index):
    assert Encoding().decode(index, np.int64(1)) == nk.EndTurn(1)


@pytest.mark.parametrize(
    "index", [-1, MENU, 3.0, True, np.True_, "3", None, np.array(3.0), np.array([3]), nk.Roll(0)]
)
def test_anything_else_is_refused(index):
    with pytest.raises(nk.IllegalAction, match="an integer from 0 to 141"):
        Encoding().decode(index, 0)


@pytest.mark.parametrize("seat", [-1, 4, None])
def test_an_action_needs_a_seat(seat):
    with pytest.raises(nk.IllegalAction, match="seat"):
        Encoding().decode(0, seat)


@pytest.mark.parametrize(
    "action",
    [
        nk.Offer(0, 1, [FIRST, LAST], ask_bells=1),
        nk.Offer(0, 1, [FIRST], [LAST.kind], ask_bells=1),
        nk.Offer(0, 1, [FIRST], ask_bells=11),
        nk.Offer(0, 1, [FIRST]),
        nk.Offer(0, 1, ask=[LAST.kind], give_bells=11),
        nk.Offer(0, 0, [FIRST], ask_bells=1),
        nk.Offer(0, 4, [FIRST], ask_bells=1),
        nk.CompleteCard(0, "first-dig", [LAST, LAST]),
        nk.Buy(0, "yacht"),
        nk.Roll(4),
        [0],
    ],
)
def test_other_actions_have_no_index(action):
    with pytest.raises(nk.IllegalAction, match="action space lacks"):
        Encoding(offers=True).encode(action)


def test_offers_are_off_by_default():
    with pytest.raises(nk.IllegalAction, match="action space lacks"):
        Encoding().encode(PINNED[MENU])


def test_an_absurd_number_of_offers_is_refused():
    data = nk.to_dict(nk.standard_edition())
    data["spaces"][1]["tokens"].append(1_000_000)
    edition = nk.edition_from_dict(data)
    assert Encoding(edition=edition).num_actions == MENU + 1
    with pytest.raises(nk.SetupError, match="Turn offers off"):
        Encoding(edition=edition, offers=True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": 5}, "2 to 4"),
        ({"players": ["Ada", "Bo"]}, "a count"),
        ({"players": True}, "a count"),
        ({"edition": "short.toml"}, "the Path of a file"),
        ({"offers": "no"}, "True or False"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(nk.SetupError, match=cause):
        Encoding(**arguments)


@pytest.mark.parametrize("method", [Encoding().mask, Encoding().observation])
def test_only_a_view_of_the_same_game_is_encoded(method):
    with pytest.raises(TypeError, match="Expected a View"):
        method(nk.new_game(seed=0))
    with pytest.raises(nk.SetupError, match="for 4 players"):
        method(nk.observe(nk.new_game(3, seed=0), 0))
    with pytest.raises(nk.SetupError, match="another edition"):
        method(nk.observe(nk.new_game(seed=0, edition=house_rules(markers=1)), 0))
