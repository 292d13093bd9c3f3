"""Well-typed actions, legal or not, and which bundles the rules allow."""

from collections import Counter
from itertools import chain

import nookopoly as nk
from tests.core.properties.invariants import tokens_of

BARE = (nk.Roll, nk.PayJailFee, nk.PayDebt, nk.EndTurn, nk.Accept, nk.Decline, nk.Withdraw)


def every_listable_action(edition, seat):
    """All that could ever be listed for the seat, but for offers."""
    yield from (action(seat) for action in BARE)
    yield from (nk.ChooseSkill(seat, skill.id) for skill in edition.skills)
    yield from (nk.Fly(seat, space) for space in range(-1, len(edition.spaces) + 1))
    yield from (nk.Sell(seat, token) for token in dict.fromkeys(chain(*tokens_of(edition))))
    yield from (nk.Buy(seat, card.id) for card in edition.decorations)
    yield from (nk.CompleteCard(seat, card.id) for card in edition.miles_cards)
    yield from (nk.UseCard(seat, card.id) for card in edition.chance_cards)
    yield from (nk.Choose(seat, option) for option in range(-1, max(len(edition.spaces), 8) + 1))


def some_bundles(state, seat, rng, count=10):
    """Offers and named payments that are legal, or nearly."""

    def bundle(player):
        pool = [*player.tokens, *rng.choice(tokens_of(state.edition))[:1]]
        return rng.sample(pool, min(rng.randrange(4), len(pool)))

    def amount(player):
        return rng.choice([0, 0, 0, 0, 0, 1, -1, player.bells, player.bells + 1])

    me = state.players[seat]
    for _ in range(count):
        partner = rng.randrange(len(state.players))
        them = state.players[partner]
        ask = [token.kind for token in bundle(them)]
        yield nk.Offer(seat, partner, bundle(me), ask, amount(me), amount(them))
        if me.open_cards and (payment := bundle(me)):
            yield nk.CompleteCard(seat, rng.choice(me.open_cards).id, payment)


def is_allowed(state, action):
    """X1, X4, N2 and N4, for an offer or a named payment."""
    waiting = nk.DebtPhase | nk.OfferPhase | nk.ChoicePhase | nk.NumberRollPhase  # C4, X2, F4
    if isinstance(state.phase, waiting | nk.GameOver):
        return False
    me = state.players[action.player]
    if isinstance(action, nk.CompleteCard):
        (card,) = (card for card in me.open_cards if card.id == action.card)
        asked = [resource for resource, count in card.tokens for _ in range(count)]
        given = Counter(token.resource for token in action.tokens)
        exact = given >= Counter(asked) and given.total() == len(asked) + card.any_tokens  # F9
        return exact and Counter(action.tokens) <= Counter(me.tokens)
    them = state.players[action.partner]
    return (
        action.partner != action.player
        and state.offers_made[action.player] < state.edition.rules.offers_per_turn
        and len(action.give + action.ask) > 0
        and 0 in (action.give_bells, action.ask_bells)
        and 0 <= action.give_bells <= me.bells
        and 0 <= action.ask_bells <= them.bells
        and Counter(action.give) <= Counter(me.tokens)
        and Counter(action.ask) <= Counter(token.kind for token in them.tokens)
    )


def simple_offers(state, seat):
    """The allowed offers of a token for a token, or for 1 up to the highest value in Bells."""
    highest = max((token.value for token in chain(*tokens_of(state.edition))), default=0)
    sums, mine = range(1, highest + 1), set(state.players[seat].tokens)
    offers = []
    for partner, them in enumerate(state.players):
        theirs = {token.kind for token in them.tokens}
        offers += [nk.Offer(seat, partner, [t], [k]) for t in mine for k in theirs]
        offers += [nk.Offer(seat, partner, [t], ask_bells=n) for t in mine for n in sums]
        offers += [nk.Offer(seat, partner, ask=[k], give_bells=n) for k in theirs for n in sums]
    return {offer for offer in offers if is_allowed(state, offer)}
