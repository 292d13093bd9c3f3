"""Shorthand for tests that read like the rules. Positions come from ``nookopoly.testing``."""

import nookopoly as nk
from nookopoly.testing import position
from tests.core.properties.invariants import check_plain

STANDARD = nk.standard_edition()
AT = {space.id: index for index, space in enumerate(STANDARD.spaces)}
"""The index of each space of the standard board."""
SIX_DECORATIONS = ["doormat", "log-stool", "paper-lantern", "potted-fern", "wind-chime", "hammock"]


def tokens(*piles):
    """A sorted bundle, as in ``tokens("red fruit 6 7", "brown bug 2")``."""
    words = [pile.split() for pile in piles]
    return tuple(sorted(nk.Token(r, c, int(value)) for c, r, *values in words for value in values))


def token(words):
    (only,) = tokens(words)
    return only


def kind(words):
    color, resource = words.split()
    return nk.TokenKind(resource, color)


def all_of(island, *, but=0):
    """Every token of a standard island but its lowest few: whoever holds them empties the pile."""
    space = STANDARD.spaces[AT[island]]
    return [nk.Token(space.resource, space.color, value) for value in space.tokens[but:]]


def ids(cards):
    return [card.id for card in cards]


def bells(state):
    return [player.bells for player in state.players]


def house(**changes):
    """The standard edition with other lists, dice or numbers of the rules."""
    rules = {key: changes.pop(key) for key in [*changes] if hasattr(STANDARD.rules, key)}
    return nk.edition_from_dict({"extends": "standard", "rules": rules, **changes})


def board(*kinds, **changes):
    """An edition whose board is GO and these spaces, with a die of 1 and 2 and no Chance cards."""
    spaces = [{"id": f"s{index}", "kind": kind} for index, kind in enumerate(("go", *kinds))]
    return house(**{"spaces": spaces, "dice": {"number": [1, 2]}, "chance_cards": [], **changes})


def do(effect, **keys):
    """An effect as an edition writes it."""
    return {"effect": effect, **{key: value for key, value in keys.items() if value is not None}}


def sequence(*effects):
    return do("sequence", do=[*effects])


def act(state, action, dice=None):
    """The next state and the events of a legal action, on which every way of asking must agree."""
    after, events = nk.step(state, action, dice=dice)
    assert nk.apply(state, action, dice=dice) == after
    assert nk.why_illegal(state, action, dice=dice) is None
    if not isinstance(action, nk.Offer) and not getattr(action, "tokens", ()):
        assert action in nk.legal_actions(state, action.player)
    assert after.ply == state.ply + 1
    check_plain((after.players, after.phase, events))
    return after, list(events)


def play(state, *actions):
    for action in actions:
        state, _ = act(state, action)
    return state


def roll(state, number, cranny="bug"):
    """Roll these dice, or in jail this number."""
    dice = nk.Dice(number, None if state.phase == nk.JailPhase() else cranny)
    return act(state, nk.Roll(state.to_act), dice)


def land_on(space, *seats, cranny="bug", **table):
    """The player whose turn it is rolls onto a standard space. Gives the events after the move."""
    seats, seat = [*seats] or [{}], table.get("current", 0)
    seats[seat] = {**seats[seat], "position": AT[space] - 1}
    state, events = roll(position(*seats, **table), 1, cranny)
    assert events[:2] == [
        nk.Rolled(seat, nk.Dice(1, cranny)),
        nk.Moved(seat, AT[space] - 1, AT[space], 1, "roll"),
    ]
    return state, events[2:]


def draw(card, *seats, space="chance-1", **table):
    """Land on Chance and draw a standard card, or a new one. Gives the events after the draw."""
    if isinstance(card, dict):
        table["edition"], card = house(chance_cards=[{"id": "new", **card}]), "new"
    state, events = land_on(space, *seats, chance_deck=[card], **table)
    assert events[0] == nk.ChanceDrawn(table.get("current", 0), card)
    return state, events[1:]


def refusal(state, action, dice=None):
    """The code and sentence for an illegal action, on which every way of asking must agree."""
    expected = nk.why_illegal(state, action, dice=dice)
    assert expected is not None, f"{action} was accepted"
    for play in (nk.apply, nk.step):
        try:
            play(state, action, dice=dice)
        except nk.IllegalAction as error:
            raised = error.code, str(error)
        else:
            raised = None
        assert raised == (expected.code, str(expected))
    return raised


def refused(state, action):
    """The code for a well-typed action that is neither listed nor accepted."""
    assert action not in nk.legal_actions(state, action.player, offers=True)
    return refusal(state, action)[0]
