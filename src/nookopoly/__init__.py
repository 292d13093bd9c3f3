"""The rules of the board game Monopoly: Animal Crossing New Horizons. Unofficial.

State is immutable, the rules are pure functions, and the board and the decks are data. Start with
:func:`new_game`, :func:`legal_actions` and :func:`apply`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Final

from nookopoly.errors import (
    EditionError,
    ErrorCode,
    FormatError,
    IllegalAction,
    NookopolyError,
    SetupError,
)
from nookopoly.history import Move, Record
from nookopoly.knowledge import Preview, observe, preview, redact, sample, why_illegal
from nookopoly.model.actions import (
    Accept,
    Action,
    Buy,
    Choose,
    ChooseSkill,
    CompleteCard,
    Decline,
    EndTurn,
    Fly,
    Offer,
    PayDebt,
    PayJailFee,
    Roll,
    Sell,
    UseCard,
    Withdraw,
)
from nookopoly.model.cards import ChanceCard, Decoration, MilesCard, Skill, Space
from nookopoly.model.edition import Edition, Rules
from nookopoly.model.effects import Effect
from nookopoly.model.events import (
    BellsPaid,
    CardCompleted,
    CardKept,
    CardUsed,
    ChanceDrawn,
    CrannySet,
    DebtOpened,
    DebtWaived,
    DecisionDue,
    DecorationBought,
    Event,
    EventStarted,
    ExtraTurnGranted,
    GameEnded,
    IslandDiscovered,
    Jailed,
    LastCallAnswered,
    LastCallStarted,
    LeftJail,
    MilesAdded,
    MilesCardDrawn,
    Moved,
    NothingDrawn,
    OfferDeclined,
    OfferMade,
    OfferWithdrawn,
    OptionChosen,
    ReachedGo,
    Rolled,
    ShopCleared,
    ShopOpened,
    ShopRefilled,
    SkillChosen,
    StayedInJail,
    Stopped,
    TokenDiscarded,
    TokenPassed,
    TokenSold,
    TokenTaken,
    Traded,
    Triggered,
    TurnEnded,
    TurnForfeited,
    TurnMissed,
    TurnStarted,
)
from nookopoly.model.luck import WILD, Dice, DiceFaces, Draw
from nookopoly.model.phases import (
    ChoicePhase,
    DebtPhase,
    FlightPhase,
    GameOver,
    JailPhase,
    LastCallPhase,
    MarketPhase,
    NumberRollPhase,
    OfferPhase,
    Phase,
    RollPhase,
    SkillPhase,
)
from nookopoly.model.state import GameState, Player
from nookopoly.model.tokens import Token, TokenKind
from nookopoly.model.view import PlayerView, View
from nookopoly.rules import (
    Score,
    apply,
    dice_outcomes,
    legal_actions,
    next_draw,
    price,
    reseed,
    sale_price,
    score_sheet,
    scores,
    step,
    winners,
)

if TYPE_CHECKING:
    from nookopoly.editions.loading import (
        built_in_editions,
        edition_from_dict,
        load_edition,
        standard_edition,
    )
    from nookopoly.editions.new_games import new_game
    from nookopoly.hosting.stored_tables import table_from_dict
    from nookopoly.render import describe
    from nookopoly.saving import load, save, to_dict
    from nookopoly.storage.dicts import (
        action_from_dict,
        event_from_dict,
        record_from_dict,
        state_from_dict,
        view_from_dict,
    )
    from nookopoly.storage.shipped import json_schema, typescript_types

__version__ = "1.1.0"

__all__ = [
    "WILD",
    "Accept",
    "Action",
    "BellsPaid",
    "Buy",
    "CardCompleted",
    "CardKept",
    "CardUsed",
    "ChanceCard",
    "ChanceDrawn",
    "ChoicePhase",
    "Choose",
    "ChooseSkill",
    "CompleteCard",
    "CrannySet",
    "DebtOpened",
    "DebtPhase",
    "DebtWaived",
    "DecisionDue",
    "Decline",
    "Decoration",
    "DecorationBought",
    "Dice",
    "DiceFaces",
    "Draw",
    "Edition",
    "EditionError",
    "Effect",
    "EndTurn",
    "ErrorCode",
    "Event",
    "EventStarted",
    "ExtraTurnGranted",
    "FlightPhase",
    "Fly",
    "FormatError",
    "GameEnded",
    "GameOver",
    "GameState",
    "IllegalAction",
    "IslandDiscovered",
    "JailPhase",
    "Jailed",
    "LastCallAnswered",
    "LastCallPhase",
    "LastCallStarted",
    "LeftJail",
    "MarketPhase",
    "MilesAdded",
    "MilesCard",
    "MilesCardDrawn",
    "Move",
    "Moved",
    "NookopolyError",
    "NothingDrawn",
    "NumberRollPhase",
    "Offer",
    "OfferDeclined",
    "OfferMade",
    "OfferPhase",
    "OfferWithdrawn",
    "OptionChosen",
    "PayDebt",
    "PayJailFee",
    "Phase",
    "Player",
    "PlayerView",
    "Preview",
    "ReachedGo",
    "Record",
    "Roll",
    "RollPhase",
    "Rolled",
    "Rules",
    "Score",
    "Sell",
    "SetupError",
    "ShopCleared",
    "ShopOpened",
    "ShopRefilled",
    "Skill",
    "SkillChosen",
    "SkillPhase",
    "Space",
    "StayedInJail",
    "Stopped",
    "Token",
    "TokenDiscarded",
    "TokenKind",
    "TokenPassed",
    "TokenSold",
    "TokenTaken",
    "Traded",
    "Triggered",
    "TurnEnded",
    "TurnForfeited",
    "TurnMissed",
    "TurnStarted",
    "UseCard",
    "View",
    "Withdraw",
    "action_from_dict",
    "apply",
    "built_in_editions",
    "describe",
    "dice_outcomes",
    "edition_from_dict",
    "event_from_dict",
    "json_schema",
    "legal_actions",
    "load",
    "load_edition",
    "new_game",
    "next_draw",
    "observe",
    "preview",
    "price",
    "record_from_dict",
    "redact",
    "reseed",
    "sale_price",
    "sample",
    "save",
    "score_sheet",
    "scores",
    "standard_edition",
    "state_from_dict",
    "step",
    "table_from_dict",
    "to_dict",
    "typescript_types",
    "view_from_dict",
    "why_illegal",
    "winners",
]

_LOADED_ON_USE: Final = {
    "editions.loading": "built_in_editions edition_from_dict load_edition standard_edition",
    "editions.new_games": "new_game",
    "storage.dicts": "action_from_dict event_from_dict "
    "record_from_dict state_from_dict view_from_dict",
    "storage.shipped": "json_schema typescript_types",
    "render": "describe",
    "hosting.stored_tables": "table_from_dict",
    "saving": "load save to_dict",
}

if not TYPE_CHECKING:  # A type checker would take any name for granted.

    def __getattr__(name: str) -> object:
        for module, names in _LOADED_ON_USE.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"nookopoly.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'nookopoly' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
