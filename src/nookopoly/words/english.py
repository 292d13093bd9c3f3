"""The English sentences with their named places: what one may hold, and how it is filled in."""

import re
import tomllib
from collections.abc import Mapping
from functools import lru_cache
from importlib.resources import files
from typing import Final, TypeAlias

from nookopoly.core.model import refusals

Message: TypeAlias = str | tuple[str, str]
"""An English sentence, or a pair: for a ``count`` of one, and for any other."""

_AREAS: Final = tomllib.loads((files("nookopoly.words") / "english.toml").read_text("utf-8"))
ENGLISH: Final[dict[str, Message]] = {
    f"{area}.{key}": message if isinstance(message, str) else (message[0], message[1])
    for area, messages in (_AREAS | {"refusal": refusals.MESSAGES}).items()
    for key, message in messages.items()
}
"""Every message by its whole key: its area, a dot, and its key in that area."""

_PLACE: Final = re.compile(r"\{([a-z_]+)\}")
_ARTICLE_AND_PLACE: Final = re.compile(r"\b([Aa]) (\{([a-z_]+)\})")
_VOWEL_SOUND: Final = re.compile(
    r"(?!uni(?!n|m|d)|u[rst][aeiou]|uk|eu|ew|one\b)[aeiouàáâäåæèéêíîóôöøúü]"
    r"|hour|heir|hono|hones|8|1[18](?!\d)|[fhlmnrsx]\b",
    re.IGNORECASE,
)


def places_of(message: Message) -> set[str]:
    return set(_PLACE.findall("".join(message)))


@lru_cache(maxsize=4096)
def fits(translation: str, message: Message) -> bool:
    """Whether it has the message's places, but perhaps for the count, and no other braces.

    Only then is it safe for ``str.format``, which could reach into arguments or pad without end.
    """
    wanted, found = places_of(message), places_of(translation)
    braces = {"{", "}"} & set(_PLACE.sub("", translation))
    return bool(translation) and not braces and wanted - {"count"} <= found <= wanted


def fill_english(template: str, places: Mapping[str, object]) -> str:
    """An "a" before a place becomes "an" where it should."""

    def mended(found: re.Match[str]) -> str:
        return f"{found[1]}n {found[2]}" if _VOWEL_SOUND.match(str(places[found[3]])) else found[0]

    if "a {" in template.lower():
        template = _ARTICLE_AND_PLACE.sub(mended, template)
    return template.format_map(places)
