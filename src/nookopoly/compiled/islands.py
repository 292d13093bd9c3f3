"""Islands: I1 to I4."""

from nookopoly.compiled.holdings import take_tokens
from nookopoly.compiled.jit import compiled
from nookopoly.compiled.state import NOBODY, State, Tally
from nookopoly.compiled.tables import Tables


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
