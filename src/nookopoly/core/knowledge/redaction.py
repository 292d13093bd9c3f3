"""An event as a seat may know it."""

from __future__ import annotations

from typing import Final, SupportsIndex, TypeAlias, assert_never, get_args

from attrs import evolve

from nookopoly.arguments import unexpected, whole_number
from nookopoly.core.model import events as e
from nookopoly.core.model.events import Event
from nookopoly.core.model.refusals import malformed
from nookopoly.core.model.tokens import kind_of, kinds_of

_Public: TypeAlias = (
    e.TurnStarted | e.Rolled | e.Moved | e.ReachedGo | e.SkillChosen | e.IslandDiscovered
    | e.ChanceDrawn | e.NothingDrawn | e.BellsPaid | e.DebtOpened | e.DebtWaived | e.TokenSold
    | e.DecorationBought | e.ShopRefilled | e.Jailed | e.StayedInJail | e.LeftJail
    | e.OfferDeclined | e.OfferWithdrawn | e.Stopped | e.TurnEnded | e.LastCallStarted
    | e.LastCallAnswered | e.GameEnded | e.EventStarted | e.Triggered | e.OptionChosen | e.CardKept
    | e.CardUsed | e.MilesAdded | e.ShopCleared | e.ShopOpened | e.CrannySet | e.TurnForfeited
    | e.TurnMissed | e.ExtraTurnGranted | e.DecisionDue | e.Adjusted
)  # fmt: skip
"""The events that hold no secret. A new one is shown to nobody until it is listed or redacted."""

_EVENTS: Final = frozenset(get_args(Event))


def redact(event: Event, player: SupportsIndex | None) -> Event:
    """The event as a seat may know it. ``None`` is a spectator.

    Front ends send these to players, never actions: an :class:`Offer` holds secret values.
    """
    if type(event) not in _EVENTS:
        raise unexpected("an event", event)
    seat = player
    if player is not None:
        seat = whole_number("player", player, error=malformed, what="a seat number or None")
    if isinstance(event, _Public):
        return event
    own = seat == event.player
    match event:
        case e.TokenTaken() | e.TokenDiscarded():  # I5
            return event if own else evolve(event, token=kind_of(event.token))
        case e.MilesCardDrawn():  # N2, N3
            return event if own or not event.secret else evolve(event, card=None)
        case e.CardCompleted():  # N2
            return event if own else evolve(event, tokens=kinds_of(event.tokens))
        case e.OfferMade():  # X3
            return event if own else evolve(event, give=kinds_of(event.give))
        case e.Traded():  # X3
            if own or seat == event.partner:
                return event
            return evolve(event, gave=kinds_of(event.gave), got=kinds_of(event.got))
        case e.TokenPassed():  # F3
            return (
                event
                if own or seat == event.receiver
                else evolve(event, token=kind_of(event.token))
            )
        case unknown:
            assert_never(unknown)
