"""Which engine plays, and what becomes of the expert without the compiled one."""

import pickle
import warnings
from random import Random

import pytest

import nookopoly as nk
from nookopoly.analysis import rank, review, win_chances
from nookopoly.bots import ExpertBot, built_in_bots, expert_bot, greedy_bot, play_game
from nookopoly.hosting import Table
from nookopoly.simulation import compare_bots, simulate, sweep, tournament
from tests.analysis.helpers import finished, last_visit
from tests.cli.helpers import isolate, run
from tests.render.helpers import CLASSIC
from tests.simulation.helpers import SHORT

pytestmark = pytest.mark.usefixtures("without_fast")
START = nk.new_game(["Ada", "Cog (expert)"], seed=0, first_player=1)
NAMES = ["greedy", "random"]


def stored_with_expert():
    data = nk.to_dict(Table(nk.Record(START), {1: "greedy"}))
    return nk.table_from_dict(data | {"bots": [None, "expert"]})


def test_every_result_names_the_engine_and_one_warning_names_the_caller():
    with warnings.catch_warnings(record=True, action="always") as caught:
        results = [
            win_chances(last_visit(), effort=0.01),
            rank(last_visit(), effort=0.01),
            review(finished(last_visit()), effort=0.001),
            simulate(NAMES, 1, edition=SHORT),
            sweep(NAMES, {"rules.markers": [0, 5]}, 1, edition=SHORT),
            tournament(NAMES, 1, edition=SHORT),
            compare_bots(*NAMES, 1, edition=SHORT),
        ]
    (engine,), (warning,) = {pickle.loads(pickle.dumps(each)).engine for each in results}, caught
    assert engine.name == results[3].to_dict()["engine"]["name"] == "python"
    assert '".[fast]"' in engine.reason
    assert (warning.filename, engine.reason in str(warning.message)) == (__file__, True)


def test_bots_by_name_play_as_their_functions_do_which_is_no_fall_back():
    with warnings.catch_warnings(action="error"):
        own = simulate([greedy_bot] * 2, 2, edition=SHORT)
    assert own == simulate(["greedy"] * 2, 2, edition=SHORT)
    assert "by name" in own.engine.reason


def test_nobody_is_told_to_install_what_would_not_help():
    reason = simulate(NAMES, 1, edition=CLASSIC).engine.reason
    assert reason == "The compiled rules cannot play a game with triggers."


@pytest.mark.parametrize("bot", ["expert", expert_bot, ExpertBot(0)])
@pytest.mark.parametrize(
    "seat",
    [
        lambda bot: play_game(["greedy", bot]),
        lambda bot: simulate(["greedy", bot], workers=2),
        lambda bot: Table(nk.Record(START), {0: bot}),
        lambda bot: Table(nk.Record(START)).hand_over(0, bot),
        lambda bot: expert_bot(nk.observe(START, 1), Random(0)),
    ],
)
def test_the_expert_is_refused_when_it_is_seated(seat, bot):
    with pytest.raises(nk.SetupError, match=r"expert_bot needs .*\[fast\]"):
        seat(bot)


def test_the_expert_is_not_on_offer():
    assert [*built_in_bots()] == ["random", "greedy", "trader", "search"]
    for command in "play", "simulate", "tournament", "compare-bots":
        shown = run(command, "--help").out
        assert ("trader" in shown, "expert" in shown) == (True, False)


def test_a_stored_table_with_the_expert_opens_and_goes_on_after_a_handover():
    table = pickle.loads(pickle.dumps(stored_with_expert()))
    assert table.bots == {1: "expert"}
    with pytest.raises(nk.SetupError, match=r"hand_over.*\[fast\]"):
        table.advance()
    assert table.hand_over(1, "greedy").advance().state.to_act == 0


def test_the_terminal_refuses_the_expert_before_it_writes_and_says_how_to_go_on(
    tmp_path, monkeypatch
):
    isolate(tmp_path, monkeypatch)
    for command in ["play", "Ada", "expert", "--save", "new.json"], ["simulate", "expert"]:
        result = run(*command)
        assert (result.code, result.out, [*tmp_path.rglob("*.json")]) == (1, "", [])
        assert "[fast]" in result.err
    for game in stored_with_expert(), nk.Record(START):
        nk.save(game, "game.json")
        result = run("play", "--resume", "game.json")
        assert result.code == 1
        assert result.err.endswith("these seats: Ada, Cog (expert)\n")
        assert "Ada is to roll." in run("play", "--resume", "game.json", "Ada", "greedy").out
