"""The errors that nookopoly raises."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias

ErrorCode: TypeAlias = Literal[
    "not_an_action",
    "malformed",
    "game_over",
    "unknown_player",
    "not_your_turn",
    "wrong_phase",
    "offer_open",
    "debt_open",
    "impossible_dice",
    "unknown_id",
    "skill_taken",
    "bad_destination",
    "token_not_held",
    "wrong_resource",
    "not_enough_bells",
    "shop_closed",
    "not_in_shop",
    "decoration_limit",
    "card_not_held",
    "not_enough_tokens",
    "wrong_payment",
    "invalid_offer",
    "offer_limit",
    "partner_cannot_pay",
    "impossible_draw",
    "effect_open",
    "bad_option",
    "not_your_seat",
    "bot_plays",
    "stale_version",
    "cannot_undo",
]


class NookopolyError(ValueError):
    """The base of every error that nookopoly raises for bad input."""


class IllegalAction(NookopolyError):
    """An action that the rules refuse. ``str(error)`` is a sentence fit to show a player."""

    code: ErrorCode
    """Why, for programs. Codes are stable; the sentences may be reworded."""
    reason: str
    """Why, more exactly: the key of the sentence. A code may have several."""
    params: dict[str, Any]
    """The names and numbers in the sentence, as JSON-ready data."""

    def __init__(
        self,
        code: "ErrorCode | IllegalAction",
        message: str = "",
        *,
        reason: str | None = None,
        params: Mapping[str, object] | None = None,
    ) -> None:
        if isinstance(code, IllegalAction):  # Gymnasium raises a worker's error again like this
            message, reason, params = str(code), code.reason, code.params
            code = code.code
        super().__init__(message)
        self.code, self.reason, self.params = code, reason or code, dict(params or {})

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.code, str(self)), self.__dict__


class EditionError(NookopolyError):
    """An edition that cannot be read or played. The message lists every problem."""

    problems: tuple[str, ...]
    """One line for each problem, which starts with its place."""

    def __init__(self, message: "str | EditionError", problems: Iterable[str] = ()) -> None:
        if isinstance(message, EditionError):  # as for IllegalAction
            problems = message.problems
            message = str(message)
        super().__init__(message)
        self.problems = tuple(problems) or (message,)


class FormatError(NookopolyError):
    """Stored data that is cut off, wrongly typed, impossible or of a newer version."""


class SetupError(NookopolyError):
    """A bad argument to a function that sets up games."""


class HouseError(NookopolyError):
    """A house raised an exception, or asked for what is refused. ``__cause__`` has its error.

    A house sees every secret, so the message names only the house and the move.
    """
