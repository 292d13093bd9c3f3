"""Effects in a row, conditions, counts and the effects that need no choice: F1, F2, F5 and F8."""

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import (
    AT,
    SIX_DECORATIONS,
    act,
    bells,
    board,
    do,
    draw,
    house,
    ids,
    play,
    refused,
    roll,
    sequence,
    token,
    tokens,
)

COLLECT = do("collect", amount=5)
BUG = token("red bug 5")


def test_f1_a_debt_is_paid_before_the_next_part():
    card = sequence(do("pay", amount=3), do("move", steps=1))
    state, events = draw(card, {"bells": 0, "tokens": [BUG]})
    assert state.phase == nk.DebtPhase(0, 3, ())
    assert events == [nk.DebtOpened(0, 3), nk.DecisionDue(state.phase)]
    state = play(state, nk.Sell(0, BUG), nk.PayDebt(0))
    assert (bells(state)[0], state.players[0].position) == (2, AT["chance-1"] + 1)
    assert (state.phase, state.agenda) == (nk.MarketPhase(), ())


def test_f1_a_move_finishes_with_its_skill_and_its_flight_first():
    card = sequence(do("advance", to="dodo-1"), COLLECT)
    state, _ = draw(card)
    assert (state.phase, bells(state)[0]) == (nk.SkillPhase(), 10)
    state = play(state, nk.ChooseSkill(0, "haggler"))
    assert (state.phase, bells(state)[0]) == (nk.FlightPhase(), 10)
    state = play(state, nk.Fly(0, AT["jail"]))
    assert (state.phase, bells(state)[0]) == (nk.MarketPhase(), 15)


def test_f1_a_trade_in_the_middle_leaves_the_rest_to_do():
    state, _ = draw(sequence(do("advance_to_next", kind="dodo"), COLLECT), {}, {"tokens": [BUG]})
    state = play(state, nk.Offer(1, 0, [BUG]), nk.Accept(0), nk.Fly(0, AT["free-parking"]))
    assert bells(state) == [15, 10]


def test_f2_jail_drops_all_that_is_left_and_an_extra_turn():
    state, events = draw(sequence(do("extra_turn"), do("go_to_jail"), COLLECT))
    assert (bells(state), state.current, state.phase) == ([10, 10], 1, nk.RollPhase())
    assert events[-2:] == [nk.TurnEnded(0), nk.TurnStarted(1, 1)]


@pytest.mark.parametrize(
    "move",
    [
        do("advance", to="red-bug"),
        do("advance_to_next", kind="dodo"),
        do("advance_to_any"),
        do("move", steps=-1),
        do("go_to_jail"),
    ],
)
def test_f2_after_reaching_go_in_the_ending_a_move_does_nothing(move):
    card = sequence(do("advance", to="brown-bug"), move, COLLECT)
    state, _ = draw(card, {"skill": "haggler"}, {"stopped": True})
    assert (state.players[0].position, bells(state)[0], state.phase) == (0, 15, nk.MarketPhase())


def test_f2_before_the_ending_one_moves_on_from_go():
    state, _ = draw(sequence(do("advance", to="go"), do("move", steps=8)), {"skill": "haggler"})
    assert state.players[0].position == 8


def event_board(*effects):
    spaces = [{"id": "go", "kind": "go"}, {"id": "well", "kind": "event", "do": [*effects]}]
    return board(spaces=[*spaces, {"id": "park", "kind": "free_parking"}], skills=[])


@pytest.mark.parametrize("more", [[], [do("nothing")]])
def test_f5_an_event_space_does_what_it_says(more):
    state, events = roll(position(edition=event_board(COLLECT, *more)), 1)
    assert events[2:] == [nk.EventStarted(0, 1), nk.BellsPaid(None, 0, 5, "chance")]
    assert state.chance_draws == 1


def test_f5_an_event_space_counts_for_c6():
    state, events = roll(position(edition=event_board(COLLECT, do("advance", to="well"))), 1)
    assert bells(state)[0] == 10 + 8 * 5
    assert events[-1] == nk.NothingDrawn(0, "chance_limit")


RICH = {
    "bells": 7,
    "decorations": SIX_DECORATIONS[:2],
    "completed_cards": ["ramp"],
    "islands": ["red-bug", "pink-bug", "red-fruit"],
    "tokens": tokens("red bug 5 6", "orange fish 4", "pink fruit 3 4"),
}
COUNTS = [
    ("decorations", None, 2),
    ("completed_cards", None, 1),
    ("islands", None, 3),
    ("islands", "bug", 2),
    ("islands", "fish", 0),
    ("tokens", None, 5),
    ("tokens", "fish", 1),
    ("tokens", "fruit", 2),
    ("tokens", "fossil", 0),
    ("roll", None, 1),
]


@pytest.mark.parametrize(("count", "resource", "number"), COUNTS)
def test_f8_a_count_multiplies_an_amount(count, resource, number):
    other = {"islands": ["brown-bug"]}
    state, _ = draw(do("collect", amount=3, per=count, resource=resource), RICH, other)
    assert bells(state) == [7 + 3 * number, 10]


@pytest.mark.parametrize(("count", "resource", "number"), [*COUNTS, ("bells", None, 7)])
def test_if_takes_one_of_two_lists(count, resource, number):
    for at_least, miles in (number, 1 + 2), (number + 1, -4):
        lists = {"then": [do("miles", amount=1), do("miles", amount=2)]}
        lists["otherwise"] = [do("miles", amount=-4)]
        state, _ = draw(do("if", count=count, resource=resource, at_least=at_least, **lists), RICH)
        assert state.players[0].extra_miles == miles


def test_f8_a_resource_does_not_count_one_whose_name_goes_on():
    names = ["fish", "fish eggs"]
    spaces = [{"id": "go", "kind": "go"}, {"id": "chance", "kind": "chance"}]
    spaces += [
        {"id": n, "kind": "island", "resource": n, "color": "red", "tokens": [1]} for n in names
    ]
    card = {"id": "c", **do("collect", amount=1, per="tokens", resource="fish")}
    dice = {"number": [1, 2], "cranny": names}
    edition = house(resources=names, spaces=spaces, dice=dice, chance_cards=[card], miles_cards=[])
    state = position({"tokens": [(name, "red", 1) for name in names]}, edition=edition)
    assert bells(roll(state, 1, "fish")[0])[0] == 11


@pytest.mark.parametrize(
    ("effect", "after"),
    [("pay", [3, 10, 10]), ("pay_each", [7, 10, 10]), ("collect_from_each", [15, 6, 6])],
)
def test_f8_every_payment_takes_a_count(effect, after):
    """Paying 4 each to two others is more than 7 Bells and no tokens can raise (C3)."""
    me = {"bells": 7, "decorations": SIX_DECORATIONS[:2]}
    state, _ = draw(do(effect, amount=2, per="decorations"), me, {}, {})
    assert bells(state) == after


def test_miles_count_in_the_score():
    state, events = draw(do("miles", amount=-3, per="decorations"), RICH)
    assert events == [nk.MilesAdded(0, -6)]
    score = nk.score_sheet(state)[0]
    assert (score.extra_miles, score.total) == (-6, 10 + 10 + 5 - 6)


@pytest.mark.parametrize(("who", "seats"), [("all", [1, 2, 3, 0]), ("others", [2, 3, 0])])
def test_each_player_does_it_all_round_the_table_stopped_or_jailed(who, seats):
    card = do("each", who=who, do=[COLLECT, do("miles", amount=1)])
    _, events = draw(card, {"stopped": True}, {}, {"in_jail": True}, {}, current=1)
    assert events == [
        event
        for seat in seats
        for event in (nk.BellsPaid(None, seat, 5, "chance"), nk.MilesAdded(seat, 1))
    ]


def test_f1_in_each_the_debts_and_cards_are_that_players():
    card = do("each", who="others", do=[do("collect_from_each", amount=4), do("draw_miles_card")])
    state, _ = draw(card, {"bells": 0, "tokens": [BUG]}, {}, {}, miles_deck=["ramp", "bridge"])
    assert (state.phase, bells(state)) == (nk.DebtPhase(0, 4, (1,)), [0, 14, 6])
    state = play(state, nk.Sell(0, BUG), nk.PayDebt(0))
    assert bells(state) == [1, 14, 10]  # seat 0 cannot raise the second sum
    assert [ids(player.open_cards) for player in state.players] == [[], ["ramp"], ["bridge"]]


def test_a_roll_waits_for_the_number_die_alone_and_sets_the_count():
    state, events = draw(sequence(do("roll"), do("collect", amount=2, per="roll")), {}, {})
    assert (state.phase, state.last_roll) == (nk.NumberRollPhase(0), 1)
    assert events == [nk.DecisionDue(state.phase)]
    assert nk.legal_actions(state) == (nk.Roll(0),)
    assert [dice for dice, _ in nk.dice_outcomes(state)] == [nk.Dice(n) for n in range(1, 7)]
    assert nk.why_illegal(state, nk.Roll(0), dice=nk.Dice(4, "bug")).code == "impossible_dice"
    state, events = act(state, nk.Roll(0), nk.Dice(4))
    assert events == [nk.Rolled(0, nk.Dice(4)), nk.BellsPaid(None, 0, 8, "chance")]
    assert (state.cranny, state.phase) == ("bug", nk.MarketPhase())
    assert play(state, nk.EndTurn(0)).last_roll == 0


def test_a_roll_takes_the_next_number_of_the_stream():
    waiting, _ = draw(do("roll"), seed=3)
    plain, _ = draw(do("nothing"), seed=3)
    (alone,) = act(waiting, nk.Roll(0))[1]
    both = act(play(plain, nk.EndTurn(0)), nk.Roll(1))[1][0]
    assert alone.dice == nk.Dice(both.dice.number)


def test_f4_nothing_else_happens_while_another_player_is_to_roll():
    seats = {"open_cards": ["ramp"], "tokens": [BUG]}, {}
    state, _ = draw(do("each", who="others", do=[do("roll")]), *seats)
    assert (state.to_act, nk.legal_actions(state, 0, offers=True)) == (1, ())
    for action in nk.Roll(0), nk.CompleteCard(0, "ramp"), nk.Offer(0, 1, [BUG]), nk.EndTurn(1):
        assert refused(state, action) == "effect_open"
    assert act(state, nk.Roll(1))[0].to_act == 0


@pytest.mark.parametrize(
    ("keys", "space"),
    [
        ({"resource": "bug"}, "pink-bug"),
        ({"color": "red"}, "red-bug"),
        ({"kind": "island", "resource": "fish", "color": "yellow"}, "yellow-fish"),
    ],
)
def test_advance_to_the_next_space_that_fits(keys, space):
    assert draw(do("advance_to_next", **keys))[0].players[0].position == AT[space]


def test_leaving_jail_frees_only_the_jailed():
    card = do("each", who="all", do=[do("leave_jail")])
    state, events = draw(card, {}, {"in_jail": True, "jail_rolls": 2})
    assert (events, state.players[1].jail_rolls) == ([nk.LeftJail(1, "effect")], 0)
    assert play(state, nk.EndTurn(0)).phase == nk.RollPhase()


def test_restock_puts_the_shop_under_the_deck_in_the_editions_order():
    new = ["tea-set", "hammock", "birdbath"]
    state, events = draw(do("restock"), shop=["gazebo", "doormat"], decoration_deck=new)
    assert events == [nk.ShopCleared(("doormat", "gazebo")), nk.ShopRefilled(tuple(new))]
    assert (ids(state.shop), ids(state.decoration_deck[-2:])) == (new, ["doormat", "gazebo"])
    assert draw(do("restock"), shop=[], decoration_deck=new)[1] == events[1:]


def test_a_missed_turn_is_passed_over_once_and_not_counted():
    state, events = draw(sequence(do("miss_turn"), do("miss_turn")), {}, {"in_jail": True})
    assert events == [nk.TurnForfeited(0)]
    state, events = roll(play(state, nk.EndTurn(0)), 1)
    assert events[-3:] == [nk.TurnEnded(1), nk.TurnMissed(0), nk.TurnStarted(1, 2)]
    assert roll(state, 1)[1][-1] == nk.TurnStarted(0, 3)


def test_when_all_miss_a_turn_play_goes_round_but_not_for_the_stopped():
    state, events = draw(do("each", who="all", do=[do("miss_turn")]), {}, {"stopped": True}, {})
    assert events == [nk.TurnForfeited(0), nk.TurnForfeited(2)]
    _, events = act(state, nk.EndTurn(0))
    assert events[1:] == [nk.TurnMissed(2), nk.TurnMissed(0), nk.TurnStarted(2, 1)]


def test_an_extra_turn_comes_once():
    state, events = draw(sequence(do("extra_turn"), do("extra_turn")))
    assert events == [nk.ExtraTurnGranted(0)]
    state = play(state, nk.EndTurn(0))
    assert (state.current, state.turn) == (0, 1)
    assert play(roll(state, 2)[0], nk.EndTurn(0)).current == 1


def test_an_extra_turn_is_the_one_that_is_missed():
    state, _ = draw(sequence(do("extra_turn"), do("miss_turn")))
    assert act(state, nk.EndTurn(0))[1][1:] == [nk.TurnMissed(0), nk.TurnStarted(1, 1)]


def test_whoever_stops_has_no_extra_turn_and_misses_none():
    card = sequence(do("extra_turn"), do("miss_turn"), do("advance", to="go"))
    state, _ = draw(card, {"skill": "haggler"}, {"stopped": True}, {})
    state, events = act(state, nk.EndTurn(0))
    assert events == [nk.Stopped(0), nk.TurnEnded(0), nk.TurnStarted(2, 1)]


def test_set_cranny_changes_what_sells():
    state, events = draw(do("set_cranny", face="wild"), {"tokens": [BUG]}, cranny="fish")
    assert events == [nk.CrannySet(0, "wild")]
    assert play(state, nk.Sell(0, BUG)).cranny == "bug"


def test_three_effects_do_nothing_out_of_turn():
    effects = [do("extra_turn"), do("set_cranny", face="fish"), do("open_shop")]
    state, events = draw(do("each", who="others", do=effects))
    assert (events, state.cranny, state.extra_turn, state.may_shop) == ([], "bug", False, False)


def test_open_shop_lets_one_buy_and_the_shop_is_refilled():
    card = sequence(do("open_shop"), do("open_shop"))
    state, events = draw(card, {}, {"stopped": True}, shop=["doormat"])
    assert (events, state.reached_go) == ([nk.ShopOpened(0)], False)
    state = play(state, nk.Buy(0, "doormat"), nk.EndTurn(0))
    assert (len(state.shop), state.may_shop, state.players[0].stopped) == (3, False, False)


def test_a_last_decoration_from_an_opened_shop_puts_its_buyer_on_go_and_no_more():
    state, _ = draw(do("open_shop"), {"decorations": SIX_DECORATIONS}, shop=["tea-set"])
    state, events = act(play(state, nk.Buy(0, "tea-set")), nk.EndTurn(0))
    assert events[1:3] == [nk.Moved(0, AT["chance-1"], 0, 0, "stop"), nk.Stopped(0)]
    assert (state.players[0].skill, state.phase) == (None, nk.RollPhase())


@pytest.mark.parametrize(
    ("tie_break", "winners"),
    [
        ([], (0, 1, 2)),
        (["bells"], (1, 2)),
        (["bells", "tokens"], (2,)),
        (["tokens", "bells"], (0,)),
    ],
)
def test_f10_counts_break_a_tie_in_turn(tie_break, winners):
    seats = [
        {"bells": 1, "tokens": tokens("red bug 6 7")},
        {"bells": 2},
        {"bells": 2, "tokens": [BUG]},
        {"bells": 99, "open_cards": ["home-loan"]},
    ]
    state = position(*seats, turn=2000, edition=house(tie_break=tie_break))
    assert nk.winners(play(state, *map(nk.EndTurn, range(4)))) == winners
