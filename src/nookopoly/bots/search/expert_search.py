"""The search of ``expert_bot``, on the compiled rules. It needs the extra ``fast``."""

from functools import partial
from random import Random
from typing import Final

import numpy as np

from nookopoly.bots.basic import Bot
from nookopoly.bots.heuristics.estimates import Plan, room
from nookopoly.bots.heuristics.greedy import greedy_bot
from nookopoly.bots.search.play_outs import PlayOuts
from nookopoly.bots.search.searcher import choices
from nookopoly.compiled import kernels
from nookopoly.compiled.expert import kernels as learning
from nookopoly.compiled.expert.learned import chance_of, fits, shipped
from nookopoly.compiled.expert.table_features import CLOSING, LONG
from nookopoly.compiled.futures import Finished, play_greedily
from nookopoly.compiled.games import Games
from nookopoly.compiled.runtime.jit import prepare
from nookopoly.compiled.terms import NO_MOVE, Numbers
from nookopoly.core import (
    Action,
    Buy,
    CompleteCard,
    Edition,
    LastCallPhase,
    MarketPhase,
    Player,
    View,
)
from nookopoly.engine import COMPILED, engine_for
from nookopoly.weights import averages_of

BATCH: Final = 64
"""Samples between looks at which plans can be given up. Fewer say too little of their error."""
WIDTH: Final = 4
"""The most options of the learned policy that are tried."""
CLOSE: Final = 0.12
"""The log odds by which an option may trail the learned policy's best, and still be tried."""
HORIZON: Final = 2
"""The rounds that are played before the network judges."""
IMPATIENCE: Final = 0.02
"""The chance to win that it gives up to get a game moving again."""
BLUR: Final = 0.3
"""In mean decorations, the scale on which a play-out's narrow loss counts as partly a win."""


def best_move(view: View, seat: int, me: Player, work: int, rng: Random, adviser: Bot) -> Action:
    """The move of the seat to act. Where the weights do not fit, the adviser's is the favorite."""
    if engine_for(view).name == "python":
        return adviser(view, rng)
    if fits(view.edition, len(view.players)):
        return _with_network(view, seat, me, work, rng)
    advice = adviser(view, rng)
    plans = sorted(choices(view, seat, me), key=lambda plan: plan[0] != advice)
    return _with_greedy(view, seat, plans, work, rng) if plans[1:] else advice


def compile_for(edition: Edition, players: int) -> None:
    """Have ready all that :func:`best_move` will call in such a game."""
    if engine_for(edition).name == "compiled":
        own = (learning.rate, learning.play) if fits(edition, players) else (kernels.play,)
        prepare(kernels.sample, kernels.score, *own)


def _nears_limit(view: View) -> bool:
    return view.turn >= view.edition.rules.max_turns - CLOSING * len(view.players)


def _stands_still(view: View) -> bool:
    """Whether a long game waits for someone to buy from a shop full of poor decorations."""
    poor = sum([card.miles < averages_of(view.edition).miles for card in view.shop])
    is_long = view.turn >= LONG * len(view.players) and not _nears_limit(view)
    return is_long and poor == view.edition.rules.shop_size and not view.is_ending


def _with_network(view: View, seat: int, me: Player, work: int, rng: Random) -> Action:
    """Try the options that the network likes, for a few rounds in which it plays this seat."""
    moves = [action for action in view.actions if type(action) is not CompleteCard]
    if type(view.phase) is LastCallPhase:
        return greedy_bot(view, rng)
    if len(moves) == 1:  # Cards can wait for the last call, and packing a view takes time.
        return moves[0]
    policy, last_turn = shipped(), view.turn + HORIZON * len(view.players)
    if _nears_limit(view):  # Few games get here, so the network judges badly, and the end is near.
        last_turn = view.edition.rules.max_turns
    finish = partial(policy.try_plan, seat=seat, last_turn=last_turn)
    play_outs = PlayOuts(view, COMPILED, finish=finish)
    start = next(play_outs.futures.samples(1, 0))
    plans, odds = policy.options(start)
    if not len(plans):
        return greedy_bot(view, rng)
    bought = np.isin(plans, [start.encoding.encode(Buy(seat, card.id)) for card in view.shop])
    # Little hangs on a mere sale, and a standstill can last too long to search at every move.
    if (type(view.phase) is MarketPhase and not view.may_shop) or _stands_still(view):
        best = (chance_of(odds) + IMPATIENCE * bought.any(1)).argmax()
        return start.encoding.decode(plans[best, 0], seat)
    tried = np.arange(len(plans)) < WIDTH
    if not _nears_limit(view):
        tried &= odds >= odds[0] - CLOSE
    # Whether to end the game is always tried both ways: there a misjudgment costs most.
    ends = bought.sum(1) == room(view, me)
    tried[(ends != ends[0]).argmax()] = True
    decode = start.encoding.decode
    options = [tuple([decode(n, seat) for n in plan[plan != NO_MOVE]]) for plan in plans[tried]]
    return play_outs.best(options, work, rng, BATCH)[0]


def _with_greedy(view: View, seat: int, plans: list[Plan], work: int, rng: Random) -> Action:
    """Try plans with greedy moves to the end of the game."""
    blur = BLUR * averages_of(view.edition).miles

    def finish(games: Games, plan: Numbers) -> Finished:
        outcome, steps = play_greedily(games, plan)
        odds = np.exp((outcome.scores - outcome.scores.max(1, keepdims=True)) / blur)
        return odds[:, [seat]] / odds.sum(1, keepdims=True), steps

    return PlayOuts(view, COMPILED, finish=finish).best(plans, work, rng, BATCH)[0]
