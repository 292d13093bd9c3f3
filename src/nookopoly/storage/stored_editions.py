"""A game's edition in its dict: embedded whole, or named by its fingerprint."""

import json
from contextlib import suppress
from typing import Any, Final

from nookopoly.core import Edition
from nookopoly.core.model.edition import per_edition
from nookopoly.editions import loading
from nookopoly.editions.problems import Misfit
from nookopoly.editions.spelling import word_of
from nookopoly.errors import EditionError, FormatError, SetupError
from nookopoly.storage.problems import show

_written: Final = per_edition(loading.edition_to_dict)
_text: Final = per_edition(lambda edition: json.dumps(_written(edition)))
_sorted: Final = per_edition(lambda edition: json.dumps(_written(edition), sort_keys=True))


def embed(edition: Edition) -> Any:
    """A fresh copy of the edition's dict."""
    return json.loads(_text(edition))


def given(edition: loading.GivenEdition) -> Edition | None:
    """The argument ``edition`` of a reader."""
    try:
        return None if edition is None else loading.edition_of(edition)
    except SetupError as error:
        raise FormatError(str(error)) from None


def named(fingerprint: object, edition: Edition | None) -> Edition:
    """The given edition, or else the standard one, if the fingerprint is its own."""
    edition = edition or loading.standard_edition()
    if not isinstance(fingerprint, str) or fingerprint != edition.fingerprint:
        raise Misfit(
            ".edition",
            f"expected {show(edition.fingerprint)}, the fingerprint of {show(edition.name)}, "
            f"not {show(fingerprint)}; read it with its own edition",
        )
    return edition


def embedded_or_named(data: Any, edition: Edition | None) -> Edition:
    """A state's edition. Games of the given or the standard one share it, and so its tables."""
    if isinstance(data, str):
        return named(data, edition)
    if _is_written(known := edition or loading.standard_edition(), data):
        return known
    try:
        found = loading.edition_from_dict(data)
    except EditionError as error:
        raise Misfit(".edition", "\n  ".join(["not a valid edition:", *error.problems])) from None
    if "extends" in map(word_of, data):
        raise Misfit(".edition", 'a stored edition stands alone, so it cannot have "extends"')
    return named(found.fingerprint, edition) if edition else found


def _is_written(edition: Edition, data: object) -> bool:
    """To ``==``, the number 1 is also ``True``. As JSON it is not."""
    with suppress(TypeError, ValueError):  # from what is no JSON data
        return _written(edition) == data and json.dumps(data, sort_keys=True) == _sorted(edition)
    return False
