"""Each request's language, and refusals that can be told in it."""

import re
from contextlib import suppress

import nookopoly as nk
from nookopoly.render import Language


def language_of(header: str) -> Language:
    """The best language that an Accept-Language header asks for, or else English."""
    weights: dict[str, float] = {}
    for wish, given in re.findall(r"([\w*-]+)\s*(?:;\s*q=(\d(?:\.\d*)?))?", header[:200].lower()):
        with suppress(nk.NookopolyError):
            tag, weight = wish if wish == "*" else Language(wish).tag, float(given or 1)
            if weight or "-" not in wish:  # To refuse one region is not to refuse the language.
                weights[tag] = max(weight, weights.get(tag, 0))
    others = weights.pop("*", 0)
    weights |= {tag: others for tag in Language.known() if tag not in weights}
    best = max(weights, key=weights.__getitem__)
    return Language(best if weights[best] else "en")


class Refused(Exception):
    """A request that is not carried out.

    :param message: English, for the programmer of a client. Without it, a player is told the
        catalogue's message of the key ``say``, by default that of the code.
    """

    def __init__(
        self, status: int, code: str, message: str = "", *, say: str = "", **places: str
    ) -> None:
        super().__init__(message)
        self.status, self.code, self._key, self._places = status, code, say or f"web.{code}", places

    def told(self, words: Language) -> str:
        return str(self) or words.say(self._key, **self._places)
