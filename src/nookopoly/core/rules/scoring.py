"""Scores: E4, E5 and F10. They are public, so a view has them too."""

from attrs import frozen

from nookopoly.core.model.cards import Decoration, MilesCard
from nookopoly.core.model.public import check_game
from nookopoly.core.model.state import GameState
from nookopoly.core.model.view import View
from nookopoly.core.rules.counts import count


@frozen
class Score:
    """One player's line of the score sheet."""

    name: str
    decorations: tuple[Decoration, ...]
    completed_cards: tuple[MilesCard, ...]
    unpaid_cards: tuple[MilesCard, ...]
    """The open cards that have a penalty."""
    decoration_miles: int
    card_miles: int
    penalties: int
    """The miles lost, as a positive number."""
    total: int
    extra_miles: int = 0
    """What effects and adjustments added or took. It counts in the total."""


def score_sheet(state: GameState | View) -> tuple[Score, ...]:
    """Each seat's score as it stands, itemized."""
    check_game(state)
    sheet = []
    for player in state.players:
        unpaid = tuple([card for card in player.open_cards if card.penalty])
        decorations = sum([decoration.miles for decoration in player.decorations])
        cards = sum([card.miles for card in player.completed_cards])
        penalties = sum([card.penalty for card in unpaid])
        items = (player.decorations, player.completed_cards, unpaid)
        total = decorations + cards - penalties + player.extra_miles  # E4
        sheet.append(
            Score(player.name, *items, decorations, cards, penalties, total, player.extra_miles)
        )
    return tuple(sheet)


def scores(state: GameState | View) -> tuple[int, ...]:
    """Each seat's miles as they stand."""
    return tuple([score.total for score in score_sheet(state)])


def winners(state: GameState | View) -> tuple[int, ...]:
    """The seats that share the win: the highest score, then any tie-break. Empty until the end."""
    check_game(state)
    if not state.is_over:
        return ()
    ranks = [
        (total, *[count(state, seat, what) for what in state.edition.rules.tie_break])
        for seat, total in enumerate(scores(state))
    ]
    return tuple([seat for seat, rank in enumerate(ranks) if rank == max(ranks)])


def win_shares(state: GameState | View) -> tuple[float, ...]:
    """Each seat's share of the win: all 0 until the end, and then 1 in all."""
    won = winners(state)
    return tuple([1 / len(won) if seat in won else 0.0 for seat in range(len(state.players))])
