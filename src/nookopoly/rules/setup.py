"""Setup: S1 to S4."""

import re
import secrets
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from operator import attrgetter
from typing import Final, SupportsIndex

from nookopoly.arguments import plain, shown
from nookopoly.editions import check_edition, standard_edition
from nookopoly.errors import IllegalAction, SetupError
from nookopoly.model.draft import Draft, freeze, thaw
from nookopoly.model.edition import Edition
from nookopoly.model.limits import MAX_PLAYERS, MAX_TEXT
from nookopoly.model.outside import Outside, plain_draws
from nookopoly.model.phases import ROLL
from nookopoly.model.state import GameState, Player, check_state
from nookopoly.model.tables import tables_of
from nookopoly.rules import draws, turn
from nookopoly.rules.randomness import key_from, shuffled, stream, words
from nookopoly.rules.shop import refill

_SURROGATE: Final = re.compile("[\\ud800-\\udfff]")


def new_game(
    players: SupportsIndex | Iterable[str] = 4,
    *,
    seed: SupportsIndex | None = None,
    edition: Edition | None = None,
    first_player: SupportsIndex | None = None,
    shop: Iterable[str] | None = None,
) -> GameState:
    """Set up a game.

    :param players: How many play, or their names in seat order.
    :param seed: Any integer; it fixes the deal and every roll. Whoever can guess it knows every
        secret, so leave it out for real play: then it is 128 bits from :mod:`secrets`.
    :param edition: The standard edition if left out.
    :param first_player: The seat that starts, in place of the highest roll.
    :param shop: The ids of the first shop's decorations, as they lie on a real table.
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
    _open_shop(game, shop)
    turn.begin(game, first, None)
    return freeze(game)


def reseed(state: GameState, seed: SupportsIndex) -> GameState:
    """The same hands and position, with piles and decks shuffled anew and other future dice.

    The result does not depend on their old order.

    :raises SetupError: If the seed is no integer.
    """
    check_state(state)
    game = thaw(state)
    game._key, game._rolls, game._words = key_from(seed, b"reseed"), 0, ()
    luck, by_id = stream(game._key, b"deal", count_components(state.edition) + 1), attrgetter("id")
    game.decoration_deck = shuffled(sorted(state.decoration_deck, key=by_id), luck)
    game.chance_deck = shuffled(sorted(state.chance_deck, key=by_id), luck)
    game.miles_deck = shuffled(sorted(state.miles_deck, key=by_id), luck)
    game.piles = tuple([shuffled(sorted(pile), luck) for pile in state.piles])
    return freeze(game)


def _open_shop(game: Draft, ids: Iterable[str] | None) -> None:
    """S2: the top decorations go face up, or those that are named."""
    if ids is None:
        refill(game, None)
        return
    size = min(game.edition.rules.shop_size, len(game.decoration_deck))
    wanted = f"shop must list the ids of {size} different decorations of this edition"
    try:
        named = plain_draws(ids)
        game._outside = Outside(None, [*reversed(named)])
        refill(game, None)
    except IllegalAction as error:
        raise SetupError(f"{wanted}, not {error.params['given']}.") from None
    if len(named) != size:
        raise SetupError(f"{wanted}, not {len(named)}.")
    game._outside = None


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
    numbers = draws.starting_numbers(key, edition)
    tied = list(range(players))
    while len(tied) > 1:
        rolls = {seat: next(numbers) for seat in tied}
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
        shop=(),
        decoration_deck=shuffled(edition.decorations, luck),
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
