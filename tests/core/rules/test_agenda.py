"""The agenda is saved only where the older fields do not imply it, and is checked on loading."""

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import do, draw, play, roll, sequence, token
from tests.storage.helpers import edited

BUG = token("red bug 5")
POOR = {"bells": 0, "tokens": [BUG]}
COLLECT = do("collect", amount=1)
CARD = sequence(do("gather", amount=3), do("move", steps=1), do("pay", amount=1))


def check_round_trip(state):
    view = nk.observe(state, 1)
    assert nk.state_from_dict(nk.to_dict(state)) == state
    assert nk.view_from_dict(nk.to_dict(view), state.edition) == view
    assert nk.sample(view, seed=0).agenda == state.agenda


def test_what_follows_a_skill_or_one_of_several_debts_is_not_saved():
    skill, _ = roll(position({"position": 31}, POOR), 2)
    debt, _ = draw("birthday", {}, POOR, {}, {})
    for state in skill, play(skill, nk.Offer(1, 0, [BUG])), debt:
        assert len(state.agenda) == 2
        assert "agenda" not in nk.to_dict(state) | nk.to_dict(nk.observe(state, 0))
        check_round_trip(state)


def test_anything_more_is_saved():
    state, _ = draw(sequence(do("collect_from_each", amount=2), COLLECT), {}, POOR, {})
    assert [task["job"] for task in nk.to_dict(state)["agenda"]] == ["charge", "effect"]
    check_round_trip(state)
    check_round_trip(draw(CARD)[0])


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"agenda.0.player": 2}, "agenda[0].player: must be at most 1"),
        ({"agenda.0.amount": 3}, "agenda[0]: that effect does not ask so many times"),
        ({"agenda.1.of": 4}, "agenda[1].of: the edition has no effect of that number"),
        ({"agenda.1.player": 1}, "agenda[1].of: only the player who has rolled can be moved"),
        ({"agenda.2.job": "trigger"}, "agenda[2].of: is of no skill or trigger"),
        ({"agenda.2.job": "charge"}, "agenda[2].of: must be at most 1"),
        ({"agenda.2.job": "end_turn"}, "agenda[2].job: play never waits"),
        ({"agenda.2.job": "move"}, "last_roll: must be a roll to move by"),
        ({"agenda.2.job": "land", "agenda.2.player": 1}, "is only for the player who has rolled"),
        ({"phase": {"type": "MarketPhase"}}, "agenda: must be empty in MarketPhase"),
        ({"phase": {"type": "NumberRollPhase", "player": 0}}, "no effect asks for a roll"),
        ({"phase.options": [1]}, "phase: is not what that effect asks here"),
        ({"phase.part": 3}, "phase: is not what that effect asks here"),
        ({"phase.partner": 0}, "phase.partner: must be another player"),
        ({"last_roll": 3}, "last_roll: is no roll that this edition keeps"),
        ({"extra_turn": True}, "extra_turn: no effect can have set it"),
        ({"players.0.kept_cards": ["new"], "chance_deck": []}, "only a card whose effect is"),
    ],
)
def test_what_play_could_not_go_on_from_is_refused(changes, problem):
    with pytest.raises(nk.FormatError) as caught:
        nk.state_from_dict(edited(draw(CARD)[0], changes))
    assert problem in str(caught.value)


def test_a_standard_game_has_no_agenda_but_the_implied_one():
    with pytest.raises(nk.FormatError, match="agenda: does not fit the phase"):
        nk.state_from_dict(edited(draw("birthday", {}, POOR, {})[0], {"agenda": []}))
