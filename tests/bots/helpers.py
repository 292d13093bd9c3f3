"""Asking bots for moves."""

import random

import attrs

import nookopoly as nk
from nookopoly.bots import greedy_bot
from nookopoly.testing import position

FORTIES = ["fountain", "gazebo", "grand-piano", "greenhouse", "hot-spring", "jukebox"]
THIRTIES = ["brick-oven", "canopy-bed", "cuckoo-clock", "fireplace", "porch-swing", "telescope"]
TWENTIES = ["beach-chair", "birdbath", "bookshelf", "camp-stove", "garden-gnome", "hammock"]
TENS = ["doormat", "log-stool", "paper-lantern"]


def move(state, bot=greedy_bot, seed=0):
    return bot(nk.observe(state, state.to_act), random.Random(seed))


def finish_turn(state, bot=greedy_bot):
    """The state once play waits for another seat."""
    seat = state.to_act
    while state.to_act == seat:
        state = nk.apply(state, move(state, bot))
    return state


def clogged(mine, theirs, turn):
    """My visit to a shop of 10-mile decorations, with so many 30s against rivals' 40s and 20s."""
    me = {"bells": 100, "decorations": THIRTIES[:mine], "skill": "haggler"}
    rivals = [
        {"bells": 100, "decorations": cards[:theirs], "position": "dark-blue-fossil"}
        for cards in (FORTIES, TWENTIES)
    ]
    return position(me, *rivals, shop=TENS, turn=turn, cranny="bug", reached_go=True)


def ids(cards):
    return {card.id for card in cards}


def picky_bot(view, rng):
    """The greedy bot, to which the poorest grade of decoration looks too dear to buy."""
    if view.may_shop:
        poorest = min(card.miles for card in view.edition.decorations)
        shop = [attrs.evolve(c, cost=10**6) if c.miles == poorest else c for c in view.shop]
        view = attrs.evolve(view, shop=tuple(shop))
    return greedy_bot(view, rng)
