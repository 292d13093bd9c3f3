"""A table's requests, versions, bots and updates."""

import pickle
from functools import partial
from unittest import mock

import pytest

import nookopoly as nk
from nookopoly.bots import BotError, greedy_bot, random_bot
from nookopoly.history import record as history
from nookopoly.hosting import Table
from nookopoly.hosting.clock import Clock
from nookopoly.hosting.table import Stored, rebuild, stored
from tests.hosting.helpers import haggler, play, refused, table_at

BUG = nk.Token("bug", "pink", 4)
GIFT = nk.Offer(1, 0, give=[BUG])


def bots_only(bot="random", seed=3):
    return Table(nk.Record(nk.new_game(3, seed=seed)), dict.fromkeys(range(3), bot))


def test_a_move_gives_the_next_table_and_counts_once():
    table = table_at(cranny="bug")
    after = table.submit(0, nk.EndTurn(0), 0)
    assert (table.version, after.version, after.state.to_act) == (0, 1, 1)
    for version in (0, 2, -1):
        assert refused(after.submit, 1, nk.Roll(1), version).code == "stale_version"


@pytest.mark.parametrize("version", [0, 7])
def test_an_error_tells_nothing_of_another_seat(version):
    table = table_at({"tokens": [BUG], "open_cards": ["bug-contest"]}, cranny="bug")
    probes = [nk.Sell(0, BUG), nk.Sell(0, BUG._replace(value=5))]
    probes += [nk.CompleteCard(0, "bug-contest"), nk.CompleteCard(0, "first-dig")]
    errors = [refused(table.submit, 1, probe, version) for probe in probes]
    assert {(error.code, str(error), error.__context__) for error in errors} == {
        ("not_your_seat", "You can move only for your own seat.", None)
    }


@pytest.mark.parametrize(
    ("seat", "action", "version", "code"),
    [
        (None, nk.Roll(0), 0, "malformed"),
        (False, nk.Roll(0), 0, "malformed"),
        (0, nk.Roll(False), 0, "malformed"),
        (-2, nk.Roll(0), 0, "unknown_player"),
        (0, nk.Roll(0), "0", "malformed"),
        (0, nk.Roll(0), False, "malformed"),
        (0, "roll", 0, "not_an_action"),
        (1, nk.Roll(1), 0, "bot_plays"),
    ],
)
def test_a_bad_request_is_refused(seat, action, version, code):
    assert refused(table_at(bots={1: "greedy"}).submit, seat, action, version).code == code


@pytest.mark.parametrize("action", [GIFT, nk.CompleteCard(1, "ramp")])
def test_an_offer_or_a_card_may_come_late(action):
    table = table_at({"tokens": [BUG]}, {"tokens": [BUG], "open_cards": ["ramp"]}, cranny="bug")
    late = play(table, nk.Sell(0, BUG)).hand_over(0, "greedy").submit(1, action, 0)
    assert late.record.moves[-1].action == action


def test_a_late_offer_counts_once_and_never_after_an_undo():
    table = table_at({"tokens": [BUG]}, {"tokens": [BUG]}, cranny="bug")
    declined = play(table, GIFT, nk.Decline(0))
    assert refused(declined.submit, 1, GIFT, 0).code == "stale_version"
    assert declined.submit(1, GIFT, 1).version == 3
    undone = play(table, nk.Sell(0, BUG)).undo(0)
    assert undone.state == table.state
    assert refused(undone.submit, 1, GIFT, 0).code == "stale_version"


def test_a_late_offer_that_is_no_longer_legal_is_stale():
    sold = play(table_at({"tokens": [BUG]}, cranny="bug"), nk.Sell(0, BUG))
    assert refused(sold.submit, 1, nk.Offer(1, 0, ask=[BUG.kind]), 0).code == "stale_version"


def test_a_handover_is_a_version_without_events():
    table = table_at()
    handed = table.hand_over(0, "greedy")
    back = handed.hand_over(0, None)
    assert (handed.bots, back.bots, back.version) == ({0: "greedy"}, {}, 2)
    assert (back.update(0, 1).events, back.update(0, 1).reset) == ((), False)
    assert refused(back.submit, 0, nk.Roll(0), 0).code == "stale_version"


def test_bots_stop_where_play_waits_for_a_person():
    table = table_at(bots={0: greedy_bot})
    assert table.advance(0) is table
    assert len(table.advance(1).record) == 1
    assert table.advance().state.to_act == 1


def test_a_bot_answers_an_offer_out_of_turn_and_may_make_one():
    table = table_at({}, {"tokens": [BUG]}, bots={0: "greedy"}, current=1)
    assert play(table, GIFT).advance().record.moves[-1].action == nk.Accept(0)
    giver = table_at({}, {"tokens": [BUG]}, bots={1: lambda view, rng: GIFT}, current=1)
    assert giver.advance().update(0).view.actions == (nk.Accept(0), nk.Decline(0))


def test_a_bot_completes_its_cards_in_the_last_call():
    seats = {"stopped": True}, {"stopped": True, "open_cards": ["ramp"]}
    table = table_at(*seats, bots={1: "greedy"}, turn=2000)
    assert nk.scores(play(table, nk.EndTurn(0)).advance().state) == (0, 5)


@pytest.mark.parametrize("bot", ["random", haggler])
def test_the_game_is_the_same_at_once_and_in_pieces(bot):
    table = bots_only(bot)
    whole = table.advance(120)
    for limit in (1, 50, 0, 69):
        table = pickle.loads(pickle.dumps(table.advance(limit))).hand_over(0, bot)
    assert table.record == whole.record
    assert len(whole.record) == 120


def test_luck_differs_by_game_and_by_move():
    drawn = []

    def gambler(view, rng):
        drawn.append(rng.random())
        return view.actions[0]

    for seed in (1, 2):
        bots_only(gambler, seed).advance(10)
    assert len(set(drawn)) == 20


def _raises(view, rng):
    raise KeyError(view.me.tokens)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (_raises, "raised KeyError."),
        (lambda view, rng: nk.Sell(0, BUG), "moved illegally."),
        (lambda view, rng: GIFT, "moved illegally."),
    ],
)
def test_a_failing_bot_is_named_and_its_hand_is_not(bot, message):
    table = table_at({"tokens": [BUG]}, {"tokens": [BUG]}, bots={0: bot})
    with pytest.raises(BotError) as caught:
        table.advance()
    assert str(caught.value) == f"{bot.__name__} in seat 0 (ply 0) {message}"
    assert caught.value.__cause__ is not None


def test_ones_own_bot_is_stored_by_a_name_that_is_never_a_built_in_ones():
    own = partial(random_bot)
    own.__name__ = "greedy"
    table = table_at({}, {}, {}, bots={0: own, 1: greedy_bot})
    assert stored(table).bots == ("own greedy", "greedy", None)
    loaded = rebuild(table.record, stored(table))
    with pytest.raises(nk.SetupError, match="'own greedy' is not built in"):
        loaded.advance()
    assert loaded.advance(bots={"own greedy": own}) == table.advance()


@pytest.mark.parametrize(
    "clock", [Clock(0), Clock(2), Clock(2, 0, (3,)), Clock(3, 0, (2, 2)), Clock(1, 1), Clock(9, 2)]
)
def test_impossible_versions_are_not_loaded(clock):
    with pytest.raises(nk.SetupError, match="clock"):
        rebuild(play(table_at(), nk.Roll(0)).record, Stored((None, None), {}, clock))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bots": ["greedy"]}, "must map seats"),
        ({"bots": {2: "greedy"}}, "no seat 2"),
        ({"bots": {1: "os:system"}}, "random, greedy"),
        ({"bots": {1: 5}}, "callable"),
        ({"meta": []}, "must be a dict"),
        ({"meta": {"keys": {1: "a"}}}, r"keys of meta\['keys'\]"),
        ({"meta": {"at": [float("nan")]}}, r"meta\['at'\]\[0\]"),
        ({"meta": {"n": 10**5000}}, "huge"),
    ],
)
def test_a_bad_setup_names_its_cause(options, cause):
    with pytest.raises(nk.SetupError, match=cause):
        Table(table_at().record, **options)


def test_a_table_is_a_value():
    meta = {"keys": ["a"]}
    table = Table(table_at().record, {1: "greedy"}, meta)
    meta["keys"].append("b")
    table.meta["keys"].append("c")
    table.bots.clear()
    assert (table.meta, table.bots) == ({"keys": ["a"]}, {1: "greedy"})
    assert len({table, pickle.loads(pickle.dumps(table)), table.with_meta({})}) == 2
    assert play(table, nk.Roll(0)).meta == table.meta


@pytest.mark.parametrize("since", [-1, 1])
def test_an_update_needs_a_version_that_there_was(since):
    assert refused(table_at().update, 0, since).reason == "no_such_version"


def test_an_update_does_not_play_a_long_game_again():
    table = bots_only().advance(200)
    assert len(table.record) == 200
    loaded = rebuild(table.record, stored(table))
    with mock.patch.object(history, "step", wraps=history.step) as step:
        updates = [one.update(seat, 197) for one in (table, loaded) for seat in range(3)]
    assert step.call_count == 3
    assert updates[:3] == updates[3:]
