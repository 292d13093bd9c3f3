"""What each seat is told of an event."""

import pytest

import nookopoly as nk
from tests.core.rules.helpers import kind, tokens

BUGS, FISH = tokens("red bug 5 7"), tokens("orange fish 4")
SOME_BUGS, SOME_FISH = (kind("red bug"),) * 2, (kind("orange fish"),)


@pytest.mark.parametrize(
    ("event", "insiders", "for_others"),
    [
        (nk.TokenTaken(1, 13, FISH[0]), [1], nk.TokenTaken(1, 13, SOME_FISH[0])),
        (nk.MilesCardDrawn(1, "aquarium", True), [1], nk.MilesCardDrawn(1, None, True)),
        (
            nk.CardCompleted(1, "bug-contest", BUGS, 0),
            [1],
            nk.CardCompleted(1, "bug-contest", SOME_BUGS, 0),
        ),
        (
            nk.OfferMade(1, 0, BUGS, SOME_FISH, 0, 2),
            [1],
            nk.OfferMade(1, 0, SOME_BUGS, SOME_FISH, 0, 2),
        ),
        (nk.Traded(1, 0, BUGS, FISH, 3, 0), [0, 1], nk.Traded(1, 0, SOME_BUGS, SOME_FISH, 3, 0)),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_secret_is_told_only_to_those_who_hold_it(event, insiders, for_others):
    for seat in (0, 1, 2, None):
        told = nk.redact(event, seat)
        assert told == (event if seat in insiders else for_others)
        assert nk.redact(told, seat) == told


@pytest.mark.parametrize(
    "event",
    [
        nk.MilesCardDrawn(1, "ramp", False),
        nk.TokenSold(1, FISH[0], 4),
        nk.ChanceDrawn(1, "wasps"),
        nk.GameEnded((0, 10), (1,)),
    ],
)
def test_a_public_event_is_told_whole(event):
    assert {nk.redact(event, seat) for seat in (0, 1, None)} == {event}


def test_an_action_is_not_passed_on_as_if_it_were_safe():
    with pytest.raises(TypeError, match=r"^Expected an event, not Offer\.$"):
        nk.redact(nk.Offer(0, 1, BUGS), 1)


@pytest.mark.parametrize("seat", [True, 1.0, "1"])
def test_what_only_looks_like_a_seat_is_told_nothing(seat):
    with pytest.raises(nk.IllegalAction) as caught:
        nk.redact(nk.TokenTaken(1, 13, FISH[0]), seat)
    assert caught.value.code == "malformed"
    assert str(caught.value) == f"The player must be a seat number or None, not {seat!r}."


def test_a_token_that_an_effect_moves_is_seen_only_by_who_held_or_gets_it():
    bug = nk.Token("bug", "red", 5)
    for event, seats in (nk.TokenDiscarded(0, bug), [0]), (nk.TokenPassed(0, 1, bug), [0, 1]):
        for seat in 0, 1, 2, None:
            assert nk.redact(event, seat).token == (bug if seat in seats else bug.kind)
