"""Builds the manual: ``sphinx-build -W docs docs/_build``."""

from importlib import metadata

project = "nookopoly"
author = "The nookopoly maintainers"
copyright = f"2026, {author}"
release = metadata.version("nookopoly")

extensions = ["myst_parser", "sphinx.ext.autodoc"]
exclude_patterns = ["_build"]
myst_heading_anchors = 3

autodoc_member_order = "bysource"
autodoc_default_options = {"members": True}
python_use_unqualified_type_names = True
python_maximum_signature_line_length = 88
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = f"nookopoly {release}"
html_show_sourcelink = False
