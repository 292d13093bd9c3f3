"""The self-play example."""

import runpy
from pathlib import Path

import numpy as np
import pytest

from nookopoly.bots import play_game
from tests.extras.adapters.helpers import house_rules

EXAMPLE = Path(__file__).parents[3] / "examples" / "train_ppo.py"


pytestmark = pytest.mark.heavy


@pytest.fixture
def torch():
    import torch

    return torch


@pytest.fixture
def example(torch):
    names = runpy.run_path(str(EXAMPLE))["main"].__globals__
    yield names
    torch.set_flush_denormal(False)


def test_it_trains_saves_and_reports(example, torch, tmp_path, monkeypatch, capsys):
    file = tmp_path / "weights.pt"
    example.update(GAMES=16, MINIBATCH=256)
    arguments = ["--minutes", "1e-9", "--games", "1", "--save", str(file)]  # one round
    monkeypatch.setattr("sys.argv", ["train_ppo.py", *arguments])
    example["main"]()
    assert "of 1 new games against three greedy bots" in capsys.readouterr().out
    weights = torch.load(file)["head.weight"]
    assert weights.isfinite().all()
    assert weights.any()


def test_an_advantage_follows_the_seats_own_decisions_to_its_games_end(example):
    example.update(GAMES=1, DISCOUNT=1, TRACE=0.5)

    def decision(seat, value, *payoffs, quick=False):
        return (
            [0],
            [seat],
            np.array([value]),
            np.array([quick]),
            np.array([bool(payoffs)]),
            np.reshape(payoffs, (-1, 4)),
        )

    steps = [decision(0, 1), decision(1, 3), decision(0, 2, 4, 0, 0, 0), decision(0, 9)]
    assert example["advantages"](steps).tolist() == [(2 - 1) + 0.5 * (4 - 2), 0 - 3, 4 - 2, 0]
    example.update(DISCOUNT=0.5)  # but not for a sale
    steps = [decision(0, 1, quick=True), decision(0, 2, 8, 0, 0, 0)]
    assert example["advantages"](steps).tolist() == [(2 - 1) + 0.5 * (4 - 2), 0.5 * 8 - 2]


def test_its_bot_repeats_a_game_for_a_seed(example):
    encoding = example["Encoding"](edition=house_rules(max_turns=12))
    player = example["Player"](encoding)
    bots = [encoding.bot(lambda seen, mask: player.best(seen[None], mask[None])[0])] * 4
    first, second = (play_game(bots, seed=0, edition=encoding.edition) for _ in range(2))
    assert first == second
