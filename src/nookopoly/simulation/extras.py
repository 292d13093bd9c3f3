"""The packages of the extra ``simulation``, imported when they are first wanted."""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any


def require(module: str, purpose: str) -> Any:
    """Import a module, or say what to install."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        package = module.partition(".")[0]
        raise ModuleNotFoundError(
            f"{purpose} needs {package}: run `pip install {package}`, "
            'or `pip install ".[simulation]"` in a clone of nookopoly.',
            name=package,
        ) from error


@contextmanager
def progress_bar(wanted: bool | None, total: int) -> Iterator[Callable[[int], object]]:
    """Give a function that counts finished games. ``None`` wants a bar if someone is watching."""
    watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
    tqdm = None
    if wanted or (wanted is None and watched):
        try:
            with warnings.catch_warnings():
                # A notebook without ipywidgets gets a bar of text, which needs no warning.
                warnings.filterwarnings("ignore", "IProgress not found")
                tqdm = require("tqdm.auto", "A progress bar").tqdm
        except ModuleNotFoundError:
            if wanted:
                raise
    if tqdm is None:
        yield lambda _: None
    else:
        with tqdm(total=total, unit="game", leave=bool(wanted)) as bar:
            yield bar.update
