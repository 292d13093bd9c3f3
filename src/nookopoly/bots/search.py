"""A bot that tries its moves in sampled games."""

from random import Random

from attrs import frozen

from nookopoly.bots.estimates import estimates_of
from nookopoly.bots.greedy import greedy_bot, plan
from nookopoly.knowledge import sample
from nookopoly.model.actions import Action
from nookopoly.model.phases import FlightPhase, SkillPhase
from nookopoly.model.view import View
from nookopoly.rules import apply, scores


@frozen
class SearchBot:
    """A bot that searches."""

    steps: int = 8_000

    @property
    def __name__(self) -> str:
        return "search_bot"

    def __call__(self, view: View, rng: Random) -> Action:
        if view.viewer is None or not isinstance(view.phase, FlightPhase | SkillPhase):
            return greedy_bot(view, rng)
        menus = estimates_of(view.edition).tables.menus
        totals, spent = dict.fromkeys(view.actions, 0), 0
        while spent < self.steps:
            start = sample(view, seed=rng.getrandbits(64))
            for action in totals:
                state = apply(start, action)
                while (seat := state.to_act) is not None and state.ply < start.ply + 500:
                    state = apply(state, plan(state, seat, state.players[seat], menus[seat])[0])
                spent += state.ply - start.ply
                totals[action] += len(view.players) * scores(state)[view.viewer] - sum(
                    scores(state)
                )
        return max(totals, key=totals.__getitem__, default=view.actions[0])


search_bot = SearchBot()
