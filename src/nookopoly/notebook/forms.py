"""Moves that take more than one click: an offer, and the tokens for a card."""

import re
from collections.abc import Callable
from typing import NamedTuple

import ipywidgets

from nookopoly.core import Action, CompleteCard, Offer, View, why_illegal
from nookopoly.errors import IllegalAction
from nookopoly.notebook.parts import TokenPicker, Widget, row, text
from nookopoly.render import Language, describe
from nookopoly.render.sentences import prompts


class Form(NamedTuple):
    widgets: list[Widget]
    label: str
    """Of the button that sends it."""
    answer: Callable[[], "Action | Form"]
    """The move that it says now, or a question about that."""


def offer(view: View, partner: int, words: Language) -> Form:
    me, seat, other = view.me, view.viewer, view.players[partner]
    assert me is not None
    assert seat is not None
    give, ask = TokenPicker(me.tokens, words), TokenPicker(other.tokens, words)
    unit = words.say("notebook.bells")
    # A widget for numbers would quietly round what is typed, or cut it down to a bound.
    paid, asked = (
        ipywidgets.Text(description=unit, placeholder="0", layout={"width": "11em"})
        for _ in range(2)
    )
    widgets = [
        text(words.say("notebook.trade_with", player=other.name), bold=True),
        text(words.say("terminal.you_give")),
        row(*give.switches, paid),
        text(words.say("terminal.you_get")),
        row(*ask.switches, asked),
        text(words.say("terminal.lowest_valued")),
    ]

    def answer() -> Offer | Form:
        bells = [field.value.strip() or "0" for field in (paid, asked)]
        if not all(re.fullmatch(r"\d{1,18}", number) for number in bells):
            raise IllegalAction("malformed", words.say("web.bad_number"))
        action = Offer(seat, partner, give.picked(), ask.picked(), *map(int, bells))
        is_gift = not (action.ask or action.ask_bells or why_illegal(view, action))
        return _gift(view, action, words) if is_gift else action

    return Form(widgets, words.say("notebook.make_offer"), answer)


def _gift(view: View, action: Offer, words: Language) -> Form:
    """A second look at an offer that asks for nothing."""
    question = text(words.say("web.gift", player=view.players[action.partner].name), bold=True)
    widgets = [question, text(describe(action, view, language=words))]
    return Form(widgets, words.say("notebook.give_away"), lambda: action)


def payment(view: View, action: CompleteCard, choice: prompts.Payment, words: Language) -> Form:
    tokens = TokenPicker(choice.usable, words, choice.cheapest)
    title = text(describe(action, view, language=words), bold=True)

    def paid() -> CompleteCard:
        if not tokens.picked():  # The rules would take that as leave to pick for themselves.
            raise IllegalAction("malformed", words.say("notebook.pick_tokens"))
        return CompleteCard(action.player, action.card, tokens.picked())

    widgets = [title, text(words.say("terminal.you_give")), row(*tokens.switches)]
    return Form(widgets, words.say("notebook.complete"), paid)
