"""The compiled rules play the games that the Python rules define."""

import random

import numpy as np
import pytest
from attrs import evolve

import nookopoly as nk
from nookopoly.adapters.encoding import Encoding
from nookopoly.batch import Batch
from nookopoly.bots import play_game
from nookopoly.compiled.games import Games
from nookopoly.compiled.runs import Run
from nookopoly.compiled.runtime import limits
from nookopoly.core.rules.randomness import key_from, words
from tests.depth import sized
from tests.extras.compiled.editions import changed, generated, with_sequences
from tests.extras.compiled.lockstep import lockstep, started
from tests.helpers import fickle


@pytest.mark.parametrize("players", [2, 3, 4])
def test_standard_games_are_equal_at_every_step(players):
    batch = Batch(2, players, seed=players)
    assert batch.compiled
    assert lockstep(batch, 800)


@pytest.mark.parametrize(
    ("make", "count"), [(generated, sized(60)), (with_sequences, sized(20, 8))]
)
def test_generated_games_are_equal_at_every_step(make, count):
    ended = []
    for number in range(count):
        edition, players = make(number)
        batch = Batch(1, players, edition=edition, seed=number)
        assert batch.compiled
        ended += lockstep(batch, 120)
    assert {state.truncated for state in ended} == {False, True}


def largest(extra_decorations=0):
    """As much of everything as there is room for, and the largest numbers."""
    rng, most = random.Random(0), 1_000_000
    resources = [f"r{number}" for number in range(limits.RESOURCES)]
    piles = [[1, 2, most] * 85] + [[3, 4, 5] * 7] * 79 + [[6, 7] * 8] * 8
    piles[-1] = [6] * (limits.TOKENS - sum(map(len, piles[:-1])))
    islands = [
        {"kind": "island", "resource": resources[n % 16], "color": f"c{n}", "tokens": pile}
        for n, pile in enumerate(piles)
    ]
    others = [{"kind": kind} for kind in ["chance"] * 20 + ["nook_miles"] * 17 + ["dodo", "jail"]]
    spaces = [{"kind": "go"}, *rng.sample(islands + others, limits.SPACES - 1)]
    big = f"s{spaces.index(islands[0])}"
    effects = [{"effect": "gather", "island": big, "amount": most}, {"effect": "restock"}]
    effects += [{"effect": name, "amount": most} for name in ("collect", "pay_each", "pay")]
    effects += [{"effect": "move", "steps": -127}, {"effect": "advance", "to": "s127"}]
    asks = [{"tokens": {"r15": 1}}, {"tokens": {"r0": most}}, {"bells": 9, "penalty": most}]

    def listed(letter, entries):
        return [{"id": f"{letter}{number}", **entry} for number, entry in enumerate(entries)]

    data = nk.to_dict(nk.standard_edition())
    data["rules"] |= {"max_players": 8, "shop_size": 200, "max_turns": 80, "decoration_limit": 99}
    data |= {
        "resources": resources,
        "spaces": listed("s", spaces),
        "skills": listed("k", [{"effect": "extra_tokens", "amount": most}] * limits.SKILLS),
        "chance_cards": listed("c", rng.choices(effects, k=limits.DECK)),
        "miles_cards": listed(
            "m", [{"miles": most, **a} for a in rng.choices(asks, k=limits.CARDS)]
        ),
        "decorations": listed(
            "d", [{"cost": 3, "miles": most}] * (limits.DECK + extra_decorations)
        ),
        "dice": {
            "number": [1 + n % 127 for n in range(limits.DECK)],
            "cranny": [*resources, "wild"],
        },
    }
    return nk.edition_from_dict(data)


def test_the_largest_edition_compiles_and_one_card_more_does_not():
    edition = largest()
    assert len({token for pile in nk.new_game(edition=edition).piles for token in pile}) > 250
    batch = Batch(1, 8, edition=edition, seed=1)
    assert batch.compiled
    lockstep(batch, 250)
    run = Run(edition, range(3), ["random", "greedy"], [0, 1] * 4)
    for seed in range(3):
        state = nk.new_game(8, seed=seed, edition=edition)
        for action in run.moves(seed):
            state = nk.apply(state, action)
        assert run.games.state(seed) == state
    assert not Batch(1, 8, edition=largest(extra_decorations=1)).compiled


@pytest.mark.parametrize(
    "changes",
    [
        {"rules": {"tie_break": ["bells"]}},
        {"triggers": [{"id": "t", "effect": "on", "when": "go", "do": [{"effect": "restock"}]}]},
        {"add": {"spaces": [{"id": "e", "kind": "event", "do": [{"effect": "restock"}]}]}},
        {"miles_cards": [{"id": "m", "any_tokens": 2, "miles": 5}]},
        {"chance_cards": [{"id": "c", "effect": "collect", "amount": 1, "per": "islands"}]},
        {"chance_cards": [{"id": "c", "effect": "gather", "amount": 1}]},
        {"chance_cards": [{"id": "c", "effect": "advance_to_next", "resource": "bug"}]},
        {
            "chance_cards": [
                {"id": "c", "effect": "sequence", "do": [{"effect": "pay", "amount": 30}] * 2}
            ]
        },
    ],
)
def test_the_python_rules_serve_for_newer_effects(changes):
    edition = changed(**changes | {"rules": {"max_turns": 12, **changes.get("rules", {})}})
    batch = Batch(2, 2, edition=edition, seed=0)
    assert not batch.compiled
    assert lockstep(batch, 60)
    outcome = batch.play_out("greedy")
    assert outcome.scores.tolist() == [[*nk.scores(batch.state(index))] for index in range(2)]
    assert batch.state(0).is_over


def test_both_sets_of_rules_draw_the_same_seeds():
    slow = Batch(3, edition=changed(rules={"tie_break": ["bells"]}), seed=5)
    assert slow.seeds.tolist() == Batch(3, seed=5).seeds.tolist()
    assert slow.state(2) == started(slow, 2)


def test_shake_gives_hashlibs_keys_for_seeds_of_every_length():
    seeds = np.array([0, *(16**n - less for n in range(1, 16) for less in (0, 1)), 2**63 - 1])
    games = Games(Encoding(), len(seeds))
    games.deal(games.all, seeds)
    for index, seed in enumerate(seeds.tolist()):
        assert games.state(index)._key == key_from(seed, b"game")
        assert games.state(index) == nk.new_game(4, seed=seed)


@pytest.mark.parametrize("block", [0, 9, 10, 99, 100, 10**12])
def test_shake_gives_hashlibs_dice_for_blocks_of_every_length(block):
    start = nk.new_game(4, seed=block)
    batch = Batch.from_states([evolve(start, rolls=32 * block + place) for place in range(32)])
    batch.step([0] * 32)
    faces = start.edition.dice.cranny
    expected = [faces[word // 6 % 6] for word in words(start._key, b"dice", block)]
    assert (
        batch._games.fields["faces"].tolist()
        == [[[*start.edition.resources, "wild"].index(face) for face in expected]] * 32
    )


def test_any_state_of_a_game_with_offers_goes_on_alike():
    phases = set()
    for number in range(25):
        edition, players = generated(number)
        rng, states = random.Random(number), []
        state = nk.new_game([f"P{seat}" for seat in range(players)], seed=number, edition=edition)
        while not state.is_over:
            if type(state.phase) is not nk.OfferPhase:
                states.append(state)
            state = nk.apply(state, rng.choice(nk.legal_actions(state, offers=rng.random() < 0.2)))
        debts = [state for state in states if type(state.phase) is nk.DebtPhase]
        chosen = debts[:3] + rng.sample(states, min(len(states), 8))
        phases |= {(type(state.phase), any(state.offers_made)) for state in chosen}
        lockstep(Batch.from_states(chosen, seed=0), 4, chosen)
    assert len({phase for phase, _ in phases}) == 7
    assert (nk.MarketPhase, True) in phases


def test_adjusted_games_go_on_in_compiled_code_with_their_miles_and_counters():
    edition = {"extends": "standard", "rules": {"max_turns": 30}}
    record = play_game(["greedy"] * 3, seed=2, edition=edition, house=fickle)
    record = record.branch(len(record) - 1).adjust(nk.Adjust(0, miles=-(2**50)))
    states = [state for _, state, _ in record.replay()][::-7]
    assert any(state.counters for state in states)
    batch = Batch.from_states(states, seed=1)
    assert batch.compiled
    assert len(lockstep(batch, 120, states)) >= len(states)
