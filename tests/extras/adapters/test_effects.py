"""Editions with the newer effects, in the encoding and in all three adapters."""

import json
import random
from pathlib import Path

import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

import nookopoly as nk
import nookopoly.adapters.openspiel
from nookopoly.adapters import gymnasium, pettingzoo
from nookopoly.adapters.encoding import Encoding
from nookopoly.testing import position
from tests.extras.adapters.helpers import ROLL

CLASSIC = Path(__file__).parents[3] / "examples" / "editions" / "classic-cards.toml"
NOTHING, REROLL = {"effect": "nothing"}, {"effect": "roll"}
BASIC = Encoding(2)


def with_card(card, **more):
    """The standard edition with this as its only Chance card."""
    cards = [{"id": "card", **card}]
    return nk.edition_from_dict({"extends": "standard", "chance_cards": cards, **more})


def drawn(edition, *seats):
    """Seat 0 has just rolled a six, onto Chance."""
    start = position(*seats or ({}, {}), edition=edition)
    return nk.apply(start, nk.Roll(0), dice=nk.Dice(6, "bug"))


def seen(state, seat):
    encoding = Encoding(len(state.players), edition=state.edition)
    return encoding.blocks(encoding.observation(nk.observe(state, seat)))


def further(state, seat):
    return {name: block.tolist() for name, block in [*seen(state, seat).items()][42:]}


def loaded(edition, folder, **params):
    (folder / "edition.json").write_text(json.dumps(nk.to_dict(edition)))
    return pyspiel.load_game("nookopoly", {"edition": str(folder / "edition.json"), **params})


@pytest.mark.parametrize(
    ("card", "actions", "blocks"),
    [
        ({"effect": "restock"}, 0, {}),
        ({"effect": "sequence", "do": [{"effect": "collect", "amount": 1}, NOTHING]}, 0, {}),
        ({"effect": "miss_turn"}, 0, {"misses_turn": [0, 1]}),
        ({"effect": "extra_turn"}, 0, {"extra_turn": [1]}),
        ({"effect": "open_shop"}, 0, {"shop_opened": [1]}),
        ({"effect": "miles", "amount": 40}, 0, {"miles_added": [0, 0.5], "miles_taken": [0, 0]}),
        ({"effect": "miles", "amount": -120}, 0, {"miles_added": [0, 0], "miles_taken": [0, 0.75]}),
        ({"effect": "keep", "when": "jail", "do": [NOTHING]}, 1, {"kept_cards": [[0], [1]]}),
        ({"effect": "collect", "amount": 1, "per": "roll"}, 0, {"last_roll": [0.5]}),
        (
            {"effect": "sequence", "do": [REROLL, NOTHING]},
            0,
            {"number_roll": [1], "agenda": [0, 0, 0.5]},
        ),
        (
            {"effect": "choose", "options": [NOTHING, NOTHING]},
            2,
            {"asks": [1, 0, 0, 0, 0], "asking": [1], "agenda": [0, 0, 0]},
        ),
        (
            {"effect": "gather", "amount": 4},
            32,
            {"asks": [0, 0, 1, 0, 0], "asking": [1], "agenda": [0.75]},
        ),
    ],
)
def test_an_edition_gets_only_what_it_can_use(card, actions, blocks):
    state = drawn(with_card(card))
    assert Encoding(2, edition=state.edition).num_actions == BASIC.num_actions + actions
    assert further(state, 1) == blocks
    assert not seen(state, 1)["miles"].any()


def test_a_trigger_before_the_move_shows_the_roll():
    again = {"effect": "choose", "options": [NOTHING, REROLL]}
    trigger = {"id": "lucky", "effect": "on", "when": "rolled", "do": [again]}
    blocks = further(drawn(with_card(NOTHING, triggers=[trigger])), 0)
    assert (blocks["move_due"], blocks["last_roll"]) == ([1], [0.5])


@pytest.mark.parametrize("offers", [False, True])
def test_further_actions_follow_all_of_version_1(offers):
    choice = {"effect": "choose", "options": [NOTHING, NOTHING]}
    edition = with_card({"effect": "keep", "when": "market", "do": [choice]})
    encoding, first = Encoding(2, edition=edition, offers=offers), Encoding(2, offers=offers)
    actions = [first.decode(index, 0) for index in range(first.num_actions)]
    actions += [nk.Choose(0, 0), nk.Choose(0, 1), nk.UseCard(0, "card")]
    assert [encoding.decode(index, 0) for index in range(encoding.num_actions)] == actions
    assert [*map(encoding.encode, actions)] == [*range(len(actions))]
    view = nk.observe(drawn(edition, {"tokens": [("fish", "orange", 5)]}, {}), 0)
    assert encoding.legal(view) == sorted(map(actions.index, nk.legal_actions(view, offers=offers)))
    assert encoding.legal(view)[-1] == len(actions) - 1


def test_taking_a_token_shows_no_value_until_it_is_received():
    edition = with_card({"effect": "take"})
    encoding = Encoding(3, edition=edition)
    twins = [drawn(edition, {}, {}, {"tokens": [("fish", "orange", value)]}) for value in (4, 6)]
    for option, same in [(None, [0, 1]), (2, [0, 1]), (13, [1, 2])]:
        if option:
            twins = [nk.apply(state, nk.Choose(0, option)) for state in twins]
        arrays = [
            [np.r_[encoding.observation(view), encoding.mask(view)].tolist() for view in views]
            for views in ([nk.observe(state, seat) for state in twins] for seat in range(3))
        ]
        assert [seat for seat, (one, other) in enumerate(arrays) if one == other] == same
        if option == 2:
            blocks = further(twins[0], 1)
            assert (blocks["partner"], blocks["seat"]) == ([0, 1, 0], [0, 1, 0])


def test_the_roll_effect_is_a_chance_node_of_the_number_die(tmp_path):
    payment = {"effect": "collect", "amount": 1, "per": "roll"}
    edition = with_card({"effect": "sequence", "do": [REROLL, payment]})
    state = loaded(edition, tmp_path, players=2).new_initial_state()
    state.game_state = drawn(edition)
    state.apply_action(ROLL)
    bells = {
        state.child(outcome).game_state.players[0].bells: odds
        for outcome, odds in state.chance_outcomes()
    }
    assert bells == {10 + number: 1 / 6 for number in range(1, 7)}


def test_no_game_full_of_rolls_and_choices_outlasts_the_stated_maximum(tmp_path):
    everyone = {"effect": "each", "who": "all", "do": [REROLL] * 5 + [{"effect": "take"}]}
    rules = {"max_turns": 4, "offers_per_turn": 0}
    trigger = {"id": "busy", "effect": "on", "when": "rolled", "do": [everyone]}
    card = {"effect": "sequence", "do": [everyone, {"effect": "advance_to_next", "kind": "chance"}]}
    edition = with_card(card, triggers=[trigger], rules=rules, dice={"number": [6, 14]})
    game, rng = loaded(edition, tmp_path), random.Random(0)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    chances = sum(move.player < 0 for move in state.full_history())
    assert 4 * 9 * 20 < chances <= game.max_chance_nodes_in_history()
    assert state.move_number() - chances <= game.max_game_length()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_libraries_own_checks_on_the_example_edition(tmp_path):
    edition = nk.load_edition(CLASSIC)
    check_env(gymnasium.env(edition=edition, opponents="greedy"), skip_render_check=True)
    api_test(pettingzoo.env(edition=edition, skip_forced=True), num_cycles=300)
    data = nk.to_dict(edition)
    data["rules"]["max_turns"] = 30
    game = loaded(nk.edition_from_dict(data), tmp_path, players=2, perfect_recall=True)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_a_chosen_player_and_an_option_with_a_price_are_masked_as_the_rules_say():
    picking = with_card({"effect": "pay_each", "amount": 1, "who": "chosen"})
    priced = with_card({"effect": "choose", "options": [{**REROLL, "cost": 11}, NOTHING]})
    for edition, options in (picking, [1, 2]), (priced, [1]):
        encoding, view = Encoding(3, edition=edition), nk.observe(drawn(edition, {}, {}, {}), 0)
        masked = [encoding.decode(index, 0) for index in encoding.mask(view).nonzero()[0]]
        assert masked == [nk.Choose(0, option) for option in options]
    assert further(drawn(picking, {}, {}, {}), 2)["seat"] == [0, 0, 1]
