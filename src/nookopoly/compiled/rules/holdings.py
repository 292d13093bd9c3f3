"""Moving tokens, and the islands that they come from: I1 to I4."""

from nookopoly.compiled.rules.state import NOBODY, Player, State, Tally
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array


@compiled
def wrap(place: int, length: int) -> int:
    """A place less than two rounds on, as one in the first."""
    return place - length if place >= length else place


@compiled
def add_token(player: Player, tables: Tables, token: int) -> None:
    about = tables.tokens[token]
    player.tokens[token] += 1
    player.held[token >> 6] |= 1 << (token & 63)
    player.kinds[about.island] += 1
    player.counts[about.resource] += 1
    player.worth[about.resource] += about.value


@compiled
def remove_token(player: Player, tables: Tables, token: int) -> None:
    about = tables.tokens[token]
    player.tokens[token] -= 1
    player.held[token >> 6] ^= (player.tokens[token] == 0) << (token & 63)
    player.kinds[about.island] -= 1
    player.counts[about.resource] -= 1
    player.worth[about.resource] -= about.value


@compiled
def take_tokens(
    game: State, tables: Tables, tally: Tally, seat: int, island: int, count: int
) -> None:
    """Take that many tokens from the top of a pile, or what is left."""
    pile = tables.islands[island]
    while count and game.pile_sizes[island]:
        top = game.pile_tops[island]
        add_token(game.players[seat], tables, game.piles[pile.start + top])
        game.pile_tops[island] = wrap(top + 1, pile.size)
        game.pile_sizes[island] -= 1
        tally.tokens[island] += 1
        count -= 1


@compiled
def put_back(game: State, tables: Tables, player: Player, token: int) -> None:
    """Move a token from a hand to the bottom of its own pile."""
    remove_token(player, tables, token)
    island = tables.tokens[token].island
    pile = tables.islands[island]
    bottom = wrap(game.pile_tops[island] + game.pile_sizes[island], pile.size)
    game.piles[pile.start + bottom] = token
    game.pile_sizes[island] += 1


@compiled
def without(cards: Array[int], count: int, card: int) -> int:
    """Take a card out of the first so many, and give how many are left."""
    kept = 0
    for place in range(count):
        other = cards[place]
        cards[kept] = other
        kept += other != card
    return kept


@compiled
def visit(game: State, tables: Tables, tally: Tally, island: int) -> None:
    visitor, discoverer = game.current, game.discoverers[island]
    player, count = game.players[visitor], 1
    if discoverer == visitor:
        # I3: on their own island a player takes two.
        count = 2 + tables.skills[player.skill].extra_tokens[tables.islands[island].resource]
    take_tokens(game, tables, tally, visitor, island, count)
    if discoverer == NOBODY:
        # I1: place a marker. I4: with no marker left, the token is all.
        if player.markers < tables.rules.markers:
            game.discoverers[island] = visitor
            player.markers += 1
            tally.discovered[island] = 1
    elif discoverer != visitor:
        # I2: the visitor took the top token, and the discoverer takes the next.
        take_tokens(game, tables, tally, discoverer, island, 1)
