"""What ``legal_actions`` lists, for whom, and in which order."""

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import board, kind, token, tokens

BUG, FISH = token("red bug 5"), kind("orange fish")
ADA = {"bells": 30, "tokens": [BUG, BUG], "open_cards": ["ramp", "aquarium", "bug-contest"]}
BO = {"bells": 3, "tokens": tokens("orange fish 4 5"), "open_cards": ["moving-fee"]}


def market(*others):
    return position(ADA, BO, *others, cranny="bug", reached_go=True, shop=["tea-set", "doormat"])


def test_the_order_is_sales_purchases_the_end_of_the_turn_and_cards():
    assert nk.legal_actions(market()) == nk.legal_actions(market(), 0)
    assert nk.legal_actions(market()) == (
        nk.Sell(0, BUG),
        nk.Buy(0, "tea-set"),
        nk.Buy(0, "doormat"),
        nk.EndTurn(0),
        nk.CompleteCard(0, "ramp"),
        nk.CompleteCard(0, "bug-contest"),
    )


def test_offers_are_a_token_for_a_token_or_for_bells_up_to_the_highest_value():
    state = market({"bells": 11})
    assert nk.legal_actions(state, offers=True) == (
        *nk.legal_actions(state),
        nk.Offer(0, 1, [BUG], [FISH]),
        *(nk.Offer(0, 1, [BUG], ask_bells=n) for n in (1, 2, 3)),
        *(nk.Offer(0, 1, ask=[FISH], give_bells=n) for n in range(1, 11)),
        *(nk.Offer(0, 2, [BUG], ask_bells=n) for n in range(1, 11)),
    )


def test_out_of_turn_a_seat_has_its_cards_and_offers():
    assert nk.legal_actions(market(), 1) == (nk.CompleteCard(1, "moving-fee"),)
    expected = [nk.CompleteCard(1, "moving-fee")]
    for fish in BO["tokens"]:
        expected += [nk.Offer(1, 0, [fish], [BUG.kind])]
        expected += [nk.Offer(1, 0, [fish], ask_bells=n) for n in range(1, 11)]
    expected += [nk.Offer(1, 0, ask=[BUG.kind], give_bells=n) for n in (1, 2, 3)]
    assert nk.legal_actions(market(), 1, offers=True) == tuple(expected)


def test_an_edition_without_tokens_has_no_offers():
    state = position(edition=board("jail", "free_parking"))
    assert nk.legal_actions(state, offers=True) == (nk.Roll(0),)


@pytest.mark.parametrize("offers", [False, True])
def test_a_view_lists_its_viewers_actions_and_none_for_a_spectator(offers):
    state = market()
    for seat in (0, 1):
        view, expected = nk.observe(state, seat), nk.legal_actions(state, seat, offers=offers)
        assert nk.legal_actions(view, offers=offers) == expected
        assert nk.legal_actions(view, seat, offers=offers) == expected
    assert nk.legal_actions(nk.observe(state, None), offers=offers) == ()


@pytest.mark.parametrize("viewer", [0, None])
def test_a_view_does_not_list_anothers_actions(viewer):
    with pytest.raises(nk.IllegalAction) as caught:
        nk.legal_actions(nk.observe(market(), viewer), 1)
    assert caught.value.code == "unknown_player"
    assert str(caught.value) == "A view knows only its viewer's actions."


@pytest.mark.parametrize(
    ("seat", "code"),
    [(2, "unknown_player"), (-1, "unknown_player"), (0.0, "malformed"), (False, "malformed")],
)
def test_a_seat_that_is_none_is_refused(seat, code):
    for game in (market(), nk.observe(market(), 0)):
        with pytest.raises(nk.IllegalAction) as caught:
            nk.legal_actions(game, seat)
        assert caught.value.code == code


@pytest.mark.parametrize(("bells", "count"), [(10, 10), (1_000_000, None)])
def test_more_than_a_million_offers_are_refused_at_once(bells, count):
    isle = {"id": "isle", "kind": "island", "resource": "bug", "color": "red", "tokens": [1, 10**6]}
    edition = board(spaces=[{"id": "go", "kind": "go"}, isle, {"id": "jail", "kind": "jail"}])
    state = position({"tokens": tokens("red bug 1 1000000")}, {"bells": bells}, edition=edition)
    for game in state, nk.observe(state, 0):
        if count:
            assert len(nk.legal_actions(game, offers=True)) == 1 + 2 * count
        else:
            with pytest.raises(nk.SetupError, match=r"2,000,000 simple offers.*at most 1,000,000"):
                nk.legal_actions(game, offers=True)
