"""Frames, against the views that the rules give."""

import random

import attrs
import pytest
from hypothesis import given, settings, strategies as st

import nookopoly as nk
from nookopoly.render import describe, frames, to_svg, to_text
from nookopoly.testing import editions, position
from tests.depth import sized
from tests.helpers import has_effects, random_adjustment
from tests.render.helpers import CLASSIC, marked, midgame, texts


def facts(view):
    """Events do not tell the agenda, but without effects the other facts imply it."""
    untold = {"actions", "agenda"} if has_effects(view.edition) else {"actions"}
    return {f.name: getattr(view, f.name) for f in attrs.fields(nk.View) if f.name not in untold}


def follow(state, seed, moves):
    """Each seat follows a random game from its own last frame. Gives the kinds of event seen."""
    rng, kinds = random.Random(seed), set()
    shown = {seat: nk.observe(state, seat) for seat in (None, *range(len(state.players)))}
    while not state.is_over and state.ply < moves:
        seat = rng.randrange(len(state.players))
        actions = nk.legal_actions(state, seat, offers=rng.random() < 0.05)
        if rng.random() < 0.1 and (adjustment := random_adjustment(state, rng)):
            state, events = nk.adjust(state, adjustment)
        else:
            state, events = nk.step(state, rng.choice(actions or nk.legal_actions(state)))
        kinds.update(map(type, events))
        for seat, before in shown.items():
            film = frames(before, [nk.redact(event, seat) for event in events])
            assert len(film) == len(events)
            shown[seat] = film[-1]
            assert facts(film[-1]) == facts(nk.observe(state, seat)), events
    return kinds


@pytest.mark.parametrize(("seed", "players"), [(0, 2), (1, 3), (2, 4)])
def test_the_last_frame_is_the_view_through_a_whole_game(seed, players):
    rules = {"decoration_limit": 3, "starting_bells": 2}
    edition = nk.edition_from_dict({"extends": "standard", "rules": rules})
    assert nk.GameEnded in follow(nk.new_game(players, seed=seed, edition=edition), seed, 5000)


@pytest.mark.parametrize("seed", range(2))
def test_the_last_frame_is_the_view_in_a_game_with_effects(seed):
    assert nk.OptionChosen in follow(nk.new_game(3, seed=seed, edition=CLASSIC), seed, 400)


@settings(max_examples=sized(25))
@given(editions(), st.integers(0, 999))
def test_the_last_frame_is_the_view_in_any_edition(edition, seed):
    players = min(edition.rules.min_players + seed % 3, edition.rules.max_players)
    follow(nk.new_game(players, seed=seed, edition=edition), seed, 100)


def test_a_flight_follows_a_landings_choice_but_not_an_adjustment():
    ask = [{"effect": "choose", "options": [{"effect": "nothing"}]}]
    triggers = [{"id": when, "effect": "on", "when": when, "do": ask} for when in ("land", "buy")]
    edition = {"extends": "standard", "triggers": triggers}
    flier = position({"position": 3}, edition=edition)
    shopper = position(edition=edition, cranny="bug", reached_go=True, shop=["doormat"])
    for start, moves, phase in [
        (flier, [nk.Move(nk.Roll(0), nk.Dice(1, "bug"))], nk.FlightPhase),
        (shopper, [nk.Adjust(0, to="dodo-1"), nk.Buy(0, "doormat")], nk.MarketPhase),
    ]:
        record = nk.Record(start, [*moves, nk.Choose(0, 0)])
        events = [events for _, _, events in record.replay()]
        for n in range(len(record)):
            film = frames(nk.observe(record.state_at(n), 1), sum(events[n:], ()))
            assert type(film[-1].phase) is type(record.state.phase) is phase


def test_frames_may_be_asked_for_one_event_at_a_time():
    """A flight stays due while a trigger asks, and a debt knows the card before it."""
    ask = [{"effect": "choose", "options": [{"effect": "nothing"}]}]
    triggers = [{"id": "ask", "effect": "on", "when": "go", "do": ask}]
    asking = nk.edition_from_dict({"extends": "standard", "triggers": triggers})
    flier = position({"position": 31, "skill": "saver"}, {}, edition=asking)
    debtor = position({"bells": 0, "tokens": [("bug", "red", 5)], "position": 1}, {}, {})
    for state, draws, phase in [(flier, [], nk.FlightPhase), (debtor, ["picnic"], nk.DebtPhase)]:
        frame = nk.observe(state, 1)
        state, events = nk.step(state, nk.Roll(0), dice=nk.Dice(5, "bug"), draws=draws)
        if phase is nk.FlightPhase:
            state, more = nk.step(state, nk.Choose(0, 0))
            events += more
        for event in events:
            (frame,) = frames(frame, [event])
        assert isinstance(frame.phase, phase)
        assert facts(frame) == facts(nk.observe(state, 1))


def visit():
    """Ada rolls 2 to an undiscovered island, and takes a token worth 4."""
    before = midgame(piles={"brown-fruit": [4]})
    return before, nk.step(before, nk.Roll(0), dice=nk.Dice(2, "fish"))[1]


def test_each_frame_shows_one_more_event_and_has_no_actions():
    before, events = visit()
    film = frames(nk.observe(before, 0), events)
    assert [frame.event for frame in film] == list(events)
    seen = [(f.cranny, f.players[0].position, f.discoverers[3], len(f.me.tokens)) for f in film]
    assert seen == [
        ("fish", 1, None, 2),
        ("fish", 3, None, 2),
        ("fish", 3, 0, 2),
        ("fish", 3, 0, 3),
    ]
    assert [frame.actions for frame in film] == [()] * 4
    assert frames(nk.observe(before, 0), []) == ()


def test_a_frame_is_drawn_with_its_event():
    before, events = visit()
    for frame in frames(nk.observe(before, 1), events):
        svg = to_svg(frame)
        assert describe(frame.event, frame) in texts(svg)
        assert marked(svg, "pawn")[0].get("data-at") == str(frame.players[0].position)
        assert "Ada" in to_text(frame)


def test_events_that_were_not_redacted_tell_no_secret():
    before, events = visit()
    last = frames(nk.observe(before, 1), events)[-1]
    assert last.event == nk.TokenTaken(0, 3, nk.TokenKind("fruit", "brown"))


def test_events_that_do_not_follow_the_view_are_refused():
    before, events = visit()
    view = nk.observe(before, 0)
    with pytest.raises(ValueError, match="Event 1 does not follow from this view: Moved"):
        frames(frames(view, events)[-1], events)
    with pytest.raises(ValueError, match=r"Event 3 .* as its seat may know them"):
        frames(view, [nk.redact(event, 1) for event in events])
    for wrong in (nk.Jailed(2), nk.OfferDeclined(0, 1), nk.DecorationBought(0, "fountain", 1)):
        with pytest.raises(ValueError, match="Event 0 does not follow"):
            frames(view, [wrong])
    for arguments in ((before, events), (view, events[0]), (view, [nk.Roll(0)])):
        with pytest.raises(TypeError, match="Expected"):
            frames(*arguments)
