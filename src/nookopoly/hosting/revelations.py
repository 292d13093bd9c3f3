"""What a move can show its maker that they could not have known, and so cannot be taken back."""

from typing import Final

from nookopoly.core import Event
from nookopoly.core.model import events

# Each of these follows from the action and the mover's view. All others count as surprises.
_FORESEEN: Final = frozenset(
    {
        events.Adjusted,
        events.BellsPaid,
        events.CardCompleted,
        events.CardKept,
        events.CardUsed,
        events.CrannySet,
        events.DecisionDue,
        events.DecorationBought,
        events.EventStarted,
        events.ExtraTurnGranted,
        events.IslandDiscovered,
        events.Jailed,
        events.LastCallAnswered,
        events.LastCallStarted,
        events.LeftJail,
        events.MilesAdded,
        events.Moved,
        events.NothingDrawn,
        events.OptionChosen,
        events.ReachedGo,
        events.ShopCleared,
        events.ShopOpened,
        events.SkillChosen,
        events.Stopped,
        events.TokenDiscarded,
        events.TokenSold,
        events.Triggered,
        events.TurnEnded,
        events.TurnForfeited,
        events.TurnMissed,
        events.TurnStarted,
    }
)


def is_surprise(event: Event, mover: int, by_house: bool) -> bool:
    """Whether an event may have told anything new to the seat whose move led to it."""
    if type(event) is events.TokenPassed:
        return event.receiver == mover
    if type(event) is events.TokenTaken and by_house:
        return event.player == mover
    return type(event) not in _FORESEEN
