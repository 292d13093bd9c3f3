"""The dice, and the random stream: SHAKE-256 of a secret key, a purpose and a counter (FIPS 202).

Policies and samples need no secrecy, and draw on SplitMix64 instead.
"""

from typing import Annotated, Final

import numpy as np

from nookopoly.compiled.rules.state import BLOCK, State
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime import limits
from nookopoly.compiled.runtime.bits import plus, quotient, remainder, rotate, shift, signed, times
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Byte, Struct, clear, local

RATE: Final = 17
"""The lanes that one permutation gives. Every message here is shorter."""
SIGN: Final = signed(1 << 63)


def _text(letters: bytes) -> int:
    return int.from_bytes(letters, "little")


DEAL, DICE, START = _text(b"deal "), _text(b"dice "), _text(b"start ")
GAME, RESEED = _text(b"game "), _text(b"reseed ")
_NOOK, _OPOLY = _text(b"nook"), _text(b"opoly ")
_GOLDEN, _MIX, _REMIX = map(signed, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))


def _round_constants() -> list[int]:
    constants, register = [0] * 24, 1
    for step in range(24 * 7):
        constants[step // 7] |= (register & 1) << (2 ** (step % 7) - 1)
        register = (register << 1 ^ (register >> 7) * 0x71) & 0xFF
    return constants


_ROUNDS: Final = np.array([*map(signed, _round_constants())], np.int64)


class Sponge(Struct):
    lanes: Annotated[Array[int], 25]
    place: int
    """Bytes written, and once it is sealed, lanes read."""


class Lots(Struct):
    words: Annotated[Array[int], limits.DECK]
    items: Annotated[Array[Byte], limits.DECK]


@compiled
def _chi(lanes: Array[int], start: int, a: int, b: int, c: int, d: int, e: int) -> None:
    lanes[start] = a ^ (~b & c)
    lanes[start + 1] = b ^ (~c & d)
    lanes[start + 2] = c ^ (~d & e)
    lanes[start + 3] = d ^ (~e & a)
    lanes[start + 4] = e ^ (~a & b)


@compiled
def _permute(s: Array[int]) -> None:
    """Keccak-f[1600]. Each round is theta, then rho and pi, then chi and iota."""
    for number in range(24):
        c0 = s[0] ^ s[5] ^ s[10] ^ s[15] ^ s[20]
        c1 = s[1] ^ s[6] ^ s[11] ^ s[16] ^ s[21]
        c2 = s[2] ^ s[7] ^ s[12] ^ s[17] ^ s[22]
        c3 = s[3] ^ s[8] ^ s[13] ^ s[18] ^ s[23]
        c4 = s[4] ^ s[9] ^ s[14] ^ s[19] ^ s[24]
        d0, d1, d2 = c4 ^ rotate(c1, 1), c0 ^ rotate(c2, 1), c1 ^ rotate(c3, 1)
        d3, d4 = c2 ^ rotate(c4, 1), c3 ^ rotate(c0, 1)

        b0, b1, b2 = s[0] ^ d0, rotate(s[6] ^ d1, 44), rotate(s[12] ^ d2, 43)
        b3, b4, b5 = rotate(s[18] ^ d3, 21), rotate(s[24] ^ d4, 14), rotate(s[3] ^ d3, 28)
        b6, b7, b8 = rotate(s[9] ^ d4, 20), rotate(s[10] ^ d0, 3), rotate(s[16] ^ d1, 45)
        b9, b10, b11 = rotate(s[22] ^ d2, 61), rotate(s[1] ^ d1, 1), rotate(s[7] ^ d2, 6)
        b12, b13, b14 = rotate(s[13] ^ d3, 25), rotate(s[19] ^ d4, 8), rotate(s[20] ^ d0, 18)
        b15, b16, b17 = rotate(s[4] ^ d4, 27), rotate(s[5] ^ d0, 36), rotate(s[11] ^ d1, 10)
        b18, b19, b20 = rotate(s[17] ^ d2, 15), rotate(s[23] ^ d3, 56), rotate(s[2] ^ d2, 62)
        b21, b22, b23 = rotate(s[8] ^ d3, 55), rotate(s[14] ^ d4, 39), rotate(s[15] ^ d0, 41)
        b24 = rotate(s[21] ^ d1, 2)

        _chi(s, 0, b0, b1, b2, b3, b4)
        _chi(s, 5, b5, b6, b7, b8, b9)
        _chi(s, 10, b10, b11, b12, b13, b14)
        _chi(s, 15, b15, b16, b17, b18, b19)
        _chi(s, 20, b20, b21, b22, b23, b24)
        s[0] ^= _ROUNDS[number]


@compiled
def _write(sponge: Sponge, text: int) -> None:
    while text:
        sponge.lanes[sponge.place >> 3] ^= (text & 0xFF) << (sponge.place & 7) * 8
        sponge.place += 1
        text >>= 8


@compiled
def _end_with(sponge: Sponge, number: int, base: int) -> None:
    """Write a number's digits, and seal the message."""
    unit = 1
    while quotient(number, unit) >= base:
        unit *= base
    while unit:
        digit = remainder(quotient(number, unit), base)
        _write(sponge, digit + (48 if digit < 10 else 87))  # "0" to "9", then "a" to "f"
        unit = quotient(unit, base)
    _write(sponge, 0x1F)
    sponge.lanes[RATE - 1] ^= SIGN
    sponge.place = RATE


@compiled
def next_word(sponge: Sponge) -> int:
    if sponge.place == RATE:
        _permute(sponge.lanes)
        sponge.place = 0
    sponge.place += 1
    return sponge.lanes[sponge.place - 1]


@compiled
def key_from(game: State, seed: int, purpose: int) -> None:
    """Give a game the key of a seed, which is not negative. Its policies' luck comes next."""
    sponge = local(Sponge)
    clear(sponge, 1)
    _write(sponge, _NOOK)
    _write(sponge, _OPOLY)
    _write(sponge, purpose)
    _end_with(sponge, seed, 16)
    for lane in range(4):
        game.key[lane] = next_word(sponge)
    game.luck = next_word(sponge)


@compiled
def words(sponge: Sponge, game: State, purpose: int, block: int) -> None:
    """Begin a digest, for :func:`next_word` to read."""
    clear(sponge, 1)
    for lane in range(4):
        sponge.lanes[lane] = game.key[lane]
    sponge.place = 32
    _write(sponge, purpose)
    _end_with(sponge, block, 10)


@compiled
def shuffle(deck: Array[int], start: int, count: int, sponge: Sponge) -> None:
    """Give each of so many items one random word, and sort them by it."""
    lots = local(Lots)
    for place in range(count):
        lots.words[place] = next_word(sponge) ^ SIGN  # sorts as if unsigned
        lots.items[place] = deck[start + place]
    for place in range(count):
        word, rank = lots.words[place], 0
        for other in range(count):
            rank += (lots.words[other] < word) | ((lots.words[other] == word) & (other < place))
        deck[start + rank] = lots.items[place]


@compiled
def mix(word: int) -> int:
    word = times(word ^ shift(word, 30), _MIX)
    word = times(word ^ shift(word, 27), _REMIX)
    return word ^ shift(word, 31)


@compiled
def below(game: State, count: int) -> int:
    """A number from 0 up to a small count, by the policies' luck."""
    game.luck = plus(game.luck, _GOLDEN)
    return shift(mix(game.luck), 16) * count >> 48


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
