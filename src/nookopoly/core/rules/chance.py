"""Chance cards and event spaces: C1, C6 and F5. What they do is in ``effects``."""

from nookopoly.core.model.draft import Draft
from nookopoly.core.model.events import ChanceDrawn, EventStarted, NothingDrawn
from nookopoly.core.model.limits import MAX_DRAWS
from nookopoly.core.rules import draws, effects
from nookopoly.core.rules.holdings import Tell


def draw(game: Draft, tell: Tell) -> None:
    """C1: draw the top card, put it at the bottom at once, and do what it says."""
    seat = game.current
    if not game.chance_deck:
        if tell:
            tell(NothingDrawn(seat, "chance_deck"))
    elif _count_draw(game, tell):
        card = draws.chance_card(game)
        if tell:
            tell(ChanceDrawn(seat, card.id))
        effects.run(game, seat, game._lookups.part_of["chance_cards", card.id], tell)


def start_event(game: Draft, space: int, tell: Tell) -> None:
    """F5: an event space does what it says, and counts as a card."""
    if _count_draw(game, tell):
        if tell:
            tell(EventStarted(game.current, space))
        part = game._lookups.part_of["spaces", game.edition.spaces[space].id]
        effects.run(game, game.current, part, tell)


def _count_draw(game: Draft, tell: Tell) -> bool:
    """C6: count one more, unless the turn has had all that it may."""
    if game.chance_draws == MAX_DRAWS:
        if tell:
            tell(NothingDrawn(game.current, "chance_limit"))
        return False
    game.chance_draws += 1
    return True
