"""Judging and previewing an action from a view."""

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import (
    AT,
    do,
    draw,
    house,
    kind,
    land_on,
    play,
    sequence,
    token,
    tokens,
)

BUG, FISH = token("red bug 6"), token("orange fish 4")
SELLER = {"tokens": [BUG], "skill": "haggler", "bells": 1}


def preview(state, action):
    return nk.preview(nk.observe(state, action.player), action)


def test_a_view_judges_its_viewers_actions_and_dice():
    state = position(SELLER, cranny="fish")
    view = nk.observe(state, 0)
    assert nk.why_illegal(view, nk.EndTurn(0)) is None
    assert nk.why_illegal(view, nk.Sell(0, BUG)).reason == "wrong_resource"
    assert nk.why_illegal(view, "sell").code == "not_an_action"
    start = nk.observe(position(), 0)
    assert nk.why_illegal(start, nk.Roll(0), dice=nk.Dice(7, "bug")).code == "impossible_dice"


@pytest.mark.parametrize("viewer", [1, None])
def test_a_view_does_not_judge_anothers_action(viewer):
    view = nk.observe(position(SELLER, cranny="bug"), viewer)
    assert nk.why_illegal(view, nk.Sell(0, BUG)).reason == "not_the_viewer"
    with pytest.raises(nk.IllegalAction, match="only its viewer's"):
        nk.preview(view, nk.Sell(0, BUG))


def test_a_view_takes_no_draws_and_a_preview_no_state():
    with pytest.raises(TypeError, match="Expected a GameState with draws, not View"):
        nk.why_illegal(nk.observe(position(), 0), nk.Roll(0), draws=["wasps"])
    with pytest.raises(TypeError, match="Expected a View, not GameState"):
        nk.preview(position(), nk.Roll(0))


def test_a_sale_brings_the_skills_bonus_in_the_market_but_not_in_a_debt():
    sale = nk.Sell(0, BUG)
    assert preview(position(SELLER, cranny="bug"), sale) == nk.Preview(7, lost=(BUG,))
    assert preview(draw("turnips-spoil", SELLER)[0], sale) == nk.Preview(6, lost=(BUG,))


def test_purchases_and_cards_bring_miles():
    me = {"skill": "regular", "open_cards": ["home-loan", "bug-contest"]}
    me["tokens"] = tokens("red bug 5 6 7")
    state = position(me, cranny="bug", reached_go=True, shop=["hammock"])
    assert preview(state, nk.Buy(0, "hammock")) == nk.Preview(-7, 20)
    assert preview(state, nk.CompleteCard(0, "home-loan")) == nk.Preview(-5, 10)
    paid = tokens("red bug 5 6")
    assert preview(state, nk.CompleteCard(0, "bug-contest")) == nk.Preview(0, 5, lost=paid)


def test_a_roll_and_an_offer_are_known_to_bring_nothing():
    state = position(SELLER)
    assert preview(state, nk.Roll(0)) == preview(state, nk.Offer(0, 1, [BUG])) == nk.Preview()


def test_accepting_shows_ones_own_values_only():
    state = position(SELLER, {"tokens": tokens("orange fish 4 6")})
    state = play(state, nk.Offer(0, 1, [BUG], [FISH.kind], ask_bells=2))
    assert preview(state, nk.Accept(1)) == nk.Preview(-2, 0, (BUG.kind,), (FISH,))


@pytest.mark.parametrize(
    ("space", "known"),
    [
        ("dark-blue-fish", nk.Preview(gained=(kind("dark-blue fish"),), space=29)),
        ("chance-4", nk.Preview(space=30)),
        ("miles-1", nk.Preview(5, space=2)),
    ],
)
def test_a_flight_brings_its_space_and_what_is_sure_there(space, known):
    state, _ = land_on("dodo-4", {"skill": "saver"}, {"islands": ["dark-blue-fish"]})
    assert preview(state, nk.Fly(0, AT[space])) == known


def chosen(*effects):
    return do("choose", options=[sequence(*effects)])


@pytest.mark.parametrize(
    ("first", "miles"),
    [
        ([do("pay", amount=99)], 4),
        ([do("gather", amount=1, island="red-bug"), do("pay", amount=99)], 0),
        ([do("collect_from_each", amount=99)], 0),
    ],
)
def test_a_preview_ends_at_a_debt_that_hangs_on_unseen_values(first, miles):
    state, _ = draw(chosen(*first, do("miles", amount=4)))
    assert preview(state, nk.Choose(0, 0)).miles == miles


@pytest.mark.parametrize(
    ("effect", "known"),
    [
        (do("take"), nk.Preview(gained=(FISH.kind,))),
        (do("give"), nk.Preview(lost=(BUG,))),
        (do("discard", amount=1), nk.Preview(lost=(BUG,))),
    ],
)
def test_the_tokens_that_a_choice_moves(effect, known):
    state, _ = draw(effect, SELLER, {"tokens": [FISH]})
    if state.phase.asks == "player":
        state = play(state, nk.Choose(0, 1))
    assert preview(state, *nk.legal_actions(state)) == known


def test_what_others_get_is_not_ones_own():
    gifts = do("each", who="others", do=[do("collect", amount=3), do("miles", amount=1)])
    edition = house(chance_cards=[{"id": "new", **chosen(gifts)}])
    assert preview(land_on("chance-1", edition=edition)[0], nk.Choose(0, 0)) == nk.Preview()


def test_a_preview_sums_what_is_paid_and_got():
    effects = do("collect", amount=2), do("pay", amount=7), *[do("miles", amount=3)] * 2
    state, _ = draw(chosen(*effects))
    assert preview(state, nk.Choose(0, 0)) == nk.Preview(bells=2 - 7, miles=3 + 3)
