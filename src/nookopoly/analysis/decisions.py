"""A record as its players' decisions, each with what else they might have done."""

from collections import Counter
from functools import cached_property
from random import Random
from typing import Final

from nookopoly import core
from nookopoly.bots import greedy_bot
from nookopoly.bots.heuristics.estimates import Plan
from nookopoly.hosting.revelations import is_surprise

_SMALL: Final = core.Sell, core.CompleteCard
"""Moves of which there are many, and whose order seldom matters."""


class Decision:
    """One move, made in ``state``, and the moves that go with it."""

    def __init__(
        self, index: int, state: core.GameState, action: core.Action, after: core.GameState
    ) -> None:
        self.index, self.state, self.action, self.after = index, state, action, after
        self.seat = action.player
        self.steps = [self]
        """It, and what its player did next with nothing new learned: a market visit, say."""
        self.is_sequel = False
        """Whether it is a later step of another."""
        self.is_void = False
        """Whether it is an offer that came to nothing, or takes one back."""

    @property
    def played(self) -> Plan:
        """All its steps. An offer is judged with its acceptance."""
        if type(self.action) is core.Offer:
            return self.action, core.Accept(self.action.partner)
        return tuple([step.action for step in self.steps])

    @cached_property
    def usual(self) -> Plan:
        """What greedy play would do here, with all that goes with it. Out of turn, nothing."""
        return self._begun_with(_greedy(self.state)) if self.seat == self.state.to_act else ()

    @property
    def is_usual(self) -> bool:
        """Whether greedy play makes this move too, if perhaps after other sales or purchases."""
        kind = type(self.action)
        return self.action in (self.usual if kind in (core.Sell, core.Buy) else self.usual[:1])

    @cached_property
    def others(self) -> list[Plan]:
        """The plans worth trying in its place. The empty plan, out of turn, is to wait.

        Each takes some of the steps, makes another move, and goes on as greedy play would. Of those
        that differ only in order, the one that takes most steps is kept.
        """
        if self.is_void or self.is_sequel:
            return []
        if self.seat != self.state.to_act:
            return [()]
        plans = {frozenset(Counter(self.played).items()): self.played}
        for place, step in reversed([*enumerate(self.steps)]):
            for action in step._rivals():
                plan = self.played[:place] + step._begun_with(action)
                plans.setdefault(frozenset(Counter(plan).items()), plan)
        return [*plans.values()][1:]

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
        return self.played, ()

    def _rivals(self) -> list[core.Action]:
        """The moves worth trying in place of this one move."""
        kind = type(self.action)
        if self.is_usual and kind in (core.Sell, core.Decline):
            return []
        actions = [] if self.is_usual else [self.usual[0]]
        if kind is not core.Offer and (kind is not core.Sell or self.state.may_shop):
            legal = core.observe(self.state, self.seat).actions
            actions += [action for action in legal if type(action) not in _SMALL]
        return [action for action in dict.fromkeys(actions) if action != self.action]

    def _begun_with(self, action: core.Action) -> Plan:
        """A move, and greedy play for as long as its player learns nothing new."""
        state, plan = self.state, [action]
        while after := _going_on(state, plan[-1]):
            plan.append(_greedy(state := after))
        return tuple(plan)

    def _is_all_usual(self) -> bool:
        """In any order. A visit that a trade cuts short need only begin as greedy play does."""
        if _going_on(self.steps[-1].state, self.played[-1]):
            return not Counter(self.played) - Counter(self.usual)
        return Counter(self.played) == Counter(self.usual)


def decisions_of(record: core.Record) -> list[Decision]:
    """One for each action, in order."""
    decisions, state = list[Decision](), record.start
    begun: Decision | None = None
    for index, (move, after, _) in enumerate(record.replay()):
        if isinstance(move.action, core.Action):
            decisions.append(each := Decision(index, state, move.action, after))
            answers = [later.action for later in record.moves[index + 1 : index + 2]]
            each.is_void = type(each.action) is core.Withdraw or (
                type(each.action) is core.Offer and core.Accept not in map(type, answers)
            )
            if not each.is_void and type(each.action) is not core.Decline:
                begun = _joined(each, begun)
        else:  # A plan cannot hold an adjustment.
            begun = None
        state = after
    return decisions


def _joined(move: Decision, begun: Decision | None) -> Decision | None:
    """Add a move to the decision that its player has begun, and give the one that goes on."""
    if move.seat != move.state.to_act or type(move.action) is core.Offer:
        return None
    if begun:
        begun.steps.append(move)
        move.is_sequel = True
    return (begun or move) if _going_on(move.state, move.action) else None


def _going_on(state: core.GameState, action: core.Action) -> core.GameState | None:
    """The next state, if the same player moves again in this turn, with nothing new learned."""
    after, events = core.step(state, action)
    learns = any(is_surprise(event, action.player, by_house=False) for event in events)
    return (
        after if (after.to_act, after.turn) == (action.player, state.turn) and not learns else None
    )


def _greedy(state: core.GameState) -> core.Action:
    return greedy_bot(core.observe(state, state.to_act), Random(0))
