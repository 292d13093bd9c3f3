"""What the PettingZoo and Gymnasium environments share."""

from typing import Any, Final

import numpy as np
from gymnasium.spaces import Box, Space

from nookopoly.adapters.encoding import Encoding
from nookopoly.errors import SetupError
from nookopoly.model._plain import plain
from nookopoly.model.state import GameState
from nookopoly.model.view import View
from nookopoly.render import to_text
from nookopoly.rules.checks import shown

RENDER_MODES: Final = ("ansi", "human")


def observation_box(encoding: Encoding) -> Space[Any]:
    return Box(0, 1, (encoding.observation_size,), np.float32)


def draw_seed(rng: np.random.Generator) -> int:
    return int.from_bytes(rng.bytes(16))


def terminated(game: GameState) -> bool:
    """Whether the game came to its own end, not cut short by the turn limit."""
    return game.is_over and not game.truncated


def checked_seed(seed: object) -> int | None:
    number = plain(seed)
    if number is None or (type(number) is int and number >= 0):
        return number
    raise SetupError(f"The seed must be an integer of 0 or more, not {shown(seed)}.")


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise SetupError(f'render_mode must be "ansi", "human" or None, not {shown(mode)}.')
    return mode


def rendered(view: View, mode: str | None) -> str | None:
    if mode == "human":
        print(to_text(view))
    return to_text(view) if mode == "ansi" else None
