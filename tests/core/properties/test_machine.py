"""A state machine over generated editions, with trades, moves out of turn and adjustments."""

import pickle
import random

import attrs
from hypothesis import settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import nookopoly as nk
from nookopoly.testing import actions
from tests.core.properties import law
from tests.core.properties.follower import Follower
from tests.core.properties.helpers import any_states
from tests.core.properties.invariants import check_plain, check_state, playthrough
from tests.depth import sized
from tests.helpers import random_action, random_adjustment

generators = st.integers(0, 2**32).map(random.Random)
playing = precondition(lambda self: not self.state.is_over)


def snapshot(state):
    """Every field's value, so that a write to the state or to a player would show."""
    return [attrs.astuple(value, recurse=False) for value in (state, *state.players)]


def outcome(function, state, action):
    try:
        function(state, action)
    except nk.IllegalAction as error:
        return error.code, str(error)
    return None


class Game(RuleBasedStateMachine):
    @initialize(state=any_states)
    def start(self, state):
        self.state, self.follower = state, Follower.of(state)

    def play(self, action, dice=None):
        old, before = self.state, snapshot(self.state)
        if isinstance(action, nk.Adjust):
            self.state, events = nk.adjust(old, action)
            assert (self.state.phase, self.state.to_act) == (old.phase, old.to_act)
        else:
            self.state, events = nk.step(old, action, dice=dice)
            assert nk.apply(old, action, dice=dice) == self.state
        assert snapshot(old) == before
        assert self.state.ply == old.ply + 1
        assert events
        check_plain(events)
        check_state(self.state)
        for event in events:
            self.follower.hear(event)
        assert self.follower == Follower.of(self.state)

    @playing
    @rule(data=st.data())
    def take_an_action(self, data):
        self.play(data.draw(actions(self.state)))

    @playing
    @rule(rng=generators)
    def take_several_with_forced_dice(self, rng):
        for _ in range(8):
            if not self.state.is_over:
                action = random_action(self.state, rng)
                rolls = isinstance(action, nk.Roll)
                self.play(action, rng.choice(nk.dice_outcomes(self.state))[0] if rolls else None)

    @rule(rng=generators)
    def adjust_exactly_at_rest(self, rng):
        if adjustment := random_adjustment(self.state, rng):
            self.play(adjustment)
        else:
            assert outcome(nk.adjust, self.state, nk.Adjust())

    def accepts(self, action):
        """Whether ``apply`` does, once ``step`` and ``why_illegal`` are seen to agree with it."""
        error = nk.why_illegal(self.state, action)
        expected = error and (error.code, str(error))
        assert outcome(nk.apply, self.state, action) == expected
        assert outcome(nk.step, self.state, action) == expected
        return error is None

    @rule(rng=generators)
    def an_action_is_accepted_exactly_if_it_is_listed(self, rng):
        state, before = self.state, snapshot(self.state)
        for seat in {state.to_act or 0, rng.randrange(len(state.players))}:
            listed = nk.legal_actions(state, seat)
            everything = law.every_listable_action(state.edition, seat)
            assert len(listed) == len(set(listed))
            assert set(filter(self.accepts, everything)) == set(listed)
        assert snapshot(state) == before

    @rule(rng=generators)
    def a_bundle_is_accepted_exactly_if_the_rules_allow_it(self, rng):
        state, before = self.state, snapshot(self.state)
        seat = rng.randrange(len(state.players))
        for action in law.some_bundles(state, seat, rng):
            assert self.accepts(action) == law.is_allowed(state, action), action
        offers = nk.legal_actions(state, seat, offers=True)[len(nk.legal_actions(state, seat)) :]
        assert len(offers) == len(set(offers))
        assert set(offers) == law.simple_offers(state, seat)
        assert all(map(self.accepts, rng.sample(offers, min(len(offers), 20))))
        assert snapshot(state) == before

    @invariant()
    def play_waits_for_a_seat_that_can_move(self):
        state = self.state
        assert state.is_over == (state.phase == nk.GameOver()) == (not nk.legal_actions(state))
        assert all(action.player == state.to_act for action in nk.legal_actions(state))

    def teardown(self):
        if hasattr(self, "state"):
            check_plain(self.state)
            assert nk.state_from_dict(nk.to_dict(self.state)) == self.state
            copy = pickle.loads(pickle.dumps(self.state))
            assert (copy, hash(copy)) == (self.state, hash(self.state))
            *_, end = self.state, *playthrough(self.state, random.Random(0))
            *_, copys_end = copy, *playthrough(copy, random.Random(0))
            assert end.is_over
            assert end == copys_end
            check_state(end)


TestGame = Game.TestCase
TestGame.settings = settings(max_examples=sized(150), stateful_step_count=16)
