"""States that fit a view."""

from collections import Counter

import pytest
from attrs import evolve

import nookopoly as nk
from nookopoly.testing import position
from tests.core.knowledge.helpers import ADA, BO, busy
from tests.core.properties.invariants import check_state
from tests.core.rules.helpers import AT, all_of, draw, house, ids, play, roll, tokens


def samples(state, viewer, count):
    view = nk.observe(state, viewer)
    return [nk.sample(view, seed=seed) for seed in range(count)]


def assert_odds(seen, weights):
    """Each outcome comes within four standard deviations of its share, and no other comes."""
    counts, total = Counter(seen), sum(weights.values())
    assert counts.keys() == weights.keys()
    for outcome, weight in weights.items():
        share = weight / total
        spread = (counts.total() * share * (1 - share)) ** 0.5
        assert abs(counts[outcome] - counts.total() * share) <= 4 * spread, outcome


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_a_sample_gives_the_same_view_and_holds_the_editions_components(viewer):
    debtor = {"bells": 0, "tokens": tokens("green bug 7")}
    debt = draw("turnips-spoil", ADA, debtor, current=1)[0]
    for state in (busy(), play(busy(), nk.Accept(1)), debt, position(ADA, BO, turn=2000)):
        for other in samples(state, viewer, 3):
            assert nk.observe(other, viewer) == nk.observe(state, viewer)
            check_state(other)


def test_the_same_view_and_seed_give_the_same_sample():
    assert samples(busy(), 2, 3) == samples(busy(), 2, 3)


def test_all_that_is_hidden_is_dealt_afresh():
    states = samples(busy(), 2, 8)
    for name in ("piles", "decoration_deck", "chance_deck", "miles_deck"):
        assert len({getattr(state, name) for state in states}) == 8


def test_a_sample_has_nothing_to_do_with_the_game_of_the_same_seed():
    def first_roll(state):
        return nk.step(state, nk.Roll(state.to_act))[1][0]

    same_rolls = 0
    for seed in range(20):
        game = nk.new_game(seed=seed)
        other = nk.sample(nk.observe(game, 0), seed=seed)
        assert other.piles != game.piles
        assert other.chance_deck != game.chance_deck
        same_rolls += first_roll(other) == first_roll(game)
    assert same_rolls < 5


def test_one_seed_does_not_deal_the_same_future_at_every_ply():
    view = nk.observe(position(), 0)
    decks = {nk.sample(evolve(view, ply=ply), seed=0).chance_deck for ply in range(3)}
    assert len(decks) == 3


def test_hidden_values_and_cards_fall_by_their_odds():
    """Ada holds a 5 and a 7 of the red bugs, which leaves two 5s, four 6s and two 7s."""
    bo = {"tokens": tokens("red bug 6"), "open_cards": ["collector"]}
    states = samples(position(ADA, bo), 0, 400)
    assert_odds([s.players[1].tokens[0].value for s in states], {5: 2, 6: 4, 7: 2})
    for end in (0, -1):
        assert_odds([s.piles[AT["red-bug"]][end].value for s in states], {5: 2, 6: 4, 7: 2})
    secret = [
        "fossil-hall",
        "bug-house",
        "fruit-stall",
        "fishing-contest",
        "bake-sale",
        "collector",
    ]
    assert_odds([s.players[1].open_cards[0].id for s in states], dict.fromkeys(secret, 1))
    assert_odds([bool(s.miles_deck[0].tokens) for s in states], {True: 5, False: 4})
    assert_odds([s.chance_deck[0].id for s in states], dict.fromkeys(ids(states[0].chance_deck), 1))
    numbers = [nk.step(s, nk.Roll(0))[1][0].dice.number for s in states]
    assert_odds(numbers, dict.fromkeys(range(1, 7), 1))


def test_an_offer_gives_any_of_the_proposers_tokens_of_that_kind():
    state = position({"tokens": [*all_of("red-bug"), *tokens("pink bug 3", "red fruit 5")]})
    state = play(state, nk.Offer(0, 1, tokens("red bug 7")))
    offered = [other.offered for other in samples(state, 1, 100)]
    assert_odds(offered, {tokens(f"red bug {v}"): n for v, n in ((5, 3), (6, 4), (7, 3))})
    assert {other.offered for other in samples(state, 0, 10)} == {tokens("red bug 7")}


@pytest.mark.parametrize("viewer", [0, 2, None])
def test_an_open_debt_stays_payable_when_only_the_best_tokens_would_do(viewer):
    rival = {"tokens": tokens("brown bug 2 2 2", "green bug 7 7")}
    debtor = {"bells": 2, "tokens": tokens("brown bug 3 4", "green bug 10")}
    state, _ = draw({"effect": "pay", "amount": 19}, rival, debtor, {}, current=1)
    for other in samples(state, viewer, 30):
        assert other.players[1].tokens == debtor["tokens"]
        check_state(other)


def test_a_debt_that_any_deal_would_pay_bends_no_odds():
    state, _ = draw("turnips-spoil", {"bells": 1, "tokens": tokens("red bug 5")})
    values = [other.players[0].tokens[0].value for other in samples(state, 1, 150)]
    assert_odds(values, {5: 3, 6: 4, 7: 3})


def test_a_debt_that_few_deals_would_pay_keeps_the_odds_among_those():
    """A 6 or a 7 would do, and there are four 6s and three 7s."""
    state, _ = draw("turnips-spoil", {"bells": 0, "tokens": tokens("red bug 6")})
    values = [other.players[0].tokens[0].value for other in samples(state, 1, 700)]
    assert_odds(values, {6: 4, 7: 3})


def test_a_hand_that_has_to_be_improved_is_improved_only_as_far_as_the_debt_needs():
    """Few deals hold a 10, and a 10 pays for one island just as well as for another."""
    islands = [
        {
            "id": color,
            "kind": "island",
            "resource": "bug",
            "color": color,
            "tokens": [0] * 99 + [10],
        }
        for color in ("blue", "red")
    ]
    edition = house(
        spaces=[{"id": "go", "kind": "go"}, {"id": "chance", "kind": "chance"}, *islands],
        chance_cards=[{"id": "bill", "effect": "pay", "amount": 10}],
        dice={"number": [1, 2]},
    )
    start = position({"bells": 0, "tokens": tokens("blue bug 0", "red bug 10")}, edition=edition)
    hands = [other.players[0].tokens for other in samples(roll(start, 1)[0], 1, 30)]
    assert set(hands) == {tokens("blue bug 10", "red bug 0"), tokens("blue bug 0", "red bug 10")}


def test_an_edition_with_no_components_can_be_sampled():
    spaces = [{"id": kind, "kind": kind} for kind in ("go", "jail", "free_parking")]
    nothing = {deck: [] for deck in ("chance_cards", "miles_cards", "decorations")}
    state = position(edition=house(spaces=spaces, dice={"number": [1, 2]}, **nothing))
    (other,) = samples(state, None, 1)
    assert roll(other, 1)[1] == roll(state, 1)[1]


def test_bad_arguments_are_refused():
    with pytest.raises(TypeError, match=r"^Expected a View, not GameState\.$"):
        nk.sample(busy(), seed=0)
    with pytest.raises(nk.SetupError, match=r"^The seed must be an integer, not None\.$"):
        nk.sample(nk.observe(busy(), 0), seed=None)
