"""The game itself, and nothing else: its values, its rules, who may know what, and a record.

The names here are public. The other layers import them from here, and all else from its module.
"""

import inspect
import typing

from nookopoly.core.knowledge.previews import (
    Preview as Preview,
    preview as preview,
    why_illegal as why_illegal,
)
from nookopoly.core.knowledge.redaction import redact as redact
from nookopoly.core.knowledge.sampling import sample as sample
from nookopoly.core.knowledge.views import observe as observe
from nookopoly.core.model.actions import (
    Accept as Accept,
    Action as Action,
    Buy as Buy,
    Choose as Choose,
    ChooseSkill as ChooseSkill,
    CompleteCard as CompleteCard,
    Decline as Decline,
    EndTurn as EndTurn,
    Fly as Fly,
    Offer as Offer,
    PayDebt as PayDebt,
    PayJailFee as PayJailFee,
    Roll as Roll,
    Sell as Sell,
    UseCard as UseCard,
    Withdraw as Withdraw,
)
from nookopoly.core.model.adjustments import Adjust as Adjust
from nookopoly.core.model.cards import (
    ChanceCard as ChanceCard,
    Decoration as Decoration,
    MilesCard as MilesCard,
    Skill as Skill,
    Space as Space,
)
from nookopoly.core.model.edition import Edition as Edition, Rules as Rules
from nookopoly.core.model.effects import Effect as Effect
from nookopoly.core.model.events import (
    Adjusted as Adjusted,
    BellsPaid as BellsPaid,
    CardCompleted as CardCompleted,
    CardKept as CardKept,
    CardUsed as CardUsed,
    ChanceDrawn as ChanceDrawn,
    CrannySet as CrannySet,
    DebtOpened as DebtOpened,
    DebtWaived as DebtWaived,
    DecisionDue as DecisionDue,
    DecorationBought as DecorationBought,
    Event as Event,
    EventStarted as EventStarted,
    ExtraTurnGranted as ExtraTurnGranted,
    GameEnded as GameEnded,
    IslandDiscovered as IslandDiscovered,
    Jailed as Jailed,
    LastCallAnswered as LastCallAnswered,
    LastCallStarted as LastCallStarted,
    LeftJail as LeftJail,
    MilesAdded as MilesAdded,
    MilesCardDrawn as MilesCardDrawn,
    Moved as Moved,
    NothingDrawn as NothingDrawn,
    OfferDeclined as OfferDeclined,
    OfferMade as OfferMade,
    OfferWithdrawn as OfferWithdrawn,
    OptionChosen as OptionChosen,
    ReachedGo as ReachedGo,
    Rolled as Rolled,
    ShopCleared as ShopCleared,
    ShopOpened as ShopOpened,
    ShopRefilled as ShopRefilled,
    SkillChosen as SkillChosen,
    StayedInJail as StayedInJail,
    Stopped as Stopped,
    TokenDiscarded as TokenDiscarded,
    TokenPassed as TokenPassed,
    TokenSold as TokenSold,
    TokenTaken as TokenTaken,
    Traded as Traded,
    Triggered as Triggered,
    TurnEnded as TurnEnded,
    TurnForfeited as TurnForfeited,
    TurnMissed as TurnMissed,
    TurnStarted as TurnStarted,
)
from nookopoly.core.model.luck import (
    WILD as WILD,
    Dice as Dice,
    DiceFaces as DiceFaces,
    Draw as Draw,
)
from nookopoly.core.model.phases import (
    ChoicePhase as ChoicePhase,
    DebtPhase as DebtPhase,
    FlightPhase as FlightPhase,
    GameOver as GameOver,
    JailPhase as JailPhase,
    LastCallPhase as LastCallPhase,
    MarketPhase as MarketPhase,
    NumberRollPhase as NumberRollPhase,
    OfferPhase as OfferPhase,
    Phase as Phase,
    RollPhase as RollPhase,
    SkillPhase as SkillPhase,
)
from nookopoly.core.model.state import GameState as GameState, Player as Player
from nookopoly.core.model.tokens import Token as Token, TokenKind as TokenKind
from nookopoly.core.model.view import PlayerView as PlayerView, View as View
from nookopoly.core.record import Move as Move, Record as Record
from nookopoly.core.rules.adjusting import adjust as adjust
from nookopoly.core.rules.draws import dice_outcomes as dice_outcomes
from nookopoly.core.rules.engine import apply as apply, next_draw as next_draw, step as step
from nookopoly.core.rules.legal import legal_actions as legal_actions
from nookopoly.core.rules.scoring import (
    Score as Score,
    score_sheet as score_sheet,
    scores as scores,
    winners as winners,
)
from nookopoly.core.rules.selling import sale_price as sale_price
from nookopoly.core.rules.setup import reseed as reseed
from nookopoly.core.rules.shop import price as price
from nookopoly.errors import (
    EditionError as EditionError,
    ErrorCode as ErrorCode,
    FormatError as FormatError,
    HouseError as HouseError,
    IllegalAction as IllegalAction,
    NookopolyError as NookopolyError,
    SetupError as SetupError,
)

if not typing.TYPE_CHECKING:  # Type checkers go by the "as" of each import.
    __all__ = [n for n, value in vars().items() if n[0] != "_" and not inspect.ismodule(value)]
