"""What play waits for, how far it has come, and how a player stands."""

from typing import Final

from nookopoly.words.templates import Messages

MESSAGES: Final[Messages] = {
    "roll": "{player} is to roll.",
    "jail": "{player} is to roll to leave jail.",
    "jail_or_fee": "{player} is to roll or pay {bells} to leave jail.",
    "skill": "{player} is to choose a skill.",
    "flight": "{player} is to choose a flight.",
    "sell": "{player} may sell {resource} tokens.",
    "sell_and_shop": "{player} may sell {resource} tokens and shop.",
    "sell_any": "{player} may sell any one resource.",
    "sell_any_and_shop": "{player} may sell any one resource and shop.",
    "sell_nothing": "{player} has nothing to sell, and may end the turn.",
    "sell_nothing_and_shop": "{player} has nothing to sell, but may shop.",
    "last_call": "Last call: {player} may still complete cards and trade.",
    "bare_last_call": "Last call: {player} is to say when they are done.",
    "debt": "{player} must sell tokens to pay {bells} to {players}.",
    "debt_to_bank": "{player} must sell tokens to pay {bells} to the bank.",
    "offer": "{partner} is to answer {player}'s offer of {terms}.",
    "number": "{player} is to roll the number die.",
    "choose": '{player} is to choose an option for "{name}".',
    "advance_to_any": '{player} is to choose where to go for "{name}".',
    "gather": '{player} is to choose an island to take a token from, for "{name}".',
    "discard": '{player} is to choose a token to discard for "{name}".',
    "give": '{player} is to choose who gets a token, for "{name}".',
    "take": '{player} is to choose whose token to take, for "{name}".',
    "give_token": "{player} is to choose a token to give {partner}.",
    "take_token": "{player} is to choose a token to take from {partner}.",
    "over": "Game over.",
    # The clock
    "clocked": "{clock}. {status}",
    "turn": "Turn {turn}",
    "last_lap": "Turn {turn}, last lap",
    "after_turn": "After turn {turn}",
    "game_over": "Game over",
    "turn_limit": "Game over at the turn limit",
    # Beside a player's name
    "in_jail": "in jail",
    "stopped": "stopped",
    "misses_turn": "misses a turn",
    "winner": "winner",
    "winner_by_tie_break": "winner on the tie-break",
}
