"""Bots, and playing a game between them.

A bot is any callable ``(view, rng) -> Action``. It sees only its seat's :class:`View`, and draws
any luck that it needs from ``rng``, a :class:`random.Random`.
"""

from nookopoly.bots.basic import Bot, random_bot
from nookopoly.bots.expert import ExpertBot, expert_bot
from nookopoly.bots.heuristics.greedy import greedy_bot, patient_bot
from nookopoly.bots.heuristics.trader import trader_bot
from nookopoly.bots.names import built_in_bots
from nookopoly.bots.playing import BotError, play_game
from nookopoly.bots.search.searcher import SearchBot, search_bot

__all__ = [
    "Bot",
    "BotError",
    "ExpertBot",
    "SearchBot",
    "built_in_bots",
    "expert_bot",
    "greedy_bot",
    "patient_bot",
    "play_game",
    "random_bot",
    "search_bot",
    "trader_bot",
]
