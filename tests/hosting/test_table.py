"""A table's requests, versions, bots and updates."""

import pickle
from functools import partial
from unittest import mock

import pytest

import nookopoly as nk
from nookopoly.bots import BotError, greedy_bot, random_bot, search_bot
from nookopoly.core import record as history
from nookopoly.hosting import Table
from nookopoly.render import describe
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
    assert back.submit(0, nk.Roll(0), 0).version == 3


@pytest.mark.parametrize(
    ("old", "new"), [(None, None), ("greedy", "greedy"), ("greedy", greedy_bot), (haggler, haggler)]
)
def test_a_handover_that_changes_nothing_is_no_change(old, new):
    table = table_at(bots={1: old})
    for one in table, nk.table_from_dict(nk.to_dict(table)):
        assert (one.hand_over(1, new).version, one.hand_over(1, new)) == (0, table)


def test_a_change_of_meta_is_a_version_that_makes_no_move_stale():
    table = table_at().with_meta({"users": ["ada"]})
    assert (table.version, table.with_meta({"users": ["ada"]}).version) == (1, 1)
    assert (table.update(0).events, table.update(0).notices) == ((), ())
    assert table.submit(0, nk.Roll(0), 0).version == 2
    assert refused(table.submit, 0, nk.EndTurn(0), 0).code == "wrong_phase"


def test_of_others_moves_only_a_completed_card_leaves_a_roll_in_time():
    table = table_at({"open_cards": ["moving-fee"]}, {"tokens": [BUG], "open_cards": ["ramp"]})
    assert play(table, nk.CompleteCard(1, "ramp")).submit(0, nk.Roll(0), 0).version == 2
    for between in [nk.CompleteCard(0, "moving-fee")], [GIFT, nk.Withdraw(1)]:
        assert refused(play(table, *between).submit, 0, nk.Roll(0), 0).code == "stale_version"


def test_a_late_answer_never_meets_another_offer():
    offered = play(table_at({}, {"tokens": [BUG]}), GIFT)
    dearer = play(offered, nk.Withdraw(1), nk.Offer(1, 0, give=[BUG], ask_bells=10))
    assert refused(dearer.submit, 0, nk.Accept(0), offered.version).code == "stale_version"


def test_an_update_tells_of_undos_and_handovers():
    table = table_at({"name": "Ada", "tokens": [BUG]}, {"name": "Bo"}, cranny="bug")
    table = play(table, nk.Sell(0, BUG)).undo(0).hand_over(1, "greedy").hand_over(1, None)
    update = nk.table_from_dict(nk.to_dict(table)).update(None)
    assert [describe(notice, update.view) for notice in update.notices] == [
        "Ada takes back a move.",
        "A bot takes over for Bo.",
        "Bo takes over from the bot.",
    ]
    last = {"version": 4, "player": 1, "kind": "to_person", "moves": 0}
    assert nk.to_dict(table.update(0, 3))["notices"] == [last] == [nk.to_dict(update.notices[2])]


def test_a_table_keeps_the_last_64_notices():
    table = table_at()
    for _ in range(40):
        table = table.hand_over(0, "random").hand_over(0, None)
    assert [notice.version for notice in table.update(0).notices] == [*range(17, 81)]


def test_the_log_has_each_notice_where_it_happened_though_a_move_before_it_was_undone():
    table = table_at({"tokens": [BUG] * 3}, {}, cranny="bug")
    table = play(play(table, nk.Sell(0, BUG)), nk.Sell(0, BUG)).hand_over(1, "greedy").undo(0)
    table = play(table, nk.Sell(0, BUG)).hand_over(1, None)

    def log(since):
        return [getattr(each, "kind", "sale") for each in table.update(0, since).log]

    assert log(0) == ["sale", "to_bot", "undo", "sale", "to_person"]
    assert log(4) == ["sale", "to_person"]


@pytest.mark.parametrize(
    "notices",
    [[(0, 0, 0)], [(3, 0, 0)], [(1, 2, 0)], [(1, -1, 0)], [(2, 0, 0), (1, 0, 0)], [(1, 0, 1)]],
)
def test_impossible_notices_are_not_loaded(notices):
    data = nk.to_dict(table_at().hand_over(0, "random").hand_over(0, None))
    data["notices"] = [
        {"version": version, "player": seat, "kind": "to_bot", "moves": moves}
        for version, seat, moves in notices
    ]
    with pytest.raises(nk.FormatError, match="notices"):
        nk.table_from_dict(data)


def picker(index):
    def bot(view, rng):
        return view.actions[index]

    return bot


def test_different_bots_of_one_name_are_stored_apart():
    first, last = picker(0), picker(-1)
    table = Table(bots_only().record, {0: first, 1: last, 2: first})
    loaded = nk.table_from_dict(nk.to_dict(table))
    assert loaded.bots == {0: "bot", 1: "bot #2", 2: "bot"}
    assert loaded.advance(60, bots={"bot": first, "bot #2": last}) == table.advance(60)
    with pytest.raises(nk.SetupError, match="'bot #2' is not built in"):
        loaded.advance(bots={"bot": first})
    assert loaded.hand_over(1, last) == table
    alone = table.hand_over(0, None).hand_over(2, None)
    assert nk.to_dict(alone)["bots"] == [None, "bot #2", None]
    assert table.hand_over(2, last).version == 1


def test_partials_with_the_same_arguments_are_one_bot():
    bots = {seat: partial(search_bot, budget=budget) for seat, budget in enumerate([5, 5, 9])}
    names = nk.to_dict(Table(bots_only().record, bots))["bots"]
    assert names == ["search_bot", "search_bot", "search_bot #2"]


def test_meta_is_refused_before_it_outgrows_a_save(tmp_path):
    most = {"a": "x" * (16_000_000 - len('{"a": ""}'))}
    nk.save(table_at().with_meta(most), tmp_path / "game.json")
    assert nk.load(tmp_path / "game.json").meta == most
    for meta in {"ab": most["a"]}, {"a": "\u00e5" * 3_000_000}, {"a": [[most] * 9999] * 9999}:
        with pytest.raises(nk.SetupError, match="limit of 16,000,000 bytes"):
            table_at().with_meta(meta)
    stored_before = nk.to_dict(table_at()) | {"meta": {"ab": most["a"]}}
    assert nk.to_dict(nk.table_from_dict(stored_before)) == stored_before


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
    assert nk.to_dict(table)["bots"] == ["own greedy", "greedy", None]
    loaded = nk.table_from_dict(nk.to_dict(table))
    with pytest.raises(nk.SetupError, match="'own greedy' is not built in"):
        loaded.advance()
    assert loaded.advance(bots={"own greedy": own}) == table.advance()


@pytest.mark.parametrize(
    ("version", "undone", "handovers"),
    [(0, 0, []), (2, 0, []), (2, 0, [3]), (3, 0, [2, 2]), (1, 1, []), (9, 2, [])],
)
def test_impossible_versions_are_not_loaded(version, undone, handovers):
    data = nk.to_dict(play(table_at(), nk.Roll(0)))
    data["clock"] = {"version": 1, "undone": 0, "handovers": []}
    assert nk.table_from_dict(data).version == 1
    data["clock"] = {"version": version, "undone": undone, "handovers": handovers}
    with pytest.raises(nk.FormatError, match="clock"):
        nk.table_from_dict(data)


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
    loaded = nk.table_from_dict(nk.to_dict(table))
    with mock.patch.object(history, "step", wraps=history.step) as step:
        updates = [one.update(seat, 197) for one in (table, loaded) for seat in range(3)]
    assert step.call_count == 3
    assert updates[:3] == updates[3:]
