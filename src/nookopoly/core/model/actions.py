"""What players can do. ``player`` is always the seat that acts.

An action takes a card, a skill or a decoration as itself or as its id, and holds the id.
"""

from typing import TypeAlias, final

from attrs import field, frozen

from nookopoly.arguments import plain_int
from nookopoly.core.model.cards import id_of
from nookopoly.core.model.tokens import Token, TokenKind, plain_token, sorted_kinds, sorted_tokens


@frozen
class _Action:
    player: int = field(converter=plain_int)


@final
@frozen
class Roll(_Action):
    """Roll both dice and move; in jail, roll the number die to get out."""


@final
@frozen
class PayJailFee(_Action):
    """Pay to leave jail."""


@final
@frozen
class ChooseSkill(_Action):
    """Take the skill with this id."""

    skill: str = field(converter=id_of)


@final
@frozen
class Fly(_Action):
    """Fly to the space with this index."""

    space: int = field(converter=plain_int)


@final
@frozen
class Sell(_Action):
    """Sell one token, in the market or to raise a debt."""

    token: Token = field(converter=plain_token)


@final
@frozen
class PayDebt(_Action):
    """Pay the open debt."""


@final
@frozen
class Buy(_Action):
    """Buy the decoration with this id from the shop."""

    decoration: str = field(converter=id_of)


@final
@frozen
class CompleteCard(_Action):
    """Complete the Nook Miles card with this id. Without ``tokens``, rule N2 picks them."""

    card: str = field(converter=id_of)
    tokens: tuple[Token, ...] = field(default=(), converter=sorted_tokens)


@final
@frozen
class EndTurn(_Action):
    """Leave the market, or say "done" in the last call."""


@final
@frozen
class Offer(_Action):
    """Propose a trade: one's own tokens by value, the partner's by kind, and Bells one way."""

    partner: int = field(converter=plain_int)
    give: tuple[Token, ...] = field(default=(), converter=sorted_tokens)
    ask: tuple[TokenKind, ...] = field(default=(), converter=sorted_kinds)
    give_bells: int = field(default=0, converter=plain_int)
    ask_bells: int = field(default=0, converter=plain_int)


@final
@frozen
class Accept(_Action):
    """Accept the open offer."""


@final
@frozen
class Decline(_Action):
    """Decline the open offer."""


@final
@frozen
class Withdraw(_Action):
    """Take back one's own open offer."""


@final
@frozen
class Choose(_Action):
    """Answer an effect's question with one of the options of the :class:`ChoicePhase`."""

    option: int = field(converter=plain_int)


@final
@frozen
class UseCard(_Action):
    """Use the kept Chance card with this id."""

    card: str = field(converter=id_of)


Action: TypeAlias = (
    Roll
    | PayJailFee
    | ChooseSkill
    | Fly
    | Sell
    | PayDebt
    | Buy
    | CompleteCard
    | EndTurn
    | Offer
    | Accept
    | Decline
    | Withdraw
    | Choose
    | UseCard
)
