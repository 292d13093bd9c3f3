"""The words of the terminal's game. ``{key}`` and ``{example}`` are what to type."""

from typing import Final

from nookopoly.words.templates import Messages

MESSAGES: Final[Messages] = {
    # Shared with the notebook
    "rules": (
        "The most miles wins. Islands give tokens, and tokens sell for Bells when the Nook's "
        "Cranny die shows their resource. In a turn that reaches {go}, Bells buy decorations, "
        "which are worth miles. So are completed Nook Miles cards, but Bells are not. Once a "
        "player has bought all the decorations allowed, the others stop at {go}."
    ),
    "last_lap": "Last lap. {status}",
    "sell_all": (
        "Sell all {count} {resource} token for {bells}",
        "Sell all {count} {resource} tokens for {bells}",
    ),
    "token": "{kind} worth {value}",
    "you_give": "You give",
    "you_get": "You get",
    "lowest_valued": "Of each kind that you ask for, you get their lowest-valued.",
    # Starting and stopping
    "introduction": "Edition: {edition}. Players: {players}.",
    "saved_as_you_play": "The game is saved to {file} as you play. For help, type {key}",
    "to_go_on": "The game is saved. To go on: {command}",
    "to_replay": "The game is saved. To see it again: {command}",
    "file_changed": "another program has changed {file}",
    "cannot_save": "Cannot save: {problem}.",
    "saving_elsewhere": "Saving to {file} instead.",
    "cannot_save_anywhere": "Cannot save anywhere for now: {problem}.",
    "copy_the_game": "Copy the next line into a file, and give that to: {command}",
    # Above the menu
    "you_have": "You have",
    "standing": "{holdings}; on {place}",
    "standing_before_go": "{holdings}; on {place}, {steps} from {go}",
    "none": "none",
    # The menu: the Enter key, a word for each command, and the help
    "enter": "Enter",
    "trade": "trade",
    "undo": "undo",
    "hide": "hide",
    "hint": "hint",
    "board": "board",
    "scores": "scores",
    "log": "log",
    "help": "help",
    "quit": "quit",
    "help_keys": (
        "Type a key from the menu, then Enter. Sell or buy several at once, as in: {example}"
    ),
    "help_trade": "Offer another player tokens or Bells.",
    "help_undo": "Undo your last move, unless it showed you something new.",
    "help_hide": "Hide your hand, so that someone else here can trade or complete a card.",
    "help_hint": "Show your best moves, each with your chance to win.",
    "help_board": "Show the board, the shop and everyone's holdings.",
    "help_scores": "Show the scores so far.",
    "help_log": "Show the whole log.",
    "help_quit": "Quit. The game is saved as you play.",
    "not_a_choice": "That is not a choice. The moves are: {keys}. For help, type {key}",
    "nothing_done": "{refusal} Nothing was done.",
    "taken_back": "Taken back: {action}",
    "seen_taken_back": "A move that you saw was taken back. For the whole log, type {key}",
    # Sharing a screen
    "enter_to_hide": "Press Enter to hide your hand",
    "pass_on": "Pass the screen to {player}.",
    "pass_back": "Pass the screen back",
    "i_am": "I am {player}",
    "i_am_to_withdraw": "I am {player}, to withdraw the offer",
    "i_am_to_interrupt": "I am {player}, to act out of turn",
    "who_is_there": "Who is there",
    "type_your_number": "Type {number} once only {player} can see, or {key} to quit.",
    # An offer, and the tokens for a card
    "no_offer": "You can make no offer just now.",
    "no_tokens": "An offer needs a token, and neither you nor {player} has one.",
    "trade_with": "Trade with",
    "rival": ("{player}: {bells}, {count} token", "{player}: {bells}, {count} tokens"),
    "type_a_partner": "Type one of those numbers, or {key} to go back.",
    "type_a_bundle": "Type tokens by number and Bells with {unit}, as in: {example}",
    "enter_is_nothing": "Enter is nothing. {key} goes back.",
    "you_hold": ("You have {bells} and {count} token.", "You have {bells} and {count} tokens."),
    "they_hold": (
        "{player} has {bells} and {count} token.",
        "{player} has {bells} and {count} tokens.",
    ),
    "you_hold_only": "You have only {bells}.",
    "they_hold_only": "{player} has only {bells}.",
    "type_bells": "Type Bells as in {example}, or {key} to go back.",
    "type_tokens": "Type numbers from the list, each once, or {key} to go back.",
    "type_both": (
        "Type numbers from the list, each once, and Bells as in {example}, or {key} to go back."
    ),
    "confirm": "{action}?",
    "yes_or_no": "{yes} or {no}",
    "type_a_payment": "Type the tokens' numbers, {key} to go back, or Enter for: {tokens}.",
}
