"""One job for four engines: list the moves, pick one, and get a new state beside the old one.

Each function plays one random game, and gives its steps and the CPU seconds that they took.
Setting the game up is not timed.
"""

import random
from time import process_time

import catanatron
import chess
import pyspiel

import nookopoly as nk

BACKGAMMON = pyspiel.load_game("backgammon")


def nookopoly_game(rng):
    state, steps = nk.new_game(4, seed=rng.getrandbits(64)), 0
    start = process_time()
    while not state.is_over:
        state = nk.apply(state, rng.choice(nk.legal_actions(state)))
        steps += 1
    return steps, process_time() - start


def catanatron_game(rng):
    players = [catanatron.RandomPlayer(color) for color in catanatron.Color]
    game, steps = catanatron.Game(players, seed=rng.getrandbits(31) + 1), 0
    start = process_time()
    while game.winning_color() is None and game.state.num_turns < catanatron.game.TURNS_LIMIT:
        action = rng.choice(game.state.playable_actions)
        game = game.copy()
        game.execute(action)
        steps += 1
    return steps, process_time() - start


def chess_game(rng):
    # The 75-move rule ends a game cheaply; is_game_over() would list the moves a second time.
    board, steps = chess.Board(), 0
    start = process_time()
    while board.halfmove_clock < 150 and (moves := list(board.legal_moves)):
        move = rng.choice(moves)
        board = board.copy(stack=False)
        board.push(move)
        steps += 1
    return steps, process_time() - start


def backgammon_game(rng):
    # A roll is a step here too: a chance node lists its outcomes as actions.
    state, steps = BACKGAMMON.new_initial_state(), 0
    start = process_time()
    while not state.is_terminal():
        state = state.child(rng.choice(state.legal_actions()))
        steps += 1
    return steps, process_time() - start


def step_time(game, seed, seconds):
    """CPU seconds a step, over whole games that take about that long together."""
    rng, steps, spent = random.Random(seed), 0, 0.0
    while spent < seconds:
        more, took = game(rng)
        steps, spent = steps + more, spent + took
    return spent / steps
