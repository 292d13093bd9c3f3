"""The states that the properties are tried on."""

from nookopoly.testing import editions, states
from tests.core.rules.helpers import house

BILLS = [
    {"id": effect, "effect": effect, "amount": 6}
    for effect in ("pay", "pay_each", "collect_from_each")
]
POOR = house(starting_bells=0, chance_cards=BILLS, max_turns=40)
"""An edition in which debts are common."""

any_states = states(editions()) | states() | states(POOR)
