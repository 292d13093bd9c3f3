"""What the terminal and the notebook put before a player: the log, and what they may do."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from nookopoly.arguments import printable, safe_line
from nookopoly.model.actions import Action, CompleteCard, Sell
from nookopoly.model.events import (
    DecisionDue,
    Event,
    GameEnded,
    LastCallStarted,
    TurnEnded,
    TurnMissed,
    TurnStarted,
)
from nookopoly.model.phases import (
    FlightPhase,
    JailPhase,
    MarketPhase,
    OfferPhase,
    RollPhase,
    TradingPhase,
)
from nookopoly.model.state import GameState
from nookopoly.model.tokens import Token, TokenKind
from nookopoly.model.view import View
from nookopoly.render import phrases
from nookopoly.render.descriptions import describe
from nookopoly.rules import sale_price
from nookopoly.rules.miles import first_payment
from nookopoly.words.language import Language


class Payment(NamedTuple):
    usable: tuple[Token, ...]
    cheapest: tuple[Token, ...]


def rules(view: View, words: Language) -> str:
    """The game in a paragraph."""
    return words.say("terminal.rules", go=words.name(view.edition.spaces[0].name))


def heading(view: View, words: Language) -> str:
    status = describe(view.phase, view, language=words)
    last_lap = view.is_ending and isinstance(view.phase, RollPhase | FlightPhase)
    return words.say("terminal.last_lap", status=status) if last_lap else status


def bulk_sales(view: View, words: Language) -> list[tuple[str, tuple[Action, ...]]]:
    """For each resource that sells in the market, selling all of it."""
    me, seat = view.me, view.viewer
    if me is None or seat is None or not isinstance(view.phase, MarketPhase):
        return []
    sold = {action.token.resource for action in view.actions if isinstance(action, Sell)}
    rows: list[tuple[str, tuple[Action, ...]]] = []
    for resource, run in groupby(me.tokens, lambda token: token.resource):
        tokens = [*run]
        if resource in sold and (len(tokens) > 1 or len(sold) == 1):
            bells = phrases.bells(sum(sale_price(me, token) for token in tokens), words)
            label = words.say(
                "terminal.sell_all", count=len(tokens), resource=resource, bells=bells
            )
            rows.append((label, tuple(Sell(seat, token) for token in tokens)))
    return rows


def payment(view: View, action: CompleteCard) -> Payment | None:
    """The tokens with which the viewer can complete a card, if they have a choice."""
    assert view.me is not None
    card = next(card for card in view.me.open_cards if card.id == action.card)
    asked = dict(card.tokens)
    usable = tuple(t for t in view.me.tokens if card.any_tokens or asked.get(t.resource))
    if len(usable) == sum(asked.values()) + card.any_tokens:
        return None
    return Payment(usable, first_payment(card, sorted(usable, key=lambda t: t.value)) or ())


def token_name(token: Token | TokenKind, words: Language) -> str:
    name = phrases.kind(token.color, token.resource, words)
    if isinstance(token, Token):
        name = words.say("terminal.token", kind=name, value=token.value)
    return safe_line(name)


def may_offer(view: View) -> bool:
    if view.viewer is None or not isinstance(view.phase, TradingPhase):
        return False
    return view.offers_made[view.viewer] < view.edition.rules.offers_per_turn


def may_interrupt(view: View, seat: int) -> bool:
    """Whether a seat might act out of turn, judged by what is public."""
    if isinstance(view.phase, OfferPhase):
        return seat == view.phase.proposer
    return isinstance(view.phase, TradingPhase)


def log_lines(events: Iterable[Event], game: GameState | View, words: Language) -> Iterator[str]:
    """A line for each event, indented under the turn that it belongs to."""
    for event in events:
        if isinstance(event, TurnStarted | TurnMissed | LastCallStarted | GameEnded):
            yield describe(event, game, language=words)
        elif not isinstance(event, TurnEnded | DecisionDue):
            yield f"  {describe(event, game, language=words)}"


def opening(start: GameState) -> list[Event]:
    """The beginning of the first turn, which no move brings about."""
    begins = isinstance(start.phase, RollPhase | JailPhase)
    return [TurnStarted(start.current, start.turn)] if begins else []


def introduction(game: GameState, words: Language) -> str:
    names = words.listed([printable(player.name) for player in game.players], "comma")
    return words.say("terminal.introduction", edition=words.name(game.edition.name), players=names)
