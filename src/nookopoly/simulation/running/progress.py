"""A progress bar, for any long piece of work."""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any, Final

_WIDTH: Final = 25


@contextmanager
def progress_bar(
    wanted: bool | None, total: int, unit: str = "game"
) -> Iterator[Callable[[int], object]]:
    """Give a function that counts finished work. ``None`` wants a bar if someone is watching."""
    in_notebook = type(sys.stderr).__module__.startswith("ipykernel.")
    watched = in_notebook or (sys.stderr is not None and sys.stderr.isatty())
    if not (watched if wanted is None else wanted):
        yield lambda _: None
        return
    try:
        with warnings.catch_warnings():
            # A notebook without ipywidgets gets a bar of text, which needs no warning.
            warnings.filterwarnings("ignore", "IProgress not found")
            from tqdm.auto import tqdm

        bar: Any = tqdm(total=total, unit=unit, leave=bool(wanted))
    except ModuleNotFoundError:  # The longest waits are those of an install with no extra.
        bar = _PlainBar(total, leave=bool(wanted))
    with closing(bar):
        yield bar.update


class _PlainBar:
    def __init__(self, total: int, leave: bool) -> None:
        self._total, self._leave, self._done, self._shown = total, leave, 0, -1
        self.update(0)

    def update(self, count: int) -> None:
        self._done += count
        if (percent := 100 * self._done // self._total) != self._shown:
            self._shown, filled = percent, "#" * (_WIDTH * percent // 100)
            print(f"\r{percent:3}%|{filled:{_WIDTH}}|", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        print(end="\n" if self._leave else f"\r{'':{_WIDTH + 6}}\r", file=sys.stderr, flush=True)
