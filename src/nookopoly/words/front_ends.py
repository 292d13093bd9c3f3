"""The English of the terminal, the notebook and the browser."""

from typing import Final

from nookopoly.words.templates import Messages

TERMINAL: Final[Messages] = {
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
"""The words of the terminal's game. ``{key}`` and ``{example}`` are what to type."""
NOTEBOOK: Final[Messages] = {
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
"""The words of the game in a notebook, besides those that it shares with the terminal."""
WEB: Final[Messages] = {
    # Every page
    "language": "Language",
    "start_page": "Go to the start page",
    "no_page": "There is no page at this address.",
    "unofficial": "An unofficial fan project.",
    "close": "Close",
    # Starting a game
    "pitch": (
        "Gather tokens on the islands, sell them for Bells, and buy decorations. "
        "The most Nook Miles wins."
    ),
    "new_game": "New game",
    "edition": "Edition",
    "seat_name": "Name of seat {number}",
    "seat_kind": "Who plays seat {number}",
    "person": "Person",
    "person_name": "Player {number}",
    "bot_name": "Bot {number}",
    "bot": "Bot: {name}",
    "bot_random": "Bot: random",
    "bot_greedy": "Bot: greedy",
    "bot_search": "Bot: search",
    "bot_trader": "Bot: trader",
    "bot_expert": "Bot: expert",
    "add_seat": "Add a seat",
    "remove_seat": "Remove a seat",
    "start": "Start the game",
    "ready": "Your game is ready",
    "send_links": "Send the others their invitations, and take your own seat. Each works once.",
    "local_links": (
        "These links work on this computer only. For other devices, start the server with {flag} "
        "and open this page at its network address."
    ),
    "link_for": "Invitation for {player}",
    "seat_taken": "The invitation for {player} has been used.",
    "copy": "Copy",
    "copied": "Copied",
    "play_as": "Play as {player}",
    "another_game": "Set up another game",
    "your_games": "Your games",
    "forget": "Forget",
    "forget_sure": "Forget this link? Without it, nobody can get back to the seat of {player}.",
    # Taking a seat
    "invitation": "Invitation to a game",
    "works_once": "This invitation works once. The seat is then yours, with a link of your own.",
    "take_seat": "Take the seat of {player}",
    "try_again": "Try again",
    # Playing
    "board": "Board",
    "seats": "Seats",
    "log": "Log",
    "hand": "Your tokens",
    "no_tokens": "No tokens",
    "you": "you",
    "away": "away",
    "your_move": "Your move",
    "waiting": "Waiting for {player}",
    "bot_has_seat": "A bot is playing for you",
    "game_over": "Game over",
    "sending": "Sending…",
    "undo": "Undo",
    "hint": "Hint",
    "hinted": "Hint: {action}",
    "leave": "Let a bot play for me",
    "come_back": "Take my seat back",
    "replace": "{player} is away: hand the seat to a bot",
    "cranny_buys": "Nook's Cranny buys",
    "any_resource": "any one resource",
    "chance_card": "Chance",
    "miles_card": "Nook Miles",
    "secret_card": "A secret card",
    "replay": "Watch the game again",
    "review": "Review your moves",
    "wait": "One moment…",
    # Trading
    "trade": "Trade",
    "partner": "Trade with",
    "bells": "Bells",
    "you_give": "You give",
    "you_get": "You get",
    "lowest_valued": "Of each kind that you ask for, you get their lowest-valued.",
    "gone": "{token} (no longer held)",
    "make_offer": "Make the offer",
    "bad_number": "Bells must be a whole number, and no more than their owner has.",
    # Tips beside the buttons
    "tip_goal": "Only miles count. Bells score nothing, so spend them on decorations.",
    "tip_shop": "The shop opens only in a turn in which you reach {go}.",
    "tip_limit": "The shop is open. Decoration number {limit} ends your game.",
    "tip_last_buy": "One more decoration ends your game, and the others then stop at {go}.",
    "tip_last_lap": "Last lap! Everyone stops on reaching {go}. Bells left over score nothing.",
    "tip_stopped": "You take no more turns, but may still trade and complete cards.",
    # Help
    "help": "Help",
    "how_to_play": "How to play",
    "help_goal": (
        "The most miles wins. Decorations and completed Nook Miles cards give miles. "
        "Bells and tokens score nothing."
    ),
    "help_turn": (
        "Roll, and move. An island gives you a token, and whoever discovered it gets one too. "
        "Then you may sell tokens of the resource that the Nook's Cranny die shows."
    ),
    "help_shop": (
        "The shop opens only in a turn in which you reach {go}. There, Bells buy decorations."
    ),
    "help_cards": (
        "You may trade, and complete your Nook Miles cards, in anyone's turn. "
        "Some cards cost you miles if they are left unpaid."
    ),
    "help_end": (
        "Decoration number {limit} ends its buyer's game. The others play a last lap: "
        "each stops on reaching {go}, and may shop once more."
    ),
    "help_controls": (
        "Press a button, or whatever is framed in gold: a space to fly there, a decoration to buy "
        "it, a token to sell it. The up and down keys choose a button, and Enter presses it."
    ),
    "own_link": "Your own link",
    "own_link_help": "Open it on another device to play there. Whoever has it sees your hand.",
    # What went wrong
    "no_answer": "The server did not answer.",
    "connection_lost": "The connection is lost. Trying again…",
    "unknown_link": "This link opens no seat. Was all of it copied?",
    "invitation_used": (
        "This invitation has already been used. If that was you, go back to the browser that you "
        "used then. If not, tell whoever invited you."
    ),
    "not_read": "The server cannot read this game.",
    "no_person": "At least one seat needs a person.",
    "same_names": "Each player needs a name of their own.",
    "server_full": "This server is full. Try again when a game ends.",
    "not_saved": "The server cannot save, so nothing changed.",
    "not_away": "{player} is still playing.",
    "too_long": "This game is too long for any more offers.",
    "not_over": "This game is not over yet.",
}
"""The words of the browser example. Its pages get them all, and fill in the places themselves."""
