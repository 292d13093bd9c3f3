"""Numbers, tokens, lists, and what spaces, skills and cards do, as parts of sentences."""

from typing import Final

from nookopoly.words.templates import Messages

MESSAGES: Final[Messages] = {
    # Lists
    "nothing": "nothing",
    "comma": "{first}, {second}",
    "and": "{first} and {second}",
    "or": "{first} or {second}",
    "explained": "{name}: {does}",
    # Things
    "bells": ("{count} Bell", "{count} Bells"),
    "miles": ("{count} mile", "{count} miles"),
    "markers": ("{count} marker", "{count} markers"),
    "secret_cards": ("{count} secret card", "{count} secret cards"),
    "kind": "{color_name} {resource_name}",
    "tokens": ("a token", "{count} tokens"),
    "resource_tokens": ("a {resource} token", "{count} {resource} tokens"),
    "color_tokens": ("a {color} token", "{count} {color} tokens"),
    "color_resource_tokens": ("a {color} {resource} token", "{count} {color} {resource} tokens"),
    "any_tokens": ("a token of any kind", "{count} tokens of any kind"),
    "worth": "{tokens} (worth {values})",
    "swap": "{given} for {got}",
    "ware": "{name} ({miles}) for {bells}",
    "decoration": "{miles} for {bells}",
    # What a space does
    "island": "{color} {resource} tokens worth {values}",
    "bare_island": "{color} {resource} tokens",
    "go": "reach it to choose a skill and to shop",
    "go_without_skills": "reach it to shop",
    "chance": "draw a Chance card",
    "dodo": "fly to a space before the next {place}",
    "jail": "just visiting",
    "free_parking": "nothing happens",
    # What a skill or a house rule does
    "sale_bonus": (
        "{count} more Bell for each token sold",
        "{count} more Bells for each token sold",
    ),
    "resource_sale_bonus": (
        "{count} more Bell for each {resource} token sold",
        "{count} more Bells for each {resource} token sold",
    ),
    "discount": ("decorations cost {count} Bell less", "decorations cost {count} Bells less"),
    "extra_tokens": (
        "{count} more token on landing on one's own island",
        "{count} more tokens on landing on one's own island",
    ),
    "resource_extra_tokens": (
        "{count} more token on landing on one's own {resource} island",
        "{count} more tokens on landing on one's own {resource} island",
    ),
    "go_income": ("{count} Bell on reaching {go}", "{count} Bells on reaching {go}"),
    "on_rolled": "after you roll both dice, {does}",
    "on_go": "when you reach {go}, {does}",
    "on_discover": "when you discover a {place}, {does}",
    "on_visit": "when you land on another player's {place}, {does}",
    "on_visited": "when another player lands on your {place}, {does}",
    "on_market": "just before your market opens, {does}",
    "on_buy": "after you buy a decoration, {does}",
    # What a Nook Miles card does
    "give_to": "give {tokens} to {gain}",
    "pay_to": "pay {bells} to {gain}",
    "earn": "earn {miles}",
    "avoid": "avoid losing {penalty}",
    "earn_and_avoid": "earn {miles} and avoid losing {penalty}",
}
