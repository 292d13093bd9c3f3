"""What can be taken back at a table."""

import pytest

import nookopoly as nk
from nookopoly.hosting import Table
from nookopoly.hosting.revelations import is_surprise
from nookopoly.testing import position
from tests.hosting.helpers import play, refused, table_at

BUG = nk.Token("bug", "pink", 4)


def rolled(number, *seats, **options):
    record = nk.Record(position(*seats, **options))
    return Table(record.play(nk.Roll(0), dice=nk.Dice(number, "bug")))


def test_moves_are_taken_back_one_by_one_as_far_as_the_roll():
    table = rolled(1, {"position": 15, "tokens": [BUG], "open_cards": ["ramp"]})
    later = play(table, nk.Sell(0, BUG), nk.CompleteCard(0, "ramp"), nk.EndTurn(0))
    back = later.undo(0).undo(0).undo(0)
    assert (back.record, back.version) == (table.record, 7)
    assert refused(back.undo, 0).reason == "undo_after_surprise"


def test_an_update_starts_over_after_an_undo():
    table = rolled(1, {"position": 15, "tokens": [BUG]})
    back = play(table, nk.Sell(0, BUG)).undo(0)
    for since in range(3):
        assert (back.update(1, since).reset, back.update(1, since).events) == (
            True,
            table.update(1).events,
        )
    assert (back.update(1, 3).reset, back.update(1, 3).events) == (False, ())


def test_an_undo_sent_twice_undoes_once():
    table = play(table_at({"tokens": [BUG, BUG]}, cranny="bug"), *[nk.Sell(0, BUG)] * 2)
    assert refused(table.undo(0, 2).undo, 0, 2).code == "stale_version"


def test_only_the_person_who_moved_last_may_undo():
    table = table_at({"tokens": [BUG]}, {"open_cards": ["ramp"]}, cranny="bug")
    assert refused(table.undo, 0).reason == "nothing_to_undo"
    sold = play(table, nk.Sell(0, BUG))
    assert refused(sold.undo, 1).reason == "undo_of_another"
    assert refused(play(sold, nk.CompleteCard(1, "ramp")).undo, 0).reason == "undo_of_another"
    assert refused(sold.hand_over(0, "greedy").undo, 0).code == "bot_plays"


@pytest.mark.parametrize(("space", "allowed"), [(5, False), (6, False), (8, True), (10, False)])
def test_a_flight_is_final_if_it_draws_anything(space, allowed):
    assert play(rolled(4), nk.Fly(0, space)).can_undo(0) is allowed


@pytest.mark.parametrize("answer", [(), (nk.Accept(1),), (nk.Decline(1),), (nk.Withdraw(0),)])
def test_an_offer_and_its_answer_are_final(answer):
    actions = nk.Offer(0, 1, ask=[BUG.kind], give_bells=3), *answer
    table = play(table_at({}, {"tokens": [BUG]}), *actions)
    assert refused(table.undo, actions[-1].player).reason == "undo_of_trade"
    assert not table.can_undo(0)
    assert not table.can_undo(1)


def test_a_change_of_meta_makes_no_undo_stale():
    table = play(table_at({"tokens": [BUG]}, cranny="bug"), nk.Sell(0, BUG))
    assert len(table.with_meta({"seen": True}).undo(0, table.version).record) == 0


def test_ending_a_turn_is_final_if_it_refills_the_shop():
    table = table_at(cranny="bug", reached_go=True, shop=["doormat", "snow-globe", "frozen-arch"])
    bought = play(table, nk.Buy(0, "doormat"))
    assert bought.can_undo(0)
    assert not play(bought, nk.EndTurn(0)).can_undo(0)


@pytest.mark.parametrize(
    ("third", "allowed"),
    [({"bells": 2}, True), ({"bells": 0}, False), ({"bells": 0, "tokens": [BUG]}, False)],
)
def test_paying_a_debt_is_final_if_it_shows_what_the_next_debtor_can_raise(third, allowed):
    table = rolled(6, {}, {"bells": 0, "tokens": [BUG]}, third, chance_deck=["birthday"])
    assert play(table, nk.Sell(1, BUG), nk.PayDebt(1)).can_undo(1) is allowed


@pytest.mark.parametrize(("effect", "allowed"), [("give", True), ("take", False)])
def test_a_token_that_an_effect_passes_is_new_only_to_its_receiver(effect, allowed):
    cards = [{"id": "swap", "effect": effect}]
    edition = nk.edition_from_dict({"extends": "standard", "chance_cards": cards})
    asked = play(rolled(6, {"tokens": [BUG]}, {"tokens": [BUG]}, edition=edition), nk.Choose(0, 1))
    assert asked.can_undo(0)
    assert play(asked, nk.Choose(0, 9)).can_undo(0) is allowed


def test_a_game_that_is_over_stays_over():
    table = play(table_at(turn=2000), nk.EndTurn(0), nk.EndTurn(1))
    assert refused(table.undo, 1).reason == "undo_after_end"


def test_an_unknown_event_is_a_surprise():
    assert is_surprise(object(), 0, by_house=False)
