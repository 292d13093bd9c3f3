"""The one way in to the words for anything."""

from nookopoly.model.actions import Action
from nookopoly.model.cards import ChanceCard, Decoration, MilesCard, Skill, Space
from nookopoly.model.events import Event
from nookopoly.model.phases import Phase
from nookopoly.model.state import GameState
from nookopoly.model.tokens import Token, TokenKind
from nookopoly.model.view import View
from nookopoly.render import prompts, story, words
from nookopoly.render.characters import printable
from nookopoly.render.facts import Game
from nookopoly.rules.checks import check_game, unexpected

Piece = Space | Skill | ChanceCard | MilesCard | Decoration | Token | TokenKind


def describe(thing: Action | Event | Phase | Piece, game: GameState | View) -> str:
    """Plain English, as one :func:`printable` line that is ASCII apart from users' text.

    :param thing: An action gives a label for a button, with the prices of ``game`` as it stands.
        An event, redacted or not, gives a sentence, the same for any moment of that game.
        ``game.phase`` gives a sentence on what play waits for, or who won. A space, skill, card or
        decoration gives what it does, to follow its name. A token gives its name.
    :param game: A state or a view of the game.
    :raises ValueError: If ``thing`` names a seat, space or card that the game does not have.
    """
    check_game(game)
    if isinstance(thing, Event):
        return printable(story.tell(thing, game))
    if isinstance(thing, Action):
        return printable(prompts.label(thing, game))
    if isinstance(thing, Phase):
        return printable(prompts.waiting(thing, game))
    return printable(_explain(thing, game))


def _explain(piece: Piece, game: Game) -> str:
    match piece:
        case Space():
            return words.space_does(piece)
        case Skill():
            return words.skill_does(piece)
        case ChanceCard():
            return words.chance_does(piece, game.edition)
        case MilesCard():
            return words.card_does(piece)
        case Decoration():
            return f"{words.miles(piece.miles)} for {words.bells(piece.cost)}"
        case Token() | TokenKind():
            return words.bundle([piece])
    raise unexpected("an action, event, phase, space, skill, card or token", piece)
