"""A person's choices: the keys to type, and the actions that they stand for."""

from itertools import count as numbers
from itertools import groupby
from typing import Final, NamedTuple

import nookopoly as nk
from nookopoly.cli.console import count
from nookopoly.render import describe

# The usual moves keep their letters, so that a habit never picks something else.
_KEYS: Final[dict[type[nk.Action], tuple[str, ...]]] = {
    nk.Roll: ("r", "roll"),
    nk.EndTurn: ("e", "end", "done"),
    nk.PayJailFee: ("p", "pay"),
    nk.PayDebt: ("p", "pay"),
    nk.Accept: ("y", "yes", "accept"),
    nk.Decline: ("n", "no", "decline"),
    nk.Withdraw: ("w", "withdraw"),
}


class Choice(NamedTuple):
    keys: tuple[str, ...]
    """What picks it. The first is shown, and an empty one is Enter."""
    label: str
    actions: tuple[nk.Action, ...]


def choices(view: nk.View) -> list[Choice]:
    """The viewer's actions but for offers: the numbered ones, and then those with letters."""
    sales = _bulk_sales(view)
    rows = [] if len(sales) == 1 else [*sales]
    rows += [(describe(a, view), (a,)) for a in view.actions if type(a) not in _KEYS]
    menu = [Choice((str(number),), *row) for number, row in zip(numbers(1), rows)]
    if len(sales) == 1:
        label, actions = sales[0]
        if len(actions) > 1:
            menu.append(Choice(("a", "all"), label, actions))
        else:  # it is on the menu already
            menu = [
                choice._replace(keys=(*choice.keys, "a")) if choice.actions == actions else choice
                for choice in menu
            ]
    for action in view.actions:
        if keys := _KEYS.get(type(action)):
            keys = ("", *keys) if _is_routine(action, view) else keys
            menu.append(Choice(keys, describe(action, view), (action,)))
    return menu


def _bulk_sales(view: nk.View) -> list[tuple[str, tuple[nk.Action, ...]]]:
    """For each resource that sells in the market, selling all of it."""
    me, seat = view.me, view.viewer
    if me is None or seat is None or not isinstance(view.phase, nk.MarketPhase):
        return []
    sold = {action.token.resource for action in view.actions if isinstance(action, nk.Sell)}
    rows: list[tuple[str, tuple[nk.Action, ...]]] = []
    for resource, run in groupby(me.tokens, lambda token: token.resource):
        tokens = [*run]
        if resource in sold and (len(tokens) > 1 or len(sold) == 1):
            bells = count(sum(nk.sale_price(me, token) for token in tokens), "Bell")
            label = f"Sell all {count(len(tokens), f'{resource} token')} for {bells}"
            rows.append((label, tuple(nk.Sell(seat, token) for token in tokens)))
    return rows


def _is_routine(action: nk.Action, view: nk.View) -> bool:
    """Whether Enter may pick it: one Enter too many must never pass up a sale or a purchase."""
    others = {type(other) for other in view.actions if other != action}
    if not isinstance(view.phase, nk.LastCallPhase):
        others.discard(nk.CompleteCard)  # there is time for that later
    return isinstance(action, nk.Roll | nk.EndTurn) and not others


def picked(answer: str, menu: list[Choice]) -> tuple[nk.Action, ...]:
    """The actions that an answer stands for, if any. Sales and purchases may be typed together."""
    by_key = {key: choice.actions for choice in menu for key in choice.keys}
    if answer in by_key:
        return by_key[answer]
    if not all(word in by_key for word in answer.split()):
        return ()
    actions = tuple(action for word in answer.split() for action in by_key[word])
    return actions if all(isinstance(action, nk.Sell | nk.Buy) for action in actions) else ()
