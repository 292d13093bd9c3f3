"""A refusal of every reason, as the rules and tables raise it, fits the shipped schema."""

from jsonschema import Draft202012Validator

import nookopoly as nk
from nookopoly.core.model.refusals import REFUSALS
from nookopoly.testing import position
from tests.core.rules.helpers import do, house
from tests.core.rules.test_adjusting import REFUSED
from tests.core.rules.test_draws import ONE, ROLL, before
from tests.core.rules.test_errors import BUG, DICE, GIFT, SENTENCES, STATES
from tests.hosting.helpers import play, refused, table_at


def of_the_rules():
    for cases in SENTENCES.values():
        yield from (nk.why_illegal(STATES[state](), action) for state, action, _ in cases)
    for make in STATES.values():
        yield from filter(None, [nk.why_illegal(make(), nk.PayDebt(seat)) for seat in (0, 1)])
    for when in "jail", "roll", "market":
        edition = house(chance_cards=[do("keep", id="pass", when=when, do=[])])
        cranny = None if when == "market" else "bug"
        for kept in ["pass"], []:
            state = position({"kept_cards": kept}, edition=edition, cranny=cranny)
            yield nk.why_illegal(state, nk.UseCard(0, "pass"))
    for state, action, dice, _ in DICE:
        yield nk.why_illegal(STATES[state](), action, dice=dice)
    for space in "red-bug", "chance-1", "miles-1", "jail":
        for draw in "none", BUG._replace(value=99):
            yield nk.why_illegal(before(space), ROLL, dice=ONE, draws=[draw])
    yield from (refused(nk.adjust, state, adjustment) for state, adjustment, _ in REFUSED)
    refill = position(cranny="bug", reached_go=True, shop=["doormat"])
    yield nk.why_illegal(refill, nk.EndTurn(0), draws=["none"])
    yield nk.why_illegal(nk.observe(refill, 0), nk.Roll(1))


def of_tables():
    table = table_at({"tokens": [BUG]}, {}, {}, bots={2: "greedy"})
    over = play(table_at(turn=2000), nk.EndTurn(0), nk.EndTurn(1))
    yield from (refused(table.submit, *args) for args in [(1, ROLL, 0), (2, ROLL, 0), (0, ROLL, 9)])
    yield refused(table.update, 0, 9)
    for one in table, over, play(table, GIFT), play(table, ROLL):
        yield from (refused(one.undo, seat) for seat in (0, 1))


def test_every_reason_fits():
    validator = Draft202012Validator(nk.json_schema("refusal"))
    errors = [*of_the_rules(), *of_tables()]
    assert {error.reason for error in errors} == set().union(*REFUSALS.values())
    for error in errors:
        validator.validate(nk.to_dict(error))
