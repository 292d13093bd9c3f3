"""What the terminal and the notebook share."""

import pytest

import nookopoly as nk
from nookopoly.hosting import Table
from nookopoly.hosting.controller import START, Controller
from nookopoly.render import Language
from nookopoly.testing import position

TOKENS = [nk.Token("bug", "brown", 2), nk.Token("bug", "brown", 4)]
SALES = [nk.Sell(0, token) for token in TOKENS]


@pytest.fixture
def controller():
    start = position({"tokens": TOKENS}, {}, cranny="bug")
    return Controller(Table(nk.Record(start), meta={"room": 7}), Language())


def test_an_answer_is_made_whole_or_not_at_all(controller):
    with pytest.raises(nk.IllegalAction):
        controller.answer(0, [*SALES, nk.Roll(0)])
    assert controller.table.version == 0


def test_a_whole_answer_is_taken_back_and_the_table_keeps_its_past(controller):
    controller.answer(0, SALES)
    assert [move.action for move in controller.take_back(0)] == SALES
    table = controller.table
    assert (len(table.record), table.version, table.meta) == (0, 4, {"room": 7})


def test_each_reader_goes_on_from_where_they_were_also_after_an_undo(controller):
    controller.answer(0, SALES[:1])
    assert len(controller.log(1)) == 1
    assert controller.log(1) == []
    controller.take_back(0)
    controller.answer(0, SALES[1:])
    notice, line = controller.log(1)
    assert notice.endswith("takes back a move.")
    assert "4 Bells" in line
    assert controller.log(0) == controller.log(1, START) == [notice, line]
