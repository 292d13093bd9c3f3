"""The greedy bot's rules of thumb."""

import pytest

import nookopoly as nk
from nookopoly.bots import greedy_bot, play_game, random_bot
from nookopoly.testing import position
from tests.bots.helpers import FORTIES, TENS, THIRTIES, TWENTIES, finish_turn, ids, move

STOPPED = {"decorations": [*TWENTIES, "tea-set"], "stopped": True}
FOSSILS = [("fossil", "light-blue", 2), ("fossil", "light-blue", 3)]


def shopper(me, *others, shop, turn=30):
    me = {"skill": "forager", **me}
    return position(me, *others, shop=shop, turn=turn, cranny="fossil", reached_go=True)


def test_it_spends_a_wild_on_the_resource_that_pays_most():
    hand = [("bug", "green", 10), ("fish", "yellow", 6), ("fish", "yellow", 7)]
    me = finish_turn(position({"tokens": hand}, cranny="wild")).players[0]
    assert (me.bells, me.tokens) == (23, (("bug", "green", 10),))


def test_it_keeps_the_cheapest_tokens_for_a_card():
    me = {"tokens": [*FOSSILS, ("fossil", "yellow", 8)], "open_cards": ["first-dig"]}
    assert finish_turn(position(me, cranny="fossil")).players[0].tokens == tuple(FOSSILS)


def test_it_sells_before_it_shops_and_passes_over_poor_decorations():
    me = {"bells": 29, "tokens": [("fossil", "yellow", 8)]}
    after = finish_turn(shopper(me, shop=["doormat", "fountain", "log-stool"]))
    assert ids(after.players[0].decorations) == {"fountain"}


def test_it_takes_one_poor_decoration_once_the_game_drags_on():
    after = finish_turn(shopper({"bells": 15}, shop=TENS, turn=200))
    assert len(after.players[0].decorations) == 1


def test_its_last_bells_buy_the_most_miles_cards_included():
    # 35 Bells: the fountain and the loan make 40 + 10, but oven, globe and loan 30 + 20 + 10.
    me = {"bells": 35, "open_cards": ["home-loan"]}
    after = finish_turn(shopper(me, STOPPED, shop=["fountain", "brick-oven", "snow-globe"]))
    assert nk.scores(after)[0] == 50
    assert ids(after.players[0].completed_cards) == {"home-loan"}


@pytest.mark.parametrize(("bells", "kept"), [(30, 2), (25, 0)])
def test_on_its_last_visit_it_sells_only_what_shopping_needs(bells, kept):
    me = {"bells": bells, "tokens": FOSSILS, "open_cards": ["first-dig"]}
    state = shopper(me, STOPPED, {}, shop=FORTIES[:3])
    me = finish_turn(state).players[0]
    assert (len(me.decorations), len(me.tokens)) == (1, kept)


def test_it_spends_what_it_has_when_the_turn_limit_is_near():
    edition = nk.edition_from_dict({"extends": "standard", "rules": {"max_turns": 20}})
    state = position({}, edition=edition, turn=18, shop=TENS, cranny="bug", reached_go=True)
    assert nk.scores(finish_turn(state))[0] == 20


@pytest.mark.parametrize(
    ("mine", "theirs", "ends"), [(FORTIES, TWENTIES, True), (TWENTIES, FORTIES, False)]
)
def test_it_ends_the_game_only_to_win_it(mine, theirs, ends):
    state = shopper({"bells": 50, "decorations": mine}, {"decorations": theirs}, shop=THIRTIES[:3])
    assert finish_turn(state).is_ending == ends


def test_in_the_last_call_it_completes_the_best_set_of_cards():
    # The collector's 15 miles would take a bug and a fish from two cards worth 10 each.
    hand = [("bug", "brown", 2)] * 4 + [("fish", "orange", 4)] * 3 + [("fish", "orange", 5)]
    hand += [("fossil", "orange", 4), ("fruit", "brown", 2)]
    cards = ["collector", "bug-house", "aquarium", "ramp", "home-loan"]
    state = position({"tokens": hand, "open_cards": cards, "bells": 5}, turn=2000)
    completed = finish_turn(state).players[0].completed_cards
    assert ids(completed) == {"bug-house", "aquarium", "home-loan"}


def test_it_pays_a_debt_with_spare_tokens():
    me = {"position": "light-blue-fish", "bells": 0, "open_cards": ["first-dig"]}
    me["tokens"] = [*FOSSILS, ("bug", "red", 5)]
    state = position(me, chance_deck=["broken-shovel"])
    me = finish_turn(nk.apply(state, nk.Roll(0), dice=nk.Dice(1, "fish"))).players[0]
    assert (me.bells, me.tokens) == (2, tuple(FOSSILS))


def test_it_buys_its_way_out_of_jail_unless_waiting_is_free():
    jailed = {"position": "jail", "in_jail": True}
    assert move(position(jailed)) == nk.PayJailFee(0)
    assert move(position({**jailed, "jail_rolls": 2})) == nk.Roll(0)
    assert move(position(jailed, STOPPED)) == nk.Roll(0)


def test_it_flies_past_go_to_shop_sooner_but_not_to_end_its_last_lap():
    def flight(*others):
        state = position({"position": "green-fruit"}, *others)
        return move(nk.apply(state, nk.Roll(0), dice=nk.Dice(1, "bug"))).space

    assert flight({"islands": ["dark-blue-fish", "dark-blue-fossil"]}) < 4
    assert flight(STOPPED) > 28


@pytest.mark.parametrize("effect", ["sale_bonus", "discount", "extra_tokens", "go_income"])
def test_it_takes_a_skill_that_is_far_better_than_the_rest(effect):
    weak = [{"id": e, "name": e, "effect": e, "amount": 1} for e in ("discount", "sale_bonus")]
    strong = {"id": "strong", "name": "Strong", "effect": effect, "amount": 20}
    edition = nk.edition_from_dict({"extends": "standard", "skills": [*weak, strong]})
    state = position({"position": "dark-blue-fossil"}, edition=edition)
    assert move(nk.apply(state, nk.Roll(0), dice=nk.Dice(1, "bug"))) == nk.ChooseSkill(0, "strong")


def test_it_wins_three_games_in_four_against_random_bots():
    wins = 0
    for seed in range(48):
        bots = [greedy_bot if seat == seed % 4 else random_bot for seat in range(4)]
        winners = nk.winners(play_game(bots, seed=seed).state)
        wins += (seed % 4 in winners) / len(winners)
    assert wins >= 36
