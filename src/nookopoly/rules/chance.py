"""Chance cards: C1, C5 and C6."""

from typing import Final, assert_never

from nookopoly.model._draft import Draft
from nookopoly.model.cards import ChanceCard
from nookopoly.model.events import ChanceDrawn, NothingDrawn
from nookopoly.rules import debts, jail, miles, turn
from nookopoly.rules.holdings import Tell, pay, take_tokens

MAX_DRAWS: Final = 8
"""C6: the most Chance cards that one turn draws."""


def draw(game: Draft, tell: Tell) -> None:
    """C1: draw the top card, put it at the bottom at once, and do what it says."""
    deck = game.chance_deck
    if not deck or game.chance_draws == MAX_DRAWS:
        if tell:
            tell(NothingDrawn(game.current, "chance_limit" if deck else "chance_deck"))
        return
    card = deck[0]
    game.chance_deck = deck[1:] + (card,)
    game.chance_draws += 1
    if tell:
        tell(ChanceDrawn(game.current, card.id))
    _obey(game, card, tell)


def _obey(game: Draft, card: ChanceCard, tell: Tell) -> None:
    seat = game.current
    match card.effect:
        case "collect":
            pay(game, None, seat, card.amount, "chance", tell)
        case "pay":
            debts.charge(game, seat, card.amount, (), tell)
        case "pay_each":
            if others := debts.seats_after(game, seat):
                debts.charge(game, seat, card.amount * len(others), others, tell)
        case "collect_from_each":
            debts.collect(game, seat, card.amount, tell)
        case "advance":
            assert card.to is not None
            turn.move(game, _steps_to(game, game._tables.index[card.to]), "card", tell)
        case "advance_to_next":
            assert card.kind is not None
            steps = min(_steps_to(game, space) for space in game._tables.spaces_of[card.kind])
            turn.move(game, steps, "card", tell)
        case "move":
            turn.move(game, card.steps, "card", tell)
        case "gather":
            assert card.island is not None
            take_tokens(game, seat, game._tables.index[card.island], card.amount, tell)
        case "draw_miles_card":
            miles.draw(game, tell)
        case "go_to_jail":
            jail.send(game, tell)
        case unknown:
            assert_never(unknown)


def _steps_to(game: Draft, space: int) -> int:
    """The way forward to a space: a whole lap if already there."""
    lap = len(game.piles)
    return (space - game.players[game.current].position) % lap or lap
