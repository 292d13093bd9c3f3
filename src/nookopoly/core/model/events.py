"""What happened in a step. Seats are numbers, spaces are indexes, and cards are ids.

Where a field may hold a :class:`Token` or a :class:`TokenKind`, :func:`step` gives the token, and
:func:`redact` leaves only the kind to a seat that may not see the value.
"""

from collections.abc import Mapping
from typing import Literal, TypeAlias, final

from attrs import frozen

from nookopoly.core.model.luck import Dice
from nookopoly.core.model.phases import Asked, ChoicePhase, DebtPhase, NumberRollPhase
from nookopoly.core.model.tokens import Token, TokenKind

Travel: TypeAlias = Literal["roll", "flight", "card", "jail", "stop", "adjustment"]
Reason: TypeAlias = Literal["chance", "go_income", "jail_fee", "adjustment"]
Release: TypeAlias = Literal["fee", "roll", "time", "effect"]


@final
@frozen
class TurnStarted:
    """A turn began, after ``turn`` others had ended."""

    player: int
    turn: int


@final
@frozen
class Rolled:
    """The dice were rolled."""

    player: int
    dice: Dice


@final
@frozen
class Moved:
    """A pawn moved."""

    player: int
    start: int
    end: int
    steps: int
    """Spaces traveled: negative backward, and 0 when put straight on a space."""
    by: Travel


@final
@frozen
class ReachedGo:
    """The move passed or ended on GO."""

    player: int


@final
@frozen
class SkillChosen:
    """A player took a skill."""

    player: int
    skill: str


@final
@frozen
class IslandDiscovered:
    """A player placed a marker."""

    player: int
    space: int


@final
@frozen
class TokenTaken:
    """A player took the top token of an island's pile."""

    player: int
    space: int
    token: Token | TokenKind


@final
@frozen
class ChanceDrawn:
    """A Chance card was shown and put at the bottom. What it does follows."""

    player: int
    card: str


@final
@frozen
class MilesCardDrawn:
    """A player drew a Nook Miles card. ``card`` is ``None`` for those who may not see it."""

    player: int
    card: str | None
    secret: bool
    """Whether it asks for tokens, and so stays hidden until completed."""


@final
@frozen
class NothingDrawn:
    """A pile or a deck was empty, or the turn had drawn all the Chance cards that it may (C6)."""

    player: int
    source: Literal["pile", "miles_deck", "chance_deck", "chance_limit"]


@final
@frozen
class BellsPaid:
    """Bells changed hands outside a sale, purchase, card or trade. ``None`` is the bank."""

    payer: int | None
    payee: int | None
    amount: int
    reason: Reason
    """``"chance"`` stands for any effect, whether of a card, a space or a trigger."""


@final
@frozen
class DebtOpened:
    """A player must sell tokens to pay."""

    player: int
    amount: int


@final
@frozen
class DebtWaived:
    """A player could not raise the sum, and pays nothing."""

    player: int
    amount: int


@final
@frozen
class TokenSold:
    """A token was sold for ``bells``. That sum is public and tells the value, so both show."""

    player: int
    token: Token
    bells: int


@final
@frozen
class DecorationBought:
    """A decoration was bought for ``bells``."""

    player: int
    decoration: str
    bells: int


@final
@frozen
class ShopRefilled:
    """These decorations were turned face up."""

    decorations: tuple[str, ...]


@final
@frozen
class CardCompleted:
    """A Nook Miles card was completed with these tokens or Bells."""

    player: int
    card: str
    tokens: tuple[Token | TokenKind, ...]
    bells: int


@final
@frozen
class Jailed:
    """A player was put in jail."""

    player: int


@final
@frozen
class StayedInJail:
    """A roll failed to free a player, who has now failed ``attempts`` times."""

    player: int
    attempts: int


@final
@frozen
class LeftJail:
    """A player was freed: by the fee, the roll or an effect, or because their time was up."""

    player: int
    by: Release


@final
@frozen
class OfferMade:
    """A player proposed a trade."""

    player: int
    partner: int
    give: tuple[Token | TokenKind, ...]
    ask: tuple[TokenKind, ...]
    give_bells: int
    ask_bells: int


@final
@frozen
class Traded:
    """The partner accepted: ``player``, who proposed, gave and got these."""

    player: int
    partner: int
    gave: tuple[Token | TokenKind, ...]
    got: tuple[Token | TokenKind, ...]
    gave_bells: int
    got_bells: int


@final
@frozen
class OfferDeclined:
    """The partner declined the offer that ``player`` made."""

    player: int
    partner: int


@final
@frozen
class OfferWithdrawn:
    """A player took their offer back."""

    player: int
    partner: int


@final
@frozen
class Stopped:
    """A player stopped on GO, and takes no more turns."""

    player: int


@final
@frozen
class TurnEnded:
    """A turn ended."""

    player: int


@final
@frozen
class LastCallStarted:
    """No more turns follow: everyone has stopped, or the turn limit ``truncated`` the game."""

    truncated: bool


@final
@frozen
class LastCallAnswered:
    """A player said that they are done."""

    player: int


@final
@frozen
class GameEnded:
    """The game is over, with these miles by seat."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]


# Only in editions with effects beyond the standard one's


@final
@frozen
class EventStarted:
    """The pawn landed on an event space, whose effects follow. It counts as a Chance card (C6)."""

    player: int
    space: int


@final
@frozen
class Triggered:
    """A player's skill, or else one of the edition's triggers, runs. Its effects follow."""

    player: int
    trigger: str
    is_skill: bool


@final
@frozen
class DecisionDue:
    """An effect makes play wait for a choice, a roll or a debtor, who need not have the turn."""

    phase: ChoicePhase | NumberRollPhase | DebtPhase


@final
@frozen
class OptionChosen:
    """A player answered a :class:`ChoicePhase`. What comes of it follows."""

    player: int
    asks: Asked
    option: int
    part: int


@final
@frozen
class CardKept:
    """The Chance card that was just drawn left the deck, and lies face up before the player."""

    player: int
    card: str


@final
@frozen
class CardUsed:
    """A kept card went to the bottom of the deck. Its effects follow."""

    player: int
    card: str


@final
@frozen
class MilesAdded:
    """An effect or an adjustment added to a score, or with a negative ``amount`` took from it."""

    player: int
    amount: int


@final
@frozen
class TokenDiscarded:
    """An effect or an adjustment put one of a player's tokens at the bottom of its pile."""

    player: int
    token: Token | TokenKind


@final
@frozen
class TokenPassed:
    """An effect moved a token from ``player`` to ``receiver``."""

    player: int
    receiver: int
    token: Token | TokenKind


@final
@frozen
class ShopCleared:
    """An effect put the shop's decorations under the deck, in this order."""

    decorations: tuple[str, ...]


@final
@frozen
class ShopOpened:
    """An effect lets the player shop in this turn's market."""

    player: int


@final
@frozen
class CrannySet:
    """An effect turned the Nook's Cranny die to this face."""

    player: int
    face: str


@final
@frozen
class TurnForfeited:
    """A player is to miss their next turn."""

    player: int


@final
@frozen
class TurnMissed:
    """A player was passed over."""

    player: int


@final
@frozen
class ExtraTurnGranted:
    """The player whose turn it is takes the next one too."""

    player: int


# Only in games with adjustments


@final
@frozen
class Adjusted:
    """An adjustment added these to the counters. What it does to a player follows."""

    counters: Mapping[str, int]
    why: str


Event: TypeAlias = (
    TurnStarted
    | Rolled
    | Moved
    | ReachedGo
    | SkillChosen
    | IslandDiscovered
    | TokenTaken
    | ChanceDrawn
    | MilesCardDrawn
    | NothingDrawn
    | BellsPaid
    | DebtOpened
    | DebtWaived
    | TokenSold
    | DecorationBought
    | ShopRefilled
    | CardCompleted
    | Jailed
    | StayedInJail
    | LeftJail
    | OfferMade
    | Traded
    | OfferDeclined
    | OfferWithdrawn
    | Stopped
    | TurnEnded
    | LastCallStarted
    | LastCallAnswered
    | GameEnded
    | EventStarted
    | Triggered
    | DecisionDue
    | OptionChosen
    | CardKept
    | CardUsed
    | MilesAdded
    | TokenDiscarded
    | TokenPassed
    | ShopCleared
    | ShopOpened
    | CrannySet
    | TurnForfeited
    | TurnMissed
    | ExtraTurnGranted
    | Adjusted
)


@final
@frozen
class Notice:
    """An undo or a handover at a table. It is public."""

    version: int
    """The table's version that it made."""
    player: int
    """Whose move was taken back, or whose seat was handed over."""
    kind: Literal["undo", "to_bot", "to_person"]
    moves: int
    """How many moves of the table's record came before it."""
