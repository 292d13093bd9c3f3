"""Moves that take more than one answer: an offer, and the tokens for a card."""

import re
from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

import nookopoly as nk
from nookopoly.cli import console, seats
from nookopoly.cli.console import count, say
from nookopoly.render import describe, printable

_Token = TypeVar("_Token", nk.Token, nk.TokenKind)

_BELLS: Final = re.compile(r"\b([0-9]{1,18}) ?b(?:ells?)?\b")


class Back(Exception):
    """The person left a dialog."""


def ask(prompt: str) -> str:
    answer = console.ask(prompt)
    if answer in ("x", "back", "cancel"):
        raise Back
    return answer


def player_picked(answer: str, among: Iterable[int], game: nk.GameState | nk.View) -> int | None:
    """The seat that an answer gives by its number, or else by its name."""
    names = {seat: game.players[seat].name for seat in among}
    matches = [seat for seat in names if answer == str(seat + 1)] or [
        seat for seat, name in names.items() if answer in seats.spellings(name)
    ]
    return matches[0] if len(matches) == 1 else None


def offer(state: nk.GameState, seat: int) -> nk.Offer:
    """A legal offer, which the person has read and confirmed."""
    view, me = nk.observe(state, seat), state.players[seat]
    partner = _partner(view)
    other = view.players[partner]
    if not me.tokens and not other.tokens:
        say(f"An offer needs a token, and neither you nor {other.name} has one.")
        raise Back
    say("Type tokens by number and Bells with b, as in: 1 3 5b", "Enter is nothing. x goes back.")
    while True:
        give, give_bells = _bundle("You give", "You have", me.tokens, me.bells)
        wanted, ask_bells = _bundle("You get", f"{other.name} has", other.tokens, other.bells)
        action = nk.Offer(seat, partner, give, wanted, give_bells, ask_bells)
        if not (give or wanted or give_bells or ask_bells):
            raise Back
        if refusal := nk.why_illegal(state, action):
            say(str(refusal))
            continue
        say(f"{describe(action, view)}?", bold=True)
        if any(other.tokens.count(kind) > wanted.count(kind) for kind in wanted):
            say("Of each kind that you ask for, you get their lowest-valued.")
        while (answer := ask("y or n")) not in ("y", "yes"):
            if answer in ("n", "no"):
                raise Back
        return action


def _partner(view: nk.View) -> int:
    others = [seat for seat in range(len(view.players)) if seat != view.viewer]
    if len(others) == 1:
        return others[0]
    for seat in others:
        other = view.players[seat]
        has = f"{count(other.bells, 'Bell')}, {count(len(other.tokens), 'token')}"
        say(f"{seat + 1:>5}  {other.name}: {has}")
    while (partner := player_picked(ask("Trade with"), others, view)) is None:
        say("Type one of those numbers, or x to go back.")
    return partner


def _bundle(
    prompt: str, has: str, tokens: Sequence[_Token], bells: int
) -> tuple[tuple[_Token, ...], int]:
    say(f"{has} {count(bells, 'Bell')} and {count(len(tokens), 'token')}.")
    _show(tokens)
    while True:
        answer = ask(prompt)
        amount = sum(map(int, _BELLS.findall(answer)))
        chosen = _tokens(_BELLS.sub("", answer), tokens)
        if chosen is None:
            numbers = "numbers from the list, each once, and " if tokens else ""
            say(f"Type {numbers}Bells as in 5b, or x to go back.")
        elif amount > bells:
            say(f"{has} only {count(bells, 'Bell')}.")
        else:
            return chosen, amount


def payment(state: nk.GameState, action: nk.CompleteCard) -> nk.CompleteCard:
    """The action with the tokens that the person picks, if they have a choice."""
    me = state.players[action.player]
    asked = dict(next(card for card in me.open_cards if card.id == action.card).tokens)
    usable = [token for token in me.tokens if asked.get(token.resource)]
    if len(usable) == sum(asked.values()):
        return action
    cheapest: list[nk.Token] = []
    for resource, number in asked.items():
        held = [token for token in usable if token.resource == resource]
        cheapest += sorted(held, key=lambda token: token.value)[:number]
    _show(usable)
    say(f"Type the tokens' numbers, x to go back, or Enter for: {', '.join(map(_name, cheapest))}.")
    while True:
        answer = ask("You give")
        chosen = _tokens(answer, usable) if answer else tuple(cheapest)
        if chosen is None:
            say("Type numbers from the list, each once, or x to go back.")
            continue
        named = nk.CompleteCard(action.player, action.card, chosen)
        if not (refusal := nk.why_illegal(state, named)):
            return named
        say(str(refusal))


def _tokens(answer: str, tokens: Sequence[_Token]) -> tuple[_Token, ...] | None:
    """The tokens with these numbers, unless one is wrong or repeated."""
    left = {str(number): token for number, token in enumerate(tokens, 1)}
    try:
        return tuple([left.pop(word) for word in answer.split()])
    except KeyError:
        return None


def _name(token: nk.Token | nk.TokenKind) -> str:
    worth = f" worth {token.value}" if isinstance(token, nk.Token) else ""
    return printable(f"{token.color} {token.resource}{worth}")


def _show(tokens: Sequence[nk.Token | nk.TokenKind]) -> None:
    """Numbered, in as many columns as fit."""
    cells = [f"{number:>5}  {_name(token)}" for number, token in enumerate(tokens, 1)]
    width = max(map(len, cells), default=1)
    rows = -(-len(cells) // max(console.size().columns // width, 1))
    for row in range(rows):
        say("".join(cell.ljust(width) for cell in cells[row::rows]).rstrip())
