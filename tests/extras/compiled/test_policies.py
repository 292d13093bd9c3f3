"""The compiled policies, samples and tallies."""

import random
from collections import Counter

import attrs
import numpy as np
import pytest

import nookopoly as nk
from nookopoly.adapters.encoding import Encoding
from nookopoly.bots import greedy_bot, patient_bot
from nookopoly.bots.search.play_outs import play_outs
from nookopoly.compiled.futures import Futures
from nookopoly.compiled.games import Games
from nookopoly.compiled.runs import Run
from nookopoly.compiled.terms import CALLER, Movers
from nookopoly.engine import COMPILED
from nookopoly.storage.invariants import validate_state
from tests.extras.compiled.editions import changed, generated, with_sequences
from tests.extras.compiled.first_moves import first_moves

STANDARD = nk.standard_edition()


def replay(run, index, state):
    """Each state with its action and events, on the Python rules, which refuse an illegal one."""
    for action in run.moves(index):
        after, events = nk.step(state, action)
        yield state, action, events
        state = after
    assert state == run.games.state(index)
    assert state.is_over


def positions(edition, players, seed, policy="greedy"):
    run = Run(edition, [seed], [policy], [0] * players)
    return [
        state for state, _, _ in replay(run, 0, nk.new_game(players, seed=seed, edition=edition))
    ]


def suggested(states):
    games = Games(Encoding(len(states[0].players), edition=states[0].edition), len(states))
    for index, state in enumerate(states):
        games.load(index, state, index)
    return first_moves(games, np.arange(len(states))).tolist()


def test_greedy_and_patient_move_legally_whatever_the_edition():
    for number in range(100):
        assert positions(*generated(number), number, "patient" if number % 2 else "greedy")


@pytest.mark.parametrize(("policy", "bot"), [("greedy", greedy_bot), ("patient", patient_bot)])
def test_a_policy_mostly_moves_as_its_bot_does(policy, bot):
    run, same = Run(STANDARD, range(4), [policy], [0] * 4), []
    for seed in range(4):
        for state, action, _ in replay(run, seed, nk.new_game(4, seed=seed)):
            theirs = bot(nk.observe(state, state.to_act), None)
            in_any_order = type(action) is type(theirs) in (nk.Sell, nk.CompleteCard)
            same.append(action == theirs or in_any_order)
    assert np.mean(same) > 0.995


def test_greedy_uses_only_what_its_seat_may_know():
    states = [s for s in positions(STANDARD, 4, 1) if len(nk.legal_actions(s)) > 1]
    others = [nk.sample(nk.observe(state, state.to_act), seed=1) for state in states]
    assert suggested(states) == suggested(others)


def test_patient_players_stall_where_nothing_clears_the_shop():
    def cut(policy, edition):
        return Run(edition, range(200), [policy], [0] * 4).outcome.truncated.mean()

    assert cut("greedy", STANDARD) == 0
    assert cut("patient", STANDARD) > 0.2 > 0.02 > cut("patient", nk.load_edition("balanced"))


def test_random_takes_each_legal_action_as_often():
    state = max(positions(STANDARD, 4, 0, "random"), key=lambda s: len(nk.legal_actions(s)))
    legal = Encoding().legal(nk.observe(state, state.to_act))
    games = Games.reseeded(state, np.arange(400 * len(legal), dtype=np.int64))
    counts = Counter(first_moves(games, np.arange(len(games.memory)), "random").tolist())
    assert sorted(counts) == legal
    assert all(320 < count < 480 for count in counts.values())  # four deviations


@pytest.mark.parametrize(("edition", "players"), [(STANDARD, 4), *map(with_sequences, range(8))])
def test_tallies_count_the_events(edition, players):
    run = Run(edition, [3, 4], ["greedy", "random"], np.arange(players) % 2, first_player=0)
    counts, shopped = Counter(), False
    home = {(space.resource, space.color): index for index, space in enumerate(edition.spaces)}
    start = nk.new_game(players, seed=4, edition=edition, first_player=0)
    for state, action, events in replay(run, 1, start):
        shopped |= type(action) is nk.Buy
        if type(action) is nk.EndTurn and state.reached_go:
            counts.update(
                {("visits", action.player): 1, ("idle_visits", action.player): not shopped}
            )
            counts.update(("passed", card.id) for card in state.shop)
            shopped = False
        for event in events:
            match event:
                case nk.Moved() if event.steps:
                    counts["landings", event.end] += 1
                case nk.TokenTaken():
                    counts["tokens", event.space] += 1
                case nk.IslandDiscovered():
                    counts["discovered", event.space] += 1
                case nk.TokenSold():
                    counts["sales", home[event.token.kind]] += event.bells
                case nk.ChanceDrawn():
                    counts["chance", event.card] += 1
                case nk.MilesCardDrawn():
                    counts["drawn", event.card] += 1
                case nk.CardCompleted():
                    counts["completed", event.card] += 1
                case nk.DecorationBought():
                    counts["bought", event.decoration] += 1
    for names, keys in [
        ("visits idle_visits", range(players)),
        ("landings tokens discovered sales", range(len(edition.spaces))),
        ("chance", [card.id for card in edition.chance_cards]),
        ("drawn completed", [card.id for card in edition.miles_cards]),
        ("bought passed", [card.id for card in edition.decorations]),
    ]:
        for name in names.split():
            assert run.tally(name)[1].tolist() == [counts[name, key] for key in keys], name
    assert run.by_seat("bells")[1].tolist() == [p.bells for p in run.games.state(1).players]


def test_a_game_of_a_run_follows_from_its_own_seed_and_lots():
    lots = [[3, 1, 0, 2], [2, 0, 3, 1]]
    both = Run(STANDARD, [8, 9], ["random"], [0] * 2, skill_order=lots)
    alone = Run(STANDARD, [9], ["random"], [0] * 2, skill_order=lots[1:])
    assert [*both.moves(1)] == [*alone.moves(0)]
    assert np.sort(both.by_seat("skill")).tolist() == [[1, 3], [0, 2]]
    with pytest.raises(nk.SetupError):
        Run(STANDARD, [9], ["random"], [0] * 2, skill_order=[[0, 0, 1, 9]])


def test_a_run_from_a_state_reseeds_it():
    for start in positions(STANDARD, 3, 2)[::150]:
        run = Run(STANDARD, [5, 6], ["greedy"], [0] * 3, start=start)
        assert [*replay(run, 1, nk.reseed(start, 6))]


def samples(game, count, seed=0):
    (games,) = Futures(game).samples(count, seed)
    return [games.state(index) for index in range(count)]


def test_a_sample_is_a_possible_state_that_gives_the_view():
    debts = 0
    costly = changed(chance_cards=[{"id": "tax", "effect": "collect_from_each", "amount": 12}])
    for number, game in enumerate([(costly, 4), (costly, 3), *map(generated, range(25))]):
        states = positions(*game, number, "random")
        in_debt = [state for state in states if type(state.phase) is nk.DebtPhase][:3]
        debts += len(in_debt)
        for state in in_debt + states[len(states) // 2 :][:1]:
            for viewer in (None, state.current):
                for other in samples(nk.observe(state, viewer), 2):
                    validate_state(other)
                    assert nk.observe(other, viewer) == nk.observe(state, viewer)
    assert debts > 5


def test_a_debt_that_only_the_best_tokens_raise_stays_payable():
    state = nk.new_game(2, seed=0, first_player=0)
    piles, hands = [*state.piles], [[], []]
    for space in (1, 3, 25, 27):  # each has one best token
        *rest, second, best = sorted(piles[space])
        piles[space] = tuple(rest)
        hands[0].append(best)
        hands[1].append(second)
    players = [attrs.evolve(p, tokens=tuple(sorted(hands[i]))) for i, p in enumerate(state.players)]
    debt = nk.DebtPhase(0, 10 + 4 + 4 + 10 + 10, ())
    state = attrs.evolve(
        state, players=tuple(players), piles=tuple(piles), phase=debt, cranny="bug"
    )
    for other in samples(nk.observe(state, None), 30):
        validate_state(other)
        assert other.players[0].tokens == players[0].tokens


def test_samples_of_a_state_keep_the_hands_and_forget_the_order():
    state = positions(STANDARD, 4, 3)[200]
    some = samples(state, 250)
    assert all(other.players == state.players for other in some)
    assert some[:5] == samples(nk.reseed(state, 1), 5)[:5] != samples(state, 5, seed=1)
    assert len({other.chance_deck[0] for other in some}) == len(STANDARD.chance_cards)


def test_play_outs_share_their_samples_and_roll_fair_dice():
    state = nk.new_game(4, seed=0, first_player=0)
    futures = Futures(nk.observe(state, 0))
    # The second roll is illegal in every sample, and so is dropped.
    plans = [(), (nk.Roll(0),), (nk.Roll(0),) * 2]
    shares, *others = play_outs(nk.observe(state, 0), COMPILED, plans, 300, random.Random(0))[0]
    assert others == [shares] * 2
    assert np.sum(shares, 1) == pytest.approx(1)
    faces = Counter()
    for games in futures.samples(3000, seed=0):
        size = len(games.memory)
        games.play(games.all, np.zeros((size, 1), np.int64), Movers([[CALLER] * 4] * size))
        faces.update(games.fields["numbers"][:, 0].tolist())
    assert all(420 < faces[face] < 580 for face in range(1, 7))  # four deviations
    # Of a seat whose hand is hidden, no move is sure to be legal.
    for viewer, first in (0, nk.EndTurn(0)), (0, nk.Roll(1)), (1, nk.Roll(0)):
        futures = Futures(nk.observe(state, viewer))
        with pytest.raises(nk.IllegalAction):
            futures.after(next(futures.samples(1, 0)), [first])
