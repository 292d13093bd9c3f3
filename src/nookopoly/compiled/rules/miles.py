"""Nook Miles cards: N1 to N4."""

from nookopoly.compiled.rules.holdings import put_back, without
from nookopoly.compiled.rules.state import Player, State, Tally
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.vectors import exceeds


@compiled
def draw(game: State, tables: Tables, tally: Tally) -> None:
    """N1: draw the top card and keep it."""
    if game.miles_top < tables.card_count:
        player, card = game.players[game.current], game.miles_deck[game.miles_top]
        game.miles_top += 1
        player.open_cards[player.open_count] = card
        player.open_count += 1
        player.penalties += tables.cards[card].penalty
        tally.drawn[card] = 1


@compiled
def can_complete(player: Player, tables: Tables, card: int) -> bool:
    about = tables.cards[card]
    return (player.bells >= about.bells) & (not exceeds(about.asks, player.counts))


@compiled
def complete(game: State, tables: Tables, tally: Tally, card: int) -> None:
    """N2 and N3: pay what the card asks for."""
    player, about = game.players[game.to_act], tables.cards[card]
    for resource in range(tables.resource_count):
        # N2: those of the earliest islands on the board, and of one island the lowest-valued.
        owed, place = about.asks[resource], 0
        while owed:
            token = tables.by_place[place]
            if player.tokens[token] and tables.tokens[token].resource == resource:
                put_back(game, tables, player, token)
                owed -= 1
            else:
                place += 1
    player.bells -= about.bells
    player.miles += about.miles
    player.penalties -= about.penalty
    player.open_count = without(player.open_cards, player.open_count, card)
    game.completed[game.completed_count] = card
    game.completers[game.completed_count] = game.to_act
    game.completed_count += 1
    tally.completed[card] = 1
