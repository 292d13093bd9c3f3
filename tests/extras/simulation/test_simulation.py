"""Simulations with pandas, matplotlib, tqdm and Dask."""

import io
import sys
from xml.etree import ElementTree

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest
from distributed import Client, LocalCluster
from ipykernel.iostream import OutStream

from nookopoly.bots import BotError, greedy_bot, random_bot
from nookopoly.render import to_svg
from nookopoly.simulation import compare, compare_bots, simulate, sweep, tournament
from tests.simulation.helpers import BOTS, SHORT, crasher, edition, output, python


@pytest.fixture(scope="module")
def result():
    return simulate(BOTS, 20, edition=SHORT)


@pytest.fixture(autouse=True)
def no_figures_left():
    yield
    plt.close("all")


@pytest.mark.parametrize(
    "table",
    ["games", "seats", "bots", "turn_order", "skills", "summary", "landings", "islands", "cards"],
)
def test_each_table_turns_into_a_data_frame(result, table):
    frame = result.to_pandas(table)
    assert frame.astype(object).where(frame.notna(), None).to_dict("records") == result.rows(table)


def test_pandas_agrees_on_the_win_rates_and_the_paired_interval():
    both = compare(BOTS, SHORT, edition(decoration_limit=2, max_turns=40), 21)
    rates = both.before.to_pandas("seats").groupby("bot").win.mean()
    assert list(both.before.to_pandas("bots").win_rate) == pytest.approx(list(rates))
    gaps = both.after.to_pandas().turns - both.before.to_pandas().turns
    turns = both.to_pandas().set_index("key").loc["turns"]
    error = ((gaps.var() + 2 / 20) / 21) ** 0.5
    assert turns.high == pytest.approx(gaps.mean() + 2.086 * error, abs=1e-3)


def test_numpy_integers_are_taken_and_not_kept(result):
    again = simulate(BOTS, np.int64(20), seed=np.uint8(0), workers=np.int32(1), edition=SHORT)
    assert again == result
    assert type(again.seed) is type(again.requested) is int


def test_the_plot_shows_the_tables(result):
    bots, _, _, length, scores, landings = result.plot().axes
    dots = [line.get_xdata()[0] for line in bots.lines if line.get_marker() == "o"]
    assert dots == [row["win_rate"] for row in result.rows("bots")]
    assert sum(bar.get_height() for bar in length.patches) == 20
    assert sum(bar.get_height() for bar in scores.patches) == 60
    heights = [bar.get_height() for bar in landings.patches]
    assert heights == [row["per_game"] for row in result.rows("landings")]


def test_a_panel_is_drawn_on_the_caller_s_axes_alone(result):
    figure, (left, right) = plt.subplots(1, 2)
    assert result.plot("islands", ax=right) is right
    assert (plt.get_fignums(), left.has_data(), right.get_title()) == ([figure.number], False, "")
    dots = [line.get_xdata()[0] for line in right.lines if line.get_marker() == "o"]
    assert dots == [row["sales"] for row in result.rows("islands")]
    with pytest.raises(ValueError, match="choose from bots, turn_order"):
        result.plot("length")
    with pytest.raises(TypeError, match="Axes"):
        result.plot("turns", ax=figure)


def test_a_sweep_plots_a_measure_against_its_values():
    values = {"rules.max_turns": np.array([4, 2, 3]), "rules.markers": [0, 9]}
    ax = sweep(BOTS, values, 2).plot("turns")
    assert [line.get_xydata().tolist() for line in ax.lines] == [[[2, 2], [3, 3], [4, 4]]] * 2
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("rules.max_turns", "Turns")


def test_a_column_paints_the_board(result):
    assert "sales" in to_svg(SHORT, heat=result.to_pandas("islands").set_index("id").sales)


@pytest.mark.parametrize("kind", range(4))
def test_users_text_stays_text_in_plots(kind):
    bots = {"$x$": greedy_bot, '<b>&"\x1b': random_bot, r"$\nonsense$": random_bot}
    odd = edition("$5 or $6", max_turns=3)
    shown = [
        simulate(bots, 1, edition=odd),
        compare(bots, odd, SHORT, 2),
        tournament(bots, 3, edition=odd),
        sweep(bots, {"skills.saver.name": ["$a$", "$b$"]}, 2, edition=odd),
    ][kind]
    file = io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        shown.plot().savefig(file, format="svg")
    texts = [text.strip() for text in ElementTree.fromstring(file.getvalue()).itertext()]
    assert {"$x$", '<b>&"\\x1b', r"$\nonsense$"} <= set(texts)
    assert any("'$5 or $6'" in text for text in texts)


def test_no_finished_game_still_gives_tables_and_a_plot():
    def impatient(view, rng):
        raise KeyboardInterrupt

    empty = compare([impatient] * 2, None, None)
    assert empty.before.to_pandas("bots").shape == (0, 9)
    others = [
        compare_bots(impatient, impatient),
        sweep([impatient] * 2, {"rules.markers": [1, 2]}),
        tournament({"a": impatient, "b": impatient}),
    ]
    for shown in (empty, empty.before, *others):
        assert len(shown.to_pandas()) == len(shown.rows())
        assert str(shown).startswith("Interrupted after 0")
        assert shown.plot().get_suptitle().startswith("Interrupted after 0")


@pytest.mark.parametrize(
    ("progress", "terminal", "shown"),
    [(True, False, True), (None, True, True), (None, False, False), (False, True, False)],
)
def test_the_bar_shows_when_demanded_or_watched(monkeypatch, progress, terminal, shown):
    """That ipykernel has been imported makes no notebook."""
    stderr = io.StringIO()
    stderr.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", stderr)
    simulate(BOTS, 3, edition=SHORT, progress=progress)
    assert ("0/3" in stderr.getvalue()) == shown
    assert ("3/3" in stderr.getvalue()) or not progress


def test_a_notebook_is_watched(monkeypatch):
    stderr = type("OutStream", (io.StringIO,), {"__module__": OutStream.__module__})()
    monkeypatch.setattr(sys, "stderr", stderr)
    simulate(BOTS, 3, edition=SHORT)
    assert "0/3" in stderr.getvalue()


def test_playing_and_printing_import_no_extra():
    script = """
import sys
from nookopoly.render import to_svg
from nookopoly.simulation import simulate
from tests.simulation.helpers import BOTS, SHORT
str(simulate(BOTS, 1, edition=SHORT))
print({"pandas", "matplotlib", "numpy", "tqdm"} & set(sys.modules))
"""
    assert output(python("-c", script)) == "set()\n"


@pytest.mark.pool
def test_lambdas_and_a_notebook_s_bots_reach_spawned_processes():
    script = """
import multiprocessing
from nookopoly.render import to_svg
from nookopoly.simulation import simulate
from tests.simulation.helpers import SHORT
multiprocessing.set_start_method("spawn")
PLACE = -1
def my_bot(view, rng): return view.actions[PLACE]
bots = [my_bot, lambda view, rng: view.actions[0]]
print(simulate(bots, 4, edition=SHORT, workers=2) == simulate(bots, 4, edition=SHORT))
"""
    assert output(python("-c", script)) == "True\n"


@pytest.mark.pool
def test_a_dask_cluster_gives_the_same_results(result):
    loopback = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    loopback["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0", "dashboard": False}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **loopback) as cluster,
        Client(cluster) as client,
    ):
        executor = client.get_executor()
        assert simulate(BOTS, 20, edition=SHORT, executor=executor) == result
        with pytest.raises(BotError, match="Lost my way"):
            simulate([crasher] * 2, 20, executor=executor)

        def impatient(view, rng):
            raise KeyboardInterrupt

        assert simulate([impatient] * 2, 40, executor=executor).interrupted
        assert compare(BOTS, SHORT, SHORT, 20, executor=executor).after == result
