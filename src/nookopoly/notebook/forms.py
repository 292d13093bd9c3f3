"""Moves that take more than one click: an offer, and the tokens for a card."""

from collections.abc import Callable
from typing import NamedTuple

import ipywidgets

from nookopoly.core import Action, CompleteCard, Offer, View
from nookopoly.notebook.parts import TokenPicker, Widget, row, text
from nookopoly.render import Language, describe
from nookopoly.render.sentences import prompts


class Form(NamedTuple):
    widgets: list[Widget]
    label: str
    """Of the button that sends it."""
    action: Callable[[], Action]
    """What it says now."""


def offer(view: View, partner: int, words: Language) -> Form:
    me, seat, other = view.me, view.viewer, view.players[partner]
    assert me is not None
    assert seat is not None
    give, ask = TokenPicker(me.tokens, words), TokenPicker(other.tokens, words)
    unit = words.say("notebook.bells")
    paid, asked = (
        ipywidgets.BoundedIntText(max=player.bells, description=unit, layout={"width": "11em"})
        for player in (me, other)
    )
    widgets = [
        text(words.say("notebook.trade_with", player=other.name), bold=True),
        text(words.say("terminal.you_give")),
        row(*give.switches, paid),
        text(words.say("terminal.you_get")),
        row(*ask.switches, asked),
        text(words.say("terminal.lowest_valued")),
    ]
    return Form(
        widgets,
        words.say("notebook.make_offer"),
        lambda: Offer(seat, partner, give.picked(), ask.picked(), paid.value, asked.value),
    )


def payment(view: View, action: CompleteCard, choice: prompts.Payment, words: Language) -> Form:
    tokens = TokenPicker(choice.usable, words, choice.cheapest)
    return Form(
        [
            text(describe(action, view, language=words), bold=True),
            text(words.say("terminal.you_give")),
            row(*tokens.switches),
        ],
        words.say("notebook.complete"),
        lambda: CompleteCard(action.player, action.card, tokens.picked() or choice.cheapest),
    )
