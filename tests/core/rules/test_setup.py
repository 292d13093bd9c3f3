"""Setup: S1 to S4, and the arguments of ``new_game``."""

import secrets
from collections import Counter

import pytest
from attrs import evolve

import nookopoly as nk
from tests.core.rules.helpers import STANDARD, all_of, bells, draw, house, ids, play


def test_s1_each_player_starts_on_go_with_10_bells_and_10_markers():
    state = nk.new_game(["Ada", "Bo", "Cy"], seed=1)
    nothing = dict.fromkeys(["tokens", "decorations", "open_cards", "completed_cards"], ())
    free = {"skill": None, "in_jail": False, "jail_rolls": 0, "stopped": False}
    assert state.players == tuple(
        nk.Player(name=name, position=0, bells=10, **nothing, **free)
        for name in ["Ada", "Bo", "Cy"]
    )
    assert state.markers_left == (10, 10, 10)
    assert state.discoverers == (None,) * 32


def test_s1_nothing_has_happened_yet():
    state = nk.new_game(3, seed=1, first_player=2)
    assert (state.phase, state.to_act, state.current) == (nk.RollPhase(), 2, 2)
    assert (state.turn, state.ply, state.chance_draws) == (0, 0, 0)
    assert (state.cranny, state.offers_made, state.offered) == (None, (0, 0, 0), ())
    assert state.reached_go is state.truncated is state.is_over is state.is_ending is False


def test_s1_the_numbers_are_the_editions():
    state = nk.new_game(2, seed=1, edition=house(starting_bells=3, markers=4, shop_size=5))
    assert (bells(state), state.markers_left, len(state.shop)) == ([3, 3], (4, 4), 5)


def test_s2_each_deck_and_pile_holds_its_own_components():
    state = nk.new_game(seed=1)
    assert Counter(state.chance_deck) == Counter(STANDARD.chance_cards)
    assert Counter(state.miles_deck) == Counter(STANDARD.miles_cards)
    assert Counter(state.shop + state.decoration_deck) == Counter(STANDARD.decorations)
    assert [sorted(pile) for pile in state.piles] == [all_of(id) for id in ids(STANDARD.spaces)]


def test_s2_every_deck_and_pile_is_shuffled_separately():
    games = [nk.new_game(seed=seed) for seed in range(8)]
    for deck in ("chance_deck", "miles_deck", "decoration_deck"):
        assert len({getattr(game, deck) for game in games}) == 8
    orders = [[tuple(t.value for t in pile) for pile in game.piles if pile] for game in games]
    assert len(set(zip(*orders, strict=True))) == 16  # though pairs of islands have equal values


def test_s2_three_decorations_are_face_up_and_the_skills_are_on_offer():
    state = nk.new_game(seed=1)
    assert (len(state.shop), len(state.decoration_deck)) == (3, 32)
    assert state.skills_left == STANDARD.skills


def test_s2_too_few_decorations_leave_the_shop_short():
    edition = house(decorations=[{"id": "rug", "cost": 1, "miles": 1}])
    state = nk.new_game(seed=1, edition=edition)
    assert (ids(state.shop), state.decoration_deck) == (["rug"], ())


def test_s3_ties_favor_no_seat():
    """With two faces most roll-offs tie. tests/golden works the roll-off out exactly."""
    edition = house(dice={"number": [1, 2]})
    starts = Counter(nk.new_game(3, seed=seed, edition=edition).to_act for seed in range(300))
    assert all(70 < starts[seat] < 130 for seat in range(3))


def test_s3_play_follows_seat_order():
    state, order = nk.new_game(3, seed=1, first_player=1), []
    for _ in range(4):
        order.append(state.to_act)
        state = nk.apply(state, nk.Roll(state.to_act), dice=nk.Dice(1, "bug"))
        state = play(state, nk.EndTurn(state.to_act))
    assert order == [1, 2, 0, 1]


def test_s3_first_player_changes_neither_the_deal_nor_the_dice():
    rolled = nk.new_game(seed=5)
    for seat in range(4):
        chosen = nk.new_game(seed=5, first_player=seat)
        assert chosen.to_act == seat
        assert evolve(chosen, to_act=rolled.to_act, current=rolled.current) == rolled


def test_s4_bells_are_public_and_the_bank_never_runs_out():
    state, _ = draw({"effect": "collect", "amount": 1_000_000}, {"bells": 1_000_000})
    assert bells(nk.observe(state, None)) == [2_000_000, 10]


def test_four_numbered_players_play_the_standard_edition_by_default():
    state = nk.new_game(seed=0)
    assert [player.name for player in state.players] == [f"Player {n}" for n in (1, 2, 3, 4)]
    assert state.edition is STANDARD


def test_one_to_eight_may_play_and_names_may_come_from_any_iterable():
    edition = house(min_players=1, max_players=8)
    assert nk.new_game(1, edition=edition, seed=0).to_act == 0
    names = ["x" * 200, '<b>&"', "Åse", "=1+1", "ada", "Ada", " Ada", "8"]
    assert [p.name for p in nk.new_game(iter(names), edition=edition).players] == names
    with pytest.raises(nk.SetupError, match="more players"):
        nk.new_game(map(str, range(10**12)), edition=edition)


def test_without_a_seed_it_takes_128_secret_bits(monkeypatch):
    assert nk.new_game() != nk.new_game()
    monkeypatch.setattr(secrets, "randbits", lambda bits: bits)
    assert nk.new_game() == nk.new_game(seed=128)


def test_any_integer_is_a_seed_of_its_own():
    seeds = [0, 1, -1, 2**64, 2**64 + 1, 10**5000]
    assert len({nk.new_game(seed=seed).decoration_deck for seed in seeds}) == len(seeds)


def test_an_evolved_edition_is_validated():
    with pytest.raises(nk.EditionError, match="markers"):
        nk.new_game(edition=evolve(STANDARD, rules=evolve(STANDARD.rules, markers=-1)))


PLAYERS = "players must be a count or a list of names, not "
NAME = "The name of seat 1 must be text of 1 to 200 characters, not "
FIRST = "first_player must be a seat from 0 to 3, not "


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ({"players": 1}, "This edition seats 2 to 4, but fewer players were given."),
        ({"players": []}, "This edition seats 2 to 4, but fewer players were given."),
        ({"players": 5}, "This edition seats 2 to 4, but more players were given."),
        ({"players": [*"ABCDE"]}, "This edition seats 2 to 4, but more players were given."),
        ({"edition": house(max_players=2)}, "This edition seats 2, but more players were given."),
        (
            {"players": ["A\udc80", "B"]},
            "The name 'A\\udc80' holds half a character (a lone surrogate).",
        ),
        ({"players": 2.0}, PLAYERS + "2.0."),
        ({"players": True}, PLAYERS + "True."),
        ({"players": None}, PLAYERS + "None."),
        ({"players": "Ada"}, PLAYERS + "'Ada'."),
        ({"players": b"Ada"}, PLAYERS + "b'Ada'."),
        ({"players": {"A", "B"}}, PLAYERS + "{'A', 'B'}."),
        ({"players": {"A": 0, "B": 1}}, PLAYERS + "{'A': 0, 'B': 1}."),
        ({"players": ["Ada", 7]}, NAME + "7."),
        ({"players": ["Ada", " "]}, NAME + "' '."),
        ({"players": ["Ada", "x" * 201]}, NAME + "'xxxxxxxxxxxx...xxxxxxxxxxxxx'."),
        ({"players": [*"ABA"]}, "Two players are named 'A'; give each their own name."),
        ({"seed": 1.0}, "The seed must be an integer, not 1.0."),
        ({"seed": False}, "The seed must be an integer, not False."),
        ({"seed": "7"}, "The seed must be an integer, not '7'."),
        ({"first_player": 4}, FIRST + "4."),
        ({"first_player": -1}, FIRST + "-1."),
        ({"first_player": True}, FIRST + "True."),
        ({"first_player": 1.0}, FIRST + "1.0."),
        (
            {"edition": "mine.toml"},
            "The edition must be an Edition, its data, the Path of a file, "
            '"balanced" or "standard", not \'mine.toml\'.',
        ),
    ],
)
def test_a_bad_argument_is_a_setup_error(arguments, sentence):
    with pytest.raises(nk.SetupError) as caught:
        nk.new_game(**arguments)
    assert str(caught.value) == sentence
