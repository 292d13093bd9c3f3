"""The loops over games that Python calls. Each takes the games numbered in ``which``.

They trust their arguments, so only ``games`` calls them. Each optimizes all that it reaches over
again, so the rules are reached from just one.
"""

from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nookopoly.compiled.greedy import moves as greedy
from nookopoly.compiled.rules import movement, sampling, setup
from nookopoly.compiled.rules.ending import score_sheet
from nookopoly.compiled.rules.engine import Menu, apply, legal_actions
from nookopoly.compiled.rules.observations import encode
from nookopoly.compiled.rules.randomness import below
from nookopoly.compiled.rules.state import BLOCK, LAST_CALL, NOBODY, SKILL, State, Tally
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime.jit import kernel
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import LINE, Array, Struct, at, clear, local, row
from nookopoly.compiled.runtime.vectors import prefetch
from nookopoly.compiled.terms import CHOOSER, Numbers
from nookopoly.weights import Weights

Memory: TypeAlias = NDArray[np.uint8]

_AHEAD: Final = 2
"""How many games early their memory is asked for."""
_GAMES: Final = "i8[::1], u1[:, ::1], u1[:, ::1]"


class FlatPolicy(Struct, Weights):
    is_greedy: bool


@kernel("the deal", f"void({_GAMES}, i8[::1], i8[::1], i8)")
def deal(
    which: Numbers, games: Memory, edition: Memory, to_act: Numbers, seeds: Numbers, first: int
) -> None:
    for place in range(len(which)):
        game = at(State, games, which[place])
        setup.new_game(game, at(Tables, edition, 0), seeds[place], first)
        to_act[which[place]] = game.to_act


@kernel("the reshuffle", f"void({_GAMES}, i8[::1])")
def reseed(which: Numbers, games: Memory, edition: Memory, seeds: Numbers) -> None:
    for place in range(len(which)):
        setup.reseed(at(State, games, which[place]), at(Tables, edition, 0), seeds[place])


@kernel("the scoring", f"void({_GAMES}, i8[:, ::1], f8[:, ::1])")
def score(
    which: Numbers, games: Memory, edition: Memory, scores: Numbers, shares: NDArray[np.float64]
) -> None:
    for place in range(len(which)):
        game = at(State, games, which[place])
        score_sheet(game, at(Tables, edition, 0), row(scores, place), row(shares, place))


@kernel("the sampling", f"void({_GAMES}, i8)")
def sample(which: Numbers, games: Memory, edition: Memory, hidden: int) -> None:
    for place in range(len(which)):
        sampling.sample(at(State, games, which[place]), at(Tables, edition, 0), hidden)


@kernel(
    "the rules",
    f"void({_GAMES}, i8[::1], i8[:, ::1], i8[:, ::1], u1[:, ::1], i8, u1[:, ::1], i2[:, ::1])",
)
def play(
    which: Numbers,
    games: Memory,
    edition: Memory,
    to_act: Numbers,
    plans: Numbers,
    seating: Numbers,
    policies: Memory,
    skip: int,
    tallies: Memory,
    logs: NDArray[np.int16],
) -> None:
    """Follow each game's plan, and then its seats' policies, until it waits for the caller.

    A plan's first action must be legal; the rest is followed as far as it is. ``tallies`` may be
    empty, and ``logs`` takes as many actions as it has room for.
    """
    tables, menu, unread = at(Tables, edition, 0), local(Menu).actions, local(Tally)
    clear(unread, 1)
    for place in range(len(which)):
        index = which[place]
        if place + 2 * _AHEAD < len(which):
            _fetch_table(at(State, games, which[place + 2 * _AHEAD]))
            _fetch_mover(at(State, games, which[place + _AHEAD]))
        game, plan, seats = at(State, games, index), row(plans, place), row(seating, index)
        tally = at(Tally, tallies, index) if len(tallies) else unread
        planned, made = plans.shape[1], 0
        while game.to_act != NOBODY:
            if made < planned:
                action = plan[made]
                if made and not _is_legal(game, tables, action, menu):
                    planned = 0
                    continue
            elif seats[game.to_act] >= 0:
                action = _choose(game, tables, at(FlatPolicy, policies, seats[game.to_act]), menu)
            elif (
                seats[game.to_act] == CHOOSER or skip > (game.phase == LAST_CALL)
            ) and legal_actions(game, tables, menu) == 1:
                action = menu[0]
            else:
                break
            if made < logs.shape[1]:
                row(logs, place)[made] = action
            apply(game, tables, tally, action)
            made += 1
        to_act[index] = game.to_act


@compiled
def _is_legal(game: State, tables: Tables, action: int, menu: Array[int]) -> bool:
    count = legal_actions(game, tables, menu)
    while count and menu[count - 1] != action:
        count -= 1
    return count > 0


@compiled
def _choose(game: State, tables: Tables, weights: FlatPolicy, menu: Array[int]) -> int:
    if game.phase == SKILL and game.has_lots:
        place = 0
        while not movement.is_left(game, tables, game.skill_lots[place]):
            place += 1
        return tables.choose + game.skill_lots[place]
    if weights.is_greedy:
        return greedy.choose(game, tables, weights)
    return menu[below(game, legal_actions(game, tables, menu))]


@kernel("the observations", f"void({_GAMES}, i8[::1], f4[:, ::1], i1[:, ::1])")
def show(
    which: Numbers,
    games: Memory,
    edition: Memory,
    viewers: Numbers,
    observations: NDArray[np.float32],
    masks: NDArray[np.int8],
) -> None:
    """Fill a row of each array for each game. A mask is empty unless play waits for the viewer."""
    tables, menu = at(Tables, edition, 0), local(Menu).actions
    for place in range(len(which)):
        if place + 2 * _AHEAD < len(which):
            _fetch_table(at(State, games, which[place + 2 * _AHEAD]))
            _fetch_mover(at(State, games, which[place + _AHEAD]))
            _fetch_players(at(State, games, which[place + _AHEAD]), tables)
            for offset in range(0, masks.shape[1], LINE):
                prefetch(row(masks, place + _AHEAD), offset)
            prefetch(row(observations, place + _AHEAD), 0)
        if not 0 <= viewers[place] < tables.seats:
            raise IndexError("There is no such seat.")
        game = at(State, games, which[place])
        cells, mask = row(observations, place), row(masks, place)
        clear(cells, observations.shape[1])
        clear(mask, masks.shape[1])
        encode(game, tables, viewers[place], cells)
        if viewers[place] == game.to_act:
            for action in range(legal_actions(game, tables, menu)):
                mask[menu[action]] = 1


@compiled
def _fetch_table(game: State) -> None:
    prefetch(game.shop, -LINE // 2)
    prefetch(game.shop, 0)
    prefetch(game.numbers, BLOCK)
    prefetch(game.discoverers, 0)
    prefetch(game.pile_sizes, 0)
    prefetch(game.pile_tops, 0)


@compiled
def _fetch_mover(game: State) -> None:
    player = game.players[max(game.to_act, 0)]
    prefetch(player.tokens, 0)
    prefetch(player.worth, 0)
    prefetch(player.held, 0)
    prefetch(player.open_cards, 0)
    prefetch(player.kinds, 0)
    prefetch(game.piles, 0)
    prefetch(game.piles, LINE)
    prefetch(game.piles, 2 * LINE)


@compiled
def _fetch_players(game: State, tables: Tables) -> None:
    prefetch(game.bought, 0)
    prefetch(game.completed, 0)
    for seat in range(tables.seats):
        prefetch(game.players[seat].open_cards, 0)
        prefetch(game.players[seat].kinds, 0)
