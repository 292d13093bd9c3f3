"""Chance from outside: naming what is drawn, asking what is to be, and fresh luck."""

import random
from collections import Counter
from fractions import Fraction

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.properties.invariants import check_state
from tests.core.rules.helpers import AT, STANDARD, all_of, house, ids, token, tokens

ROLL, ONE = nk.Roll(0), nk.Dice(1, "bug")


def before(space, *others, **table):
    return position({"position": AT[space] - 1}, *others, **table)


def test_a_named_token_is_the_topmost_of_its_equals_and_later_draws_come_from_the_top():
    state = before("red-bug", {"islands": ["red-bug"]}, piles={"red-bug": [5, 7, 6, 7]})
    after = nk.apply(state, ROLL, dice=ONE, draws=[token("red bug 7")])
    assert [p.tokens for p in after.players] == [tokens("red bug 7"), tokens("red bug 5")]
    assert after.piles[AT["red-bug"]] == state.piles[AT["red-bug"]][2:]


def test_draws_are_named_in_their_order_across_decks():
    state = before("chance-1", chance_deck=["picnic", "wasps"])
    two = token("brown fruit 2")
    after, events = nk.step(state, ROLL, dice=ONE, draws=iter(["wasps", two]))
    assert (events[2], events[-1]) == (nk.ChanceDrawn(0, "wasps"), nk.TokenTaken(0, 3, two))
    assert ids(after.chance_deck) == ["picnic", *ids(state.chance_deck[2:]), "wasps"]
    assert after == nk.Record(state).play(ROLL, dice=ONE, draws=iter(["wasps", two])).state


def test_cards_and_decorations_can_be_named():
    state = nk.apply(before("miles-1"), ROLL, dice=ONE, draws=["aquarium"])
    assert ids(state.players[0].open_cards) == ["aquarium"]
    state = position(cranny="bug", reached_go=True, shop=["doormat"], decoration_deck=["hammock"])
    state = nk.apply(state, nk.EndTurn(0), draws=["gazebo"])
    assert ids(state.shop) == ["doormat", "gazebo", "hammock"]


@pytest.mark.parametrize(
    ("space", "draws", "reason"),
    [
        ("red-bug", [token("red bug 9")], "not_in_pile"),
        ("red-bug", ["wasps"], "not_in_pile"),
        ("chance-1", ["ramp"], "not_in_chance_deck"),
        ("miles-1", [token("red bug 5")], "not_in_miles_deck"),
        ("jail", ["wasps"], "draw_left_over"),
        ("red-bug", tokens("red bug 5 6"), "draw_left_over"),
        ("red-fruit", tokens("red fruit 5"), "draw_left_over"),
        *(("jail", junk, "malformed") for junk in ("ramp", None, [3], token("red bug 5"), {"a"})),
    ],
)
def test_a_draw_that_is_not_there_or_left_over_is_refused(space, draws, reason):
    state = before(space, {"tokens": all_of("red-fruit")})
    assert nk.why_illegal(state, ROLL, dice=ONE, draws=draws).reason == reason
    with pytest.raises(nk.IllegalAction):
        nk.next_draw(state, ROLL, dice=ONE, draws=draws)


def test_next_draw_gives_the_odds_of_the_first_that_is_not_named():
    state, five = before("red-bug", {"islands": ["red-bug"]}), token("red bug 5")
    values = tokens("red bug 5 6 7")
    first = zip(values, (Fraction(3, 10), Fraction(4, 10), Fraction(3, 10)), strict=True)
    second = zip(values, (Fraction(2, 9), Fraction(4, 9), Fraction(3, 9)), strict=True)
    assert nk.next_draw(state, ROLL, dice=ONE) == nk.Draw("pile", 0, tuple(first))
    assert nk.next_draw(state, ROLL, dice=ONE, draws=[five]) == nk.Draw("pile", 1, tuple(second))
    assert nk.next_draw(state, ROLL, dice=ONE, draws=[five, five]) is None


def test_next_draw_names_each_deck():
    cards = tuple((card, Fraction(1, 14)) for card in sorted(ids(STANDARD.chance_cards)))
    assert nk.next_draw(before("chance-1"), ROLL, dice=ONE) == nk.Draw("chance_deck", 0, cards)
    draw = nk.next_draw(before("miles-1"), ROLL, dice=ONE)
    assert (draw.source, draw.player) == ("miles_deck", 0)
    draw = nk.next_draw(position(cranny="bug", reached_go=True, shop=[]), nk.EndTurn(0))
    assert (draw.source, draw.player, len(draw.outcomes)) == ("decoration_deck", None, 35)


def drawn(events):
    for event in events:
        match event:
            case (
                nk.TokenTaken(token=item) | nk.ChanceDrawn(card=item) | nk.MilesCardDrawn(card=item)
            ):
                yield item
            case nk.ShopRefilled(decorations):
                yield from decorations


@pytest.mark.parametrize("seed", range(3))
def test_a_game_is_followed_from_its_rolls_and_draws(seed):
    real, rng = nk.new_game(3, seed=seed), random.Random(seed)
    record = nk.Record(nk.new_game(3, seed=99, first_player=real.current, shop=ids(real.shop)))
    while not real.is_over:
        action = rng.choice(nk.legal_actions(real))
        real, events = nk.step(real, action)
        dice = events[0].dice if isinstance(action, nk.Roll) else None
        assert nk.next_draw(record.state, action, dice=dice, draws=drawn(events)) is None
        record, told = record.step(action, dice=dice, draws=drawn(events))
        assert (told, record.state.players) == (events, real.players)
    assert [state for _, state, _ in record.replay()][-1] == record.state
    assert record.undo().state.ply == real.ply - 1
    assert nk.record_from_dict(nk.to_dict(record)).state == record.state


def test_the_first_shop_can_be_named_and_the_rest_keep_their_order():
    shop, plain = ["gazebo", "doormat", "hammock"], nk.new_game(seed=1)
    state = nk.new_game(seed=1, shop=shop)
    rest = [card for card in ids(plain.shop + plain.decoration_deck) if card not in shop]
    assert (ids(state.shop), ids(state.decoration_deck), state.piles) == (shop, rest, plain.piles)
    few = house(decorations=[{"id": "lamp", "cost": 1, "miles": 1}])
    assert ids(nk.new_game(edition=few, shop=["lamp"]).shop) == ["lamp"]


@pytest.mark.parametrize(
    ("shop", "given"),
    [
        (["gazebo"], "1"),
        (["gazebo", "doormat", "hammock", "tea-set"], "4"),
        (["gazebo", "gazebo", "doormat"], "'gazebo'"),
        (["sofa"], "'sofa'"),
        ("gazebo", "'gazebo'"),
    ],
)
def test_a_bad_first_shop_is_refused(shop, given):
    with pytest.raises(nk.SetupError, match=f"ids of 3 different decorations .*, not {given}.$"):
        nk.new_game(shop=shop)


def test_reseed_keeps_what_is_held_and_forgets_all_order_and_dice():
    seats = {"tokens": tokens("red bug 5"), "open_cards": ["aquarium"]}, {}
    one, two = (position(*seats, seed=seed, shop=["doormat"]) for seed in (1, 2))
    fresh = nk.reseed(one, 5)
    check_state(fresh)
    assert (fresh.players, nk.observe(fresh, 0)) == (one.players, nk.observe(one, 0))
    assert fresh == nk.reseed(two, 5)
    for stack in "piles", "chance_deck", "miles_deck", "decoration_deck":
        assert getattr(fresh, stack) != getattr(nk.reseed(one, 6), stack)
    rolls = Counter(nk.step(nk.reseed(one, seed), ROLL)[1][0].dice.number for seed in range(60))
    assert len(rolls) == 6
    with pytest.raises(nk.SetupError, match="seed must be an integer"):
        nk.reseed(one, None)


@pytest.mark.parametrize(
    ("space", "named", "shown"),
    [
        ("red-bug", nk.Token("fish", "dark-blue", 3), "the dark-blue fish token worth 3"),
        ("jail", token("orange fish 4"), "the orange fish token worth 4"),
        (
            "chance-1",
            "an-id-that-is-misspelt-in-the-middle",
            "'an-id-that-is-misspelt-in-the-middle'",
        ),
    ],
)
def test_a_mistyped_draw_is_shown_whole(space, named, shown):
    assert shown in str(nk.why_illegal(before(space), ROLL, dice=ONE, draws=[named]))
