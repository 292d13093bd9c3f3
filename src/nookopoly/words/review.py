"""The words of a hint and of a game's review. A point is a hundredth of the chance to win."""

from typing import Final

from nookopoly.words.templates import Messages

MESSAGES: Final[Messages] = {
    "percent": "{number}%",
    "hint": (
        "Your chance to win after each move, give or take {count} point:",
        "Your chance to win after each move, give or take {count} points:",
    ),
    "hint_row": "{chance}: {action}",
    "no_hint": "You have no move to choose just now.",
    "title": (
        "Review of a game of {players}, {count} move",
        "Review of a game of {players}, {count} moves",
    ),
    "chances": "Chance to win",
    "player": "Player",
    "start": "At first",
    "end": "At last",
    "luck": "Luck",
    "error": "Error",
    "mistakes": "Mistakes",
    "cost": "Cost",
    "mistake": "Move {move} ({clock}): {player} lost {cost} points, give or take {error}.",
    "played": "Played: {action}",
    "better": "Better: {action}",
    "without": "Better: {action}, and leave this move out",
    "wait": "Better: to wait",
    "no_mistakes": "No move was clearly a mistake.",
    "note": (
        "A point is a hundredth of the chance to win, if all play on as the greedy bot does. Luck "
        "is the points that all rolls and draws brought a player. Cost is the points lost by "
        "their mistakes, each judged by what they could know."
    ),
}
