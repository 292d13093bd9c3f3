"""The game in words: its log, and a player's own holdings."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import nookopoly as nk
from nookopoly.cli.console import count
from nookopoly.render import describe, to_text


def log_lines(events: Iterable[nk.Event], game: nk.GameState | nk.View) -> Iterator[str]:
    """A line for each event, indented under the turn that it belongs to."""
    for event in events:
        if isinstance(event, nk.TurnStarted | nk.LastCallStarted | nk.GameEnded):
            yield describe(event, game)
        elif not isinstance(event, nk.TurnEnded):
            yield f"  {describe(event, game)}"


def opening(start: nk.GameState) -> list[nk.Event]:
    """The beginning of the first turn, which no move brings about."""
    begins = isinstance(start.phase, nk.RollPhase | nk.JailPhase)
    return [nk.TurnStarted(start.current, start.turn)] if begins else []


def introduction(game: nk.GameState) -> str:
    names = ", ".join(player.name for player in game.players)
    return f"Edition: {game.edition.name}. Players: {names}."


def hand(tokens: Iterable[nk.Token]) -> str:
    """Such as "bug: pink 3, red 5 6; fish: orange 4"."""
    parts = []
    for resource, held in groupby(tokens, lambda token: token.resource):
        colors = [
            " ".join([color, *(str(token.value) for token in same)])
            for color, same in groupby(held, lambda token: token.color)
        ]
        parts.append(f"{resource}: {', '.join(colors)}")
    return "; ".join(parts) or "none"


def board(view: nk.View) -> list[str]:
    """The lines of the board and all holdings, without the last part, which a menu repeats."""
    return to_text(view).rsplit("\n\n", 1)[0].split("\n")


def holdings(view: nk.View) -> Iterator[str]:
    """What the viewer needs to know for a choice, in a few lines."""
    me, seat = view.me, view.viewer
    assert me is not None
    assert seat is not None
    spaces = view.edition.spaces
    to_go = f", {len(spaces) - me.position} from {spaces[0].name}" if me.position else ""
    yield (
        f"You have  {count(me.bells, 'Bell')}, {count(nk.scores(view)[seat], 'mile')}, "
        f"{len(me.decorations)}/{view.edition.rules.decoration_limit} decorations; "
        f"on {spaces[me.position].name}{to_go}"
    )
    yield f"Tokens    {hand(me.tokens)}"
    for index, card in enumerate(me.open_cards):
        yield f"{'' if index else 'Cards':10}{card.name}: {describe(card, view)}"
    shop = [
        f"{count(item.miles, 'mile')} for {count(nk.price(me, item), 'Bell')}" for item in view.shop
    ]
    yield f"Shop      {', '.join(shop) or 'empty'}"
