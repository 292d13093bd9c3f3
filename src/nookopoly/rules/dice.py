"""The dice: what a roll gives, what it could give, and forcing it."""

from collections import Counter
from typing import TYPE_CHECKING

from nookopoly.errors import IllegalAction
from nookopoly.model._draft import Draft
from nookopoly.model.actions import Action, Roll
from nookopoly.model.dice import Dice
from nookopoly.model.phases import JailPhase, RollPhase
from nookopoly.model.state import GameState
from nookopoly.model.view import View
from nookopoly.rules.checks import check_game, shown
from nookopoly.rules.randomness import BLOCK, words

if TYPE_CHECKING:
    from fractions import Fraction


def throw(game: Draft) -> tuple[int, str]:
    """Move the generator on by one roll, and give the faces of both dice."""
    rolls = game._rolls
    game._rolls = rolls + 1
    place = rolls % BLOCK
    if not place or not game._words:
        game._words = words(game._key, b"dice", rolls // BLOCK)
    word = game._words[place]
    faces = game.edition.dice
    sides = len(faces.number)
    return faces.number[word % sides], faces.cranny[word // sides % len(faces.cranny)]


def dice_outcomes(state: GameState | View) -> "tuple[tuple[Dice, Fraction], ...]":
    """The distinct outcomes of the next roll with their exact odds; empty unless a roll is due."""
    from fractions import Fraction

    check_game(state)
    if not isinstance(state.phase, RollPhase | JailPhase):
        return ()
    numbers = state.edition.dice.number
    crannies = (None,) if isinstance(state.phase, JailPhase) else state.edition.dice.cranny
    cranny_counts = Counter[str | None](crannies).items()
    return tuple(
        (Dice(number, cranny), Fraction(n * m, len(numbers) * len(crannies)))
        for number, n in Counter(numbers).items()
        for cranny, m in cranny_counts
    )


def check_forced(game: GameState, action: Action, dice: object) -> Dice:
    """The forced dice in the edition's own values, if this roll could give them."""
    faces = game.edition.dice
    if type(action) is not Roll:
        raise _impossible("Dice can be given only with a Roll.")
    if type(dice) is not Dice:
        raise _impossible(f"The dice must be Dice(number, cranny), not {shown(dice)}.")
    if type(dice.number) is not int or dice.number not in faces.number:
        raise _impossible(f"The number die has no face {shown(dice.number)}.")
    if type(game.phase) is JailPhase:
        if dice.cranny is not None:
            raise _impossible("In jail only the number die is rolled, so cranny must be None.")
        return dice
    if not isinstance(dice.cranny, str) or dice.cranny not in faces.cranny:
        raise _impossible(f"The Nook's Cranny die has no face {shown(dice.cranny)}.")
    return Dice(dice.number, faces.cranny[faces.cranny.index(dice.cranny)])


def _impossible(message: str) -> IllegalAction:
    return IllegalAction("impossible_dice", message)
