"""The dice."""

from nookopoly.compiled.bits import plus, quotient, remainder
from nookopoly.compiled.jit import compiled
from nookopoly.compiled.randomness import DICE, Sponge, mix, next_word, words
from nookopoly.compiled.state import BLOCK, State
from nookopoly.compiled.structs import local
from nookopoly.compiled.tables import Tables


@compiled
def throw(game: State, tables: Tables) -> tuple[int, int]:
    """Move the generator on by one roll, and give the faces of both dice."""
    place = game.rolls & (BLOCK - 1)
    if game.paired:
        player = game.players[game.current]
        where = player.leg << 16 | player.position << 8 | game.current
        _read(game, tables, place, mix(plus(game.key[0], mix(where))))
    elif not place or not game.has_dice:
        _roll_block(game, tables)
    game.rolls += 1
    return game.numbers[place], game.faces[place]


@compiled
def _roll_block(game: State, tables: Tables) -> None:
    sponge = local(Sponge)
    words(sponge, game, DICE, game.rolls // BLOCK)
    for place in range(BLOCK):
        _read(game, tables, place, next_word(sponge))
    game.has_dice = True


@compiled
def _read(game: State, tables: Tables, place: int, word: int) -> None:
    sides = tables.number_count
    game.numbers[place] = tables.numbers[remainder(word, sides)]
    game.faces[place] = tables.crannies[remainder(quotient(word, sides), tables.cranny_count)]
