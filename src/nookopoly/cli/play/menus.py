"""What a person chooses from: the keys to type, and above them the board or their holdings."""

from collections.abc import Iterator
from itertools import count as numbers, groupby
from typing import Final, NamedTuple

import nookopoly as nk
from nookopoly.cli import console
from nookopoly.cli.console import say
from nookopoly.render import Language, describe, to_text
from nookopoly.render.characters import columns, padded, wrap
from nookopoly.render.sentences import phrases, prompts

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
# What is no move: its key, its word under a menu, and its line of the help.
_COMMANDS: Final = (
    ("t", "terminal.trade", "terminal.help_trade"),
    ("u", "terminal.undo", "terminal.help_undo"),
    ("h", "terminal.hide", "terminal.help_hide"),
    ("i", "terminal.hint", "terminal.help_hint"),
    ("b", "terminal.board", "terminal.help_board"),
    ("s", "terminal.scores", "terminal.help_scores"),
    ("l", "terminal.log", "terminal.help_log"),
    ("?", "terminal.help", None),
    ("q", "terminal.quit", "terminal.help_quit"),
)


class MenuLine(NamedTuple):
    keys: tuple[str, ...]
    """What picks it. The first is shown, and an empty one is Enter."""
    label: str
    actions: tuple[nk.Action, ...]


def choices(view: nk.View, words: Language) -> list[MenuLine]:
    """The viewer's actions but for offers: the numbered ones, and then those with letters."""
    sales = prompts.bulk_sales(view, words)
    rows = [] if len(sales) == 1 else [*sales]
    labelled = prompts.labelled(view.actions, view, words).items()
    rows += [(label, (action,)) for label, action in labelled if type(action) not in _KEYS]
    menu = [MenuLine((str(number),), *row) for number, row in zip(numbers(1), rows)]
    if len(sales) == 1:
        label, actions = sales[0]
        if len(actions) > 1:
            menu.append(MenuLine(("a", "all"), label, actions))
        else:  # it is on the menu already
            menu = [
                choice._replace(keys=(*choice.keys, "a")) if choice.actions == actions else choice
                for choice in menu
            ]
    for label, action in labelled:
        if keys := _KEYS.get(type(action)):
            keys = ("", *keys) if _is_routine(action, view) else keys
            menu.append(MenuLine(keys, label, (action,)))
    return menu


def _is_routine(action: nk.Action, view: nk.View) -> bool:
    """Whether Enter may pick it: one Enter too many must never pass up a sale or a purchase."""
    others = {type(other) for other in view.actions if other != action}
    if not isinstance(view.phase, nk.LastCallPhase):
        others.discard(nk.CompleteCard)  # there is time for that later
    if isinstance(view.phase, nk.RollPhase | nk.MarketPhase):
        others.discard(nk.UseCard)  # and the card is kept
    return isinstance(action, nk.Roll | nk.EndTurn) and not others


def show(menu: list[MenuLine], usable: dict[str, bool], words: Language) -> None:
    """Print a menu, and under it the commands, but for those that are not usable just now."""
    for choice in menu:
        console.option(choice.keys[0] or words.say("terminal.enter"), choice.label)
    commands = [f"{key} {words.say(word)}" for key, word, _ in _COMMANDS if usable.get(key, True)]
    console.option("", words.listed(commands, "comma"))


def show_help(view: nk.View, words: Language) -> None:
    width = min(console.size().columns, 80)
    for paragraph in (prompts.rules(view, words), words.say("terminal.help_keys", example="1 3")):
        console.say(*wrap([paragraph], max(width, 2)), "")
    for key, _, line in _COMMANDS:
        if line:
            console.option(key, words.say(line))
    console.say("")


def picked(answer: str, menu: list[MenuLine]) -> tuple[nk.Action, ...]:
    """The actions that an answer stands for, if any. Sales and purchases may be typed together."""
    by_key = {key: choice.actions for choice in menu for key in choice.keys}
    if answer in by_key:
        return by_key[answer]
    if not all(word in by_key for word in answer.split()):
        return ()
    actions = tuple(action for word in answer.split() for action in by_key[word])
    return actions if all(isinstance(action, nk.Sell | nk.Buy) for action in actions) else ()


def board(view: nk.View, words: Language) -> list[str]:
    """The lines of the board and all holdings, without the last part, which a menu repeats."""
    return to_text(view, language=words).rsplit("\n\n", 1)[0].split("\n")


def summarize(view: nk.View, words: Language) -> None:
    """Print what the viewer needs to know for a choice, in a few lines."""
    rows = [*_rows(view, words)]
    indent = min(max(columns(title) for title, _ in rows), 20) + 2
    say(*(f"{padded(title, indent - 2)}  {line}" for title, line in rows), indent=indent)


def _rows(view: nk.View, words: Language) -> Iterator[tuple[str, str]]:
    me = view.me
    assert me is not None
    yield words.say("terminal.you_have"), _standing(view, me, words)
    yield words.say("text.tokens"), _hand(me, words) or words.say("terminal.none")
    held: dict[str, tuple[nk.MilesCard | nk.ChanceCard, ...]] = {
        "text.cards": me.open_cards,
        "text.kept": me.kept_cards,
    }
    for title, cards in held.items():
        for index, card in enumerate(cards):
            does = describe(card, view, language=words)
            yield "" if index else words.say(title), phrases.explained(card.name, does, words)
    shop = [phrases.ware("phrase.decoration", d, nk.price(me, d), words) for d in view.shop]
    yield words.say("text.shop"), words.listed(shop or [words.say("text.empty")], "comma")


def _standing(view: nk.View, me: nk.Player, words: Language) -> str:
    assert view.viewer is not None
    spaces, limit = view.edition.spaces, view.edition.rules.decoration_limit
    owned = [
        phrases.bells(me.bells, words),
        phrases.miles(nk.scores(view)[view.viewer], words),
        words.say("text.decorations", owned=len(me.decorations), limit=limit),
        *[words.say("status.misses_turn")] * me.misses_turn,
    ]
    return words.say(
        "terminal.standing_before_go" if me.position else "terminal.standing",
        holdings=words.listed(owned, "comma"),
        place=words.name(spaces[me.position].name),
        steps=len(spaces) - me.position,
        go=words.name(spaces[0].name),
    )


def _hand(me: nk.Player, words: Language) -> str:
    """Such as "bug: pink 3, red 5 6; fish: orange 4"."""
    parts = []
    for resource, kinds in groupby(phrases.by_kind(me.tokens), lambda row: row[0].resource):
        colors = [" ".join([words.color(k.color), *map(str, values)]) for k, _, values in kinds]
        parts.append(f"{words.resource(resource)}: {words.listed(colors, 'comma')}")
    return "; ".join(parts)
