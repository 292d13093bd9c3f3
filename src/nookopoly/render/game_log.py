"""A game's log, as the terminal and the notebook show it."""

from collections.abc import Iterable, Iterator

from nookopoly.model.events import (
    DecisionDue,
    Event,
    GameEnded,
    LastCallStarted,
    TurnEnded,
    TurnMissed,
    TurnStarted,
)
from nookopoly.model.phases import JailPhase, RollPhase
from nookopoly.model.state import GameState
from nookopoly.model.view import View
from nookopoly.render.descriptions import describe
from nookopoly.words.characters import printable
from nookopoly.words.language import Language


def log_lines(events: Iterable[Event], game: GameState | View, words: Language) -> Iterator[str]:
    """A line for each event, indented under the turn that it belongs to."""
    for event in events:
        if isinstance(event, TurnStarted | TurnMissed | LastCallStarted | GameEnded):
            yield describe(event, game, language=words)
        elif not isinstance(event, TurnEnded | DecisionDue):
            yield f"  {describe(event, game, language=words)}"


def opening(start: GameState) -> list[Event]:
    """The beginning of the first turn, which no move brings about."""
    begins = isinstance(start.phase, RollPhase | JailPhase)
    return [TurnStarted(start.current, start.turn)] if begins else []


def introduction(game: GameState, words: Language) -> str:
    names = words.listed([printable(player.name) for player in game.players], "comma")
    return words.say("terminal.introduction", edition=words.name(game.edition.name), players=names)
