"""The strongest bot."""

from random import Random
from typing import Final

from attrs import field, frozen

from nookopoly.arguments import plain_int, whole_number
from nookopoly.bots.basic import check_generator, viewer_of
from nookopoly.bots.heuristics.greedy import greedy_bot
from nookopoly.bots.heuristics.trader import offer_before
from nookopoly.bots.search.searcher import STEPS, SearchBot
from nookopoly.core import Action, OfferPhase, Player, View
from nookopoly.engine import require_compiled

WORK: Final = 250_000


@frozen
class ExpertBot:
    """The strongest bot, with a budget of your choice. ``expert_bot`` is ``ExpertBot()``.

    In the standard edition a learned network picks a few moves, which it tries in the same
    sampled games. In other editions it searches as :func:`search_bot` does, and checks that move in
    games to the end if the compiled rules can play them. It trades as :func:`trader_bot` does.
    It needs the extra ``fast``: without that, seating it raises a :class:`~nookopoly.SetupError`.

    :raises SetupError: If the budget is no whole number of 0 or more.
    """

    work: int = field(default=WORK, converter=plain_int)
    """What it may spend on one move, in compiled actions. Dealing a sample and asking the network
    count as the actions that take as long. The search of :func:`search_bot` has a step for every
    fifty. With 0 it does not search."""

    def __attrs_post_init__(self) -> None:
        whole_number("work", self.work, 0)

    @property
    def __name__(self) -> str:
        return "expert_bot" if self.work == WORK else repr(self)

    def __call__(self, view: View, rng: Random) -> Action:
        """The move for this view."""
        require_compiled("expert_bot")
        me, seat = viewer_of(view), view.to_act
        if seat is None or seat != view.viewer or type(view.phase) is OfferPhase:
            return greedy_bot(view, rng)
        check_generator(rng, "getrandbits")
        move = view.actions[0] if len(view.actions) == 1 else self._search(view, seat, me, rng)
        return offer_before(view, move) or move

    def _search(self, view: View, seat: int, me: Player, rng: Random) -> Action:
        from nookopoly.bots.search.expert_search import best_move

        return best_move(view, seat, me, self.work, rng, SearchBot(STEPS * self.work // WORK))


expert_bot: Final = ExpertBot()
