"""States, actions and events as Python values."""

import copy
import pickle

import attrs
import pytest
from attrs import evolve

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import AT, house, land_on, play, roll, tokens

BUGS = tokens("red bug 5 7")


def midgame():
    return land_on("red-fruit", {"tokens": BUGS, "open_cards": ["aquarium"]}, {}, {})[0]


def values():
    state = midgame()
    offer = nk.Offer(0, 1, BUGS)
    waiting, (event,) = nk.step(state, offer)
    view = nk.observe(waiting, 0)
    return [state, state.players[0], state.edition, offer, event, waiting.phase, view]


def test_nothing_can_be_set_added_or_deleted():
    for value in values():
        for name in [*attrs.fields_dict(type(value)), "other"]:
            with pytest.raises(AttributeError):
                setattr(value, name, None)
            with pytest.raises(AttributeError):
                delattr(value, name)


def test_values_that_are_made_twice_pickled_or_copied_are_equal_and_hash_alike():
    for value, again in zip(values(), values(), strict=True):
        pickled = [pickle.loads(pickle.dumps(value, protocol)) for protocol in (2, 5)]
        assert len({value, again, *pickled, copy.copy(value), copy.deepcopy(value)}) == 1


def test_copying_a_state_costs_nothing():
    state = midgame()
    assert copy.deepcopy(state) is copy.copy(state) is state


def test_a_pickle_carries_no_cache():
    state = roll(position(edition=house(markers=3)), 1)[0]
    before = pickle.dumps(state)
    assert hash(state) == hash(evolve(state))
    assert len(state.edition.fingerprint) == 32
    assert pickle.dumps(state) == before
    assert b"Tables" not in before


def test_equality_covers_everything_the_ply_and_the_generator_too():
    state = midgame()
    changes = {
        "ply": 9,
        "key": bytes(32),
        "rolls": 9,
        "turn": 9,
        "chance_draws": 1,
        "offers_made": (0, 1, 0),
        "edition": house(markers=9),
        "piles": position().piles,
        "miles_deck": state.miles_deck[::-1],
        "players": (evolve(state.players[0], name="Ada"), *state.players[1:]),
    }
    assert evolve(state) == state
    for name, value in changes.items():
        assert evolve(state, **{name: value}) != state, name


def test_actions_of_different_types_differ_and_bundles_have_no_order():
    assert len({nk.Roll(0), nk.EndTurn(0), nk.Accept(0), nk.Decline(0), nk.Roll(0)}) == 4
    assert nk.Offer(0, 1, reversed(BUGS)) == nk.Offer(0, 1, BUGS)
    assert nk.CompleteCard(0, "bug-contest", list(BUGS[::-1])).tokens == BUGS


def test_reprs_are_short():
    state = midgame()
    assert repr(state) == "<GameState: 3 players, turn 0, ply 1, MarketPhase of seat 0>"
    assert repr(state.players[1]) == (
        "<Player 'Player 2' on space 0: 10 Bells, 0 tokens, 0 decorations>"
    )
    over = play(position(turn=2000), nk.EndTurn(0), nk.EndTurn(1))
    assert repr(over) == "<GameState: 2 players, turn 2000, ply 2, over>"


def test_a_state_shares_what_did_not_change():
    before = midgame()
    after = roll(play(before, nk.EndTurn(0)), 1)[0]
    for name in ("edition", "shop", "decoration_deck", "chance_deck", "miles_deck"):
        assert getattr(after, name) is getattr(before, name)
    same = [old is new for old, new in zip(before.players, after.players, strict=True)]
    assert same == [True, False, True]
    changed = [space for space in range(32) if after.piles[space] is not before.piles[space]]
    assert changed == [AT["brown-bug"]]


def test_a_refused_action_leaves_the_state_as_it_was():
    state = midgame()
    for action in (nk.Sell(0, state.players[0].tokens[-1]), nk.CompleteCard(0, "aquarium")):
        assert nk.why_illegal(state, action)
    assert state == midgame()
