"""The strongest bot."""

from random import Random
from typing import Final

from attrs import field, frozen

from nookopoly import core
from nookopoly.arguments import plain_int, whole_number
from nookopoly.bots.basic import viewer_of
from nookopoly.bots.heuristics.greedy import greedy_bot
from nookopoly.bots.search.searcher import STEPS, SearchBot
from nookopoly.engine import engine_for, require_compiled

WORK: Final = 250_000
_LEARNED: Final = (core.MarketPhase, core.FlightPhase, core.SkillPhase, core.JailPhase)
"""The phases in which the network chooses."""


@frozen
class ExpertBot:
    """The strongest bot. ``expert_bot`` is ``ExpertBot()``.

    In any edition that the compiled rules play, it takes the move after which a learned network
    gives the best chance to win. In the others it plays as :func:`search_bot` does. It needs the
    extra ``fast``: without that, seating it raises a :class:`~nookopoly.SetupError`.

    :raises SetupError: If the budget is no whole number of 0 or more.
    """

    work: int = field(default=WORK, converter=plain_int)
    """Its budget for one move where it searches: a :class:`SearchBot`'s step for every fifty. The
    network needs none."""

    def __attrs_post_init__(self) -> None:
        whole_number("work", self.work, 0)

    @property
    def __name__(self) -> str:
        return "expert_bot" if self.work == WORK else repr(self)

    def __call__(self, view: core.View, rng: Random) -> core.Action:
        """The move for this view."""
        require_compiled("expert_bot")
        viewer_of(view)
        if engine_for(view).name == "python":
            return SearchBot(STEPS * self.work // WORK)(view, rng)
        if view.to_act != view.viewer or not isinstance(view.phase, _LEARNED):
            return greedy_bot(view, rng)
        from nookopoly.compiled.expert.learned import choose

        # Cards can wait for the last call, and packing a view takes time.
        first, *others = [move for move in view.actions if type(move) is not core.CompleteCard]
        return choose(view) if others else first


expert_bot: Final = ExpertBot()
