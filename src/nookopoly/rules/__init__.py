"""The rules: a module for each section of the manual, with its checks beside its effects.

A rule is a function of a draft, an action and ``tell``. It writes to the draft and passes what
happens to ``tell``, if there is one; or it raises :class:`IllegalAction`, and the draft is thrown
away. The ids in comments, such as T1, are those of the manual.
"""

from nookopoly.rules.dice import dice_outcomes
from nookopoly.rules.engine import apply, step, why_illegal
from nookopoly.rules.go import price
from nookopoly.rules.legal import legal_actions
from nookopoly.rules.scoring import Score, score_sheet, scores, winners
from nookopoly.rules.selling import sale_price
from nookopoly.rules.setup import new_game

__all__ = [
    "Score",
    "apply",
    "dice_outcomes",
    "legal_actions",
    "new_game",
    "price",
    "sale_price",
    "score_sheet",
    "scores",
    "step",
    "why_illegal",
    "winners",
]
