"""Moves that take more than one answer: an offer, and the tokens for a card."""

import re
from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

import nookopoly as nk
from nookopoly.cli import console, seats
from nookopoly.cli.console import say
from nookopoly.render import Language, describe
from nookopoly.render.characters import columns, padded
from nookopoly.render.sentences import phrases, prompts

_Token = TypeVar("_Token", nk.Token, nk.TokenKind)

_BACK: Final = "x"
_BELLS: Final = re.compile(r"\b([0-9]{1,18}) ?b(?:ells?)?\b")


class Back(Exception):
    """The person left a dialog."""


def ask(prompt: str) -> str:
    answer = console.ask(prompt)
    if answer in (_BACK, "back", "cancel"):
        raise Back
    return answer


def player_picked(answer: str, among: Iterable[int], game: nk.GameState | nk.View) -> int | None:
    """The seat that an answer gives by its number, or else by its name."""
    names = {seat: game.players[seat].name for seat in among}
    matches = [seat for seat in names if answer == str(seat + 1)] or [
        seat for seat, name in names.items() if answer in seats.spellings(name)
    ]
    return matches[0] if len(matches) == 1 else None


def offer(view: nk.View, words: Language) -> nk.Offer:
    """A legal offer, which the person has read and confirmed."""
    me, seat = view.me, view.viewer
    assert me is not None
    assert seat is not None
    partner = _partner(view, words)
    other = view.players[partner]
    if not me.tokens and not other.tokens:
        say(words.say("terminal.no_tokens", player=other.name))
        raise Back
    say(words.say("terminal.type_a_bundle", unit="b", example="1 3 5b"))
    say(words.say("terminal.enter_is_nothing", key=_BACK))
    while True:
        give, give_bells = _bundle(None, me.tokens, me.bells, words)
        wanted, ask_bells = _bundle(other.name, other.tokens, other.bells, words)
        action = nk.Offer(seat, partner, give, wanted, give_bells, ask_bells)
        if not (give or wanted or give_bells or ask_bells):
            raise Back
        if refusal := nk.why_illegal(view, action):
            say(describe(refusal, view, language=words))
            continue
        say(words.say("terminal.confirm", action=describe(action, view, language=words)), bold=True)
        if any(other.tokens.count(kind) > wanted.count(kind) for kind in wanted):
            say(words.say("terminal.lowest_valued"))
        while (answer := ask(words.say("terminal.yes_or_no", yes="y", no="n"))) not in ("y", "yes"):
            if answer in ("n", "no"):
                raise Back
        return action


def _partner(view: nk.View, words: Language) -> int:
    others = [seat for seat in range(len(view.players)) if seat != view.viewer]
    if len(others) == 1:
        return others[0]
    for seat in others:
        other = view.players[seat]
        has = {"bells": phrases.bells(other.bells, words), "count": len(other.tokens)}
        console.option(str(seat + 1), words.say("terminal.rival", player=other.name, **has))
    while (partner := player_picked(ask(words.say("terminal.trade_with")), others, view)) is None:
        say(words.say("terminal.type_a_partner", key=_BACK))
    return partner


def _bundle(
    partner: str | None, tokens: Sequence[_Token], bells: int, words: Language
) -> tuple[tuple[_Token, ...], int]:
    """One side of an offer: the named partner's, or else one's own."""
    prompt, holds, holds_only = (
        ("terminal.you_give", "terminal.you_hold", "terminal.you_hold_only")
        if partner is None
        else ("terminal.you_get", "terminal.they_hold", "terminal.they_hold_only")
    )
    has = {"player": partner, "bells": phrases.bells(bells, words), "count": len(tokens)}
    say(words.say(holds, **has))
    _show(tokens, words)
    while True:
        answer = ask(words.say(prompt))
        amount = sum(map(int, _BELLS.findall(answer)))
        chosen = _tokens(_BELLS.sub("", answer), tokens)
        if chosen is None:
            advice = "terminal.type_both" if tokens else "terminal.type_bells"
            say(words.say(advice, example="5b", key=_BACK))
        elif amount > bells:
            say(words.say(holds_only, **has))
        else:
            return chosen, amount


def payment(view: nk.View, action: nk.CompleteCard, words: Language) -> nk.CompleteCard:
    """The action with the tokens that the person picks, if they have a choice."""
    if (choice := prompts.payment(view, action)) is None:
        return action
    _show(choice.usable, words)
    usual = words.listed([prompts.token_name(token, words) for token in choice.cheapest], "comma")
    say(words.say("terminal.type_a_payment", key=_BACK, tokens=usual))
    while True:
        answer = ask(words.say("terminal.you_give"))
        chosen = _tokens(answer, choice.usable) if answer else choice.cheapest
        if chosen is None:
            say(words.say("terminal.type_tokens", key=_BACK))
            continue
        named = nk.CompleteCard(action.player, action.card, chosen)
        if not (refusal := nk.why_illegal(view, named)):
            return named
        say(describe(refusal, view, language=words))


def _tokens(answer: str, tokens: Sequence[_Token]) -> tuple[_Token, ...] | None:
    """The tokens with these numbers, unless one is wrong or repeated."""
    left = {str(number): token for number, token in enumerate(tokens, 1)}
    try:
        return tuple([left.pop(word) for word in answer.split()])
    except KeyError:
        return None


def _show(tokens: Sequence[nk.Token | nk.TokenKind], words: Language) -> None:
    """Numbered, in as many columns as fit."""
    cells = [f"{n:>5}  {prompts.token_name(token, words)}" for n, token in enumerate(tokens, 1)]
    width = max(map(columns, cells), default=1)
    rows = -(-len(cells) // max(console.size().columns // width, 1))
    for row in range(rows):
        say("".join(padded(cell, width) for cell in cells[row::rows]).rstrip())
