"""What a player is shown above a menu: the board, or their own holdings."""

from collections.abc import Iterator
from itertools import groupby

import nookopoly as nk
from nookopoly.cli.console import say
from nookopoly.render import Language, describe, phrases, to_text
from nookopoly.render.characters import columns, padded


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
    shop = [
        words.say(
            "phrase.decoration",
            miles=phrases.miles(ware.miles, words),
            bells=phrases.bells(nk.price(me, ware), words),
        )
        for ware in view.shop
    ]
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
