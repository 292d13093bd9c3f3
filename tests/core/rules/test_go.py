"""GO, skills and the shop: G1 to G4."""

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import (
    SIX_DECORATIONS,
    STANDARD,
    act,
    bells,
    board,
    house,
    ids,
    land_on,
    play,
    refused,
    roll,
    token,
)

SHOP = ["doormat", "snow-globe", "frozen-arch"]  # for 5, 10 and 20 Bells


def shopping(me, **table):
    return position(me, **{"cranny": "bug", "reached_go": True, "shop": SHOP, **table})


def for_sale(state):
    return [action.decoration for action in nk.legal_actions(state) if isinstance(action, nk.Buy)]


@pytest.mark.parametrize(("number", "end"), [(2, 0), (3, 1)], ids=["lands", "passes"])
def test_g1_on_first_reaching_go_a_player_chooses_one_of_the_skills_left(number, end):
    state, events = roll(position({"skill": "regular"}, {"position": 30}, current=1), number)
    assert events[1:] == [nk.Moved(1, 30, end, number, "roll"), nk.ReachedGo(1)]
    assert state.phase == nk.SkillPhase()
    left = ("haggler", "forager", "saver")
    assert nk.legal_actions(state) == tuple(nk.ChooseSkill(1, skill) for skill in left)
    assert refused(state, nk.ChooseSkill(1, "regular")) == "skill_taken"
    state = play(state, nk.ChooseSkill(1, "haggler"))
    assert ids(player.skill for player in state.players) == ["regular", "haggler"]
    assert (state.phase, bells(state)) == (nk.MarketPhase(), [10, 10])


def test_g1_one_space_short_of_go_is_not_go():
    state, _ = land_on("dark-blue-fossil")
    assert (state.phase, state.reached_go) == (nk.MarketPhase(), False)


def test_g1_each_player_gets_one_and_go_itself_pays_nothing():
    state, events = roll(position({"position": 31, "skill": "haggler"}), 1)
    assert events[2:] == [nk.ReachedGo(0)]
    assert (state.phase, bells(state)) == (nk.MarketPhase(), [10, 10])


def test_g1_the_choice_comes_before_the_spaces_action_and_works_at_once():
    me = {"position": 31, "islands": ["brown-bug"]}
    state, _ = roll(position(me, piles={"brown-bug": [4, 3, 2]}), 2)
    assert state.players[0].tokens == ()
    _, events = act(state, nk.ChooseSkill(0, "forager"))
    taken = [nk.TokenTaken(0, 1, token(f"brown bug {value}")) for value in (4, 3, 2)]
    assert events == [nk.SkillChosen(0, "forager"), *taken]


def test_g1_with_no_skill_left_they_get_none():
    edition = house(skills=[{"id": "only", "effect": "discount", "amount": 1}])
    state, _ = roll(position({"position": 31}, {"skill": "only"}, edition=edition), 1)
    assert (state.phase, state.players[0].skill) == (nk.MarketPhase(), None)


def test_g1_go_income_is_paid_the_first_time_too():
    state, _ = roll(position({"position": 31}), 1)
    state, events = act(state, nk.ChooseSkill(0, "saver"))
    assert events == [nk.SkillChosen(0, "saver"), nk.BellsPaid(None, 0, 5, "go_income")]
    assert bells(state) == [15, 10]


def test_g1_go_income_comes_before_the_spaces_action():
    start = position({"position": 31, "skill": "saver"}, miles_deck=["ramp"])
    assert roll(start, 3)[1][2:] == [
        nk.ReachedGo(0),
        nk.BellsPaid(None, 0, 5, "go_income"),
        nk.MilesCardDrawn(0, "ramp", secret=False),
    ]


def test_g1_reaching_go_twice_in_a_turn_pays_twice():
    card = {"id": "home", "effect": "advance", "to": "s0"}
    edition = board("chance", "free_parking", chance_cards=[card])
    state, events = roll(position({"position": 2, "skill": "saver"}, edition=edition), 2)
    assert events.count(nk.ReachedGo(0)) == 2
    assert bells(state) == [20, 10]


def test_g2_having_reached_go_a_player_may_buy_what_they_can_pay_for():
    start = position({}, {"position": 31, "skill": "forager"}, current=1, shop=SHOP)
    state, _ = roll(start, 2)
    assert for_sale(state) == ["doormat", "snow-globe"]
    assert refused(state, nk.Buy(1, "frozen-arch")) == "not_enough_bells"
    state, events = act(state, nk.Buy(1, "snow-globe"))
    assert events == [nk.DecorationBought(1, "snow-globe", 10)]
    assert (ids(state.players[1].decorations), bells(state)) == (["snow-globe"], [10, 0])


def test_g2_they_may_buy_all_of_them_and_only_them():
    state = shopping({"bells": 99})
    assert refused(state, nk.Buy(0, "gazebo")) == "not_in_shop"
    state = play(state, *(nk.Buy(0, card) for card in SHOP))
    assert (ids(state.players[0].decorations), state.players[0].bells) == (SHOP, 64)
    assert refused(state, nk.Buy(0, "doormat")) == "not_in_shop"


def test_g2_the_shop_is_closed_in_any_other_turn():
    assert refused(shopping({}, reached_go=False), nk.Buy(0, "doormat")) == "shop_closed"


def test_g2_a_discount_comes_off_each_decoration():
    assert for_sale(shopping({"skill": "regular", "bells": 6})) == ["doormat"]
    assert for_sale(shopping({"skill": "regular", "bells": 7})) == ["doormat", "snow-globe"]
    state = play(shopping({"skill": "regular"}), nk.Buy(0, "doormat"))
    state, events = act(state, nk.Buy(0, "snow-globe"))
    assert (events, state.players[0].bells) == ([nk.DecorationBought(0, "snow-globe", 7)], 1)


def test_g2_a_discount_never_makes_a_price_less_than_nothing():
    edition = house(skills=[{"id": "vip", "effect": "discount", "amount": 8}])
    state = shopping({"skill": "vip", "bells": 0}, edition=edition)
    assert [nk.price(state.players[0], card) for card in state.shop] == [0, 2, 12]
    assert [nk.price(nk.observe(state, 0).players[1], card) for card in state.shop] == [5, 10, 20]
    assert play(state, nk.Buy(0, "doormat")).players[0].bells == 0


def test_g3_the_shop_is_refilled_only_when_they_have_finished_with_new_cards_at_its_end():
    start = shopping({"bells": 25}, decoration_deck=["gazebo", "jukebox", "windmill"])
    state = play(start, nk.Buy(0, "frozen-arch"), nk.Buy(0, "doormat"))
    assert ids(state.shop) == ["snow-globe"]
    state, events = act(state, nk.EndTurn(0))
    assert events == [nk.ShopRefilled(("gazebo", "jukebox")), nk.TurnEnded(0), nk.TurnStarted(1, 1)]
    assert ids(state.shop) == ["snow-globe", "gazebo", "jukebox"]
    assert state.decoration_deck == start.decoration_deck[2:]


def test_g3_a_full_shop_stays_as_it_is():
    state, events = act(shopping({}), nk.EndTurn(0))
    assert (ids(state.shop), events) == (SHOP, [nk.TurnEnded(0), nk.TurnStarted(1, 1)])


@pytest.mark.parametrize("deck", [[], ["gazebo"]])
def test_g3_an_empty_deck_leaves_the_shop_short(deck):
    edition = house(decorations=[{"id": card, "cost": 1, "miles": 1} for card in SHOP + deck])
    state = play(shopping({}, edition=edition), nk.Buy(0, SHOP[0]), nk.Buy(0, SHOP[1]))
    state = play(state, nk.EndTurn(0))
    assert (ids(state.shop), state.decoration_deck) == ([SHOP[2], *deck], ())


def test_g4_nobody_may_own_more_than_seven_decorations():
    assert STANDARD.rules.decoration_limit == 7
    state = shopping({"bells": 99, "decorations": SIX_DECORATIONS}, shop=["tea-set", "birdbath"])
    state = play(state, nk.Buy(0, "tea-set"))
    assert refused(state, nk.Buy(0, "birdbath")) == "decoration_limit"


def test_g4_with_a_limit_of_0_nobody_buys_or_stops_and_the_turn_limit_ends_the_game():
    state = shopping({}, edition=house(decoration_limit=0, max_turns=1))
    assert refused(state, nk.Buy(0, "doormat")) == "decoration_limit"
    assert act(state, nk.EndTurn(0))[1] == [nk.TurnEnded(0), nk.LastCallStarted(truncated=True)]
