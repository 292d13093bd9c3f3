"""Setup: S1 to S4."""

from nookopoly.compiled.rules import randomness, shop, turn
from nookopoly.compiled.rules.randomness import Sponge
from nookopoly.compiled.rules.state import BLOCK, NO_FACE, NO_SKILL, NOBODY, State
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime import limits
from nookopoly.compiled.runtime.bits import lowest, remainder
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import clear, local


@compiled
def new_game(game: State, tables: Tables, seed: int, first_player: int) -> None:
    """Set a game up. With ``NOBODY`` as the first player, the highest roll starts."""
    clear(game, 1)
    randomness.key_from(game, seed, randomness.GAME)
    game.cranny = NO_FACE
    for seat in range(tables.seats):  # S1
        game.players[seat].bells = tables.rules.starting_bells
        game.players[seat].skill = NO_SKILL
    _unbox(game, tables)
    _shuffle_all(game, tables)
    shop.refill(game, tables)
    turn.begin(game, tables, _roll_off(game, tables) if first_player == NOBODY else first_player)


@compiled
def reseed(game: State, tables: Tables, seed: int) -> None:
    """New piles, decks and dice for a game that was loaded with its piles and decks sorted."""
    randomness.key_from(game, seed, randomness.RESEED)
    game.rolls = 0
    _shuffle_all(game, tables)


@compiled
def _unbox(game: State, tables: Tables) -> None:
    """Lay everything out in the edition's order."""
    for card in range(limits.DECK):
        game.decoration_deck[card] = game.chance_deck[card] = card
    for card in range(limits.CARDS):
        game.miles_deck[card] = card
    game.decorations_left = tables.decoration_count
    for island in range(limits.ISLANDS):
        game.discoverers[island] = NOBODY
    for island in range(tables.island_count):
        pile = tables.islands[island]
        game.pile_sizes[island] = pile.size
        for place in range(pile.start, pile.start + pile.size):
            game.piles[place] = tables.piles[place]


@compiled
def _shuffle_all(game: State, tables: Tables) -> None:
    """S2."""
    luck = local(Sponge)
    randomness.words(luck, game, randomness.DEAL, 0)
    randomness.shuffle(game.decoration_deck, 0, game.decorations_left, luck)
    randomness.shuffle(game.chance_deck, 0, tables.chance_count, luck)
    randomness.shuffle(game.miles_deck, game.miles_top, tables.card_count - game.miles_top, luck)
    for island in range(tables.island_count):
        randomness.shuffle(game.piles, tables.islands[island].start, game.pile_sizes[island], luck)


@compiled
def _roll_off(game: State, tables: Tables) -> int:
    """S3: the highest roll starts, and tied players roll again."""
    luck, rolls = local(Sponge), 0
    tied = (1 << tables.seats) - 1  # a bit for each seat
    while tied & (tied - 1):
        waiting, highest = tied, 0
        while waiting:
            if rolls % BLOCK == 0:
                randomness.words(luck, game, randomness.START, rolls // BLOCK)
            rolls += 1
            number = tables.numbers[remainder(randomness.next_word(luck), tables.number_count)]
            if number > highest:
                highest, tied = number, 0
            if number == highest:
                tied |= waiting & -waiting
            waiting &= waiting - 1
    return lowest(tied)
