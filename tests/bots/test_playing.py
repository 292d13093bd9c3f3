"""Playing a game between bots."""

import pickle
import random
from asyncio import CancelledError
from functools import partial

import pytest

import nookopoly as nk
from nookopoly.bots import BotError, SearchBot, greedy_bot, play_game, random_bot, search_bot
from nookopoly.testing import position

SHORT = nk.edition_from_dict({"extends": "standard", "rules": {"max_turns": 24}})


def test_a_game_is_played_to_its_end_from_the_deal_of_its_seed():
    record = play_game([greedy_bot, random_bot], seed=3, names=["Ada", "Bo"], first_player=1)
    assert record.start == nk.new_game(["Ada", "Bo"], seed=3, first_player=1)
    assert record.state.is_over
    assert not record.state.truncated


def test_a_seed_fixes_the_game_and_the_global_generator_is_left_alone():
    before = random.getstate()
    games = [play_game([random_bot] * 3, seed=seed, edition=SHORT) for seed in (1, 1, 2, None)]
    assert games[0].moves == games[1].moves
    assert len({game.state for game in games}) == 3
    assert random.getstate() == before


def test_a_bot_gets_its_own_view_and_only_when_play_waits_for_it():
    seen = []

    def watcher(view, rng):
        seen.append(view)
        return random_bot(view, rng)

    record = play_game([random_bot, watcher, random_bot], seed=0, edition=SHORT)
    states = [record.start, *(state for _, state, _ in record.replay())]
    assert seen == [nk.observe(state, 1) for state in states if state.to_act == 1]


def test_each_seat_has_a_generator_of_its_own_which_is_not_the_seed_s():
    def draws(extra):
        drawn = {0: [], 1: []}

        def drawer(view, rng):
            drawn[view.viewer] += [rng.random() for _ in range(1 + extra * view.viewer)]
            return greedy_bot(view, rng)

        play_game([drawer, drawer], seed=5, edition=SHORT)
        return drawn

    plain, hungry = draws(0), draws(3)
    assert plain[0] == hungry[0]
    assert len({plain[0][0], plain[1][0], random.Random(5).random()}) == 3


def test_a_game_ends_although_bots_make_every_offer_that_they_may():
    def haggler(view, rng):
        offers = [a for a in nk.legal_actions(view, offers=True) if isinstance(a, nk.Offer)]
        return rng.choice(offers or view.actions)

    record = play_game([haggler, greedy_bot, haggler, SearchBot(100)], seed=1, edition=SHORT)
    assert record.state.is_over
    assert {nk.Offer, nk.Accept, nk.Decline} <= {type(move.action) for move in record.moves}


def crasher(view, rng):
    return 1 / 0 if view.ply >= 10 else view.actions[0]


def test_an_error_names_the_bot_the_seed_and_the_ply():
    with pytest.raises(BotError, match="ZeroDivisionError") as caught:
        play_game([crasher, crasher], seed=77)
    error = caught.value
    assert (error.bot, error.seed, error.ply) == ("crasher", 77, 10)
    assert str(error).startswith(f"crasher in seat {error.seat} (seed 77, ply 10)")
    assert isinstance(error.__cause__, ZeroDivisionError)
    for copy in (pickle.loads(pickle.dumps(error)), type(error)(error)):  # as Gymnasium does
        assert (str(copy), vars(copy)) == (str(error), vars(error))


@pytest.mark.parametrize("kind", [SystemExit, GeneratorExit, StopIteration, CancelledError])
def test_whatever_a_bot_raises_is_its_error(kind):
    def quitter(view, rng):
        raise kind(3)

    with pytest.raises(BotError, match=f"quitter in seat .* raised {kind.__name__}: 3"):
        play_game([quitter] * 2)


def test_the_seed_that_was_drawn_repeats_the_error():
    def teller(view, rng):
        raise RuntimeError(f"{view.shop} {rng.random()}")

    with pytest.raises(BotError) as first:
        play_game([partial(teller)] * 2)
    with pytest.raises(BotError) as second:
        play_game([teller] * 2, seed=first.value.seed)
    assert str(first.value) == str(second.value)


@pytest.mark.parametrize("move", [None, "roll", nk.EndTurn(0), nk.Roll(1), nk.Roll(9)], ids=repr)
def test_an_illegal_move_is_the_bot_s_error(move):
    with pytest.raises(BotError, match=r"seat 0 \(seed 4, ply 0\) moved illegally") as caught:
        play_game([lambda view, rng: move, random_bot], seed=4, first_player=0)
    assert isinstance(caught.value.__cause__, nk.IllegalAction)


def test_a_bot_may_not_play_another_seat_s_legal_action():
    def forger(view, rng):
        if isinstance(view.phase, nk.RollPhase) and view.me.tokens:
            return nk.Offer(1, 0, ask=[view.me.tokens[0].kind])
        return view.actions[-1]

    with pytest.raises(BotError, match="only for its own seat"):
        play_game([forger, greedy_bot], seed=0)


@pytest.mark.parametrize(
    ("bots", "options", "message"),
    [
        (greedy_bot, {}, "one bot for each seat"),
        ({greedy_bot, random_bot}, {}, "one bot for each seat"),
        (["greedy", 3], {}, "callable"),
        (["greedy", "gredy"], {}, "No bot is named 'gredy'. The names are random, greedy"),
        ([greedy_bot] * 2, {"start": nk.observe(nk.new_game(2), 0)}, "sample"),
        ([greedy_bot] * 2, {"start": nk.new_game(3)}, "2 bots, but 3 players in start"),
        ([greedy_bot] * 2, {"start": nk.new_game(2), "first_player": 0}, "Leave out first_player"),
        ([SearchBot, greedy_bot], {}, r"SearchBot\(\)"),
        ([greedy_bot], {}, "2 to 4"),
        ([greedy_bot] * 20, {}, "2 to 4"),
        ([greedy_bot] * 3, {"names": ["Ada", "Bo"]}, "3 bots, but 2 names"),
        ([greedy_bot] * 2, {"seed": 1.5}, "seed"),
    ],
)
def test_bad_arguments_are_refused(bots, options, message):
    with pytest.raises(nk.SetupError, match=message):
        play_game(bots, **options)


@pytest.mark.parametrize("bot", [random_bot, greedy_bot, search_bot])
def test_a_bot_without_a_move_says_so(bot):
    state, rng = nk.new_game(2, seed=0, first_player=0), random.Random(0)
    with pytest.raises(TypeError, match="observe"):
        bot(state, rng)
    for viewer in (1, None):
        with pytest.raises(nk.IllegalAction, match="seat 0"):
            bot(nk.observe(state, viewer), rng)
    end = play_game([greedy_bot] * 2, seed=0, edition=SHORT).state
    with pytest.raises(nk.IllegalAction, match="over"):
        bot(nk.observe(end, 0), rng)


@pytest.mark.parametrize("bot", [random_bot, greedy_bot, search_bot])
def test_a_bot_that_is_asked_out_of_turn_still_moves_legally(bot):
    view = nk.observe(position({}, {"open_cards": ["ramp"]}), 1)
    assert bot(view, random.Random(0)) == nk.CompleteCard(1, "ramp")


@pytest.mark.parametrize("bot", [random_bot, search_bot])
@pytest.mark.parametrize("rng", [None, 5, random.Random])
def test_a_bot_that_needs_luck_refuses_what_is_no_generator(bot, rng):
    view = nk.observe(nk.new_game(2, seed=0, first_player=0), 0)
    with pytest.raises(TypeError, match=r"Expected a random\.Random as rng"):
        bot(view, rng)
    assert bot(view, random) == greedy_bot(view, None) == nk.Roll(0)


def test_the_record_is_that_of_its_moves_at_every_point():
    record = play_game([random_bot] * 2, seed=0)
    states = [record.start, *(state for _, state, _ in record.replay())]
    assert len(states) > 200
    assert [record.state_at(n) for n in range(len(states))] == states
    assert record.branch(128).play(record.moves[128].action) == record.branch(129)
