"""What a view holds."""

from random import Random

import pytest

import nookopoly as nk
from nookopoly.core.knowledge.views import Observer
from nookopoly.testing import position
from tests.core.knowledge.helpers import ADA, busy
from tests.core.rules.helpers import AT, draw, ids, kind, play, tokens
from tests.helpers import random_action

PUBLIC = [
    *("edition", "phase", "to_act", "current", "turn", "ply", "cranny", "reached_go"),
    *("chance_draws", "offers_made", "truncated", "shop", "discoverers"),
    *("is_over", "is_ending", "skills_left", "markers_left"),
]
PUBLIC_OF_PLAYERS = [
    *("name", "position", "bells", "decorations", "completed_cards", "skill"),
    *("in_jail", "jail_rolls", "stopped"),
]


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_everyone_sees_the_public_facts(viewer):
    for state in (busy(), position(turn=2000), draw("island-tune")[0]):
        view = nk.observe(state, viewer)
        assert view.viewer == viewer
        for name in PUBLIC:
            assert getattr(view, name) == getattr(state, name), name
        for seen, player in zip(view.players, state.players, strict=True):
            for name in PUBLIC_OF_PLAYERS:
                assert getattr(seen, name) == getattr(player, name), name


def test_of_piles_and_decks_only_the_sizes_show():
    view = nk.observe(busy(), 0)
    assert (view.decoration_deck_size, view.chance_deck_size, view.miles_deck_size) == (31, 14, 9)
    assert [view.pile_sizes[AT[id]] for id in ("go", "red-bug", "pink-bug")] == [0, 6, 10]
    for secret in ("piles", "decoration_deck", "chance_deck", "miles_deck", "_key", "_words"):
        assert not hasattr(view, secret)


def test_of_a_hand_only_kinds_face_up_cards_and_a_count_show():
    ada = nk.observe(busy(), 1).players[0]
    assert ada.tokens == (kind("red bug"), kind("red bug"), kind("orange fish"))
    assert (ids(ada.open_cards), ada.secret_cards) == (["ramp"], 2)


def test_the_viewer_sees_all_of_their_own_and_a_spectator_has_nothing():
    state = play(busy(), nk.Decline(1))
    view = nk.observe(state, 0)
    assert view.me == state.players[0]
    assert view.actions == (nk.CompleteCard(0, "bug-contest"), nk.CompleteCard(0, "ramp"))
    view = nk.observe(state, None)
    assert (view.me, view.actions) == (None, ())


def test_only_the_proposer_sees_the_values_in_an_offer():
    offered = [nk.observe(busy(), viewer).offered for viewer in (0, 1, 2, None)]
    assert offered == [tokens("red bug 7"), (), (), ()]


def test_a_view_remembers_nothing():
    one = [nk.Offer(0, 1, tokens("red bug 7")), nk.Accept(1)]
    other = [nk.Offer(0, 1, tokens("red bug 5")), nk.Accept(1)]
    states = [play(position(ADA, {}, {}), *moves) for moves in (one, other)]
    assert nk.observe(states[0], 2) == nk.observe(states[1], 2)


def test_a_views_repr_is_short():
    summary = "4 players, turn 7, ply 1, OfferPhase of seat 1>"
    assert repr(nk.observe(busy(), 1)) == "<View of seat 1: " + summary
    assert repr(nk.observe(busy(), None)) == "<View of a spectator: " + summary


@pytest.mark.parametrize(
    ("seat", "code"),
    [(4, "unknown_player"), (-1, "unknown_player"), (True, "malformed"), ("Ada", "malformed")],
)
def test_only_a_seat_has_a_view(seat, code):
    with pytest.raises(nk.IllegalAction) as caught:
        nk.observe(busy(), seat)
    assert caught.value.code == code


def test_only_a_state_can_be_observed():
    with pytest.raises(TypeError, match=r"^Expected a GameState, not View\.$"):
        nk.observe(nk.observe(busy(), 0), 1)


@pytest.mark.parametrize("seed", range(3))
def test_an_observer_of_one_state_after_another_sees_what_observe_does(seed):
    rng, state = Random(seed), nk.new_game(3, seed=seed)
    observer = Observer(state)
    for _ in range(150):
        for seat in rng.sample(range(3), rng.randrange(3)):  # It may skip states, and seats.
            assert observer.view(state, seat) == nk.observe(state, seat)
        state = nk.apply(state, random_action(state, rng))
