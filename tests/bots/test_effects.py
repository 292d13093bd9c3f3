"""How the bots play what editions add to the standard rules."""

import random
from pathlib import Path

import pytest

import nookopoly as nk
from nookopoly import Token
from nookopoly.bots import SearchBot, greedy_bot, play_game, random_bot
from nookopoly.testing import position
from tests.bots.helpers import FORTIES, TWENTIES, finish_turn, ids, move
from tests.depth import sized
from tests.helpers import greedy_plan, random_edition

CLASSIC = nk.load_edition(Path(__file__).parents[2] / "examples/editions/classic-cards.toml")
BUG, FISH = Token("bug", "brown", 2), Token("fish", "dark-blue", 10)
FRUIT = Token("fruit", "red", 6)
STOPPED = {"decorations": [*TWENTIES, "tea-set"], "stopped": True}


def does(effect, amount=None, **keys):
    return {"effect": effect, **({} if amount is None else {"amount": amount}), **keys}


def edition(rules=None, **added):
    return nk.edition_from_dict({"extends": "standard", "add": added, "rules": rules or {}})


def drawn(card, *seats):
    """Seat 0 has just drawn the card."""
    game = edition(chance_cards=[{"id": "new", **card}])
    state = position(*seats, edition=game, chance_deck=["new"])
    return nk.apply(state, nk.Roll(0), dice=nk.Dice(6, "fossil"))


def island(name):
    return [space.id for space in nk.standard_edition().spaces].index(name)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (does("collect", 5), does("collect", 2)),
        (does("collect", 2, per="tokens"), does("collect", 3)),
        (does("collect_from_each", 3), does("collect", 4)),
        (does("pay", 3), does("pay_each", 3)),
        (does("pay", 100), does("pay", 3)),  # C3: it cannot raise 100
        (does("miles", 5), does("collect", 2)),
        (does("nothing"), does("miles", -1)),
        (does("miles", 30, cost=2), does("nothing")),
        (does("nothing"), does("collect", 3, cost=4)),
        (does("nothing"), does("miles", 99, cost=11)),  # F12: it has 10 Bells
        (does("pay_each", 3, who="most", count="tokens"), does("pay", 1)),  # it has the most
        (does("pay", 1), does("pay_each", 3, who="fewest", count="tokens")),
        (does("collect_from_each", 3, who="chosen"), does("collect", 4)),
        (does("collect", 1), does("collect_from_each", 3, who="discoverer")),
        (does("each", who="most", count="tokens", do=[does("miles", 5)]), does("miles", 4)),
        (does("collect", 2, per="tokens", color="brown"), does("collect", 1)),
        (does("collect", 3), does("collect", 2, per="tokens", color="brown")),
        (does("nothing"), does("go_to_jail")),
        (does("nothing"), does("miss_turn")),
        (does("extra_turn"), does("collect", 1)),
        (does("advance", to="go"), does("move", steps=-1)),
        (does("gather", 1, color="green"), does("gather", 1, color="brown")),
        (does("discard", 1, resource="bug"), does("discard", 1, resource="fish")),
        (does("discard", 1), does("give")),
        (does("take"), does("nothing")),
        (does("draw_miles_card"), does("collect", 1)),
        (does("set_cranny", face="fish"), does("set_cranny", face="bug")),
        (does("nothing"), does("each", who="others", do=[does("collect", 5)])),
        (does("if", count="tokens", at_least=2, then=[does("miles", 9)]), does("miles", 5)),
        (does("miles", 5), does("if", count="tokens", at_least=3, then=[does("miles", 9)])),
        (does("sequence", do=[does("roll"), does("miles", 1, per="roll")]), does("miles", 3)),
        (does("miles", 4), does("sequence", do=[does("roll"), does("miles", 1, per="roll")])),
    ],
)
def test_it_chooses_the_option_that_gives_more(better, worse):
    # From the third Chance space, jail is far behind.
    seats = {"tokens": [BUG, FISH], "position": "free-parking"}, {"tokens": [FRUIT]}
    for place, options in enumerate([[better, worse], [worse, better]]):
        assert move(drawn(does("choose", options=options), *seats)) == nk.Choose(0, place)


@pytest.mark.parametrize(
    ("card", "victim"),
    [
        (does("collect_from_each", 3, who="chosen"), 2),
        (does("pay_each", 3, who="chosen"), 3),
        (does("each", who="chosen", do=[does("miles", -5)]), 1),
        (does("each", who="chosen", do=[does("miles", 5)]), 3),
    ],
)
def test_it_harms_the_leader_and_helps_the_last_but_charges_only_who_can_pay(card, victim):
    rivals = {"decorations": FORTIES[:2], "bells": 0}, {"decorations": FORTIES[2:3]}, {}
    assert move(drawn(card, {}, *rivals)) == nk.Choose(0, victim)


def test_it_flies_to_where_a_landing_pays():
    prize = {"id": "prize", **does("on", when="land", kind="jail", do=[does("miles", 30)])}
    state = position({"position": 3}, edition=edition(triggers=[prize]))
    assert move(nk.apply(state, nk.Roll(0), dice=nk.Dice(1, "bug"))) == nk.Fly(0, island("jail"))


def test_it_discards_what_it_will_miss_least():
    me = {"tokens": [BUG, BUG, Token("fruit", "pink", 3)]}
    assert move(drawn(does("discard", 1), me)).option == island("brown-bug")
    me["open_cards"] = ["bug-contest"]
    assert move(drawn(does("discard", 1), me)).option == island("pink-fruit")


def test_it_takes_the_best_token_and_gives_to_the_last():
    state = drawn(does("take"), {}, {"tokens": [BUG]}, {"tokens": [BUG, FISH]})
    assert move(state) == nk.Choose(0, 2)
    assert move(nk.apply(state, move(state))).option == island("dark-blue-fish")
    state = drawn(does("give"), {"tokens": [BUG]}, {"decorations": FORTIES}, {})
    assert move(state) == nk.Choose(0, 2)


def test_it_rolls_again_rather_than_go_to_jail():
    me = {"skill": "second-thoughts", "position": "red-fruit"}
    for number, option in ((5, 1), (6, 0)):
        state = nk.apply(position(me, edition=CLASSIC), nk.Roll(0), dice=nk.Dice(number, "bug"))
        assert move(state) == nk.Choose(0, option)


def test_a_kept_card_opens_the_jail():
    me = {"in_jail": True, "position": "jail", "kept_cards": ["spare-key"]}
    assert move(position(me, edition=CLASSIC)) == nk.UseCard(0, "spare-key")


def test_a_kept_card_waits_for_its_moment_and_a_bad_one_for_ever():
    cards = [
        does("keep", id="fish", when="market", do=[does("set_cranny", face="fish")]),
        does("keep", id="fine", when="market", do=[does("pay", 2)]),
    ]
    for tokens, left in (([], {"fish", "fine"}), ([FISH], {"fine"})):
        me = {"kept_cards": ["fine", "fish"], "tokens": tokens}
        end = finish_turn(position(me, edition=edition(chance_cards=cards), cranny="bug"))
        assert (ids(end.players[0].kept_cards), end.players[0].tokens) == (left, ())


@pytest.mark.parametrize(
    ("when", "do", "is_taken"),
    [
        ("go", does("collect", 30), True),
        ("go", does("collect", 4), False),  # Saver gives 5.
        ("market", does("collect", 4), True),  # nine times a lap
        ("market", does("pay", 4), False),
    ],
)
def test_a_skill_is_weighed_by_what_it_gives_and_how_often(when, do, is_taken):
    game = edition(skills=[does("on", id="new", when=when, do=[do])])
    state = position({"position": "dark-blue-fossil"}, edition=game)
    state = nk.apply(state, nk.Roll(0), dice=nk.Dice(1, "bug"))
    assert (move(state).skill == "new") == is_taken


def test_it_shops_when_a_card_opens_the_shop():
    assert finish_turn(drawn(does("open_shop"), {"bells": 200})).players[0].decorations


def test_cards_that_take_any_tokens_leave_each_other_theirs():
    cards = [
        {"id": "a", "tokens": {"fish": 1}, "any_tokens": 1, "miles": 9},
        {"id": "b", "tokens": {"bug": 1}, "any_tokens": 1, "miles": 8},
        {"id": "c", "any_tokens": 1, "miles": 1},
    ]
    me = {"tokens": [BUG, FISH, FRUIT, FRUIT], "open_cards": ["c", "a", "b"]}
    end = finish_turn(position(me, edition=edition(miles_cards=cards), turn=2000))
    assert ids(end.players[0].completed_cards) == {"a", "b"}


@pytest.mark.parametrize(("tie_break", "left"), [(["bells"], 0), (["tokens", "bells"], 1)])
def test_on_its_last_visit_it_keeps_what_breaks_a_tie(tie_break, left):
    game, table = edition({"tie_break": tie_break}), {"cranny": "fish", "reached_go": True}
    state = position({"tokens": [FISH], "bells": 200}, STOPPED, edition=game, **table)
    assert len(finish_turn(state).players[0].tokens) == left


def test_it_completes_a_card_of_no_miles_only_to_break_a_tie():
    for tie_break in ([], ["completed_cards"]):
        game = edition({"tie_break": tie_break}, miles_cards=[{"id": "a", "any_tokens": 1}])
        end = finish_turn(position({"tokens": [BUG], "open_cards": ["a"]}, edition=game, turn=2000))
        assert len(end.players[0].completed_cards) == len(tie_break)


@pytest.mark.parametrize("first", [0, 30])
def test_every_bot_finishes_generated_editions(first):
    bots = [greedy_bot, SearchBot(60), random_bot] * 4
    for seed in range(first, first + sized(30)):
        game = random_edition(random.Random(seed), effects=True)
        seated = bots[seed % 3 :][: game.rules.max_players]
        assert play_game(seated, seed=seed, edition=game).state.is_over


def test_a_whole_plan_is_legal_and_needs_no_secret():
    for seed in range(60):
        game = random_edition(random.Random(seed), effects=True)
        state = nk.new_game(game.rules.max_players, seed=seed, edition=game)
        while (seat := state.to_act) is not None:
            actions = greedy_plan(state, seat, state.players[seat])
            assert actions == greedy_plan(nk.observe(state, seat), seat, state.players[seat])
            for action in actions:
                state = nk.apply(state, action)
