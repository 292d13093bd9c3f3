"""A seat's view as the numbers of encoding 1."""

from nookopoly.compiled.rules import debts
from nookopoly.compiled.rules.ending import score
from nookopoly.compiled.rules.holdings import wrap
from nookopoly.compiled.rules.state import DEBT, LAST_CALL, NO_FACE, NO_SKILL, NOBODY, Player, State
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime.bits import lowest
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array
from nookopoly.compiled.runtime.vectors import LANES, write_amounts, write_flags


@compiled
def encode(game: State, tables: Tables, viewer: int, cells: Array[float]) -> None:
    """Write into cells that are all 0."""
    _write_islands(game, tables, viewer, cells)
    _write_table(game, tables, viewer, cells)
    _write_secrets(game.players[viewer], tables, cells)
    for row in range(tables.seats):
        _write_player(game, tables, viewer, row, cells)


@compiled
def _amount(amount: int, scale: int) -> float:
    return amount / (amount + scale)


@compiled
def _write_islands(game: State, tables: Tables, viewer: int, cells: Array[float]) -> None:
    """Eight at a time, which leaves a few zeros past each row. So these go first, and in order."""
    at, scales, count = tables.starts, tables.scales, tables.island_count
    for island in range(0, count, LANES):
        write_amounts(cells, at.piles + island, game.pile_sizes, island, scales.piles)
    for row in range(tables.seats):
        seat = wrap(viewer + row, tables.seats)
        for island in range(0, count, LANES):
            write_flags(cells, at.markers + row * count + island, game.discoverers, island, seat)
    for row in range(tables.seats):
        kinds = game.players[wrap(viewer + row, tables.seats)].kinds
        for island in range(0, count, LANES):
            write_amounts(cells, at.tokens + row * count + island, kinds, island, scales.tokens)


@compiled
def _write_table(game: State, tables: Tables, viewer: int, cells: Array[float]) -> None:
    at, scales, seats = tables.starts, tables.scales, tables.seats
    cells[at.phase + game.phase] = 1
    cells[at.cranny + max(game.cranny, 0)] = game.cranny != NO_FACE
    cells[at.reached_go] = game.reached_go
    cells[at.ending] = game.is_ending
    cells[at.truncated] = game.truncated
    cells[at.turn] = _amount(game.turn, scales.turn)
    cells[at.chance_draws] = _amount(game.chance_draws, scales.chance_draws)
    cells[at.miles_deck] = _amount(tables.card_count - game.miles_top, scales.miles_deck)
    for place in range(game.shop_count):
        cells[at.shop + game.shop[place]] = 1
    for place in range(game.bought_count):
        cells[at.bought + game.bought[place]] = 1
    for place in range(game.completed_count):
        cells[at.completed + game.completed[place]] = 1
    if game.to_act != NOBODY:
        cells[at.to_act + wrap(game.to_act - viewer + seats, seats)] = 1
        cells[at.current + wrap(game.current - viewer + seats, seats)] = 1
    if game.phase == DEBT:
        cells[at.debt] = _amount(game.debt, scales.debt)


@compiled
def _write_secrets(me: Player, tables: Tables, cells: Array[float]) -> None:
    at, scales = tables.starts, tables.scales
    for word in range(tables.word_count):
        held = me.held[word]
        while held:
            token = 64 * word + lowest(held)
            cells[at.hand + tables.tokens[token].place] = _amount(me.tokens[token], scales.hand)
            held &= held - 1
    for resource in range(tables.resource_count):
        cells[at.hand_worth + resource] = _amount(me.worth[resource], scales.hand_worth)
    for place in range(me.open_count):
        cells[at.my_cards + me.open_cards[place]] = 1


@compiled
def _write_player(game: State, tables: Tables, viewer: int, row: int, cells: Array[float]) -> None:
    at, scales = tables.starts, tables.scales
    seat = wrap(viewer + row, tables.seats)
    player = game.players[seat]
    cells[at.position + row * tables.space_count + player.position] = 1
    if player.skill != NO_SKILL:
        cells[at.skill + row * tables.skill_count + player.skill] = 1
    secrets = 0
    for place in range(player.open_count):
        card = player.open_cards[place]
        cells[at.open_cards + row * tables.card_count + card] = not tables.cards[card].secret
        secrets += tables.cards[card].secret
    cells[at.secret_cards + row] = _amount(secrets, scales.secret_cards)
    cells[at.bells + row] = _amount(player.bells, scales.bells)
    cells[at.decorations + row] = _amount(player.decorations, scales.decorations)
    cells[at.miles + row] = _amount(player.miles, scales.miles)
    cells[at.penalties + row] = _amount(player.penalties, scales.penalties)
    lead = score(player) - score(game.players[viewer])
    cells[(at.ahead if lead > 0 else at.behind) + row] = _amount(abs(lead), scales.ahead)
    cells[at.stopped + row] = player.stopped
    if player.in_jail:
        cells[at.in_jail + row] = 1
        cells[at.jail_rolls + row] = _amount(player.jail_rolls, scales.jail_rolls)
    if game.any_offers:
        cells[at.offers_made + row] = _amount(player.offers_made, scales.offers_made)
    if game.phase == DEBT:
        cells[at.creditors + row] = debts.is_creditor(game, game.to_act, seat)
    elif game.phase == LAST_CALL:
        cells[at.done + row] = seat < game.current
