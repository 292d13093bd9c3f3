"""The render modes of the PettingZoo and Gymnasium environments."""

from importlib.util import find_spec
from io import BytesIO
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from nookopoly.arguments import shown
from nookopoly.errors import SetupError
from nookopoly.extras import needs
from nookopoly.model.view import View
from nookopoly.render import to_png, to_text

MODES: Final = ("ansi", "human", "rgb_array")
FRAME: Final = (976, 896)
"""The size of the standard picture. A video needs frames of one size, so others are fitted."""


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
