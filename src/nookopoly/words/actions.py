"""Labels for buttons. With the standard names, a "short" one must fit 32 columns."""

from typing import Final

from nookopoly.words.templates import Messages

MESSAGES: Final[Messages] = {
    "roll": "Roll the dice",
    "roll_number": "Roll the number die",
    "roll_in_jail": "Roll for a {number} to leave jail",
    "pay_fee": "Pay {bells} to leave jail",
    "skill": "Choose {name}: {does}",
    "skill_short": "Choose {name}",
    "sell": "Sell {tokens} for {bells}",
    "sell_short": "Sell {kind}: {bells}",
    "pay_players": "Pay {bells} to {players}",
    "pay_bank": "Pay {bells} to the bank",
    "pay_short": "Pay {bells}",
    "pay_debt": "Pay the debt",
    "buy": "Buy {name} ({miles}) for {bells}",
    "buy_short": "Buy {name}: {bells}",
    "complete": 'Complete "{name}": {does}',
    "complete_short": "Card: {name}",
    "use": 'Use "{name}": {does}',
    "use_short": 'Use "{name}"',
    "end_turn": "End the turn",
    "done": "Done: ready for the scores",
    # Trades
    "offer": "Offer {partner} {terms}",
    "offer_short": "Offer {partner} a trade",
    "accept": "Accept: give {terms}",
    "accept_short": "Accept the offer",
    "decline": "Decline the offer",
    "withdraw": "Withdraw the offer",
    # Journeys
    "fly": ("Fly {count} space to {name}: {does}", "Fly {count} spaces to {name}: {does}"),
    "fly_past_go": (
        "Fly {count} space, past {go}, to {name}: {does}",
        "Fly {count} spaces, past {go}, to {name}: {does}",
    ),
    "fly_and_stop": (
        "Fly {count} space toward {name}, but stop on {go}",
        "Fly {count} spaces toward {name}, but stop on {go}",
    ),
    "fly_short": "Fly {count} to {name}",
    "fly_and_stop_short": "Fly {count}, but stop on {go}",
    "advance": (
        "Advance {count} space to {name}: {does}",
        "Advance {count} spaces to {name}: {does}",
    ),
    "advance_past_go": (
        "Advance {count} space, past {go}, to {name}: {does}",
        "Advance {count} spaces, past {go}, to {name}: {does}",
    ),
    "advance_and_stop": (
        "Advance {count} space toward {name}, but stop on {go}",
        "Advance {count} spaces toward {name}, but stop on {go}",
    ),
    "advance_short": "Advance {count} to {name}",
    "advance_and_stop_short": "Advance {count}, but stop on {go}",
    "island": "{tokens}, {left}, {whose}",
    "left": ("{count} left", "{count} left"),
    "none_left": "none left",
    "undiscovered": "undiscovered",
    "discovered": "{player}'s island",
    # The options of an effect
    "choose": "Choose an option",
    "gather": "Take a token from {name}: {tokens}, {left}",
    "gather_short": "Take from {name}",
    "give_to": "Give a token to {partner}",
    "take_from": "Take a token from {partner}",
    "give": "Give {partner} {tokens}",
    "give_short": "Give {kind}",
    "take": "Take {tokens} from {partner}",
    "take_short": "Take {kind}",
    "discard": "Discard {tokens}",
    "discard_short": "Discard {kind}",
}
