"""The English of the board as text, of the picture, and of a review."""

from typing import Final

from nookopoly.words.templates import Messages

TEXT: Final[Messages] = {
    "legend": "Pawns stand left of a space. After an island: its tokens left, and its marker.",
    "shop": "Shop",
    "empty": "empty",
    "skill": "Skill",
    "tokens": "Tokens",
    "cards": "Cards",
    "kept": "Keeps",
    "owns": "Owns",
    "decorations": "{owned}/{limit} decorations",
    "extra_miles": "{miles} ({extra} extra)",
    # The score table's columns
    "player_column": "Player",
    "decorations_column": "Decorations",
    "cards_column": "Cards",
    "penalties_column": "Penalties",
    "extra_column": "Extra",
    "miles_column": "Miles",
}
"""The words of the board and the score table as text."""
PICTURE: Final[Messages] = {
    # Pieces
    "aside": "{name} ({note})",
    "tokens": ("{count} token", "{count} tokens"),
    "decorations": ("{count} decoration", "{count} decorations"),
    "markers": ("{count} marker", "{count} markers"),
    "chance_cards": ("{count} Chance card", "{count} Chance cards"),
    "miles_cards": ("{count} Nook Miles card", "{count} Nook Miles cards"),
    "more": ("and {count} more", "and {count} more"),
    "worth": "worth {values}",
    # For those who do not see the picture
    "edition": "The edition {name}",
    "player_on": "{player} is on {space}, with {holdings}.",
    "player_jailed": "{player} is in jail, with {holdings}.",
    "shop_has": "The shop has {decorations}.",
    # The middle of a game
    "seen_by": "as {player} sees it",
    "seen_by_spectator": "as a spectator sees it",
    "extra_turn": "an extra turn follows",
    "shop": "Shop",
    "in_decks": "In the decks: {cards}",
    # A player's card, where room is short. A unit stands under its number.
    "bells_unit": ("Bell", "Bells"),
    "miles_unit": ("mile", "miles"),
    "markers_left": ("{count} marker left", "{count} markers left"),
    "no_tokens": "No tokens",
    "decorations_heading": "Decorations",
    "owned": "{owned} of {limit}",
    "secret_cards": ("{count} secret card", "{count} secret cards"),
    "completed": ("{count} card completed", "{count} cards completed"),
    "completed_for": (
        "{count} card completed, for {miles}",
        "{count} cards completed, for {miles}",
    ),
    "miles_gained": ("{count} extra mile", "{count} extra miles"),
    "miles_lost": ("{count} mile lost", "{count} miles lost"),
    "asked": "{number} {goods}",
    "asked_any": ("{count} of any kind", "{count} of any kind"),
    "card_earns": "{cost} for {miles}",
    "card_spares": "{cost} or lose {penalty}",
    "card_earns_and_spares": "{cost} for {miles} or lose {penalty}",
    # The middle of an edition
    "summary": "{contents}.",
    "players": ("{count} player", "{count} players"),
    "players_between": "{least} to {most} players",
    "spaces": ("{count} space", "{count} spaces"),
    "rules": "Rules",
    "house_rules": "House rules",
    "event_spaces": "Special spaces",
    "skills": "Skills",
    "grade": "{miles} for {bells}: {names}",
    "rule_start": "Start with {bells} and {markers}",
    "rule_shop": "The shop shows {size}; owning {limit} starts the ending",
    "rule_jail": (
        "{jail}: pay {bells}, or roll {roll} within {count} turn",
        "{jail}: pay {bells}, or roll {roll} within {count} turns",
    ),
    "rule_turns": ("At most {count} turn", "At most {count} turns"),
    "rule_offers": ("{count} offer each in a turn", "{count} offers each in a turn"),
    "rule_ties": "Ties are broken by: {counts}",
    "tie_completed_cards": "Completed cards",
    "tie_islands": "Islands",
    "tie_tokens": "Tokens",
    "number_die": "Number die: {faces}",
    "cranny_die": "Nook's Cranny die: {faces}",
    "wild": "wild",
    # The replay page
    "game_of": "A game of {players}",
    "replay": "Replay",
    "moves": "Moves",
    "log": "Log",
    "no_scripts": "To step through the moves, allow scripts or trust this notebook.",
    "first_move": "First move",
    "previous_move": "Previous move",
    "next_move": "Next move",
    "last_move": "Last move",
    "move": "Move",
    "move_of": "Move {move} of {last}.",
}
"""The words of the picture and the replay page."""
REVIEW: Final[Messages] = {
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
"""The words of a hint and of a game's review. A point is a hundredth of the chance to win."""
