"""Asking bots for moves."""

import random

import nookopoly as nk
from nookopoly.bots import greedy_bot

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


def ids(cards):
    return {card.id for card in cards}
