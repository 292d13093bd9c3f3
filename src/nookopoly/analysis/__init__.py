"""Who is winning, which move is best, and what went wrong.

All figures come from playing sampled games to their end with greedy moves. They follow from the
position and a seed, never from the order of a state's decks or its future dice.
"""

from nookopoly.analysis.chances import Estimates, Ranked, rank, win_chances
from nookopoly.analysis.mistakes import Mistake
from nookopoly.analysis.results import Review
from nookopoly.analysis.reviewing import review

__all__ = ["Estimates", "Mistake", "Ranked", "Review", "rank", "review", "win_chances"]
