"""Setup: S1 to S4."""

from operator import attrgetter
from typing import SupportsIndex

from nookopoly.core.model.draft import Draft, freeze, thaw
from nookopoly.core.model.edition import Edition
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.luck import Draws, Forced, plain_draws
from nookopoly.core.model.phases import ROLL
from nookopoly.core.model.state import GameState, Player, check_state
from nookopoly.core.rules import draws, turn
from nookopoly.core.rules.randomness import key_from, shuffled, stream, words
from nookopoly.core.rules.shop import refill
from nookopoly.errors import IllegalAction, SetupError


def set_up(
    edition: Edition, names: list[str], key: bytes, first: int | None, shop: Draws | None
) -> GameState:
    """A new game of a valid edition. ``first`` and ``shop`` are left to chance if not given."""
    game = thaw(_deal(edition, names, key))
    _open_shop(game, shop)
    turn.begin(game, _roll_off(key, len(names), edition) if first is None else first, None)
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


def _open_shop(game: Draft, ids: Draws | None) -> None:
    """S2: the top decorations go face up, or those that are named."""
    if ids is None:
        refill(game, None)
        return
    size = min(game.edition.rules.shop_size, len(game.decoration_deck))
    wanted = f"shop must list the ids of {size} different decorations of this edition"
    try:
        named = plain_draws(ids)
        game._forced = Forced(None, [*reversed(named)])
        refill(game, None)
    except IllegalAction as error:
        raise SetupError(f"{wanted}, not {error.params['given']}.") from None
    if len(named) != size:
        raise SetupError(f"{wanted}, not {len(named)}.")
    game._forced = None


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
    return sum(map(len, lookups_of(edition).piles + decks))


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
        piles=tuple([pile and shuffled(pile, luck) for pile in lookups_of(edition).piles]),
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
