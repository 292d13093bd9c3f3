"""What the terminal and the notebook put before a player: the log, and what they may do."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from nookopoly import core
from nookopoly.arguments import safe_line
from nookopoly.core.model.events import Notice
from nookopoly.core.model.phases import TradingPhase
from nookopoly.core.rules.miles import first_payment
from nookopoly.render.sentences import phrases
from nookopoly.render.sentences.descriptions import describe
from nookopoly.uncertainty import Z
from nookopoly.words.language import Language

HINTS: Final = 5
"""The most moves that a hint lists."""


class Payment(NamedTuple):
    usable: tuple[core.Token, ...]
    cheapest: tuple[core.Token, ...]


def rules(view: core.View, words: Language) -> str:
    """The game in a paragraph."""
    return words.say("terminal.rules", go=words.name(view.edition.spaces[0].name))


def heading(view: core.View, words: Language) -> str:
    status = describe(view.phase, view, language=words)
    last_lap = view.is_ending and isinstance(view.phase, core.RollPhase | core.FlightPhase)
    return words.say("terminal.last_lap", status=status) if last_lap else status


def labelled(of: Iterable[core.Action], view: core.View, words: Language) -> dict[str, core.Action]:
    """Actions by their labels. Of cards that are alike, the first stands for all."""
    actions: dict[str, core.Action] = {}
    for action in of:
        actions.setdefault(describe(action, view, language=words), action)
    return actions


def hint(
    ranked: Sequence[tuple[core.Action, float, float]], view: core.View, words: Language
) -> list[str]:
    """A heading, and a line for each of the best of the moves that ``analysis.rank`` gave."""
    if not ranked:
        return [words.say("review.no_hint")]
    chances = {action: phrases.percent(chance, words) for action, chance, _ in ranked}
    doubt = phrases.percent(Z * max([error for _, _, error in ranked]), words)
    return [words.say("review.hint", error=doubt)] + [
        words.say("review.hint_row", chance=chances[action], action=label)
        for label, action in [*labelled(chances, view, words).items()][:HINTS]
    ]


def bulk_sales(view: core.View, words: Language) -> list[tuple[str, tuple[core.Action, ...]]]:
    """For each resource that sells in the market, selling all of it."""
    me, seat = view.me, view.viewer
    if me is None or seat is None or not isinstance(view.phase, core.MarketPhase):
        return []
    sold = {action.token.resource for action in view.actions if isinstance(action, core.Sell)}
    rows: list[tuple[str, tuple[core.Action, ...]]] = []
    for resource, run in groupby(me.tokens, lambda token: token.resource):
        tokens = [*run]
        if resource in sold and (len(tokens) > 1 or len(sold) == 1):
            bells = phrases.bells(sum(core.sale_price(me, token) for token in tokens), words)
            label = words.say(
                "terminal.sell_all", count=len(tokens), resource=resource, bells=bells
            )
            rows.append((label, tuple(core.Sell(seat, token) for token in tokens)))
    return rows


def payment(view: core.View, action: core.CompleteCard) -> Payment | None:
    """The tokens with which the viewer can complete a card, if they have a choice."""
    assert view.me is not None
    card = next(card for card in view.me.open_cards if card.id == action.card)
    asked = dict(card.tokens)
    usable = tuple(t for t in view.me.tokens if card.any_tokens or asked.get(t.resource))
    if len(usable) == sum(asked.values()) + card.any_tokens:
        return None
    return Payment(usable, first_payment(card, sorted(usable, key=lambda t: t.value)) or ())


def token_name(token: core.Token | core.TokenKind, words: Language) -> str:
    name = phrases.kind(token.color, token.resource, words)
    if isinstance(token, core.Token):
        name = words.say("terminal.token", kind=name, value=token.value)
    return safe_line(name)


def may_offer(view: core.View) -> bool:
    if view.viewer is None or not isinstance(view.phase, TradingPhase):
        return False
    return view.offers_made[view.viewer] < view.edition.rules.offers_per_turn


def may_interrupt(view: core.View, seat: int) -> bool:
    """Whether a seat might act out of turn, judged by what is public."""
    if isinstance(view.phase, core.OfferPhase):
        return seat == view.phase.proposer
    return isinstance(view.phase, TradingPhase)


def log_lines(
    events: Iterable[core.Event | Notice], game: core.GameState | core.View, words: Language
) -> Iterator[str]:
    """A line for each event or notice, indented under the turn that it belongs to."""
    for event in events:
        if isinstance(
            event, core.TurnStarted | core.TurnMissed | core.LastCallStarted | core.GameEnded
        ):
            yield describe(event, game, language=words)
        elif not isinstance(event, core.TurnEnded | core.DecisionDue):
            yield f"  {describe(event, game, language=words)}"


def opening(start: core.GameState) -> list[core.Event]:
    """The beginning of the first turn, which no move brings about."""
    begins = isinstance(start.phase, core.RollPhase | core.JailPhase)
    return [core.TurnStarted(start.current, start.turn)] if begins else []


def introduction(game: core.GameState, words: Language) -> str:
    names = words.listed([words.player(player.name) for player in game.players], "comma")
    return words.say("terminal.introduction", edition=words.name(game.edition.name), players=names)
