"""What holds in every game, written from the rules and not from the engine's code."""

import functools
from collections import Counter
from itertools import chain

import attrs

import nookopoly as nk
from nookopoly.core.model.adjustments import Counters
from nookopoly.core.model.phases import Task
from tests.helpers import effects_of, has_effects, random_action, random_adjustment


@functools.lru_cache(maxsize=2)
def tokens_of(edition):
    """Each space's tokens, sorted."""
    return [sorted(nk.Token(s.resource, s.color, v) for v in s.tokens) for s in edition.spaces]


def check_state(state):
    """No component is lost, made or misplaced, and every number is in bounds."""
    edition, players, rules = state.edition, state.players, state.edition.rules
    printed = tokens_of(edition)
    lying = sorted(chain(*state.piles, *(player.tokens for player in players)))
    assert lying == sorted(chain(*printed))
    assert all(set(pile) <= set(own) for pile, own in zip(state.piles, printed, strict=True))
    owned = [player.decorations for player in players]
    held = [player.open_cards + player.completed_cards for player in players]
    for cards, places in (
        (edition.chance_cards, [state.chance_deck, *(player.kept_cards for player in players)]),
        (edition.miles_cards, [state.miles_deck, *held]),
        (edition.decorations, [state.decoration_deck, state.shop, *owned]),
        (edition.skills, [state.skills_left, *([p.skill] for p in players if p.skill)]),
    ):
        assert sorted(card.id for card in chain(*places)) == sorted(card.id for card in cards)

    assert type(state) is nk.GameState
    assert len(state.shop) <= rules.shop_size
    assert state.turn <= rules.max_turns
    assert min(state.markers_left) >= 0
    assert all(state.counters.values())
    assert max(state.offers_made) <= rules.offers_per_turn
    for player in players:
        assert type(player) is nk.Player
        assert player.bells >= 0
        assert list(player.tokens) == sorted(player.tokens)
        assert len(player.decorations) <= rules.decoration_limit
        assert 0 <= player.position < len(edition.spaces)
        assert not player.stopped or player.position == 0
        assert not player.in_jail or edition.spaces[player.position].kind == "jail"
    match state.phase:
        case nk.DebtPhase(debtor, amount):
            assert players[debtor].bells + sum(t.value for t in players[debtor].tokens) >= amount
        case nk.OfferPhase(proposer, give=kinds):
            assert Counter(state.offered) <= Counter(players[proposer].tokens)
            assert tuple(token.kind for token in state.offered) == kinds
        case nk.GameOver():
            assert state.truncated is not all(player.stopped for player in players)
            assert nk.winners(state)
    assert bool(nk.legal_actions(state)) is not state.is_over


def playthrough(state, rng, adjusted=0.0):
    """Each later state of a random game with trades and moves out of turn. Fails if it is stuck.

    ``adjusted`` is the chance of an adjustment before each action that could have one.
    """
    edition, seats = state.edition, len(state.players)
    things = sum(map(len, (*tokens_of(edition), edition.miles_cards, edition.decorations)))
    # In one turn a thing is sold or used at most once for each Chance card, and once after them.
    # An offer takes two actions, and the last call has a step for each seat.
    most = 9 * (things + seats + 2) + (2 * edition.rules.offers_per_turn * seats + 1) * seats
    # Any effect may ask each player thrice, and is run by a card, a kept card or a purchase.
    effects = len(effects_of(edition)) if has_effects(edition) else 0
    most += effects * seats * (things + 3) * (9 + len(edition.chance_cards + edition.decorations))
    turn, deadline = None, 0
    while not state.is_over:
        if state.turn != turn:
            turn, deadline = state.turn, state.ply + most
            assert turn <= edition.rules.max_turns, "the turn limit was passed"
        assert state.ply < deadline, "a turn does not end"
        if adjusted and rng.random() < adjusted and (adjustment := random_adjustment(state, rng)):
            state, _ = nk.adjust(state, adjustment)
            deadline += 1 + len(adjustment.gain)  # each token may be sold
            yield state
        state = nk.apply(state, random_action(state, rng))
        yield state


def check_plain(value):
    """The value is immutable all the way down, and holds only built-in and public types."""
    cls = type(value)
    if cls in (tuple, nk.Token, nk.TokenKind, Task):
        for item in value:
            check_plain(item)
    elif cls is Counters:
        check_plain(tuple(value.items()))
    elif attrs.has(cls):
        assert getattr(nk, cls.__name__) is cls
        for field in attrs.fields(cls):
            if field.init:
                check_plain(getattr(value, field.name))
    else:
        assert cls in (int, bool, str, bytes, type(None)), cls
