"""Every Python example of the README and the manual runs, and prints what it shows."""

import doctest
import re
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
PAGES = {page.name: page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
TEXTS = {name: page.read_text(encoding="utf-8") for name, page in PAGES.items()}
EXAMPLES = [
    pytest.param(name, marks=[pytest.mark.heavy] * (">>> from sb3" in text))
    for name, text in TEXTS.items()
    if ">>>" in text
]


@pytest.mark.parametrize("name", EXAMPLES)
def test_examples_print_what_they_show(name, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples/editions", tmp_path / "examples/editions")
    monkeypatch.chdir(tmp_path)
    text = re.sub(r"^```$", "", TEXTS[name], flags=re.MULTILINE)  # a fence ends an output
    test = doctest.DocTestParser().get_doctest(text, {"__name__": "__main__"}, name, name, 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    result = runner.run(test)
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("name", PAGES)
def test_no_example_escapes_the_doctests(name):
    assert not re.search(r"^```(py|python3?)$|doctest: *\+SKIP", TEXTS[name], flags=re.MULTILINE)
