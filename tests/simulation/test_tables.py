"""The tables by island, card and decoration, the kept logs, and games given again."""

import json
import pickle
from collections import Counter
from math import inf
from statistics import mean, variance

import pytest

import nookopoly as nk
from nookopoly.bots import BotError, greedy_bot, play_game, random_bot
from nookopoly.simulation import simulate
from nookopoly.testing import position
from tests.simulation.helpers import BOTS, SHORT, crasher, edition

GAMES = 11
T_10 = 2.228  # Student's 97.5% point for 11 games


def trader(view, rng):
    offers = [a for a in nk.legal_actions(view, offers=True) if isinstance(a, nk.Offer)]
    if offers and view.turn % 7 == 0 and not any(view.offers_made):
        return rng.choice(offers)
    return greedy_bot(view, rng)


@pytest.fixture(scope="module")
def result():
    rules = edition(decoration_limit=3, max_turns=90)
    return simulate(
        [trader, random_bot, greedy_bot], GAMES, edition=rules, keep=("events", "turns")
    )


@pytest.fixture(scope="module")
def records(result):
    return [result.record(number) for number in range(GAMES)]


def events_of(record, kind=object):
    return [e for _, _, events in record.replay() for e in events if isinstance(e, kind)]


def agrees(row, column, values):
    reach = T_10 * ((variance(values) + 2 / (GAMES - 1)) / GAMES) ** 0.5
    most = 1 if column in ("discovered", "bought") else inf
    expected = (mean(values), max(mean(values) - reach, 0), min(mean(values) + reach, most))
    found = (row[column], row[f"{column}_low"], row[f"{column}_high"])
    return found == pytest.approx(expected, rel=1e-3, abs=2e-3)


def test_the_islands(result, records):
    sales = [events_of(record, nk.TokenSold) for record in records]
    taken = [events_of(record, nk.TokenTaken) for record in records]
    assert len(result.rows("islands")) == 16
    for row in result.rows("islands"):
        index, space = row["space"], result.edition.spaces[row["space"]]
        kind = nk.TokenKind(space.resource, space.color)
        assert agrees(
            row, "sales", [sum(e.bells for e in g if e.token.kind == kind) for g in sales]
        )
        assert agrees(row, "tokens", [sum(e.space == index for e in game) for game in taken])
        owners = [record.state.discoverers[index] for record in records]
        assert agrees(row, "discovered", [int(owner is not None) for owner in owners])


def test_the_cards_and_decorations(result, records):
    def held(id_, *piles):
        return [
            sum(c.id == id_ for p in r.state.players for pile in piles for c in getattr(p, pile))
            for r in records
        ]

    chance = [Counter(e.card for e in events_of(record, nk.ChanceDrawn)) for record in records]
    assert Counter(row["deck"] for row in result.rows("cards")) == {"chance": 14, "miles": 14}
    for row in result.rows("cards"):
        if row["deck"] == "chance":
            assert agrees(row, "drawn", [game[row["id"]] for game in chance])
            assert row["completed"] is None
        else:
            assert agrees(row, "drawn", held(row["id"], "open_cards", "completed_cards"))
            assert agrees(row, "completed", held(row["id"], "completed_cards"))
    for row in result.rows("decorations"):
        assert agrees(row, "bought", held(row["id"], "decorations"))


def test_trades_unspent_bells_and_visits_to_the_shop(result, records):
    for row, record in zip(result.rows(), records, strict=True):
        turns = [[]]
        for event in events_of(record):
            turns[-1].append(type(event))
            turns += [[]] * isinstance(event, nk.TurnEnded)
        visits = [turn for turn in turns if nk.ReachedGo in turn and nk.Jailed not in turn]
        idle = [turn for turn in visits if nk.DecorationBought not in turn]
        assert (row["shop_visits"], row["idle_visits"]) == (len(visits), len(idle))
        assert row["trades"] == len(events_of(record, nk.Traded))
    bells = [player.bells for record in records for player in record.state.players]
    assert [seat["bells"] for seat in result.rows("seats")] == bells
    summary = {row["measure"]: row["mean"] for row in result.rows("summary")}
    assert summary["unspent_bells"] == pytest.approx(mean(bells))
    assert min(summary["trades"], summary["idle_visits"]) > 0
    # The shop is full at every visit, and each card in it is either bought or passed.
    seen = sum(row["bought"] + row["passed"] for row in result.rows("decorations"))
    assert seen == pytest.approx(3 * summary["shop_visits"])


def test_each_event_has_a_row(result, records):
    rows = json.loads(json.dumps(result.rows("events")))
    assert rows == result.rows("events")
    last = [row for row in rows if row["game"] == GAMES - 1]
    assert [row["event"] for row in last] == [type(e).__name__ for e in events_of(records[-1])]
    bots = [seat["bot"] for seat in result.rows("seats")[-3:]]
    for row in last:
        if row["event"] == "TokenSold":
            action, state = records[-1].moves[row["ply"]].action, records[-1].state_at(row["ply"])
            assert (row["token_value"], row["player"]) == (action.token.value, action.player)
            assert (row["turn"], row["bot"]) == (state.turn, bots[action.player])
    ends = [row["turn"] for row in last if row["event"] == "TurnEnded"]
    assert ends == [*range(records[-1].state.turn)]


def test_each_player_has_a_row_after_each_turn(result, records):
    rows = [row for row in result.rows("turns") if row["game"] == 0]
    turns = range(records[0].state.turn)
    assert [(row["turn"], row["player"]) for row in rows] == [
        (t, p) for t in turns for p in (0, 1, 2)
    ]
    state = next(state for _, state, _ in records[0].replay() if state.turn == 20)
    for row, player, score in zip(rows[57:60], state.players, nk.scores(state), strict=True):
        assert (row["bells"], row["tokens"], row["score"]) == (
            player.bells,
            len(player.tokens),
            score,
        )


def test_what_was_not_kept_says_how_to_keep_it():
    with pytest.raises(ValueError, match="keep='turns'"):
        simulate(BOTS, 1, edition=SHORT).rows("turns")


def test_a_game_is_given_again_with_or_without_keep(result, records):
    plain = simulate([trader, random_bot, greedy_bot], 3, edition=result.edition)
    assert plain.record(2) == records[2]
    for number in (3, -1):
        with pytest.raises(IndexError, match="none of the 3 finished games"):
            plain.record(number)
    with pytest.raises(TypeError, match="game's number"):
        plain.record("1")


def test_a_game_that_bots_cannot_repeat_is_refused():
    place = 0

    def fickle(view, rng):
        return view.actions[place]

    lost, kept = (simulate([fickle] * 2, 1, edition=SHORT, keep=k) for k in ((), "events"))
    place = -1
    with pytest.raises(nk.NookopolyError, match="played it differently"):
        lost.record(0)
    with pytest.raises(nk.NookopolyError, match="pickle"):
        pickle.loads(pickle.dumps(lost)).record(0)
    assert pickle.loads(pickle.dumps(kept)).record(0).state.ply == lost.rows()[0]["plies"]


def test_games_go_on_from_a_position_with_fresh_luck_and_fixed_seats():
    start = position({"bells": 60}, {"bells": 0}, edition=SHORT)
    result = simulate([greedy_bot, random_bot], 6, start=start)
    assert {(row["bot_0"], row["bot_1"]) for row in result.rows()} == {("greedy_bot", "random_bot")}
    games = [result.record(number) for number in range(6)]
    assert {game.start.players for game in games} == {start.players}
    assert len({game.start.piles for game in games}) == 6
    seed = result.rows()[4]["seed"]
    assert games[4] == play_game(["greedy", "random"], seed=seed, start=start)
    assert games[4].start == nk.reseed(start, seed)
    with pytest.raises(nk.SetupError, match="Leave out edition"):
        simulate([greedy_bot] * 2, start=start, edition=SHORT)
    with pytest.raises(BotError) as caught:
        simulate([crasher] * 2, start=start, skills_by_lot=True)
    assert "skills_by_lot=True" in caught.value.__notes__[0]
    assert caught.value.__notes__[0].endswith("and the same start.")


def test_skills_by_lot_ignore_what_a_bot_likes():
    near_go = position({"position": 31}, {}, edition=edition(max_turns=1))
    picks = [
        Counter(
            r["skill_0"]
            for r in simulate([greedy_bot] * 2, 200, start=near_go, skills_by_lot=lot).rows()
        )
        for lot in (False, True)
    ]
    assert len(picks[0]) == 1
    assert len(picks[1]) == 4
    assert all(30 <= count <= 70 for count in picks[1].values())


def test_a_tie_break_decides_who_wins():
    even = edition(max_turns=1, tie_break=["bells"])
    start = position({"bells": 0}, {"bells": 900}, edition=even)
    rows = simulate([greedy_bot] * 2, 8, start=start).rows()
    tied = [row for row in rows if row["score_0"] == row["score_1"]]
    assert {(row["win_0"], row["win_1"]) for row in tied} == {(0, 1)}
