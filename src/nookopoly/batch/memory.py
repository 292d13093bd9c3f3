"""Refusing a batch that memory cannot hold."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from nookopoly.encoding.encoding import Encoding
from nookopoly.errors import SetupError


@contextmanager
def room_for(size: int, game_bytes: int, encoding: Encoding) -> Iterator[None]:
    """Around making so many games. A system may promise more than it has, and kill for it later."""
    arrays = 4 * encoding.observation_size + encoding.num_actions
    needed = size * (game_bytes + 2 * arrays)  # The caller holds the last step's arrays.
    try:
        if sys.platform != "emscripten" and 0 < _installed() < needed:
            raise MemoryError
        yield
    except MemoryError:
        raise SetupError(
            f"A batch of size {size:,} needs {needed / 1e9:,.1f} GB, which is more memory than "
            "there is. Give a smaller size."
        ) from None


def _installed() -> int:
    if sys.platform == "win32":
        kilobytes = ctypes.c_uint64()  # It stays 0 where the firmware does not tell.
        ctypes.windll.kernel32.GetPhysicallyInstalledSystemMemory(ctypes.byref(kilobytes))
        return kilobytes.value * 1024
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
