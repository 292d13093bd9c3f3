"""What play waits for, and what the rules have left to do after that.

Both are data, so play can pause anywhere and be saved. Neither holds a secret, so a state and its
views have the same ones.
"""

from typing import Final, Literal, NamedTuple, TypeAlias, cast, final

from attrs import frozen

from nookopoly.core.model.tokens import TokenKind

Asked: TypeAlias = Literal["option", "space", "island", "player", "token"]
TaskKind: TypeAlias = Literal[
    "go", "land", "space", "charge", "effect", "repeat", "trigger", "move", "market", "end_turn"
]


@final
@frozen
class RollPhase:
    """Waits for :class:`Roll`."""


@final
@frozen
class JailPhase:
    """Waits for :class:`Roll` or :class:`PayJailFee`."""


@final
@frozen
class SkillPhase:
    """Waits for :class:`ChooseSkill`."""


@final
@frozen
class FlightPhase:
    """Waits for :class:`Fly`."""


@final
@frozen
class MarketPhase:
    """Waits for :class:`Sell`, :class:`Buy` or :class:`EndTurn`."""


@final
@frozen
class LastCallPhase:
    """Waits for each seat's :class:`EndTurn`, after the last turn."""


@final
@frozen
class DebtPhase:
    """Waits for the debtor to :class:`Sell` and :class:`PayDebt`."""

    debtor: int
    amount: int
    """The whole sum."""
    creditors: tuple[int, ...]
    """The seats that share it equally. With none, it goes to the bank."""


@final
@frozen
class ChoicePhase:
    """Waits for a player to :class:`Choose`, as an effect asks."""

    player: int
    asks: Asked
    """One of the effect's own options; a space to go to; an island to take a token from; another
    player; or a kind of token to part with or take, which goes by its island."""
    options: tuple[int, ...]
    """Indexes into the effect's options, indexes of spaces, or seats."""
    part: int
    """The number of the effect among all of the edition's."""
    partner: int | None = None
    """The player who was chosen to give a token to, or to take one from."""


@final
@frozen
class NumberRollPhase:
    """Waits for a player to :class:`Roll` the number die alone, as an effect asks."""

    player: int


TradingPhase: TypeAlias = (
    RollPhase | JailPhase | SkillPhase | FlightPhase | MarketPhase | LastCallPhase
)
"""The phases in which anyone may make an offer or complete a card."""


@final
@frozen
class OfferPhase:
    """Waits for the partner's :class:`Accept` or :class:`Decline`, or for :class:`Withdraw`."""

    proposer: int
    partner: int
    give: tuple[TokenKind, ...]
    """What the proposer gives. The values are in ``offered``, on the state and on their view."""
    ask: tuple[TokenKind, ...]
    give_bells: int
    ask_bells: int
    resume: TradingPhase
    """Where play goes on."""


@final
@frozen
class GameOver:
    """Waits for nothing."""


Phase: TypeAlias = TradingPhase | DebtPhase | OfferPhase | GameOver | ChoicePhase | NumberRollPhase

ROLL: Final = RollPhase()
JAIL: Final = JailPhase()
SKILL: Final = SkillPhase()
FLIGHT: Final = FlightPhase()
MARKET: Final = MarketPhase()
LAST_CALL: Final = LastCallPhase()
GAME_OVER: Final = GameOver()
BUSY: Final = cast("Phase", object())
"""A draft's phase while no decision is due, so that its agenda is worked off. No state has it."""


class Task(NamedTuple):
    """One thing left to do, for one seat."""

    player: int
    job: TaskKind
    of: int = 0
    """The number of an effect among the edition's parts, or the seat that a charge is owed to."""
    amount: int = 0
    """The Bells of a charge, or how many more times a choice is repeated."""


Agenda: TypeAlias = tuple[Task, ...]
"""The next task comes first."""
