"""A game's edition in its dict: embedded whole, or named by its fingerprint."""

import marshal
from contextlib import suppress
from typing import Any, Final

from nookopoly.editions import check_edition, edition_from_dict, edition_to_dict, standard_edition
from nookopoly.editions.spelling import word_of
from nookopoly.errors import EditionError, FormatError
from nookopoly.model.edition import Edition, per_edition
from nookopoly.storage.problems import Misfit, show

_BY_VALUE: Final = 2
"""The version of ``marshal`` in which the bytes follow from the values and their types alone."""
_written: Final = per_edition(edition_to_dict)
_frozen: Final = per_edition(lambda edition: marshal.dumps(_written(edition), _BY_VALUE))


def embed(edition: Edition) -> Any:
    """A fresh copy of the edition's dict."""
    return marshal.loads(_frozen(edition))


def given(edition: object) -> Edition | None:
    """The argument ``edition`` of a reader."""
    if edition is not None and not isinstance(edition, Edition):
        raise FormatError(f"edition: expected an Edition, not {show(edition)}")
    return edition and check_edition(edition)


def named(fingerprint: object, edition: Edition | None) -> Edition:
    """The given edition, or else the standard one, if the fingerprint is its own."""
    edition = edition or standard_edition()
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
    if _is_written(known := edition or standard_edition(), data):
        return known
    try:
        found = edition_from_dict(data)
    except EditionError as error:
        raise Misfit(".edition", "\n  ".join(["not a valid edition:", *error.problems])) from None
    if "extends" in map(word_of, data):
        raise Misfit(".edition", 'a stored edition stands alone, so it cannot have "extends"')
    return named(found.fingerprint, edition) if edition else found


def _is_written(edition: Edition, data: object) -> bool:
    with suppress(ValueError):  # from what is no JSON data
        if _written(edition) == data and marshal.dumps(data, _BY_VALUE) == _frozen(edition):
            return True
    return _same(_written(edition), data)  # perhaps with its keys in another order


def _same(known: Any, data: Any) -> bool:
    """Like ``==``, but to this ``1`` is neither ``1.0`` nor ``True``."""
    if type(known) is not type(data):
        return False
    if type(known) is dict:
        return known.keys() == data.keys() and all(_same(known[k], data[k]) for k in known)
    if type(known) is list:
        return len(known) == len(data) and all(map(_same, known, data))
    return bool(known == data)
