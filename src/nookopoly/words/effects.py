"""What effects do, as commands that nest: {does} and its like hold other such commands."""

from typing import Final

from nookopoly.words.templates import Messages

MESSAGES: Final[Messages] = {
    # Bells and miles
    "collect": ("collect {count} Bell", "collect {count} Bells"),
    "pay": ("pay {count} Bell", "pay {count} Bells"),
    "pay_each": ("pay each other player {count} Bell", "pay each other player {count} Bells"),
    "collect_from_each": (
        "collect {count} Bell from each other player",
        "collect {count} Bells from each other player",
    ),
    "gain_miles": ("gain {count} mile", "gain {count} miles"),
    "lose_miles": ("lose {count} mile", "lose {count} miles"),
    "per_decorations": "{does} for each decoration you own",
    "per_completed_cards": "{does} for each card you have completed",
    "per_islands": "{does} for each island you have discovered",
    "per_resource_islands": "{does} for each {resource} island you have discovered",
    "per_tokens": "{does} for each token you hold",
    "per_resource_tokens": "{does} for each {resource} token you hold",
    "per_roll": "{does} for each pip of the last roll",
    # Moves
    "advance": "advance to {name}",
    "advance_to_next": "advance to the next {place}",
    "advance_to_any": "advance to any {place}",
    "advance_within": (
        "advance to any {place} at most {count} step ahead",
        "advance to any {place} at most {count} steps ahead",
    ),
    "forward": ("move forward {count} space", "move forward {count} spaces"),
    "back": ("move back {count} space", "move back {count} spaces"),
    "go_to_jail": "go to jail",
    "go_to_named_jail": "go to jail at {name}",
    # What fills {place}
    "space": "space",
    "named_space": "{names} space",
    "space_like": "space like {name}",
    "island": "island",
    "resource_island": "{resource} island",
    "color_island": "{color} island",
    "color_resource_island": "{color} {resource} island",
    # Tokens and cards
    "gather": "take {tokens} from {name}",
    "gather_any": (
        "take {tokens} from an island of your choice",
        "take {tokens} from islands of your choice",
    ),
    "discard": "discard {tokens} of your choice",
    "take": "take {tokens} from another player",
    "give": "give another player {tokens}",
    "draw_miles_card": "draw a Nook Miles card",
    # The turn
    "nothing": "do nothing",
    "roll": "roll the number die",
    "restock": "replace the decorations in the shop",
    "leave_jail": "leave jail",
    "miss_turn": "miss your next turn",
    "extra_turn": "take another turn after this one",
    "set_cranny": "make Nook's Cranny buy {resource} tokens",
    "set_cranny_wild": "make Nook's Cranny buy any one resource",
    "open_shop": "open the shop for this turn",
    # Effects of effects
    "then": "{first}, then {second}",
    "group": "({does})",
    "choose": "choose one: {options}",
    "choose_cranny": "choose what Nook's Cranny buys: {options}",
    "option": '"{name}" ({does})',
    "if": "if {condition}, {does}",
    "unless": "unless {condition}, {otherwise}",
    "if_else": "if {condition}, {does}; otherwise {otherwise}",
    "each_all": "each player does this in turn: {does}",
    "each_others": "each other player does this in turn: {does}",
    "keep_jail": "keep this card; when you use it in jail, {does}",
    "keep_roll": "keep this card; when you use it before you roll, {does}",
    "keep_market": "keep this card; when you use it in the market, {does}",
    # What fills {condition}
    "has_bells": ("you have at least {count} Bell", "you have at least {count} Bells"),
    "has_decorations": ("you own a decoration", "you own at least {count} decorations"),
    "has_completed_cards": (
        "you have completed a card",
        "you have completed at least {count} cards",
    ),
    "has_islands": (
        "you have discovered an island",
        "you have discovered at least {count} islands",
    ),
    "has_resource_islands": (
        "you have discovered a {resource} island",
        "you have discovered at least {count} {resource} islands",
    ),
    "has_tokens": ("you hold a token", "you hold at least {count} tokens"),
    "has_resource_tokens": (
        "you hold a {resource} token",
        "you hold at least {count} {resource} tokens",
    ),
    "has_roll": "the last roll was at least {count}",
}
