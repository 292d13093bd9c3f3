"""Any run of requests, against a model that simply remembers every version."""

import pickle

from hypothesis import Phase, settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import nookopoly as nk
from nookopoly.hosting import Notice, Table
from nookopoly.testing import states
from tests.depth import sized
from tests.hosting.helpers import haggler, refused

picks = st.integers(0, 999)


class Requests(RuleBasedStateMachine):
    @initialize(state=states())
    def begin(self, state):
        self.table, self.seats = Table(nk.Record(state)), len(state.players)
        self.versions, self.undone, self.bots, self.taken = [self.table.record], 0, set(), []
        self.notices = []

    def changed(self, table, record):
        self.table = table
        self.versions.append(record)

    def send(self, seat, action, version):
        record = self.versions[-1]
        missed = record.moves[len(self.versions[version]) :]
        in_time = (
            version >= self.undone
            and all(move.action.player != seat for move in missed)
            and (
                isinstance(action, nk.Offer | nk.CompleteCard)
                or all(isinstance(move.action, nk.CompleteCard) for move in missed)
            )
        )
        if in_time and seat not in self.bots and not nk.why_illegal(record.state, action):
            self.changed(self.table.submit(seat, action, version), record.play(action))
            self.taken.append((seat, action, version))
        else:
            refused(self.table.submit, seat, action, version)

    @rule(pick=picks)
    def move(self, pick):
        if actions := nk.legal_actions(self.table.state):
            self.send(self.table.state.to_act, actions[pick % len(actions)], self.table.version)

    @rule(seat=picks, pick=picks, lag=st.integers(0, 4))
    def move_late(self, seat, pick, lag):
        seat, version = seat % self.seats, max(self.table.version - lag, 0)
        if actions := nk.legal_actions(self.versions[version].state, seat, offers=True):
            self.send(seat, actions[pick % len(actions)], version)

    @rule()
    def send_again(self):
        for request in self.taken:
            refused(self.table.submit, *request)

    @rule(seat=picks, to_bot=st.booleans())
    def hand_over(self, seat, to_bot):
        seat %= self.seats
        table = self.table.hand_over(seat, haggler if to_bot else None)
        if to_bot == (seat in self.bots):
            assert table == self.table
            return
        self.bots ^= {seat}
        self.notices.append((len(self.versions), seat, "to_bot" if to_bot else "to_person"))
        self.changed(table, self.versions[-1])

    @rule()
    def change_meta(self):
        self.changed(self.table.with_meta({"at": len(self.versions)}), self.versions[-1])

    @rule(limit=st.integers(0, 6))
    def advance(self, limit):
        whole = self.table.advance(limit, bots={"haggler": haggler})
        for _ in range(limit):
            if self.table.state.to_act in self.bots:
                table = self.table.advance(1, bots={"haggler": haggler})
                self.changed(table, self.versions[-1].play(table.record.moves[-1].action))
        assert self.table == whole

    @rule()
    def undo(self):
        for seat in range(self.seats):
            if not self.table.can_undo(seat):
                refused(self.table.undo, seat)
                continue
            record = self.versions[-1]
            action, before = record.moves[-1].action, nk.observe(record.undo().state, seat)
            assert action.player == seat
            assert not isinstance(action, nk.Offer | nk.Accept | nk.Decline | nk.Withdraw)
            for seed in range(3):  # the seat could have foreseen all that it now sees
                guess = nk.apply(nk.sample(before, seed=seed), action)
                assert nk.observe(guess, seat) == nk.observe(record.state, seat)
            self.changed(self.table.undo(seat), record.undo())
            self.undone = len(self.versions) - 1
            self.notices.append((self.undone, seat, "undo"))
            return

    @rule(pickled=st.booleans())
    def restart(self, pickled):
        table = self.table
        self.table = (
            pickle.loads(pickle.dumps(table)) if pickled else nk.table_from_dict(nk.to_dict(table))
        )
        assert self.table == table

    @rule(seat=st.none() | picks, since=picks)
    def update(self, seat, since):
        seat, since = seat and seat % self.seats, since % len(self.versions)
        update, record = self.table.update(seat, since), self.versions[-1]
        steps = [*record.replay()][0 if since < self.undone else len(self.versions[since]) :]
        assert [*update.events] == [nk.redact(e, seat) for _, _, events in steps for e in events]
        assert (update.reset, update.view) == (since < self.undone, nk.observe(record.state, seat))
        assert [*update.notices] == [
            Notice(version, *rest, moves=min(map(len, self.versions[version:])))
            for version, *rest in self.notices
            if version > since
        ]

    @invariant()
    def agrees(self):
        assert (self.table.version, self.table.record) == (
            len(self.versions) - 1,
            self.versions[-1],
        )
        assert self.table.bots.keys() == self.bots


TestRequests = Requests.TestCase
TestRequests.settings = settings(
    max_examples=sized(40), stateful_step_count=50, phases=[Phase.generate]
)
