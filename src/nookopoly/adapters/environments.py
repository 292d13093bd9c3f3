"""What the PettingZoo and Gymnasium environments share: their arguments and render modes."""

import warnings
from collections.abc import Mapping
from importlib.util import find_spec
from io import BytesIO
from typing import Any, Final

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from nookopoly.arguments import shown, whole_number
from nookopoly.bots.names import line_up
from nookopoly.core import Action, GameState, View, observe
from nookopoly.encoding.encoding import Encoding
from nookopoly.errors import SetupError
from nookopoly.extras import needs
from nookopoly.render import to_png, to_text

MODES: Final = ("ansi", "human", "rgb_array")
FRAME: Final = (976, 896)
"""The size of the standard picture. A video needs frames of one size, so others are fitted."""


def observation_box(encoding: Encoding) -> Space[Any]:
    return Box(0, 1, (encoding.observation_size,), np.float32)


def draw_seed(rng: np.random.Generator) -> int:
    return int.from_bytes(rng.bytes(16))


def terminated(game: GameState) -> bool:
    """Whether the game came to its own end, not cut short by the turn limit."""
    return game.is_over and not game.truncated


def forced_action(encoding: Encoding, game: GameState) -> Action | None:
    """The action of the seat that play waits for, if the action space leaves it only one."""
    if game.to_act is None:
        return None
    legal = encoding.legal(observe(game, game.to_act))
    return encoding.decode(legal[0], game.to_act) if len(legal) == 1 else None


def checked_seed(seed: object) -> int | None:
    return None if seed is None else whole_number("The seed", seed, 0)


def checked_seat(seat: object, encoding: Encoding) -> int | None:
    return None if seat is None else whole_number("seat", seat, 0, encoding.players - 1)


def opponents(given: Any, encoding: Encoding) -> list[Any]:
    """From one for all the other seats, or one for each."""
    others = encoding.players - 1
    seated = [given] * others if callable(given) or isinstance(given, str) else line_up(given)
    if len(seated) != others:
        raise SetupError(f"opponents must be one or a list of {others}, not of {len(seated)}.")
    return seated


def state_option(options: Mapping[str, Any] | None, *others: str) -> object:
    """The state among ``reset``'s options. Unknown ones only warn: PettingZoo's check has one."""
    if options is None:
        return None
    if not isinstance(options, Mapping):
        raise SetupError(f"options must be a dict or None, not {shown(options)}.")
    known = ["state", *others]
    if unknown := [shown(key) for key in options if key not in known]:
        message = f"reset() ignores the option {', '.join(unknown)}. It knows only {known}."
        warnings.warn(message, stacklevel=3)
    return options.get("state")


def checked_start(state: object, encoding: Encoding) -> GameState:
    if not isinstance(state, GameState):
        raise SetupError(f'The option "state" must be a GameState, not {shown(state)}.')
    if not encoding.legal(observe(state, state.to_act)):  # which also refuses another table's
        raise SetupError("An episode cannot start from a game that is over.")
    return state


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise SetupError(
            f'render_mode must be "ansi", "human", "rgb_array" or None, not {shown(mode)}.'
        )
    return mode


def metadata(mode: str | None) -> dict[str, Any]:
    """The libraries' checkers try every mode that is listed, so pictures need their extra."""
    draws = mode == "rgb_array" or all(map(find_spec, ("PIL", "resvg_py", "fontpkg_arimo")))
    return {"render_modes": [m for m in MODES if draws or m != "rgb_array"], "render_fps": 1}


def rendered(view: View, mode: str | None) -> str | NDArray[np.uint8] | None:
    if mode == "rgb_array":
        return _frame(view)
    if mode == "human":
        print(to_text(view))
    return to_text(view) if mode == "ansi" else None


def _frame(view: View) -> NDArray[np.uint8]:
    with needs("png"):
        from PIL import Image, ImageOps

    picture = Image.open(BytesIO(to_png(view))).convert("RGB")
    return np.array(ImageOps.pad(picture, FRAME, color="white", centering=(0, 0)))
