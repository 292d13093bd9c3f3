"""The greedy bot, with offers of its own."""

from random import Random

from nookopoly.bots.greedy import greedy_bot
from nookopoly.bots.offers import offer_before
from nookopoly.model.actions import Action
from nookopoly.model.view import View


def trader_bot(view: View, rng: Random) -> Action:
    """Play as :func:`greedy_bot` does, and now and then make an offer that suits both sides."""
    action = greedy_bot(view, rng)
    return offer_before(view, action) or action
