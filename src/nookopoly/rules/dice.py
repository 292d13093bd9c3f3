"""The dice: what a roll could give, and checking one that comes from outside."""

from collections import Counter
from typing import TYPE_CHECKING

from nookopoly.arguments import shown
from nookopoly.model.actions import Action, Roll
from nookopoly.model.dice import Dice
from nookopoly.model.phases import JailPhase, NumberRollPhase, RollPhase
from nookopoly.model.public import check_game
from nookopoly.model.state import GameState
from nookopoly.model.view import View
from nookopoly.words.refusals import refusal

if TYPE_CHECKING:
    from fractions import Fraction


def dice_outcomes(state: GameState | View) -> "tuple[tuple[Dice, Fraction], ...]":
    """The distinct outcomes of the next roll with their exact odds; empty unless a roll is due."""
    from fractions import Fraction

    check_game(state)
    if not isinstance(state.phase, RollPhase | JailPhase | NumberRollPhase):
        return ()
    numbers = state.edition.dice.number
    crannies = state.edition.dice.cranny if type(state.phase) is RollPhase else (None,)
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
        raise refusal("dice_without_roll")
    if type(dice) is not Dice:
        raise refusal("not_dice", given=shown(dice))
    if type(dice.number) is not int or dice.number not in faces.number:
        raise refusal("no_such_number", given=shown(dice.number))
    if type(game.phase) is not RollPhase:
        if dice.cranny is not None:
            raise refusal("number_die_alone")
        return dice
    if not isinstance(dice.cranny, str) or dice.cranny not in faces.cranny:
        raise refusal("no_such_face", given=shown(dice.cranny))
    return Dice(dice.number, faces.cranny[faces.cranny.index(dice.cranny)])
