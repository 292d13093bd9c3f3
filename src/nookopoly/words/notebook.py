"""The words of the game in a notebook, besides those that it shares with the terminal."""

from typing import Final

from nookopoly.words.templates import Messages

MESSAGES: Final[Messages] = {
    "trade_with": "Trade with {player}",
    "bells": "Bells",
    "make_offer": "Make the offer",
    "complete": "Complete the card",
    "back": "Back",
    "undo": "Undo",
    "hint": "Hint",
    "help": "Help",
    "go_on": "Let the bots go on",
}
