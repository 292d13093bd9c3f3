"""Builds the manual: ``sphinx-build -W docs docs/_build``."""

import re
from typing import get_args

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx

import nookopoly

project = "nookopoly"
author = "The nookopoly maintainers"
copyright = f"2026, {author}"
release = nookopoly.__version__

extensions = ["myst_parser", "sphinx.ext.autodoc"]
exclude_patterns = ["_build"]
myst_heading_anchors = 3

autodoc_member_order = "bysource"
autodoc_default_options = {"members": True}
add_module_names = False
python_use_unqualified_type_names = True
python_maximum_signature_line_length = 88
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = f"nookopoly {release}"
html_show_sourcelink = False


def name_the_unions(_app: object, tree: nodes.document) -> None:
    """Write ``Action``, ``Phase`` and ``Event`` where autodoc has spelled out their members."""
    for union in ("Action", "Phase", "Event"):
        members = [member.__name__ for member in get_args(getattr(nookopoly, union))]
        for first in [link for link in tree.findall(pending_xref) if _name(link) == members[0]]:
            parent, start = first.parent, first.parent.index(first)
            links = [node for node in parent[start:] if isinstance(node, pending_xref)]
            if [_name(link) for link in links[: len(members)]] == members:
                del parent[start + 1 : parent.index(links[len(members) - 1]) + 1]
                first["reftarget"], first["reftype"] = f"nookopoly.{union}", "data"
                first[:] = [nodes.Text(union)]


def _name(link: pending_xref) -> str:
    return str(link["reftarget"]).rpartition(".")[2]


def name_the_bots(*arguments: str | None) -> tuple[str | None, str | None]:
    """Write a default that is a function by its name.

    ``autodoc_preserve_defaults`` would too, but it shows attrs' own source for a class's defaults.
    """
    *_, signature, returns = arguments
    return signature and re.sub(r"<function (\w+)>", r"\1", signature), returns


def setup(app: Sphinx) -> None:
    app.connect("autodoc-process-signature", name_the_bots)
    app.connect("doctree-read", name_the_unions)
