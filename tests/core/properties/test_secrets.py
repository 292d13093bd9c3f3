"""Twin games, which differ only in what a seat may not know, look the same from that seat."""

import pickle
import random
from collections import Counter

from attrs import evolve
from hypothesis import given, settings, strategies as st

import nookopoly as nk
from nookopoly.testing import position
from tests.core.knowledge.helpers import ADA, BO
from tests.core.properties import law
from tests.core.properties.helpers import any_states
from tests.core.properties.invariants import check_state, playthrough
from tests.core.rules.helpers import house
from tests.depth import sized
from tests.helpers import random_action, random_adjustment

seeds = st.integers(0, 2**32)


def any_viewer(state, rng):
    return rng.choice([*range(len(state.players)), None])


def mixed(items, rng):
    return rng.sample(items, len(items))


def like(tokens, hand, rng):
    """Any tokens of the hand that are of the same kinds as these."""
    wanted, found = Counter(token.kind for token in tokens), []
    for token in mixed(hand, rng):
        if wanted[token.kind]:
            wanted[token.kind] -= 1
            found.append(token)
    return tuple(sorted(found))


def twin_of(state, viewer, rng, *, same_draws=False):
    """Deal the secrets again, without ``sample``. ``same_draws`` keeps the public decks' order."""
    others = [player for seat, player in enumerate(state.players) if seat != viewer]
    unseen = {}
    for token in mixed(
        [t for place in (*state.piles, *(p.tokens for p in others)) for t in place], rng
    ):
        unseen.setdefault(token.kind, []).append(token)
    cards = [
        card for place in (state.miles_deck, *(p.open_cards for p in others)) for card in place
    ]
    secret = mixed([card for card in cards if card.is_secret], rng)

    def redeal(tokens):
        return tuple(unseen[token.kind].pop() for token in tokens)

    def swap(cards):
        return [secret.pop() if card.is_secret else card for card in cards]

    players = tuple(
        player
        if seat == viewer
        else evolve(
            player,
            tokens=tuple(sorted(redeal(player.tokens))),
            open_cards=tuple(swap(player.open_cards)),
        )
        for seat, player in enumerate(state.players)
    )
    decks = {"miles_deck": swap(state.miles_deck)}
    if not same_draws:
        decks |= {"chance_deck": state.chance_deck, "decoration_deck": state.decoration_deck}
        decks = {name: mixed(deck, rng) for name, deck in decks.items()}
    offered = state.offered
    if offered and state.phase.proposer != viewer:
        offered = like(offered, players[state.phase.proposer].tokens, rng)
    return evolve(
        state,
        players=players,
        piles=tuple(map(redeal, state.piles)),
        offered=offered,
        key=rng.randbytes(32),
        rolls=rng.randrange(100),
        **{name: tuple(deck) for name, deck in decks.items()},
    )


def refusal(state, action):
    error = nk.why_illegal(state, action)
    return error and (error.code, error.args, vars(error))


@settings(max_examples=sized(250))
@given(any_states, seeds)
def test_twins_give_a_seat_the_same_view_actions_and_errors(state, seed):
    rng = random.Random(seed)
    viewer = any_viewer(state, rng)
    twin = twin_of(state, viewer, rng)
    view, other = nk.observe(state, viewer), nk.observe(twin, viewer)
    assert twin != state
    assert (view, hash(view), repr(view)) == (other, hash(other), repr(other))
    assert repr((view.me, view.players)) == repr((other.me, other.players))
    assert repr((state, state.players)) == repr((twin, twin.players))
    assert state._key not in pickle.dumps(view)
    assert nk.score_sheet(state) == nk.score_sheet(twin)
    assert nk.sample(view, seed=seed) == nk.sample(other, seed=seed)
    if viewer is not None:
        listed = nk.legal_actions(state, viewer, offers=True)
        assert listed == nk.legal_actions(twin, viewer, offers=True)
        assert listed == nk.legal_actions(view, offers=True)
        probes = law.every_listable_action(state.edition, viewer)
        for action in (*probes, *law.some_bundles(state, viewer, rng)):
            assert refusal(state, action) == refusal(twin, action) == refusal(view, action)


def revealed(events, viewer):
    """What these events rightly teach a seat: I5, C1, G3, N2, N3, X3 and F3."""
    for event in events:
        match event:
            case nk.ChanceDrawn() | nk.ShopRefilled() | nk.DebtOpened() | nk.DebtWaived():
                yield event
            case nk.TokenTaken(seat, _, token) if seat == viewer:
                yield token
            case nk.MilesCardDrawn(seat, card, secret):
                yield card if seat == viewer or not secret else "a secret card"
            case nk.Traded(seat, partner, gave, got) if viewer in (seat, partner):
                yield gave, got
            case nk.TokenPassed(_, receiver, token) if receiver == viewer:
                yield token


def follow_twins(state, seed):
    """Play on, each step beside a twin. Gives the types of the events that had a secret to hide."""
    rng = random.Random(seed)
    hidden = set()
    viewer = any_viewer(state, rng)
    for _ in range(40):
        if state.is_over:
            break
        twin = twin_of(state, viewer, rng, same_draws=rng.random() < 0.8)
        action = same = random_action(state, rng)
        if action.player != viewer:
            hand = twin.players[action.player].tokens
            if isinstance(action, nk.Offer):
                same = evolve(action, give=like(action.give, hand, rng))
            elif isinstance(action, nk.CompleteCard):
                same = evolve(action, tokens=like(action.tokens, hand, rng))
        dice = rng.choice(nk.dice_outcomes(state))[0] if isinstance(action, nk.Roll) else None
        state, events = nk.step(state, action, dice=dice)
        if nk.why_illegal(twin, same):  # another's sale or card, which shows a difference
            assert action.player != viewer
            assert isinstance(action, nk.Sell | nk.CompleteCard)
            continue
        twin, twins_events = nk.step(twin, same, dice=dice)
        if [*revealed(events, viewer)] == [*revealed(twins_events, viewer)]:
            told = [[nk.redact(e, viewer) for e in some] for some in (events, twins_events)]
            assert (told[0], repr(told[0])) == (told[1], repr(told[1]))
            assert nk.observe(state, viewer) == nk.observe(twin, viewer)
            hidden.update(type(event) for event in events if event not in twins_events)
    return hidden


@settings(max_examples=sized(120))
@given(any_states, seeds)
def test_twins_tell_a_seat_the_same_events_until_play_reveals_a_difference(state, seed):
    follow_twins(state, seed)


def test_that_holds_for_every_event_that_has_a_secret():
    hidden = {cls for seed in range(20) for cls in follow_twins(position(ADA, BO, {}), seed)}
    assert hidden == {nk.TokenTaken, nk.MilesCardDrawn, nk.CardCompleted, nk.OfferMade, nk.Traded}


@settings(max_examples=sized(60))
@given(any_states, seeds)
def test_an_adjustment_tells_a_seat_only_the_values_of_its_own_tokens(state, seed):
    rng = random.Random(seed)
    viewer = any_viewer(state, rng)
    twin, adjustment = twin_of(state, viewer, rng), random_adjustment(state, rng)
    if adjustment is None or (adjustment.player == viewer and adjustment.gain):
        return
    (after, events), (other, others) = (nk.adjust(game, adjustment) for game in (state, twin))
    assert [nk.redact(e, viewer) for e in events] == [nk.redact(e, viewer) for e in others]
    assert (view := nk.observe(after, viewer)) == nk.observe(other, viewer)
    assert nk.observe(nk.sample(view, seed=seed), viewer) == view


@settings(max_examples=sized(200))
@given(any_states, seeds)
def test_a_sample_gives_the_same_view_has_the_exact_components_and_plays_to_the_end(state, seed):
    for viewer in (*range(len(state.players)), None):
        view = nk.observe(state, viewer)
        other = nk.sample(view, seed=seed)
        assert nk.observe(other, viewer) == view
        check_state(other)
    rng = random.Random(seed)
    other = nk.sample(nk.observe(state, any_viewer(state, rng)), seed=seed)
    *_, end = other, *playthrough(other, rng)
    assert end.is_over
    check_state(end)


def test_that_holds_for_the_tokens_that_effects_move():
    do = [{"effect": "take"}, {"effect": "give"}, {"effect": "discard", "amount": 1}]
    swaps = house(triggers=[{"id": "swap", "effect": "on", "when": "rolled", "do": do}])
    state = position(ADA, BO, {}, edition=swaps)
    hidden = {cls for seed in range(20) for cls in follow_twins(state, seed)}
    assert hidden >= {nk.TokenPassed, nk.TokenDiscarded}


@settings(max_examples=sized(150))
@given(any_states, seeds)
def test_a_preview_holds_in_every_twin(state, seed):
    """Unless a roll, card or debt intervenes, it is the whole change, but for a card's penalty."""
    rng = random.Random(seed)
    for seat, before in enumerate(state.players):
        for action in nk.legal_actions(state, seat):
            known = nk.preview(nk.observe(state, seat), action)
            twin = twin_of(state, seat, rng)
            after, events = nk.step(twin, action)
            if any(isinstance(e, nk.Rolled | nk.ChanceDrawn | nk.DebtWaived) for e in events):
                continue
            me = after.players[seat]
            drawn = sum(card.penalty for card in me.open_cards if card not in before.open_cards)
            assert known.bells == me.bells - before.bells
            assert known.miles == nk.scores(after)[seat] - nk.scores(state)[seat] + drawn
            assert me.position == (before.position if known.space is None else known.space)
            kept = Counter(before.tokens) - Counter(known.lost)
            assert kept.total() == len(before.tokens) - len(known.lost)
            assert sorted([t.kind for t in kept.elements()] + [*known.gained]) == [
                token.kind for token in me.tokens
            ]
