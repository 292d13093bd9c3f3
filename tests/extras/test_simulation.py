"""Simulations with pandas, matplotlib, tqdm and Dask."""

import io
import sys
from xml.etree import ElementTree

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest
from distributed import Client, LocalCluster

from nookopoly.bots import BotError, greedy_bot, random_bot
from nookopoly.simulation import compare, simulate
from tests.simulation.helpers import BOTS, SHORT, crasher, edition, output, python


@pytest.fixture(scope="module")
def result():
    return simulate(BOTS, 20, edition=SHORT)


@pytest.fixture(autouse=True)
def no_screen():
    matplotlib.use("agg")
    yield
    plt.close("all")


@pytest.mark.parametrize(
    "table", ["games", "seats", "bots", "turn_order", "skills", "summary", "landings"]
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
    assert turns.high == pytest.approx(gaps.mean() + 2.086 * gaps.sem(), abs=1e-3)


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


@pytest.mark.parametrize("editions", [1, 2])
def test_users_text_stays_text_in_plots(editions):
    bots = {"$x$": greedy_bot, '<b>&"\x1b': random_bot, r"$\nonsense$": random_bot}
    odd = edition("$5 or $6", max_turns=3)
    shown = simulate(bots, 1, edition=odd) if editions == 1 else compare(bots, odd, SHORT, 2)
    file = io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        shown.plot().savefig(file, format="svg")
    texts = list(ElementTree.fromstring(file.getvalue()).itertext())
    assert {"$x$", '<b>&"\\x1b', r"$\nonsense$"} <= set(texts)
    assert any("'$5 or $6'" in text for text in texts)


def test_no_finished_game_still_gives_tables_and_a_plot():
    def impatient(view, rng):
        raise KeyboardInterrupt

    empty = compare([impatient] * 2, None, None)
    assert empty.before.to_pandas("bots").shape == (0, 9)
    for shown in (empty, empty.before):
        assert shown.plot().get_suptitle().startswith("Interrupted after 0")


@pytest.mark.parametrize(
    ("progress", "terminal", "shown"),
    [(True, False, True), (None, True, True), (None, False, False), (False, True, False)],
)
def test_the_bar_shows_when_demanded_or_watched(monkeypatch, progress, terminal, shown):
    stderr = io.StringIO()
    stderr.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", stderr)
    monkeypatch.delitem(sys.modules, "ipykernel", raising=False)
    simulate(BOTS, 3, edition=SHORT, progress=progress)
    assert ("0/3" in stderr.getvalue()) == shown
    assert ("3/3" in stderr.getvalue()) or not progress


def test_playing_and_printing_import_no_extra():
    script = """
import sys
from nookopoly.simulation import simulate
from tests.simulation.helpers import BOTS, SHORT
str(simulate(BOTS, 1, edition=SHORT))
print({"pandas", "matplotlib", "numpy", "tqdm"} & set(sys.modules))
"""
    assert output(python("-c", script)) == "set()\n"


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
