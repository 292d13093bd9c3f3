"""Reviewing a game."""

import html
import pickle
import re
from random import Random
from statistics import fmean

import pytest
from attrs import evolve

import nookopoly as nk
from nookopoly.analysis import Mistake, rank, review, win_chances
from nookopoly.analysis.decisions import decisions_of
from nookopoly.hosting import Table
from nookopoly.render import to_html
from nookopoly.testing import position
from tests.analysis.helpers import FISH, SMALL, finished, last_roll, last_visit, selling_chance
from tests.render.helpers import CLASSIC, log_of

SHOP = ["fountain", "gazebo", "greenhouse"]


def quick(record, **options):
    return review(record, **{"effort": 0.02, **options})


def about(*figures, within=0.002):
    return pytest.approx(figures, abs=within)


@pytest.fixture
def thrown():
    """Ada buys a tie where she could have bought the win."""
    return quick(finished(last_visit(), nk.Buy(0, "doormat")))


def test_a_mistake_has_its_better_move_and_its_cost_and_is_no_luck(thrown):
    assert thrown.mistakes == (
        Mistake(0, 0, nk.Buy(0, "doormat"), nk.Buy(0, "fountain"), 0.5, SMALL),
    )
    assert thrown.cost == (0.5, 0)
    assert thrown.luck == about(0, 0)
    assert len(thrown.chances) == len(thrown.record) + 1
    assert thrown.chances[0] + thrown.chances[1] == about(1, 0, 0.5, 0.5)
    assert thrown.chances[-1] == (0.5, 0.5)


def test_a_move_as_good_as_any_is_no_mistake():
    assert quick(finished(last_visit(shop=SHOP), nk.Buy(0, "greenhouse"))).mistakes == ()


def test_luck_is_what_a_roll_brought_over_its_expectation():
    lucky = [nk.Move(nk.Roll(0), nk.Dice(1, "fish")), nk.Sell(0, FISH), nk.Buy(0, "fountain")]
    unlucky = [nk.Move(nk.Roll(0), nk.Dice(1, "bug"))]
    for moves, share in (lucky, 1), (unlucky, 0):
        found, luck = review(finished(last_roll(), *moves), effort=0.1), share - selling_chance()
        assert found.luck == about(luck, -luck, within=0.2)
        assert found.mistakes == ()


def test_the_error_of_luck_includes_that_of_the_first_chance():
    record = finished(last_roll(), nk.Move(nk.Roll(0), nk.Dice(1, "bug")))
    found = [review(record, seed=seed, effort=0.01) for seed in range(20)]
    misses = [(each.luck[0] + selling_chance()) / each.luck_error[0] for each in found]
    assert 0.5 < fmean(miss**2 for miss in misses) ** 0.5 < 1.6


def test_it_says_how_large_a_mistake_it_could_have_missed():
    record = finished(last_visit(), nk.Buy(0, "doormat"))
    careful = review(record, effort=0.1)
    assert (len(careful.mistakes), careful.unseen) == (1, 0.02)
    for shown in str(careful), to_html(record, review=careful):
        assert "A mistake that cost up to 2% may have gone unseen" in shown


def test_luck_that_is_thrown_away_is_still_luck():
    found = review(finished(last_roll(), nk.Move(nk.Roll(0), nk.Dice(1, "fish"))), effort=0.05)
    assert found.luck[0] == pytest.approx(1 - found.chances[0][0])
    assert found.mistakes == (Mistake(1, 0, nk.EndTurn(0), nk.Sell(0, FISH), 1, SMALL),)


def test_a_move_is_judged_by_what_its_player_could_know():
    """Ada trades her fish for one of Bo's, whose value she cannot see, and needs 9 Bells for it."""
    found = []
    for value in 8, 10:
        his = (*FISH[:2], value)
        start = last_visit({"bells": 21, "tokens": [FISH]}, {"tokens": [his]}, cranny="fish")
        offer = nk.Offer(0, 1, [FISH], [nk.TokenKind(*FISH[:2])])
        found.append(review(nk.Record(start, [offer, nk.Accept(1)]), effort=0.1))
    [hers], [also_hers] = ([m for m in each.mistakes if m.player == 0] for each in found)
    assert hers == also_hers
    assert hers.better == nk.Sell(0, FISH)
    assert [each.chances[-1][0] for each in found] == about(0.5, 1)


def test_a_bad_trade_is_a_mistake_only_if_it_is_accepted():
    start, offer = last_visit(bo={"tokens": [FISH]}), nk.Offer(1, 0, [FISH], ask_bells=26)
    accepted = quick(nk.Record(start, [offer, nk.Accept(0)]))
    assert accepted.mistakes == (Mistake(1, 0, nk.Accept(0), nk.Decline(0), 1, SMALL),)
    assert accepted.luck == about(0, 0)
    for ending in [nk.Decline(0)], [nk.Withdraw(1)], []:
        assert quick(nk.Record(start, [offer, *ending])).mistakes == ()


def test_out_of_turn_it_may_be_better_to_wait():
    start = last_visit({"bells": 21}, {"tokens": [FISH]}, cranny="fish", shop=SHOP)
    gift = nk.Offer(1, 0, [FISH])
    found = quick(nk.Record(start, [gift, nk.Accept(0)]))
    assert found.mistakes == (Mistake(0, 1, gift, None, 1, SMALL),)
    assert "Better: to wait" in str(found)


def test_the_loss_of_a_visit_is_laid_on_the_move_that_made_it():
    """A Doormat leaves Ada a slot and the Bells for the Fountain. The Paper Lantern does not."""
    hers = ["snow-globe", "beach-chair", "birdbath", "bookshelf", "camp-stove"]
    start = last_visit(
        {"bells": 35, "decorations": hers}, shop=["fountain", "doormat", "paper-lantern"]
    )
    found = quick(finished(start, nk.Buy(0, "doormat"), nk.Buy(0, "paper-lantern")))
    assert [(m.move, m.better, m.cost) for m in found.mistakes] == [(1, nk.Buy(0, "fountain"), 1)]


@pytest.mark.parametrize("haggling", [[], [nk.Offer(0, 1, ask=[FISH.kind]), nk.Decline(1)]])
def test_a_visit_is_one_decision_however_many_of_its_moves_are_bad(haggling):
    """Only the Fountain wins. The Doormat leaves too little for it, and the Lantern is no help."""
    hers = ["snow-globe", "iron-garden-table", "beach-chair", "birdbath", "bookshelf"]
    shop = ["fountain", "doormat", "paper-lantern"]
    start = last_visit({"decorations": hers}, {"tokens": [FISH]}, shop=shop)
    found = quick(finished(start, nk.Buy(0, "doormat"), *haggling, nk.Buy(0, "paper-lantern")))
    assert [(m.move, m.better) for m in found.mistakes] == [(0, nk.Buy(0, "fountain"))]
    text = " ".join(str(found).split())
    assert "Ada made 1 mistake in 1 decision." in text
    assert re.search("Played: Buy Doormat.*; Buy Paper.*; End the turn Better: Buy Fountain", text)


def test_a_skill_and_the_visit_after_it_are_one_decision_with_that_skill_s_prices():
    """Only the discount brings the Fountain within reach of 27 Bells, and nothing else wins."""
    skills = [{"id": "thrifty", "effect": "discount", "amount": 3}]
    skills += [{"id": "idle", "effect": "discount", "amount": 0}]
    edition = nk.edition_from_dict({"extends": "standard", "skills": skills})
    ada = {"bells": 27, "position": len(edition.spaces) - 1}
    start = last_visit(ada, cranny=None, reached_go=False, edition=edition, shop=SHOP)
    found = quick(
        finished(start, nk.Move(nk.Roll(0), nk.Dice(1, "bug")), nk.ChooseSkill(0, "idle"))
    )
    assert [(m.move, m.better) for m in found.mistakes] == [(1, nk.ChooseSkill(0, "thrifty"))]
    text = " ".join(str(found).replace("100%", "").split())
    assert "Ada made 1 mistake in 1 decision." in text
    assert re.search("Better: Choose thrifty.*; Buy Fountain .40 miles. for 27 Bells; End", text)


def test_a_card_that_is_completed_before_a_flight_is_judged_with_that_flight():
    start = position({"position": 3, "open_cards": ["moving-fee"]})
    moves = nk.Move(nk.Roll(0), nk.Dice(1, "bug")), nk.CompleteCard(0, "moving-fee"), nk.Fly(0, 5)
    _, card, flight, end = decisions_of(nk.Record(start, [*moves, nk.EndTurn(0)]))
    assert (card.played, flight.others, end.is_sequel) == (moves[1:], [], False)  # It drew a token.
    assert {(nk.Fly(0, 7),), (moves[1], nk.Fly(0, 7))} <= {*card.others}


def test_many_sales_are_told_as_one():
    tokens = [("fish", "dark-blue", value) for value in (8, 9, 10)]
    found = quick(finished(last_visit({"bells": 4, "tokens": tokens}, cranny="fish", shop=SHOP)))
    assert "Better: Sell 3 fish tokens; Buy" in str(found)


def test_a_mistaken_end_of_the_turn_is_named_in_its_own_turn():
    record = finished(last_roll(), nk.Move(nk.Roll(0), nk.Dice(1, "fish")))
    found = review(record, effort=0.05)
    assert re.search(r"Played: End the turn +0%\n  Better: Sell .*; Buy", str(found))
    _, rolled, ended, *_ = log_of(to_html(record, review=found))
    assert rolled[0].startswith("Ada rolls")
    assert "<mark>Ada's next move is a mistake (End the turn).</mark>" in rolled[-1]
    assert "mistake" not in "".join(ended)


def test_people_come_before_bots_and_the_readers_can_be_named():
    def order(found):
        page = to_html(found.record, review=found)
        [same] = {tuple(re.findall(r"(Ada|Bo)[^.<]*? made", text)) for text in (str(found), page)}
        return same

    record = finished(last_visit())
    assert order(quick(record)) == ("Ada", "Bo")
    assert order(evolve(quick(record), readers=(1,))) == ("Bo", "Ada")
    assert order(quick(Table(record, {0: "random"}))) == ("Bo", "Ada")
    assert order(quick(finished(last_visit({"name": "Ada (random)"})))) == ("Bo", "Ada")


def test_the_page_says_all_that_is_printed_and_once_how_moves_are_judged(thrown):
    page = html.unescape(re.sub("<[^>]*>", " ", to_html(thrown.record, review=thrown)))
    _, *printed = str(thrown).splitlines()
    assert all(" ".join(line.split()) in " ".join(page.split()) for line in printed)
    assert [text.count("judged by what its player knew") for text in (page, str(thrown))] == [1, 1]
    assert "point" not in str(thrown)


def test_a_review_follows_from_the_seed_and_not_from_stored_dice():
    def played(start):
        return nk.Record(start, [nk.Move(nk.Roll(0), nk.Dice(2, "bug"), ["campsite"])])

    start = nk.new_game(2, seed=0, first_player=0)
    one, other = quick(played(start)), quick(played(nk.reseed(start, 1)))
    assert (one.chances, one.luck) == (other.chances, other.luck)
    assert one.chances != quick(one.record, seed=1).chances


@pytest.mark.parametrize(("seed", "edition"), [(0, nk.standard_edition()), (1, CLASSIC)])
def test_random_play_with_offers_is_reviewed(seed, edition):
    edition = evolve(edition, rules=evolve(edition.rules, max_turns=24))
    rng, record = Random(seed), nk.Record(nk.new_game(3, seed=seed, edition=edition))
    while len(record) < 40:
        state = record.state
        seat = rng.randrange(3) if rng.random() < 0.2 else state.to_act
        if actions := nk.legal_actions(state, seat, offers=rng.random() < 0.2):
            record = record.play(rng.choice(actions))
    found = review(record, effort=0.001)
    assert [*map(sum, found.chances)] == pytest.approx([1] * 41)
    assert sum(found.luck) == pytest.approx(0, abs=1e-9)
    assert sum(win_chances(record.state, effort=0.01)) == pytest.approx(1)
    ranked = rank(record.state, effort=0.01)
    assert {row.action for row in ranked} == {*nk.legal_actions(record.state)}


def test_a_table_and_a_record_without_moves_are_reviewed():
    found = quick(Table(nk.Record(last_visit())))
    assert (len(found.chances), found.luck, found.mistakes) == (1, (0, 0), ())
    assert "Ada made no clear mistake in 0 decisions." in str(found)
    with pytest.raises(TypeError, match="a Record or a Table, not GameState"):
        review(last_visit())


def test_it_prints_gives_rows_and_pickles(thrown):
    lines = [" ".join(line.split()) for line in str(thrown).splitlines()]
    assert lines[2:7] == [
        "Player Miles Mistakes Their cost Luck",
        "Ada 130 1 50% 0%",
        "Bo 130 0 0% 0%",
        "",
        nk.describe(thrown.record.state.phase, thrown.record.state),
    ]
    assert lines[8:15] == [
        "Ada made 1 mistake in 1 decision.",
        "",
        "Turn 1, last lap, move 1 Chance to win",
        "Played: Buy Doormat (10 miles) for 5 Bells; End the turn 50%",
        "Better: Buy Fountain (40 miles) for 30 Bells; End the turn 100%",
        "",
        "Bo made no clear mistake in 0 decisions.",
    ]
    assert [(row["name"], row["cost"]) for row in thrown.rows()] == [("Ada", 0.5), ("Bo", 0)]
    last = {"moves": 4, "seat": 1, "name": "Bo", "chance": 0.5, "error": 0}
    assert thrown.rows("chances")[-1] == last
    [row] = thrown.rows("mistakes")
    assert row["action"] == "Buy Doormat (10 miles) for 5 Bells"
    assert (row["chance"], row["better_chance"]) == (0.5, 1)
    assert pickle.loads(pickle.dumps(thrown)) == thrown
    with pytest.raises(ValueError, match="players, chances, mistakes"):
        thrown.rows("luck")


def test_names_stay_text():
    found = quick(finished(last_visit({"name": "<u>\x1b[31m"})))
    assert found.mistakes
    page = to_html(found.record, review=found)
    assert ("&lt;u&gt;" in page, "<u>" in page, found._repr_html_()) == (True, False, page)
    assert "\x1b" not in str(found)


def test_a_page_takes_only_its_own_review_and_no_viewer(thrown):
    with pytest.raises(ValueError, match="another record"):
        to_html(thrown.record.undo(), review=thrown)
    for viewer in 0, None:
        with pytest.raises(ValueError, match="every hand"):
            to_html(thrown.record, review=thrown, viewer=viewer)
    with pytest.raises(TypeError, match="a Review, not bool"):
        to_html(thrown.record, review=True)


def test_adjustments_move_the_chances_count_as_luck_and_are_owned_up_to(thrown):
    moves = nk.Adjust(counters={"pot": 1}), nk.Buy(0, "doormat"), nk.Adjust(1, miles=500)
    found = quick(finished(last_visit(), *moves))
    assert sum(found.chances[:4], ()) == about(1, 0, 1, 0, 0.5, 0.5, 0, 1)
    assert [(m.move, m.better, m.cost) for m in found.mistakes] == [(1, nk.Buy(0, "fountain"), 0.5)]
    assert found.luck == about(-0.5, 0.5)
    for text in " ".join(str(found).split()), to_html(found.record, review=found):
        assert "This game has adjustments. The review looks ahead without them" in text
    assert "adjustments" not in str(thrown)


def test_a_purchase_that_an_adjustment_paid_for_is_no_mistake():
    start = last_visit({"bells": 21, "tokens": [nk.Token("bug", "brown", 2)]}, shop=SHOP)
    moves = nk.legal_actions(start)[0], nk.Adjust(0, bells=20), nk.Buy(0, "fountain")
    found = quick(finished(start, *moves))
    assert (found.mistakes, found.luck) == ((), about(1, -1))
