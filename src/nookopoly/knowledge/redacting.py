"""An event as a seat may know it."""

from typing import Final, SupportsIndex, get_args

from attrs import evolve

from nookopoly.model._plain import plain
from nookopoly.model.events import (
    CardCompleted,
    Event,
    MilesCardDrawn,
    OfferMade,
    TokenTaken,
    Traded,
)
from nookopoly.model.tokens import kind_of, kinds_of
from nookopoly.rules.checks import malformed, unexpected

_EVENTS: Final = frozenset(get_args(Event))


def redact(event: Event, player: SupportsIndex | None) -> Event:
    """The event as a seat may know it. ``None`` is a spectator.

    Front ends send these to players, never actions: an :class:`Offer` holds secret values.
    """
    if type(event) not in _EVENTS:
        raise unexpected("an event", event)
    seat = plain(player)
    if seat is not None and type(seat) is not int:
        raise malformed("player", "a seat number or None", player)
    match event:
        case TokenTaken() if seat != event.player:  # I5
            return evolve(event, token=kind_of(event.token))
        case MilesCardDrawn(secret=True) if seat != event.player:  # N2
            return evolve(event, card=None)
        case CardCompleted() if seat != event.player:  # N2
            return evolve(event, tokens=kinds_of(event.tokens))
        case OfferMade() if seat != event.player:  # X3
            return evolve(event, give=kinds_of(event.give))
        case Traded() if seat not in (event.player, event.partner):  # X3
            return evolve(event, gave=kinds_of(event.gave), got=kinds_of(event.got))
    return event
