"""From a file to data."""

import json
import os
import tomllib
from pathlib import Path

from nookopoly.editions.problems import Problems


def read_file(path: str | os.PathLike[str], problems: Problems) -> object:
    try:
        text = Path(path).read_text(encoding="utf-8-sig")
        return json.loads(text) if text.lstrip().startswith("{") else tomllib.loads(text)
    except (OSError, ValueError) as error:
        problems.stop("file", str(error))
