"""What a bot is, and the simplest one."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeAlias

from nookopoly.arguments import unexpected
from nookopoly.core import Action, Player, View
from nookopoly.errors import IllegalAction

Bot: TypeAlias = Callable[[View, Random], Action]
"""A player: given its seat's view and a generator, it returns that seat's action."""


def random_bot(view: View, rng: Random) -> Action:
    """Any of ``view.actions``, each as likely. It accepts half of all offers, and makes none."""
    viewer_of(view)
    check_generator(rng, "choice")
    return rng.choice(view.actions)


def check_generator(rng: object, method: str) -> None:
    """Anything will do that has the method which the bot uses, such as the module ``random``."""
    if not hasattr(rng, method) or isinstance(rng, type):
        raise unexpected("a random.Random as rng", rng)


def viewer_of(view: View) -> Player:
    """The player whom a bot moves for, if they have a move."""
    if not isinstance(view, View):
        raise TypeError(f"A bot takes a View, from observe(), not a {type(view).__name__}.")
    if view.is_over:
        raise IllegalAction("game_over", "The game is over, so a bot has no move.")
    if view.me is None or not view.actions:
        raise IllegalAction("not_your_turn", f"A bot needs the view of seat {view.to_act} now.")
    return view.me


def name_of(bot: Callable[..., object]) -> str:
    """A bot's or house's ``__name__``, or else that of the function or class it is made from."""
    if isinstance(bot, partial) and not hasattr(bot, "__name__"):
        return name_of(bot.func)
    return str(getattr(bot, "__name__", type(bot).__name__))
