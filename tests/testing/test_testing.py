"""nookopoly.testing: the builder, and the reach of the strategies."""

import contextlib
import subprocess
import sys
from typing import get_args

import pytest
from hypothesis import Phase, find, given, settings, strategies as st
from hypothesis.errors import NoSuchExample

import nookopoly as nk
from nookopoly.testing import actions, editions, position, states
from tests.core.knowledge.helpers import ADA, BO
from tests.core.properties.invariants import check_plain, check_state
from tests.core.rules.helpers import AT, STANDARD, house, ids, play, tokens
from tests.helpers import effects_of, values_of


def test_with_nothing_said_it_is_a_new_game():
    assert position() == nk.new_game(2, seed=0, first_player=0)
    assert position({}, {}, {}, seed=5, current=2) == nk.new_game(3, seed=5, first_player=2)


def test_a_seat_has_what_is_named():
    state = position(ADA, BO)
    ada, bo = state.players
    assert (ada.name, ada.position, ada.bells, ada.skill.id) == ("Ada", 3, 12, "saver")
    for cards in ("open_cards", "completed_cards", "decorations"):
        assert ids(getattr(ada, cards)) == ADA[cards]
    assert (ada.tokens, state.discoverers[AT["red-bug"]]) == (ADA["tokens"], 0)
    assert (bo.name, bo.position, bo.in_jail, bo.jail_rolls) == ("Player 2", AT["jail"], True, 2)
    me = position(
        {"position": "red-bug", "tokens": [("bug", "red", 7), ("bug", "red", 5)]}
    ).players[0]
    assert (me.position, me.tokens) == (AT["red-bug"], tokens("red bug 5 7"))


def test_named_cards_and_tokens_lie_on_top():
    tops = {
        "chance_deck": ["wasps", "picnic"],
        "miles_deck": ["ramp"],
        "decoration_deck": ["gazebo"],
    }
    state = position(shop=["doormat"], piles={"red-bug": [7, 5, 7]}, **tops)
    for deck, top in tops.items():
        assert ids(getattr(state, deck)[: len(top)]) == top
    assert [token.value for token in state.piles[AT["red-bug"]][:3]] == [7, 5, 7]
    assert ids(state.shop) == ["doormat"]
    check_state(state)


def test_the_shop_is_filled_when_its_cards_are_wanted_elsewhere():
    first, second, _ = ids(position().shop)
    state = position({"decorations": [first]}, decoration_deck=[second])
    assert len(state.shop) == 3
    check_state(state)


@pytest.mark.parametrize(
    ("seats", "table", "phase", "truncated"),
    [
        ([ADA, BO], {}, nk.RollPhase(), False),
        ([ADA, BO], {"current": 1}, nk.JailPhase(), False),
        ([ADA, BO], {"cranny": "wild", "reached_go": True}, nk.MarketPhase(), False),
        ([ADA, BO], {"turn": 2000}, nk.LastCallPhase(), True),
        ([{"stopped": True}] * 2, {"current": 1}, nk.LastCallPhase(), False),
    ],
)
def test_the_phase_follows_and_the_state_can_be_stored(seats, table, phase, truncated):
    state = position(*seats, **table)
    assert (state.phase, state.truncated) == (phase, truncated)
    check_state(state)
    check_plain(state)
    assert nk.state_from_dict(nk.to_dict(state)) == state


@pytest.mark.parametrize(
    ("seats", "table", "sentence"),
    [
        ([3], {}, "Describe each seat with a dict."),
        ([{}] * 5, {}, "This edition seats 2 to 4, but more players were given."),
        ([{"bell": 1}], {}, "There is no key of a seat 'bell'. Did you mean 'bells'?"),
        ([{"bells": -1}], {}, ".players[0].bells: must be at least 0, not -1"),
        ([{"position": 32}], {}, "position must be a whole number from 0 to 31, not 32."),
        ([{"position": "goo"}], {}, "There is no space 'goo'. Did you mean 'go'?"),
        ([{"islands": ["go"]}], {}, "There is no island 'go'."),
        ([{"islands": ["red-bug"]}] * 2, {}, "The island 'red-bug' is named twice."),
        ([{"skill": "saver"}] * 2, {}, "The skill 'saver' is named twice."),
        ([{"open_cards": "ramp"}], {}, "Expected a list of Nook Miles cards, not 'ramp'."),
        ([ADA], {"miles_deck": ["ramp"]}, "The Nook Miles card 'ramp' is named twice."),
        (
            [{"tokens": [("bug", "brown", 4)]}],
            {"piles": {"brown-bug": [4]}},
            "No pile has a Token(resource, color, value) like ('bug', 'brown', 4) left.",
        ),
        (
            [{"decorations": ids(STANDARD.decorations[:8])}],
            {},
            ".players[0].decorations: the limit is 7",
        ),
        ([{"in_jail": True, "position": 1}], {}, ".position: a player in jail stands on the jail"),
        ([{"kept_cards": ["wasps"]}], {}, 'only a card whose effect is "keep" can be kept'),
        ([{"misses_turn": True}], {}, ".misses_turn: no effect can have set it"),
        ([{"jail_rolls": 1}], {}, ".jail_rolls: must be at most 0, not 1"),
        ([{"stopped": True, "position": 1}], {}, "a player who has stopped stands on GO"),
        ([{"stopped": True}], {}, ".current: a player who has stopped takes no turn"),
        ([], {"current": 2}, "current must be a whole number from 0 to 1, not 2."),
        ([], {"turn": 2001}, "turn must be a whole number from 0 to 2,000, not 2001."),
        ([], {"shop": ids(STANDARD.decorations[:4])}, ".shop: holds at most 3"),
        ([], {"piles": ["red-bug"]}, "piles must be a dict of lists, not ['red-bug']."),
        ([], {"piles": {"red-bug": 5}}, "Expected a list of values, not 5."),
        ([], {"cranny": "bugs"}, "There is no face 'bugs'. Did you mean 'bug'?"),
        ([], {"reached_go": True}, ".reached_go: must be false in RollPhase"),
        (
            [BO],
            {"cranny": "bug"},
            ".cranny: must be null in JailPhase",
        ),
    ],
)
def test_an_impossible_position_is_a_setup_error(seats, table, sentence):
    with pytest.raises(nk.SetupError) as caught:
        position(*seats, **table)
    assert str(caught.value).endswith(sentence)


def test_without_hypothesis_the_builder_works_and_a_strategy_says_what_to_install():
    program = (
        "import sys; sys.modules['hypothesis'] = None\n"
        "from nookopoly.testing import position, states\n"
        "print(position({'bells': 3}).players[0].bells)\n"
        "states()"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout.split() == ["3"]
    assert run.stderr.strip().endswith('pip install ".[testing]"')


def assert_reaches(strategy, features_of, wanted):
    """Draw until each wanted feature has been seen."""
    missing = set(wanted)

    def is_last(value):
        missing.difference_update(features_of(value))
        return not missing

    with contextlib.suppress(NoSuchExample):
        find(strategy, is_last, settings=settings(max_examples=3000, phases=[Phase.generate]))
    assert not missing


def edge_cases(edition):
    rules, kinds = edition.rules, [space.kind for space in edition.spaces]
    discounts = [skill.amount for skill in edition.skills if skill.effect == "discount"]
    zeros = ("markers", "shop_size", "decoration_limit", "jail_attempts", "max_turns")
    return {name: getattr(rules, name) == 0 for name in zeros} | {
        "few skills": len(edition.skills) < rules.min_players,
        "few markers": rules.markers < kinds.count("island"),
        "empty pile": any(s.kind == "island" and not s.tokens for s in edition.spaces),
        "unfillable shop": len(edition.decorations) < rules.shop_size,
        "cheap": any(card.cost < max(discounts, default=0) for card in edition.decorations),
        "lone airport": kinds.count("dodo") == 1,
        "no jail": "jail" not in kinds,
    }


def test_editions_reach_every_effect_and_edge_case():
    def features(edition):
        yield edition.rules.max_players
        yield from (("space", space.kind) for space in edition.spaces)
        yield from (skill.effect for skill in edition.skills)
        yield from (effect.effect for effect in effects_of(edition))
        yield from (effect.who for effect in effects_of(edition))
        yield from ("a price" for effect in effects_of(edition) if effect.cost)
        yield from (skill.when for skill in edition.skills + edition.triggers)
        yield from edge_cases(edition).items()

    wanted = [*range(1, 9), *values_of(nk.Effect, "effect")]
    wanted += ["a price", *values_of(nk.Effect, "who")]
    wanted += [*values_of(nk.Skill, "effect"), *values_of(nk.Skill, "when")]
    wanted += [("space", kind) for kind in values_of(nk.Space, "kind")]
    wanted += [(case, found) for case in edge_cases(STANDARD) for found in (False, True)]
    assert_reaches(editions(), features, wanted)


def test_states_reach_every_phase():
    assert_reaches(states(), lambda state: [type(state.phase)], get_args(nk.Phase))


@settings(max_examples=10)
@given(states(STANDARD), states(st.just(house(markers=1))))
def test_states_keep_to_a_given_edition_or_strategy(standard, varied):
    assert (standard.edition, varied.edition.rules.markers) == (STANDARD, 1)


def test_actions_are_legal_and_include_bundles_named_payments_and_moves_out_of_turn():
    state = position(ADA, BO)

    def features(action):
        assert nk.why_illegal(state, action) is None
        yield from (action, action.player)
        if isinstance(action, nk.Offer) and action.give[1:] and action.ask[1:]:
            yield "bundles"

    named = nk.CompleteCard(0, "bug-contest", tokens("red bug 5 7"))
    assert_reaches(actions(state), features, [nk.Roll(0), named, 1, "bundles"])


def test_there_are_no_actions_at_the_end():
    assert actions(play(position(turn=2000), nk.EndTurn(0), nk.EndTurn(1))).is_empty
