"""Dealing afresh all that some seats cannot see."""

from typing import Annotated, Final

from nookopoly.compiled.rules import debts
from nookopoly.compiled.rules.holdings import add_token, remove_token
from nookopoly.compiled.rules.randomness import below, mix
from nookopoly.compiled.rules.state import DEBT, Player, State
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime import limits
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Byte, Struct, clear, local

REDEALS: Final = 50


class Unseen(Struct):
    counts: Annotated[Array[Byte], limits.DISTINCT]
    cards: Annotated[Array[Byte], limits.DECK]


@compiled
def sample(game: State, tables: Tables, hidden: int) -> None:
    """Shuffle piles and decks, with the hands of the seats in ``hidden``, which has a bit for each.

    It draws on the game's luck alone: the old order of things leaves no trace.
    """
    _deal_tokens(game, tables, hidden)
    if game.phase == DEBT:  # Dealing again until they can pay keeps the odds.
        debtor, tries = game.players[game.to_act], 0
        while debtor.bells + debts.worth(debtor) < game.debt:
            tries += 1
            if tries < REDEALS:
                _deal_tokens(game, tables, hidden)
            else:
                _trade_up(game, tables, hidden)
    _deal_miles_cards(game, tables, hidden)
    _deal_decorations(game, tables)
    for card in range(tables.chance_count):
        _insert(game, game.chance_deck, 0, card, card)
    game.chance_top = 0
    clear(game.key, 4)
    game.key[0], game.rolls, game.paired = mix(~game.luck), 0, True


@compiled
def _insert(game: State, deck: Array[int], start: int, count: int, item: int) -> None:
    """Add an item to so many shuffled ones, which stay shuffled."""
    place = start + below(game, count + 1)
    deck[start + count] = deck[place]
    deck[place] = item


@compiled
def _deal_tokens(game: State, tables: Tables, hidden: int) -> None:
    """Shuffle each island's unseen tokens, deal the hidden hands, and pile up the rest."""
    seen = local(Unseen).counts
    clear(seen, limits.DISTINCT)
    for seat in range(tables.seats):
        player = game.players[seat]
        if hidden >> seat & 1:
            clear(player.tokens, limits.DISTINCT)
            clear(player.held, limits.WORDS)
            clear(player.counts, limits.RESOURCES)
            clear(player.worth, limits.RESOURCES)
        else:
            for token in range(tables.token_count):
                seen[token] += player.tokens[token]
    for island in range(tables.island_count):
        pile, count = tables.islands[island], 0
        for place in range(pile.start, pile.start + pile.size):
            if seen[tables.piles[place]]:
                seen[tables.piles[place]] -= 1
            else:
                _insert(game, game.piles, pile.start, count, tables.piles[place])
                count += 1
        game.pile_tops[island] = 0
        for seat in range(tables.seats):
            if hidden >> seat & 1:
                player = game.players[seat]
                held, player.kinds[island] = player.kinds[island], 0
                for _ in range(held):
                    count -= 1
                    add_token(player, tables, game.piles[pile.start + count])


@compiled
def _trade_up(game: State, tables: Tables, hidden: int) -> None:
    """Swap one of the debtor's tokens for a better one of its island that nobody can see."""
    debtor = game.players[game.to_act]
    for token in range(tables.token_count):
        island = tables.tokens[token].island
        if not debtor.tokens[token]:
            continue
        start = tables.islands[island].start
        for place in range(start, start + game.pile_sizes[island]):
            if game.piles[place] > token:
                _swap(debtor, tables, token, game.piles[place])
                game.piles[place] = token
                return
        for seat in range(tables.seats):
            other = game.players[seat]
            for better in range(token + 1, tables.token_count):
                fits = other.tokens[better] > 0 and tables.tokens[better].island == island
                if fits and hidden >> seat & 1 and seat != game.to_act:
                    _swap(debtor, tables, token, better)
                    _swap(other, tables, better, token)
                    return


@compiled
def _swap(player: Player, tables: Tables, old: int, new: int) -> None:
    remove_token(player, tables, old)
    add_token(player, tables, new)


@compiled
def _deal_miles_cards(game: State, tables: Tables, hidden: int) -> None:
    """The hidden secret cards, which ask for tokens (N2), and the deck."""
    scratch = local(Unseen)
    seen, secrets, count = scratch.counts, scratch.cards, 0
    clear(seen, limits.CARDS)
    for place in range(game.completed_count):
        seen[game.completed[place]] = 1
    for seat in range(tables.seats):
        player = game.players[seat]
        for place in range(player.open_count):
            card = player.open_cards[place]
            seen[card] = not (hidden >> seat & 1 and tables.cards[card].secret)
    for card in range(tables.card_count):
        if not seen[card] and tables.cards[card].secret:
            _insert(game, secrets, 0, count, card)
            count += 1
    for seat in range(tables.seats):
        player = game.players[seat]
        for place in range(player.open_count):
            if hidden >> seat & 1 and tables.cards[player.open_cards[place]].secret:
                count -= 1
                player.open_cards[place] = secrets[count]
                seen[secrets[count]] = 1
    count = 0
    for card in range(tables.card_count):
        if not seen[card]:
            _insert(game, game.miles_deck, game.miles_top, count, card)
            count += 1


@compiled
def _deal_decorations(game: State, tables: Tables) -> None:
    seen, count = local(Unseen).counts, 0
    clear(seen, limits.DECK)
    for place in range(game.bought_count):
        seen[game.bought[place]] = 1
    for place in range(game.shop_count):
        seen[game.shop[place]] = 1
    game.decoration_top = 0
    for decoration in range(tables.decoration_count):
        if not seen[decoration]:
            _insert(game, game.decoration_deck, 0, count, decoration)
            count += 1
