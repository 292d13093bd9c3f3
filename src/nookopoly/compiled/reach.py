"""Which editions and positions the compiled rules can play."""

from typing import Final

from nookopoly.arguments import shown
from nookopoly.compiled.runtime import limits
from nookopoly.core import DebtPhase, Edition, Effect, GameState, OfferPhase
from nookopoly.core.model.edition import per_edition
from nookopoly.core.model.lookups import is_basic, lookups_of, parts_in_order
from nookopoly.core.model.public import PublicGame
from nookopoly.core.rules.agenda import implied_agenda

_ALSO: Final = {"restock", "nothing", "sequence"}
"""The effects that compile besides those of the standard edition's sort of card."""
_AT_ONCE: Final = _ALSO | {"collect", "gather", "draw_miles_card"}
"""The effects that never wait for a player, so that another may follow them."""
_HUGE: Final = 2**50
"""Beyond all play. Below it, Bells are exact as floats."""


def beyond_reach(game: Edition | PublicGame) -> str | None:
    """What a valid edition or a position has that the compiled rules cannot play, if anything."""
    if isinstance(game, Edition):
        return _of_edition(game)
    return _of_edition(game.edition) or _of_position(game)


@per_edition
def _of_edition(edition: Edition) -> str | None:
    cards = {card.id: [*parts_in_order(card)] for card in edition.chance_cards}
    piles = [len(space.tokens) for space in edition.spaces if space.kind == "island"]
    sizes = {
        "spaces": (len(edition.spaces), limits.SPACES),
        "islands": (len(piles), limits.ISLANDS),
        "resources": (len(edition.resources), limits.RESOURCES),
        "tokens on an island": (max(piles, default=0), limits.PILE),
        "tokens": (sum(piles), limits.TOKENS),
        "different tokens": (len(lookups_of(edition).kinds), limits.DISTINCT),
        "skills": (len(edition.skills), limits.SKILLS),
        "Nook Miles cards": (len(edition.miles_cards), limits.CARDS),
        "effects on Chance cards": (sum(map(len, cards.values())), limits.PARTS),
        "cards in a deck": (max(len(cards), len(edition.decorations)), limits.DECK),
        "faces on a die": (max(len(edition.dice.number), len(edition.dice.cranny)), limits.DECK),
    }
    found = {
        **{f"more than {most:,} {name}": size > most for name, (size, most) in sizes.items()},
        "triggers": bool(edition.triggers),
        "a tie-break": bool(edition.rules.tie_break),
        "event spaces": any(space.kind == "event" for space in edition.spaces),
        "skills with effects": any(skill.effect == "on" for skill in edition.skills),
        "cards that take any tokens": any(card.any_tokens for card in edition.miles_cards),
        **{f"the Chance card {shown(id)}": not _is_plain(parts) for id, parts in cards.items()},
    }
    return next((what for what, is_there in found.items() if is_there), None)


def _is_plain(card: list[Effect]) -> bool:
    return all(part.effect in _AT_ONCE for part in card[:-1]) and all(
        is_basic(part) or part.effect in _ALSO for part in card
    )


def _of_position(game: PublicGame) -> str | None:
    phase, rolls = game.phase, game._rolls if isinstance(game, GameState) else 0
    if type(phase) is OfferPhase:
        return "an open offer"
    if max(game.ply, rolls, *[player.bells for player in game.players]) >= _HUGE:
        return "numbers of 2**50 or more"
    is_usual = type(phase) is not DebtPhase or phase.creditors == usual_creditors(
        len(game.players), game.current, phase.debtor, bool(phase.creditors)
    )
    return None if is_usual and game.agenda == implied_agenda(game) else "a half-done effect"


def usual_creditors(seats: int, current: int, debtor: int, to_others: bool) -> tuple[int, ...]:
    """A debt is to the drawer of a card, or else the drawer's own: to all others or to the bank."""
    if debtor != current:
        return (current,)
    return tuple([(debtor + after) % seats for after in range(1, seats) if to_others])
