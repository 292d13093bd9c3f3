"""The built-in bots, by the names that commands take and files hold."""

from typing import Final

from nookopoly.bots.basic import Bot, random_bot
from nookopoly.bots.expert import expert_bot
from nookopoly.bots.greedy import greedy_bot
from nookopoly.bots.search import search_bot
from nookopoly.bots.trader import trader_bot

BOTS: Final[dict[str, Bot]] = {
    "random": random_bot,
    "greedy": greedy_bot,
    "trader": trader_bot,
    "search": search_bot,
    "expert": expert_bot,
}


def built_in_bots() -> dict[str, Bot]:
    """The built-in bots, by the names that tables, simulations and commands take."""
    return dict(BOTS)
