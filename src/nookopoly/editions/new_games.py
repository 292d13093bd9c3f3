"""From a caller's arguments to a new game."""

import secrets
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import SupportsIndex

from nookopoly.arguments import SURROGATE, plain, shown, whole_number
from nookopoly.core import Decoration, Edition, GameState
from nookopoly.core.model.limits import MAX_PLAYERS, MAX_TEXT
from nookopoly.core.rules.randomness import key_from
from nookopoly.core.rules.setup import set_up
from nookopoly.editions.loading import GivenEdition, edition_of
from nookopoly.errors import SetupError


def new_game(
    players: SupportsIndex | Iterable[str] = 4,
    *,
    seed: SupportsIndex | None = None,
    edition: GivenEdition = None,
    first_player: SupportsIndex | None = None,
    shop: Iterable[str | Decoration] | None = None,
) -> GameState:
    """Set up a game.

    :param players: How many play, or their names in seat order.
    :param seed: Any integer; it fixes the deal and every roll. Whoever can guess it knows every
        secret, so leave it out for real play: then it is 128 bits from :mod:`secrets`.
    :param edition: An :class:`Edition` or its data, the name of a built-in one, or the ``Path`` of
        a file. A ``str`` is never a file. The standard edition if left out.
    :param first_player: The seat that starts, in place of the highest roll.
    :param shop: The first shop's decorations, or their ids, as they lie on a real table.
    :raises SetupError: For a bad argument.
    :raises EditionError: If the edition cannot be read or played.
    """
    edition = edition_of(edition)
    names = _names(players, edition)
    key = key_from(secrets.randbits(128) if seed is None else seed, b"game")
    if first_player is not None:
        first_player = whole_number("first_player", first_player, 0, len(names) - 1, what="a seat")
    return set_up(edition, names, key, first_player, shop)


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
        if SURROGATE.search(name):
            raise SetupError(f"The name {shown(name)} holds half a character (a lone surrogate).")
        if name in names[:seat]:
            raise SetupError(f"Two players are named {shown(name)}; give each their own name.")
