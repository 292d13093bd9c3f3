"""Why an action is refused: a key and its arguments, and the English sentence for them."""

from typing import Any, Final

from nookopoly.arguments import printable, shown
from nookopoly.errors import ErrorCode, IllegalAction

REFUSALS: Final[dict[ErrorCode, dict[str, str | tuple[str, str]]]] = {
    "not_an_action": {"not_an_action": "Expected an action, such as Roll(0), not {given}."},
    "malformed": {"malformed": "The {field} must be {expected}, not {given}."},
    "game_over": {"game_over": "The game is over."},
    "unknown_player": {
        "no_such_seat": "There is no seat {given}: the seats are 0 to {last}.",
        "not_the_viewer": "A view knows only its viewer's actions.",
    },
    "not_your_turn": {
        "wait_for_roll": "Wait for {player} to roll the dice.",
        "wait_for_jail": "Wait for {player} to roll to leave jail, or pay the fee.",
        "wait_for_skill": "Wait for {player} to choose a skill.",
        "wait_for_flight": "Wait for {player} to choose where to fly.",
        "wait_for_market": "Wait for {player} to sell, shop or end the turn.",
        "wait_for_last_call": "Wait for {player} to answer the last call by ending the turn.",
        "not_your_offer": "Only {player} can withdraw this offer.",
    },
    "wrong_phase": {
        "roll_due": "You cannot do that now: roll the dice.",
        "jail_due": "You cannot do that now: roll to leave jail, or pay the fee.",
        "skill_due": "You cannot do that now: choose a skill.",
        "flight_due": "You cannot do that now: choose where to fly.",
        "market_due": "You cannot do that now: sell, shop or end the turn.",
        "last_call_due": "You cannot do that now: answer the last call by ending the turn.",
        "kept_for_jail": 'You can use "{name}" only in jail, before you pay or roll.',
        "kept_for_roll": 'You can use "{name}" only out of jail, before you roll.',
        "kept_for_market": 'You can use "{name}" only in the market.',
        "not_at_rest": "A game can be adjusted only before a turn's roll, in the market or in the "
        "last call.",
    },
    "offer_open": {
        "wait_for_answer": "Wait for {player} to accept or decline the offer.",
        "answer_due": "You cannot do that now: accept or decline the offer.",
    },
    "debt_open": {
        "wait_for_debt": "Wait for {player} to sell tokens and pay the debt.",
        "debt_due": "You cannot do that now: sell tokens and pay the debt.",
    },
    "impossible_dice": {
        "dice_without_roll": "Dice can be given only with a Roll.",
        "not_dice": "The dice must be Dice(number, cranny), not {given}.",
        "no_such_number": "The number die has no face {given}.",
        "no_such_face": "The Nook's Cranny die has no face {given}.",
        "number_die_alone": "Here only the number die is rolled, so cranny must be None.",
    },
    "unknown_id": {
        "unknown_skill": "This edition has no skill {given}.",
        "unknown_decoration": "This edition has no decoration {given}.",
        "unknown_card": "This edition has no such card as {given}.",
        "unknown_space": "This edition has no space {given}.",
    },
    "skill_taken": {"skill_taken": "{name} is taken; choose another skill."},
    "bad_destination": {
        "bad_destination": (
            "This flight goes only to {name}, {count} space ahead.",
            "This flight goes up to {count} spaces ahead, as far as {name}.",
        ),
        "pawn_stays": "{player} is in jail or has stopped, and cannot be moved.",
    },
    "token_not_held": {
        "token_not_held": "You have too few {color} {resource} tokens worth {value}.",
        "no_token_to_lose": "{player} has too few {color} {resource} tokens to lose.",
    },
    "wrong_resource": {"wrong_resource": "Nook's Cranny buys only {resource} this turn."},
    "not_enough_bells": {
        "too_few_bells_for_debt": (
            "Paying the debt takes {count} Bell, but you have {held}.",
            "Paying the debt takes {count} Bells, but you have {held}.",
        ),
        "too_few_bells_for_fee": (
            "Leaving jail takes {count} Bell, but you have {held}.",
            "Leaving jail takes {count} Bells, but you have {held}.",
        ),
        "too_few_bells_for_decoration": (
            "{name} takes {count} Bell, but you have {held}.",
            "{name} takes {count} Bells, but you have {held}.",
        ),
        "too_few_bells_for_card": (
            '"{name}" takes {count} Bell, but you have {held}.',
            '"{name}" takes {count} Bells, but you have {held}.',
        ),
        "too_few_bells_to_give": (
            "You have only {count} Bell to give.",
            "You have only {count} Bells to give.",
        ),
        "too_few_bells_to_lose": (
            "{player} has only {count} Bell to lose.",
            "{player} has only {count} Bells to lose.",
        ),
    },
    "shop_closed": {"shop_closed": "You can shop only in a turn in which you reach {name}."},
    "not_in_shop": {"not_in_shop": "{name} is not in the shop."},
    "decoration_limit": {"decoration_limit": "Nobody may own more decorations than {count}."},
    "card_not_held": {
        "card_not_held": '"{name}" is not among your open cards.',
        "card_not_kept": '"{name}" is not among the cards that you keep.',
    },
    "not_enough_tokens": {
        "not_enough_tokens": '"{name}" takes these tokens: {tokens}, and you have too few.'
    },
    "wrong_payment": {"wrong_payment": '"{name}" takes exactly these tokens: {tokens}.'},
    "invalid_offer": {
        "offer_of_negative_bells": "An offer cannot hold fewer than 0 Bells.",
        "offer_to_oneself": "You cannot trade with yourself.",
        "offer_without_token": "An offer must hold at least one token.",
        "offer_of_bells_both_ways": "Bells may go only one way in an offer.",
    },
    "offer_limit": {
        "offer_limit": "You have made all your offers for this turn: the limit is {count}.",
        "no_trading": "This edition has no trading.",
    },
    "partner_cannot_pay": {
        "partner_lacks_bells": (
            "{player} has only {count} Bell.",
            "{player} has only {count} Bells.",
        ),
        "partner_lacks_tokens": "{player} has too few {color} {resource} tokens.",
    },
    "impossible_draw": {
        "not_in_pile": "The pile that is drawn from here does not hold {given}.",
        "not_in_chance_deck": "A Chance card is drawn here, and that deck lacks {given}.",
        "not_in_miles_deck": "A Nook Miles card is drawn here, and that deck lacks {given}.",
        "not_in_decoration_deck": "A decoration is drawn here, and that deck lacks {given}.",
        "no_token_to_gain": "Too few {color} {resource} tokens are left to take.",
        "draw_left_over": "This step makes no more draws, so {given} is left over.",
    },
    "effect_open": {
        "wait_for_choice": "Wait for {player} to choose.",
        "choice_due": "You cannot do that now: choose one of the options.",
        "wait_for_number": "Wait for {player} to roll the number die.",
        "number_due": "You cannot do that now: roll the number die.",
    },
    "bad_option": {"bad_option": "That is not one of the options."},
    "not_your_seat": {"not_your_seat": "You can move only for your own seat."},
    "bot_plays": {"bot_plays": "A bot has your seat. Take it back first."},
    "stale_version": {
        "stale_version": "The game has moved on. Look, and choose again.",
        "no_such_version": "There is no version {given}: the latest is {last}.",
    },
    "cannot_undo": {
        "nothing_to_undo": "There is no move to take back.",
        "undo_after_end": "The game is over, so no move can be taken back.",
        "undo_of_another": "The last move was not yours, so you cannot take it back.",
        "undo_of_trade": "An offer and its answer cannot be taken back.",
        "undo_after_surprise": "Your last move showed you something new, so it has to stand.",
    },
}
"""For each code, the sentence of each reason. A pair is for a ``count`` of one, and of more."""

_CODES: Final = {reason: code for code, reasons in REFUSALS.items() for reason in reasons}
_FOR_PROGRAMMERS: Final = (
    "not_an_action",
    "malformed",
    "not_the_viewer",
    "dice_without_roll",
    "not_dice",
    "number_die_alone",
)
MESSAGES: Final = {
    reason: REFUSALS[code][reason]
    for reason, code in _CODES.items()
    if reason not in _FOR_PROGRAMMERS
}
"""The refusals that are translated."""


def refusal(reason: str, **params: Any) -> IllegalAction:
    code = _CODES[reason]
    sentence = REFUSALS[code][reason]
    if not isinstance(sentence, str):
        sentence = sentence[params["count"] != 1]
    asked = params.get("tokens", {})
    counts = [f"{count} {resource}" for resource, count in asked.items()]
    if params.get("any_tokens"):
        counts.append(f"{params['any_tokens']} of any kind")
    tokens = ", ".join(counts) or "none"
    message = sentence.format_map(params | {"tokens": tokens})
    return IllegalAction(code, printable(message), reason=reason, params=params)


def malformed(field: str, expected: str, value: object) -> IllegalAction:
    return refusal("malformed", field=field, expected=expected, given=shown(value))
