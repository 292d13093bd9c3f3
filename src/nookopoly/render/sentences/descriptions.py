"""The one way in to the words for anything."""

from __future__ import annotations

from nookopoly import core
from nookopoly.arguments import safe_line, unexpected
from nookopoly.core.model.events import Notice
from nookopoly.core.model.public import check_game
from nookopoly.errors import IllegalAction
from nookopoly.render.facts import name_of
from nookopoly.render.sentences import actions, adjustments, effects, events, phrases, status
from nookopoly.words.language import Language, Spoken

Named = core.Space | core.Skill | core.Effect | core.MilesCard
Piece = Named | core.Decoration | core.Token | core.TokenKind


def describe(
    thing: core.Action | core.Adjust | core.Event | Notice | core.Phase | Piece | IllegalAction,
    game: core.GameState | core.View,
    *,
    short: bool = False,
    language: Spoken = "en",
) -> str:
    """Plain words, as one line. Users' text is :func:`printable`, and English is otherwise ASCII.

    :param thing: An action gives a label for a button, with the prices of ``game`` as it stands.
        An event, redacted or not, gives a sentence, the same for any moment of that game, and so
        do an adjustment and a table's notice.
        ``game.phase`` gives a sentence on what play waits for, or who won. A space, skill, trigger,
        card, effect or decoration gives what it does, to follow its name. A token gives its name,
        and an :class:`~nookopoly.IllegalAction` its reason.
    :param game: A state or a view of the game.
    :param short: Makes an action's label brief: at most 32 columns in the standard edition.
    :param language: A tag or a catalogue, as for :class:`Language`.
    :raises ValueError: If ``thing`` names a seat, space or card that the game does not have.
    """
    check_game(game)
    words = Language(language)
    if isinstance(thing, core.Event):
        return safe_line(events.tell(thing, game, words))
    if isinstance(thing, core.Action):
        return safe_line(actions.label(thing, game, words, bool(short)))
    if isinstance(thing, core.Adjust):
        return safe_line(adjustments.whole(thing, game, words))
    if isinstance(thing, Notice):
        return safe_line(
            words.say(f"event.{thing.kind}", player=name_of(game, thing.player, words))
        )
    if isinstance(thing, core.Phase):
        return safe_line(status.waiting(thing, game, words))
    if isinstance(thing, IllegalAction):
        return safe_line(_refusal(thing, words))
    return safe_line(_explain(thing, game.edition, words))


def entry(piece: Named, edition: core.Edition, words: Language) -> str:
    """Its name, and what it does."""
    return phrases.explained(piece.name, _explain(piece, edition, words), words)


def _explain(piece: Piece, edition: core.Edition, words: Language) -> str:
    match piece:
        case core.Space():
            return phrases.space_does(piece, edition, words)
        case core.Skill():
            return phrases.skill_does(piece, edition, words)
        case core.Effect():
            return effects.effect_does(piece, edition, words)
        case core.MilesCard():
            return phrases.card_does(piece, words)
        case core.Decoration():
            return phrases.ware("phrase.decoration", piece, piece.cost, words)
        case core.Token() | core.TokenKind():
            return phrases.bundle([piece], words)
    raise unexpected("an action, event, notice, phase, refusal, space, skill, card or token", piece)


def _refusal(error: IllegalAction, words: Language) -> str:
    if words == Language("en"):
        return str(error)
    places = dict(error.params)
    if "name" in places:
        places["name"] = words.name(places["name"])
    if "given" in places and "value" in places:  # a token that was named as a draw
        token = words.say("phrase.color_resource_tokens", count=1, **places)
        places["given"] = words.say("phrase.worth", tokens=token, values=places["value"])
    if "tokens" in places:
        asked = places["tokens"].items()
        places["tokens"] = phrases.tokens_asked(asked, places.get("any_tokens", 0), words)
    try:
        return words.say(f"refusal.{error.reason}", **places)
    except KeyError:  # it is meant for programmers, or is a caller's own
        return str(error)
