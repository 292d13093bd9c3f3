"""The rules: a module for each section of the manual, with its checks beside its effects.

A rule is a function of a draft, an action and ``tell``. It writes to the draft and passes what
happens to ``tell``, if there is one; or it raises :class:`IllegalAction`, and the draft is thrown
away. What is left to do after it goes on the ``agenda``. The ids in comments, such as T1, are those
of the manual.
"""

from nookopoly.rules.draws import dice_outcomes
from nookopoly.rules.engine import apply, next_draw, step
from nookopoly.rules.legal import legal_actions
from nookopoly.rules.scoring import Score, score_sheet, scores, winners
from nookopoly.rules.selling import sale_price
from nookopoly.rules.setup import reseed
from nookopoly.rules.shop import price

__all__ = [
    "Score",
    "apply",
    "dice_outcomes",
    "legal_actions",
    "next_draw",
    "price",
    "reseed",
    "sale_price",
    "score_sheet",
    "scores",
    "step",
    "winners",
]
