"""Compiling while a person is still looking at the board."""

from functools import cache
from importlib.util import find_spec
from random import Random
from threading import Thread

from nookopoly.bots import expert_bot
from nookopoly.bots.search.play_outs import play_outs
from nookopoly.compiled import WARMING
from nookopoly.compiled.reach import beyond_reach
from nookopoly.core import Dice, Roll, apply, observe
from nookopoly.editions.loading import GivenEdition, edition_of
from nookopoly.editions.new_games import new_game
from nookopoly.engine import engine_for


def warm_up(edition: GivenEdition = None) -> bool:
    """Compile in the background what hints, reviews and the expert need in an edition.

    Call it when a front end starts, and again to learn whether to tell a player of the wait.
    Meanwhile, no compiling is announced on standard error.

    :returns: Whether that is still under way.
    """
    return not beyond_reach(edition_of(edition)) and _thread().is_alive()


@cache
def _thread() -> Thread:
    thread = Thread(target=_compile, name=WARMING, daemon=True)
    if find_spec("numba"):  # Pyodide has neither Numba nor threads.
        thread.start()
    return thread


def _compile() -> None:
    if (engine := engine_for()).name == "compiled":
        market = apply(new_game(2, seed=0, first_player=0), Roll(0), dice=Dice(1, "bug"))
        expert_bot(observe(market, 0), Random(0))
        play_outs(market, engine, [()], 1, Random(0))
