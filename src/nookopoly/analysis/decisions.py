"""A record as its players' decisions, each with what else they might have done."""

from collections import Counter
from functools import cached_property
from random import Random
from typing import Final

from nookopoly import core
from nookopoly.bots import greedy_bot
from nookopoly.bots.heuristics.estimates import Plan

_STEPS: Final = core.Sell, core.Buy, core.CompleteCard
"""Moves after which a visit to the market goes on."""
_SMALL: Final = core.Sell, core.CompleteCard
"""Moves of which there are many, and whose order seldom matters."""


class Decision:
    """One move, made in ``state``, and the moves that go with it."""

    def __init__(
        self, index: int, state: core.GameState, action: core.Action, after: core.GameState
    ) -> None:
        self.index, self.state, self.action, self.after = index, state, action, after
        self.seat = action.player
        self.is_blind = type(action) is core.Roll or core.next_draw(state, action) is not None
        """Whether it rolls or draws."""
        self.sequel: Plan = ()
        """What the player did next, having learned nothing new: the rest of a market visit, say."""
        self.is_sequel = False
        self.is_void = False
        """Whether it is an offer that came to nothing, or takes one back."""

    @cached_property
    def usual(self) -> Plan:
        """What greedy play would do here, with the rest of its visit. Out of turn, nothing."""
        state, plan = self.state, list[core.Action]()
        while state.to_act == self.seat and state.phase == self.state.phase:
            plan.append(greedy_bot(core.observe(state, self.seat), Random(0)))
            if type(plan[-1]) not in _STEPS or core.next_draw(state, plan[-1]):
                break
            state = core.apply(state, plan[-1])
        return tuple(plan)

    @property
    def is_usual(self) -> bool:
        """Whether greedy play makes this move too, if perhaps after other sales or purchases."""
        kind = type(self.action)
        return self.action in (self.usual if kind in (core.Sell, core.Buy) else self.usual[:1])

    def played(self) -> list[Plan]:
        """The move, and the move as its player followed it up, where greedy play would not."""
        whole = self.action, *self.sequel
        if type(self.action) is core.Offer:
            return [whole]
        return [(self.action,)] + [whole] * (len(whole) > 1 and not self._is_all_usual())

    def others(self) -> list[Plan]:
        """The moves worth trying in its place. The empty plan, out of turn, is to wait."""
        if self.is_void or (self.is_usual and type(self.action) is core.Sell):
            return []
        actions: list[core.Action] = [] if self.is_usual else [*self.usual[:1]]
        if self.seat != self.state.to_act:
            return [()]
        if type(self.action) is not core.Offer and not (
            self.is_usual and type(self.action) is core.Decline
        ):
            actions += [
                a for a in core.observe(self.state, self.seat).actions if type(a) not in _SMALL
            ]
        if type(self.action) is core.Sell and not self.state.may_shop:
            actions = actions[:1]
        return [(action,) for action in dict.fromkeys(actions) if action != self.action]

    def detour(self) -> tuple[Plan, Plan] | None:
        """What was done and what greedy play assumes, if they differ. A run counts at its start.

        Greedy play makes no offer, so an offer counts when it is accepted.
        """
        if type(self.action) is core.Accept:
            return (self.action,), (core.Decline(self.seat),)
        if (
            self.is_sequel
            or type(self.action) in (core.Offer, core.Decline, core.Withdraw)
            or self._is_all_usual()
        ):
            return None
        return (self.action, *self.sequel), ()

    def _is_all_usual(self) -> bool:
        """In any order. A visit that an offer cuts short need only begin as greedy play does."""
        whole = self.action, *self.sequel
        if type(whole[-1]) in _STEPS:
            return not Counter(whole) - Counter(self.usual)
        return Counter(whole) == Counter(self.usual)


def decisions_of(record: core.Record) -> list[Decision]:
    decisions, state = [], record.start
    for index, (move, after, _) in enumerate(record.replay()):
        if isinstance(move.action, core.Action):
            decisions.append(Decision(index, state, move.action, after))
        state = after
    for this, following in zip(decisions[-2::-1], decisions[:0:-1], strict=True):
        if type(this.action) is core.Offer and type(following.action) is core.Accept:
            this.sequel = (following.action,)
        elif type(this.action) is core.Offer:
            this.is_void = True
        elif _goes_on(this, following):
            this.sequel, following.is_sequel = (following.action, *following.sequel), True
        following.is_void |= type(following.action) is core.Withdraw
    return decisions


def _goes_on(this: Decision, following: Decision) -> bool:
    """Whether two moves are steps of one visit to the market, one debt or one last call."""
    return (
        type(this.action) in _STEPS
        and not this.is_blind
        and this.after is following.state  # a plan cannot hold an adjustment
        and type(this.state.phase) in (core.MarketPhase, core.DebtPhase, core.LastCallPhase)
        and this.after.phase == this.state.phase
        and this.seat == this.state.to_act == following.seat == following.state.to_act
        and type(following.action) is not core.Offer
    )
