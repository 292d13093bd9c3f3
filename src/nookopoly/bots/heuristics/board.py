"""What a move on the board brings, in miles, leaving aside what effects add."""

from collections.abc import Iterable

from nookopoly.bots.heuristics.estimates import bell_worth, laps_left
from nookopoly.core.model.public import PublicPlayer
from nookopoly.core.model.view import Position, miles_cards_left, pile_size
from nookopoly.core.rules.holdings import bonus
from nookopoly.weights import GREEDY, JAIL_TRIES, averages_of


def stride_worth(game: Position, bell: float) -> float:
    """The miles that a space of ground brings."""
    guess = averages_of(game.edition)
    if game.is_ending:  # One visit to the shop is left, so hurrying only skips islands.
        return -bell * guess.income / guess.pace / 2
    return GREEDY.haste * guess.miles * guess.basket / len(game.edition.spaces)


def move_worths(game: Position, seat: int, start: int, moves: Iterable[int]) -> list[float]:
    """The miles that moving by so many steps brings: by the space, and by the ground covered."""
    guess, spaces = averages_of(game.edition), game.edition.spaces
    bell, ending, lap = bell_worth(game, seat), game.is_ending, len(spaces)
    stride, worths = stride_worth(game, bell), []
    for steps in moves:
        space = (start + steps) % lap
        kind = spaces[space].kind
        if ending and start + steps >= lap:  # E2: the move ends on GO
            worth = stride * (lap - start)
        elif kind == "go_to_jail":
            worth = stride * (guess.lookups.spaces_of["jail"][0] - start)
        elif kind == "island":
            worth = stride * steps + bell * guess.token[space] * tokens_gained(game, seat, space)
        elif kind == "nook_miles" and miles_cards_left(game):
            worth = stride * steps + guess.card
        else:
            worth = stride * steps
        worths.append(worth)
    return worths


def tokens_gained(game: Position, seat: int, space: int) -> float:
    """The tokens that landing on an island brings, less the average rival's."""
    pile, owner = pile_size(game, space), game.discoverers[space]
    if owner == seat:
        resource = game.edition.spaces[space].resource
        return min(2 + bonus(game.players[seat], "extra_tokens", resource), pile)
    if owner is not None:
        return min(1, pile) - (pile > 1) / (len(game.players) - 1)
    if game.discoverers.count(seat) >= game.edition.rules.markers:
        return min(1, pile)
    landings = len(game.players) * laps_left(game) / averages_of(game.edition).pace
    return min(1 + GREEDY.sold * landings, pile)


def jail_cost(game: Position, player: PublicPlayer) -> float:
    """The Bells lost by rolling to get out. In the ending none, as the game waits for all."""
    if game.is_ending:
        return 0.0
    guess = averages_of(game.edition)
    tries = min(game.edition.rules.jail_attempts - player.jail_rolls, JAIL_TRIES)
    turns_lost: float = sum([guess.jail_failure**n for n in range(1, tries)])
    return GREEDY.jail_loss * turns_lost * guess.income
