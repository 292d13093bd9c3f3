"""How bots are given: as themselves, or by the names that commands take and files hold."""

from collections.abc import Container, Iterable, Mapping, Set
from itertools import count, islice
from typing import Final

from nookopoly.arguments import shown
from nookopoly.bots.basic import Bot, random_bot
from nookopoly.bots.expert import ExpertBot, expert_bot
from nookopoly.bots.heuristics.greedy import greedy_bot, patient_bot
from nookopoly.bots.heuristics.trader import trader_bot
from nookopoly.bots.search.searcher import search_bot
from nookopoly.core.model.limits import MAX_PLAYERS
from nookopoly.engine import engine_for, require_compiled
from nookopoly.errors import SetupError

BOTS: Final[dict[str, Bot]] = {
    "random": random_bot,
    "greedy": greedy_bot,
    "trader": trader_bot,
    "search": search_bot,
    "expert": expert_bot,
    "patient": patient_bot,
}


def built_in_bots() -> dict[str, Bot]:
    """The built-in opponents that can play here, by the names that tables and commands take.

    ``"patient"`` is not among them, nor without the extra ``fast`` is ``"expert"``.
    """
    left_out = ["patient"] if engine_for().name == "compiled" else ["patient", "expert"]
    return {name: bot for name, bot in BOTS.items() if name not in left_out}


def built_in_name(bot: object) -> str | None:
    return next((name for name, built_in in BOTS.items() if built_in is bot), None)


def numbered(name: str, taken: Container[str]) -> str:
    """A name that no other bot has: this one, or else it with a number."""
    names = (f"{name} #{number}" if number > 1 else name for number in count(1))
    return next(free for free in names if free not in taken)


def check_bots(bots: Iterable[Bot | str]) -> tuple[Bot, ...]:
    """The bots in seat order."""
    return tuple(map(check_bot, line_up(bots)))


def line_up(bots: Iterable[Bot | str], most: int = MAX_PLAYERS) -> list[Bot | str]:
    """The bots as they were given. One too many is enough for the caller to refuse."""
    if not isinstance(bots, Iterable) or isinstance(bots, str | Set | Mapping):
        raise SetupError(f"bots must be a list with one bot for each seat, not {shown(bots)}.")
    return [*islice(bots, most + 1)]


def check_bot(bot: Bot | str) -> Bot:
    """The bot itself, or the built-in one of this name, if it can play here."""
    if isinstance(bot, str):
        if bot not in BOTS:
            names = ", ".join([*built_in_bots(), "patient"])
            raise SetupError(f"No bot is named {shown(bot)}. The names are {names}.")
        bot = BOTS[bot]
    if isinstance(bot, type):
        raise SetupError(f"{bot.__name__} is a class; give a bot, such as {bot.__name__}().")
    if not callable(bot):
        raise SetupError(f"A bot is a callable (view, rng) -> Action, not {shown(bot)}.")
    if isinstance(bot, ExpertBot):
        require_compiled("expert_bot")
    return bot
