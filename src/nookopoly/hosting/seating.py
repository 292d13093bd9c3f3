"""The bots at a table: which is which, and what each is called.

In the terminal and the notebook a bot's name ends in its kind, as in "Cog (greedy)". So an ordinary
record says who is a bot.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple, TypeAlias

from nookopoly.arguments import plain, shown
from nookopoly.bots.basic import Bot, name_of
from nookopoly.bots.names import BOTS, built_in_name, check_bot, numbered
from nookopoly.core import Edition, GameState
from nookopoly.core.model.public import check_seat
from nookopoly.engine import EngineError
from nookopoly.errors import IllegalAction, SetupError

# Twice as many as a game has seats, so that the initials on the board can differ.
_NICKNAMES: Final = (
    *("Cog", "Dot", "Fizz", "Gizmo", "Hex", "Jolt", "Kit", "Lux"),
    *("Mox", "Nib", "Ohm", "Pip", "Rivet", "Sprig", "Tock", "Volt"),
)


class SeatedBot(NamedTuple):
    given: Bot | str
    """A bot, or only its name."""
    name: str
    """What a file calls it. Within a table, one name means one bot."""


Seating: TypeAlias = tuple[SeatedBot | None, ...]
"""For each seat a bot, or ``None`` for a person."""


def seated(state: GameState, bots: Mapping[int, Bot | str] | None) -> Seating:
    if bots is not None and not isinstance(bots, Mapping):
        raise SetupError(f'bots must map seats to bots, as in {{1: "greedy"}}, not {shown(bots)}.')
    try:
        given = {check_seat(state, seat, "seat"): bot for seat, bot in (bots or {}).items()}
    except IllegalAction as error:
        raise SetupError(f"bots: {error}") from None
    seating: Seating = (None,) * len(state.players)
    for seat in sorted(given):
        seating = with_bot(seating, seat, given[seat])
    return seating


def with_bot(seating: Seating, seat: int, bot: Bot | str | None) -> Seating:
    if bot is not None:
        check_bot(bot)
    new = None if bot is None else _named(plain(bot), seating, seat)
    return (*seating[:seat], new, *seating[seat + 1 :])


def _named(bot: Bot | str, seating: Seating, seat: int) -> SeatedBot:
    """A bot that sits here already keeps its name. Another of that name gets a number."""
    name, old = stored_name(bot), seating[seat]
    if old and isinstance(old.given, str) and old.name.startswith(f"{name} #"):
        return SeatedBot(bot, old.name)  # a loaded table is given its bot again
    for other in filter(None, (old, *seating)):
        if is_same(other, SeatedBot(bot, name)):
            return SeatedBot(bot, other.name)
    taken = {other.name for n, other in enumerate(seating) if other and n != seat}
    return SeatedBot(bot, numbered(name, taken))


def is_same(one: SeatedBot | None, other: SeatedBot | None) -> bool:
    """Whether both are people, or one bot. Where only a name is known, the name decides."""
    if one is None or other is None:
        return one is other
    if isinstance(one.given, str) or isinstance(other.given, str):
        return one.name == other.name
    with suppress(ValueError, RuntimeError):  # from comparing arrays or tensors
        return _parts(one.given) == _parts(other.given)
    return False


def _parts(bot: Bot) -> tuple[object, ...]:
    return (name_of(bot), bot.func, bot.args, bot.keywords) if type(bot) is partial else (bot,)


def stored_name(bot: Bot | str) -> str:
    """What a file calls a bot. One's own never gets the name of a built-in one."""
    if isinstance(bot, str):
        return bot
    own = f"own {name_of(bot)}" if name_of(bot) in BOTS else name_of(bot)
    return built_in_name(bot) or own


def found(bot: Bot | str, own: Mapping[str, Bot]) -> Bot:
    """The bot that is to move. A stored table may name one that cannot play here."""
    if isinstance(bot, str) and bot not in own and bot not in BOTS:
        raise SetupError(
            f"The bot {shown(bot)} is not built in, and a file holds only its name. "
            f"Give it again, as in advance(bots={{{shown(bot)}: my_bot}})."
        )
    try:
        return check_bot(own.get(bot, bot) if isinstance(bot, str) else bot)
    except EngineError as error:
        raise EngineError(f"To go on without this bot, hand_over() its seat. {error}") from None


def kind_of(word: str) -> str | None:
    """The kind of bot that a word asks for, if it asks for one."""
    kind = word.strip().casefold().replace("-", "_").removesuffix("_bot")
    return kind if kind in BOTS else None


def filled(words: Sequence[str], *editions: Edition) -> list[str]:
    """Greedy bots join a lone player: three, or as near to that as the editions allow."""
    most = min(4, *(edition.rules.max_players for edition in editions))
    players = max(most, *(edition.rules.min_players for edition in editions))
    return [*words, *["greedy"] * (players - 1 if len(words) == 1 else 0)]


def names_for(players: Sequence[str | Bot]) -> list[str]:
    """People keep their names. A bot, or a word for one, gets an initial that no person has."""
    kinds = [kind_of(p) if isinstance(p, str) else stored_name(check_bot(p)) for p in players]
    pairs = [*zip(map(str, players), kinds, strict=True)]
    taken = {name.strip()[:1].upper() for name, kind in pairs if not kind}
    nicknames = (nickname for nickname in _NICKNAMES if nickname[0] not in taken)
    return [f"{next(nicknames, 'Bot')} ({kind})" if kind else name for name, kind in pairs]


def bot_of(name: str) -> str | None:
    """The kind of bot that plays under this name, or ``None`` for a person."""
    return next((kind for kind in BOTS if name.endswith(f" ({kind})")), None)
