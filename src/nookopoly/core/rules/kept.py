"""Chance cards that are kept for later: F6."""

from typing import Final

from nookopoly.core.model.actions import Action, UseCard
from nookopoly.core.model.cards import find
from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.effects import KeepWhen
from nookopoly.core.model.events import CardKept, CardUsed
from nookopoly.core.model.phases import JailPhase, MarketPhase, RollPhase, Task
from nookopoly.core.model.refusals import refusal
from nookopoly.core.model.state import GameState
from nookopoly.core.rules.agenda import do_next
from nookopoly.core.rules.checks import known
from nookopoly.core.rules.holdings import Tell

MOMENTS: Final[dict[type, KeepWhen]] = {
    JailPhase: "jail",
    RollPhase: "roll",
    MarketPhase: "market",
}


def keep(game: Draft, seat: int, tell: Tell) -> None:
    """The card that was just drawn leaves the bottom of the deck, and lies face up."""
    card, game.chance_deck = game.chance_deck[-1], game.chance_deck[:-1]
    edit(game, seat).kept_cards += (card,)
    if tell:
        tell(CardKept(seat, card.id))


def uses(state: GameState, seat: int) -> tuple[Action, ...]:
    """A use of each kept card whose moment this is."""
    moment, cards = MOMENTS.get(type(state.phase)), state.players[seat].kept_cards
    return tuple([UseCard(seat, card.id) for card in cards if card.when == moment])


def use(game: Draft, action: UseCard, tell: Tell) -> None:
    """The card goes to the bottom of the deck and runs. Then play goes on where it stood."""
    player = edit(game, action.player)
    card = find(player.kept_cards, action.card)
    if card is None:
        raise refusal(
            "card_not_kept", name=known(game.edition.chance_cards, action.card, "card").name
        )
    if card.when != MOMENTS[type(game.phase)]:
        raise refusal(f"kept_for_{card.when}", name=card.name)

    player.kept_cards = tuple([other for other in player.kept_cards if other is not card])
    game.chance_deck += (card,)
    if tell:
        tell(CardUsed(action.player, card.id))
    part = game._lookups.parts[game._lookups.part_of["chance_cards", card.id]]
    do_next(game, [Task(action.player, "effect", inner) for inner in part.inner])
