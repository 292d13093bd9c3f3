"""The chances in one position, and after each move."""

from collections.abc import Iterable
from math import ceil
from random import Random
from typing import Final, NamedTuple, SupportsIndex, TypeVar

from nookopoly.analysis.trials import Shares, Trials, checked_effort, engine_to_analyze, seed_for
from nookopoly.bots import greedy_bot
from nookopoly.core import Action, GameState, View, observe
from nookopoly.core.model.public import check_game
from nookopoly.core.model.view import Position
from nookopoly.core.rules.scoring import win_shares
from nookopoly.engine import Engine, engine_for
from nookopoly.uncertainty import share_of

CHANCES_WORK: Final = {"compiled": 430_000, "python": 100_000}
CHANCES_TRIALS: Final = 280
"""The fewest, whatever they take. Then no standard error is above three points."""
RANK_WORK: Final = {"compiled": 4_000_000, "python": 150_000}
DOUBT: Final = 0.001
"""The part of the win that is shared evenly, since samples miss what is rare."""
_Item = TypeVar("_Item")


class Ranked(NamedTuple):
    """A legal action, as :func:`rank` judges it."""

    action: Action
    chance: float
    """Its player's chance to win after it, from 0 to 1."""
    error: float
    """The standard error of that chance."""


class Estimates(tuple[_Item, ...]):
    """A tuple that also says how it was found."""

    engine: Engine
    """Which rules played the games, and why."""
    errors: tuple[float, ...]
    """The standard error of each item's chance."""


def win_chances(
    view: View | GameState, *, seed: SupportsIndex = 0, effort: float = 1
) -> Estimates[float]:
    """Each seat's share of the win if all play on as :func:`~nookopoly.bots.greedy_bot` does.

    The shares sum to 1, and are the result once the game is over. At the usual effort, no
    standard error is above 0.03.

    :param view: A seat's or a spectator's view, or a state. Of a state the hands may count, but
        never the order of decks and piles or the future dice.
    :param seed: The same position, seed and effort give the same figures on one engine.
    :param effort: Multiplies the work. Four times as much halves the error.
    :raises SetupError: For a bad seed or effort.
    """
    check_game(view)
    scale, luck = checked_effort(effort), seed_for(seed, "chances")
    engine = engine_for(view) if view.is_over else engine_to_analyze(view)
    return chances_in(view, engine, luck, scale)


def chances_in(game: Position, engine: Engine, seed: int, effort: float) -> Estimates[float]:
    if game.is_over:
        return _estimates(win_shares(game), [0.0] * len(game.players), engine)
    least = max(ceil(CHANCES_TRIALS * effort), 2)
    [shares] = Trials(game, engine).spend(CHANCES_WORK[engine.name], seed, least, effort)
    return chances_of(shares, engine)


def chances_of(shares: Shares, engine: Engine) -> Estimates[float]:
    means = [*map(share_of, shares)]
    chances = [(1 - DOUBT) * mean.value + DOUBT / len(shares) for mean in means]
    return _estimates(chances, [mean.error for mean in means], engine)


def rank(
    view: View | GameState, *, seed: SupportsIndex = 0, effort: float = 1
) -> Estimates[Ranked]:
    """The viewer's legal actions, best first; none for a spectator. Offers are not listed.

    All are tried in the same sampled games, with greedy moves after them. ``seed`` and ``effort``
    are those of :func:`win_chances`.

    :param view: A view. A state stands for the view of the seat that play waits for.
    """
    check_game(view)
    scale, luck = checked_effort(effort), seed_for(seed, "rank")
    if not isinstance(view, View):
        view = observe(view, view.to_act)
    if view.viewer is None or not view.actions:
        return _estimates([], [], engine_for(view.edition))
    engine, usual = engine_to_analyze(view), greedy_bot(view, Random(0))
    actions = sorted(view.actions, key=lambda action: action != usual)  # It wins a tie.
    work = RANK_WORK[engine.name] * min(len(actions) / 4, 1)
    outcomes = Trials(view, engine, [(action,) for action in actions]).spend(work, luck, 2, scale)
    ranked = [
        Ranked(action, *share_of(shares[view.viewer])[:2])
        for action, shares in zip(actions, outcomes, strict=True)
    ]
    ranked.sort(key=lambda row: -row.chance)
    return _estimates(ranked, [row.error for row in ranked], engine)


def _estimates(items: Iterable[_Item], errors: Iterable[float], engine: Engine) -> Estimates[_Item]:
    estimates = Estimates(items)
    estimates.errors, estimates.engine = tuple(errors), engine
    return estimates
