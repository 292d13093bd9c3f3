"""Checks a wheel's description as a package index draws it: ``description.py WHEEL``."""

import re
import sys
import zipfile
from email import message_from_string

from readme_renderer.markdown import render

with zipfile.ZipFile(sys.argv[1]) as wheel:
    (name,) = [name for name in wheel.namelist() if name.endswith(".dist-info/METADATA")]
    text = message_from_string(wheel.read(name).decode()).get_payload()
page = render(text) or ""

targets = re.findall(r'<(?:a|img) [^>]*?(?:href|src)="([^"]*)"', page)
anchors = {f"#{anchor}" for anchor in re.findall(r' id="([^"]*)"', page)}
problems = [f"{to} leads nowhere" for to in targets if to not in anchors and "://" not in to]
problems += [f"{words!r} is for a clone" for words in re.findall(r"From a clone|not on PyPI", text)]
if "pip install nookopoly" not in text or "new_game" not in page:
    problems.append("it does not show how to install and begin")
sys.exit("\n  ".join(["The description is not fit to publish:", *problems]) if problems else 0)
