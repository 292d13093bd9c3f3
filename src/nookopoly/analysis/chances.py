"""The chances in one position, and after each move."""

from random import Random
from typing import Final, NamedTuple, SupportsIndex

from nookopoly.analysis.trials import Shares, Trials, checked_effort, seed_for
from nookopoly.bots import greedy_bot
from nookopoly.core import Action, GameState, View, observe
from nookopoly.core.model.public import check_game
from nookopoly.core.rules.scoring import win_shares
from nookopoly.uncertainty import mean_of

CHANCES_WORK: Final = 400_000
RANK_WORK: Final = 4_000_000
DOUBT: Final = 0.001
"""The part of the win that is shared evenly, since samples miss what is rare."""


class Ranked(NamedTuple):
    """A legal action, as :func:`rank` judges it."""

    action: Action
    chance: float
    """Its player's chance to win after it, from 0 to 1."""
    error: float
    """The standard error of that chance."""


def win_chances(
    view: View | GameState, *, seed: SupportsIndex = 0, effort: float = 1
) -> tuple[float, ...]:
    """Each seat's share of the win if all play on as :func:`~nookopoly.bots.greedy_bot` does.

    The shares sum to 1, and are the result once the game is over.

    :param view: A seat's or a spectator's view, or a state. Of a state the hands may count, but
        never the order of decks and piles or the future dice.
    :param seed: The same position, seed and effort give the same figures.
    :param effort: Multiplies the work. Four times as much halves the error.
    :raises SetupError: For a bad seed or effort.
    """
    check_game(view)
    work, luck = CHANCES_WORK * checked_effort(effort), seed_for(seed, "chances")
    return win_shares(view) if view.is_over else means(Trials(view).spend(work, luck)[0])


def rank(
    view: View | GameState, *, seed: SupportsIndex = 0, effort: float = 1
) -> tuple[Ranked, ...]:
    """The viewer's legal actions, best first; none for a spectator. Offers are not listed.

    All are tried in the same sampled games, with greedy moves after them. ``seed`` and ``effort``
    are those of :func:`win_chances`.

    :param view: A view. A state stands for the view of the seat that play waits for.
    """
    check_game(view)
    work, luck = RANK_WORK * checked_effort(effort), seed_for(seed, "rank")
    if not isinstance(view, View):
        view = observe(view, view.to_act)
    if view.viewer is None or not view.actions:
        return ()
    usual = greedy_bot(view, Random(0))
    actions = sorted(view.actions, key=lambda action: action != usual)  # It wins a tie.
    trials = Trials(view, [(action,) for action in actions])
    outcomes = trials.spend(work * min(len(actions) / 4, 1), luck)
    ranked = [
        Ranked(action, *mean_of(shares[view.viewer])[:2])
        for action, shares in zip(actions, outcomes, strict=True)
    ]
    return tuple(sorted(ranked, key=lambda row: -row.chance))


def means(shares: Shares) -> tuple[float, ...]:
    return tuple([(1 - DOUBT) * sum(seat) / len(seat) + DOUBT / len(shares) for seat in shares])
