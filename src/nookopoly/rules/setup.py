"""Setup: S1 to S4."""

import re
import secrets
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Final, SupportsIndex

from nookopoly.editions import check_edition, standard_edition
from nookopoly.errors import SetupError
from nookopoly.model._draft import freeze, thaw
from nookopoly.model._plain import plain
from nookopoly.model._tables import tables_of
from nookopoly.model.edition import Edition
from nookopoly.model.limits import MAX_PLAYERS, MAX_TEXT
from nookopoly.model.phases import ROLL
from nookopoly.model.state import GameState, Player
from nookopoly.rules import turn
from nookopoly.rules.checks import shown
from nookopoly.rules.randomness import key_from, shuffled, stream, words

_SURROGATE: Final = re.compile("[\\ud800-\\udfff]")


def new_game(
    players: SupportsIndex | Iterable[str] = 4,
    *,
    seed: SupportsIndex | None = None,
    edition: Edition | None = None,
    first_player: SupportsIndex | None = None,
) -> GameState:
    """Set up a game.

    :param players: How many play, or their names in seat order.
    :param seed: Any integer; it fixes the deal and every roll. Whoever can guess it knows every
        secret, so leave it out for real play: then it is 128 bits from :mod:`secrets`.
    :param edition: The standard edition if left out.
    :param first_player: The seat that starts, in place of the highest roll.
    :raises SetupError: For a bad argument.
    """
    if edition is None:
        edition = standard_edition()
    elif not isinstance(edition, Edition):
        raise SetupError(
            f"The edition must be an Edition, as from load_edition(path), not {shown(edition)}."
        )
    edition = check_edition(edition)
    names = _names(players, edition)
    key = key_from(secrets.randbits(128) if seed is None else seed, b"game")
    first = _roll_off(key, len(names), edition) if first_player is None else plain(first_player)
    if type(first) is not int or not 0 <= first < len(names):
        raise SetupError(
            f"first_player must be a seat from 0 to {len(names) - 1}, not {shown(first_player)}."
        )
    game = thaw(_deal(edition, names, key))
    turn.begin(game, first, None)
    return freeze(game)


def _names(players: object, edition: Edition) -> list[str]:
    given = plain(players)
    if type(given) is int:
        _check_count(given, edition)
        return [f"Player {seat + 1}" for seat in range(given)]
    try:
        # Seats have an order, which a set lacks; and a lone string is no list of names.
        ordered = not isinstance(given, str | bytes | Set | Mapping)
        iterator = iter(given) if ordered else None
    except TypeError:
        iterator = None
    if iterator is None:
        raise SetupError(f"players must be a count or a list of names, not {shown(players)}.")
    names: list[str] = [plain(name) for name in islice(iterator, MAX_PLAYERS + 1)]
    _check_count(len(names), edition)
    check_names(names)
    return names


def _check_count(count: int, edition: Edition) -> None:
    least, most = edition.rules.min_players, edition.rules.max_players
    if not least <= count <= most:
        given = "more" if count > most else "fewer"
        seats = most if least == most else f"{least} to {most}"
        raise SetupError(f"This edition seats {seats}, but {given} players were given.")


def check_names(names: list[str]) -> None:
    """Refuse names that could not tell the players apart in a log."""
    for seat, name in enumerate(names):
        if type(name) is not str or not name.strip() or len(name) > MAX_TEXT:
            raise SetupError(
                f"The name of seat {seat} must be text of 1 to {MAX_TEXT} characters, "
                f"not {shown(name)}."
            )
        if _SURROGATE.search(name):
            raise SetupError(f"The name {shown(name)} holds half a character (a lone surrogate).")
        if name in names[:seat]:
            raise SetupError(f"Two players are named {shown(name)}; give each their own name.")


def _roll_off(key: bytes, players: int, edition: Edition) -> int:
    """S3: the highest roll starts, and tied players roll again."""
    faces, luck = edition.dice.number, stream(key, b"start")
    tied = list(range(players))
    while len(tied) > 1:
        rolls = {seat: faces[next(luck) % len(faces)] for seat in tied}
        highest = max(rolls.values())
        tied = [seat for seat in tied if rolls[seat] == highest]
    return tied[0]


def count_components(edition: Edition) -> int:
    """The tokens and cards that a deal shuffles."""
    decks = (edition.decorations, edition.chance_cards, edition.miles_cards)
    return sum(map(len, tables_of(edition).piles + decks))


def _deal(edition: Edition, names: list[str], key: bytes) -> GameState:
    """S1 and S2."""
    luck = iter(words(key, b"deal", 0, count_components(edition)))
    decorations = shuffled(edition.decorations, luck)
    return GameState(
        edition=edition,
        phase=ROLL,
        to_act=0,
        current=0,
        turn=0,
        ply=0,
        cranny=None,
        reached_go=False,
        chance_draws=0,
        offers_made=(0,) * len(names),
        truncated=False,
        players=tuple([_newcomer(name, edition.rules.starting_bells) for name in names]),
        shop=decorations[: edition.rules.shop_size],
        decoration_deck=decorations[edition.rules.shop_size :],
        chance_deck=shuffled(edition.chance_cards, luck),
        miles_deck=shuffled(edition.miles_cards, luck),
        piles=tuple([pile and shuffled(pile, luck) for pile in tables_of(edition).piles]),
        discoverers=(None,) * len(edition.spaces),
        offered=(),
        key=key,
        rolls=0,
    )


def _newcomer(name: str, bells: int) -> Player:
    return Player(
        name=name,
        position=0,
        bells=bells,
        tokens=(),
        decorations=(),
        open_cards=(),
        completed_cards=(),
        skill=None,
        in_jail=False,
        jail_rolls=0,
        stopped=False,
    )
