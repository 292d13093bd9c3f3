"""The random stream, worked out with hashlib alone from its description in docs/rules.md."""

import hashlib
import itertools
import pickle

import pytest

import nookopoly as nk
from tests.core.rules.helpers import STANDARD, board, house

SEEDS = [0, 7, 255, -255, 2**130]


def numbers(seed, purpose, block, count, key="game"):
    secret = hashlib.shake_256(f"nookopoly {key} {seed:x}".encode()).digest(32)
    digest = hashlib.shake_256(secret + f"{purpose} {block}".encode()).digest(8 * count)
    return [int.from_bytes(digest[i : i + 8], "little") for i in range(0, len(digest), 8)]


def endless(seed, purpose):
    for block in itertools.count():
        yield from numbers(seed, purpose, block, 32)


@pytest.mark.parametrize("seed", SEEDS)
def test_s2_each_component_takes_a_number_and_the_lowest_lies_on_top(seed):
    luck = iter(numbers(seed, "deal", 0, 35 + 14 + 14 + 160))

    def dealt(items):
        return sorted(items, key=lambda item: next(luck))

    state = nk.new_game(seed=seed)
    assert [*state.shop, *state.decoration_deck] == dealt(STANDARD.decorations)
    assert [*state.chance_deck] == dealt(STANDARD.chance_cards)
    assert [*state.miles_deck] == dealt(STANDARD.miles_cards)
    for pile, space in zip(state.piles, STANDARD.spaces, strict=True):
        assert [token.value for token in pile] == dealt(space.tokens)


@pytest.mark.parametrize("faces", [[1, 2, 3, 4, 5, 6], [2] * 9 + [1]], ids=["fair", "tying"])
def test_s3_the_highest_roll_starts_and_tied_players_roll_again(faces):
    edition, rounds = house(dice={"number": faces}), []
    for seed in range(30):
        luck, seats = endless(seed, "start"), [0, 1, 2, 3]
        rounds.append(0)
        while seats[1:]:
            rolls = [faces[next(luck) % len(faces)] for _ in seats]
            seats = [seat for seat, roll in zip(seats, rolls, strict=True) if roll == max(rolls)]
            rounds[-1] += 1
        assert [nk.new_game(4, seed=seed, edition=edition).to_act] == seats
    assert max(rounds) > 1


@pytest.mark.parametrize("seed", SEEDS)
def test_t1_each_roll_takes_one_number_for_both_dice_in_jail_too(seed):
    faces, crannies = [1, 2, 3, 1, 2], ["bug", "fish", "wild"]
    dice = {"number": faces, "cranny": crannies}
    state = nk.new_game(seed=seed, edition=board("jail", "go_to_jail", "chance", dice=dice))
    kinds = set()
    for number in itertools.islice(endless(seed, "dice"), 100):
        while not nk.dice_outcomes(state):
            state = nk.apply(state, nk.legal_actions(state)[-1])
        jailed = state.players[state.to_act].in_jail
        state, (rolled, *_) = nk.step(state, nk.Roll(state.to_act))
        cranny = None if jailed else crannies[number // 5 % 3]
        assert rolled.dice == nk.Dice(faces[number % 5], cranny)
        kinds.add(jailed)
    assert kinds == {False, True}


def test_t1_a_game_that_is_unpickled_before_every_roll_gets_the_same_numbers():
    edition = board("free_parking", "free_parking", dice={"number": [1, 2]})
    state = nk.new_game(seed=7, edition=edition)
    for number in itertools.islice(endless(7, "dice"), 40):
        while not nk.dice_outcomes(state):
            state = nk.apply(state, nk.legal_actions(state)[-1])
        state, (rolled, *_) = nk.step(pickle.loads(pickle.dumps(state)), nk.Roll(state.to_act))
        assert rolled.dice.number == [1, 2][number % 2]


def test_reseeding_sorts_and_deals_from_its_own_key_and_starts_the_dice_anew():
    start = nk.apply(nk.new_game(seed=1, first_player=0), nk.Roll(0), dice=nk.Dice(1, "bug"))
    state = nk.reseed(nk.apply(start, nk.EndTurn(0)), 255)
    luck = iter(numbers(255, "deal", 0, 35 + 14 + 14 + 160 + 1, key="reseed"))

    def dealt(items, key=None):
        return tuple(sorted(sorted(items, key=key), key=lambda item: next(luck)))

    for deck in "decoration_deck", "chance_deck", "miles_deck":
        assert getattr(state, deck) == dealt(getattr(start, deck), lambda card: card.id)
    assert state.piles == tuple(map(dealt, start.piles))
    (number,), faces = numbers(255, "dice", 0, 1, key="reseed"), STANDARD.dice.cranny
    assert nk.step(state, nk.Roll(1))[1][0].dice == nk.Dice(1 + number % 6, faces[number // 6 % 6])
