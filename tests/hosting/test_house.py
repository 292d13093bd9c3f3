"""A table with a house, and with its host's own adjustments."""

import pickle

import pytest

import nookopoly as nk
from nookopoly import Adjust
from nookopoly.hosting import Table
from tests.core.rules.helpers import kind, token
from tests.hosting.helpers import play, refused, table_at

BUG = token("red bug 5")
SALE, GIFT = nk.Sell(0, BUG), nk.Offer(1, 0, ask=[BUG.kind])
ADA, BO = {"tokens": [BUG] * 2}, {"open_cards": ["ramp"]}


def market(house=None, **options):
    return table_at(ADA, BO, {"bells": 0}, cranny="bug", **options).with_house(house)


def reloaded(table):
    return nk.table_from_dict(nk.to_dict(table)).with_house(table.house)


def tip(state, events):
    return [Adjust(0, bells=1), Adjust(counters={"tips": 1})]


def test_what_it_adds_are_marked_moves_that_every_seat_is_told_of():
    before = market(tip)
    table = play(before, SALE)
    assert [(move.action, move.by_house) for move in table.record.moves] == [
        *((SALE, False), (Adjust(0, bells=1), True), (Adjust(counters={"tips": 1}), True))
    ]
    update = table.update(1, since=before.version)
    assert update.events[1:] == (
        *(
            nk.Adjusted({}, ""),
            nk.BellsPaid(None, 0, 1, "adjustment"),
            nk.Adjusted({"tips": 1}, ""),
        ),
    )
    assert (update.view.counters, update.version) == ({"tips": 1}, before.version + 3)
    assert reloaded(table) == pickle.loads(pickle.dumps(table)) == table


@pytest.mark.parametrize("between", [lambda table: table, reloaded])
def test_it_is_called_at_rest_with_the_events_of_the_actions_since(between):
    calls = []

    def house(state, events):
        calls.append([type(event) for event in events])
        return [Adjust(1, bells=1)]

    table = market(house).adjust(Adjust(2, bells=1))
    for action in GIFT, nk.Decline(0), SALE:
        table = play(between(table), action)
    assert calls == [[nk.OfferMade, nk.OfferDeclined], [nk.TokenSold]]


def test_an_undo_takes_back_what_the_house_added_and_calls_it_again_after():
    before = market(tip)
    table = reloaded(play(before, SALE, SALE)).undo(0)
    assert table.record == play(before, SALE).record
    assert reloaded(table.undo(0)).record == before.record
    assert play(table, SALE).record == play(before, SALE, SALE).record


def test_but_not_if_that_showed_the_seat_a_token():
    def gift_for(seat):
        return play(market(lambda state, events: Adjust(seat, gain=[kind("pink bug")])), SALE)

    assert refused(gift_for(0).undo, 0).reason == "undo_after_surprise"
    assert gift_for(1).undo(0).record == market().record


@pytest.mark.parametrize("seat", [0, None])
def test_no_undo_crosses_the_hosts_adjustment(seat):
    table = play(market(), SALE).adjust(Adjust(seat, counters={"pot": 1}))
    assert refused(table.undo, 0).code == "cannot_undo"
    assert not play(table, SALE).undo(0).can_undo(0)


def test_a_record_that_begins_with_the_house_has_nothing_to_undo():
    record = nk.Record(market().state, [nk.Move(Adjust(0, bells=1), by_house=True)])
    assert refused(Table(record).undo, 0).reason == "nothing_to_undo"


def test_what_the_house_adds_makes_no_action_stale_but_the_hosts_own_does():
    before = market(tip)
    table = play(before, nk.CompleteCard(1, "ramp"))
    table = table.submit(0, SALE, before.version)
    assert refused(table.submit, 0, SALE, before.version).code == "stale_version"
    corrected = before.adjust(Adjust(1, bells=1))
    assert refused(corrected.submit, 0, SALE, before.version).code == "stale_version"
    assert corrected.submit(1, GIFT, before.version).state.to_act == 0


def test_no_client_can_send_one():
    table = market()
    assert refused(table.submit, 0, Adjust(0, bells=9), table.version).code == "not_an_action"


def test_a_loaded_table_moves_only_once_it_has_a_house_again_or_none():
    table = market(tip, bots={0: "greedy"})
    loaded = nk.table_from_dict(data := nk.to_dict(table))
    assert data["house"] == loaded.house == "tip"
    for move in loaded.advance, lambda: play(loaded, GIFT), lambda: loaded.adjust(Adjust()):
        with pytest.raises(nk.SetupError, match=r"the house 'tip'.*with_house"):
            move()
    assert loaded.with_house(tip).advance() == table.advance()
    bare = loaded.with_house(None)
    assert (bare.version, bare.advance().state.counters) == (table.version + 1, {})
    assert "house" not in nk.to_dict(bare)
    with pytest.raises(nk.SetupError, match="house must be a function"):
        loaded.with_house("tip")


def peek(state, events):
    yield Adjust(0, bells=1)
    raise KeyError(state.piles[1][0])


def overdraw(state, events):
    return [Adjust(0, bells=1), Adjust(2, bells=-1)]


def endless(state, events):
    while True:
        yield Adjust()


@pytest.mark.parametrize(
    ("house", "problem", "cause"),
    [
        (peek, "'peek' raised KeyError.", KeyError),
        (overdraw, "'overdraw' asked for an adjustment that is refused.", nk.IllegalAction),
        (
            lambda *_: [SALE],
            "'<lambda>' asked for an adjustment that is refused.",
            nk.IllegalAction,
        ),
        (endless, "'endless' passed the limit of 500 adjustments in a turn.", type(None)),
    ],
)
def test_a_failure_names_the_house_and_the_move_and_tells_no_secret(house, problem, cause):
    table = market(house)
    for move in lambda: play(table, SALE), table.hand_over(0, lambda *_: SALE).advance:
        with pytest.raises(nk.HouseError) as caught:
            move()
        assert str(caught.value) == f"After Sell of seat 0 (ply 0), the house {problem}"
        assert type(caught.value.__cause__) is cause
    assert play(table.with_house(None), SALE).record == play(market(), SALE).record


@pytest.mark.parametrize("between", [lambda table: table, reloaded])
def test_the_limit_is_for_a_whole_turn_and_for_the_house_alone(between):
    table = market(lambda state, events: [Adjust()] * 250).adjust(Adjust())
    table = between(play(between(play(table, SALE)), SALE))
    with pytest.raises(nk.HouseError, match="limit of 500"):
        play(table, nk.CompleteCard(1, "ramp"))
    assert len(play(table, nk.EndTurn(0)).record) == 1 + 3 * 251
