"""The tables of phases and jobs leave nothing out, and what they lack fails closed."""

from typing import get_args

import attrs
import pytest

import nookopoly as nk
from nookopoly.core.model.phases import TaskKind, TradingPhase
from nookopoly.core.model.refusals import refusal
from nookopoly.core.rules.engine import JOBS
from nookopoly.core.rules.phases import PHASES
from nookopoly.testing import position


def test_every_phase_has_a_row_and_every_action_a_rule():
    assert {*PHASES, nk.GameOver} == {*get_args(nk.Phase)}
    assert {action for row in PHASES.values() for action in row.takes} == {*get_args(nk.Action)}
    assert {phase for phase, row in PHASES.items() if row.trades} == {*get_args(TradingPhase)}


def test_every_phase_has_its_two_refusals():
    for row in PHASES.values():
        assert "Ada" in str(refusal(f"wait_for_{row.waits_for}", player="Ada"))
        assert refusal(f"{row.waits_for}_due").code != "not_your_turn"


def test_every_job_has_a_rule():
    assert {*JOBS} == {*get_args(TaskKind)}


def test_a_phase_without_a_row_lists_and_takes_nothing():
    state = attrs.evolve(position(), phase=object())
    with pytest.raises(KeyError):
        nk.legal_actions(state)
    with pytest.raises(KeyError):
        nk.apply(state, nk.EndTurn(0))
