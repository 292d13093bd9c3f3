"""Generating reachable states and legal actions."""

import random
from collections import Counter
from typing import TYPE_CHECKING, Any

from nookopoly.core import (
    Action,
    CompleteCard,
    DebtPhase,
    Edition,
    GameState,
    Offer,
    Token,
    apply,
    legal_actions,
)
from nookopoly.core.model.phases import TradingPhase
from nookopoly.core.model.state import check_state
from nookopoly.editions.loading import GivenEdition, edition_of, standard_edition
from nookopoly.editions.new_games import new_game
from nookopoly.testing.random_editions import (
    Pick,
    drawing,
    editions,
    hypothesis_strategies,
    some,
    strategy,
)

if TYPE_CHECKING:
    from hypothesis.strategies import DrawFn, SearchStrategy


def states(
    edition: "GivenEdition | SearchStrategy[Edition]" = None,
) -> "SearchStrategy[GameState]":
    """States that play reaches, trades and out-of-turn moves included, spread over the phases.

    :param edition: As for :func:`~nookopoly.new_game`, or a strategy for editions. If left out:
        the standard one and :func:`editions`.
    """
    source: Any = edition
    if edition is not None and not isinstance(edition, hypothesis_strategies().SearchStrategy):
        source = edition_of(source)

    def state(draw: "DrawFn") -> GameState:
        pick = drawing(draw)
        given = pick([editions()] * 3 + [standard_edition()]) if source is None else source
        chosen = given if isinstance(given, Edition) else draw(given)
        players = pick(range(chosen.rules.min_players, chosen.rules.max_players + 1))
        seed = pick(range(2**32))
        game, choice = new_game(players, seed=seed, edition=chosen), random.Random(seed).choice
        by_phase: dict[type, list[GameState]] = {}
        for _ in range(pick((100, 300, 3000))):
            by_phase.setdefault(type(game.phase), []).append(game)
            if game.is_over:
                break
            game = apply(game, pick_action(game, choice))
        debts = [by_phase[DebtPhase]] * 4 if DebtPhase in by_phase else []  # few games have one
        return pick(pick([*by_phase.values(), *debts]))

    return strategy(state)


def actions(state: GameState) -> "SearchStrategy[Action]":
    """Legal actions of any seat, with offers of bundles and named payments. None at the end."""
    check_state(state)
    if state.is_over:
        nothing: SearchStrategy[Action] = hypothesis_strategies().nothing()
        return nothing
    return strategy(lambda draw: pick_action(state, drawing(draw)))


def pick_action(state: GameState, pick: Pick) -> Action:
    """Mostly a move of the seat that play waits for; else any seat's move, or an offer."""
    sort = pick(range(8))
    seat = pick(range(len(state.players))) if sort > 5 else None
    if sort == 7 and seat is not None and (offer := _pick_offer(state, seat, pick)):
        return offer
    action = pick(legal_actions(state, seat) or legal_actions(state))
    if isinstance(action, CompleteCard) and pick((False, True)):
        player = state.players[action.player]
        (card,) = (card for card in player.open_cards if card.id == action.card)
        payment: list[Token] = []
        for resource, count in card.tokens:
            payment += some((t for t in player.tokens if t.resource == resource), count, pick)
        rest = Counter(player.tokens) - Counter(payment)
        payment += some(rest.elements(), card.any_tokens, pick)
        return CompleteCard(action.player, card.id, payment)
    return action


def _pick_offer(state: GameState, seat: int, pick: Pick) -> Offer | None:
    others = [other for other in range(len(state.players)) if other != seat]
    spent = state.offers_made[seat] >= state.edition.rules.offers_per_turn
    if spent or not others or not isinstance(state.phase, TradingPhase):
        return None
    partner = pick(others)
    mine, theirs = state.players[seat], state.players[partner]
    give = some(mine.tokens, pick((1, 0, 2, 3)), pick)
    ask = [token.kind for token in some(theirs.tokens, pick((1, 0, 2, 3)), pick)]
    bells = pick(range(-min(theirs.bells, 12), min(mine.bells, 12) + 1)) * pick((0, 1))
    return Offer(seat, partner, give, ask, max(bells, 0), max(-bells, 0)) if give or ask else None
