"""A progress bar, for any long piece of work."""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from nookopoly.extras import needs


@contextmanager
def progress_bar(
    wanted: bool | None, total: int, unit: str = "game"
) -> Iterator[Callable[[int], object]]:
    """Give a function that counts finished work. ``None`` wants a bar if someone is watching."""
    watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
    bar = None
    if wanted or (wanted is None and watched):
        try:
            with needs("simulation"), warnings.catch_warnings():
                # A notebook without ipywidgets gets a bar of text, which needs no warning.
                warnings.filterwarnings("ignore", "IProgress not found")
                from tqdm.auto import tqdm
            bar = tqdm(total=total, unit=unit, leave=bool(wanted))
        except ModuleNotFoundError:
            if wanted:
                raise
    if bar is None:
        yield lambda _: None
    else:
        with bar:
            yield bar.update
