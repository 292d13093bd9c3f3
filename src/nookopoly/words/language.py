"""A language: the way from a key or a name to a player's words."""

import os
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import product
from typing import Any, Final, TypeAlias, final

from nookopoly.arguments import printable, shown, unexpected
from nookopoly.editions.spelling import hyphenated
from nookopoly.words import catalogues
from nookopoly.words.english import ENGLISH, fill_english, fits

Spoken: TypeAlias = "str | os.PathLike[str] | Language"
"""What any ``language=`` takes."""

_MOST_ADDED: Final = 4000
"""How much longer than its arguments a translation may be. Nested repeats would grow fast."""
_USERS_TEXT: Final = frozenset({"color", "resource", "file", "command"})
"""The places that take users' text as it is, and never a translation."""
_PLAYERS: Final = frozenset({"player", "partner"})


@final
class Language:
    """A player's language, for a front end's own words. Any ``language=`` takes one, too.

    :param language: A ``str`` is always a tag, such as ``"nb"`` or ``"ja-JP"``. A ``Path`` is a
        compiled gettext catalogue. What it lacks comes from the shipped language that its header
        names, or else from English, and one that is damaged gives a warning and English.
    :raises NookopolyError: For an unknown tag.
    """

    __slots__ = ("_catalogues", "_given")
    _catalogues: tuple[catalogues.Catalogue, ...]
    _given: "str | os.PathLike[str]"

    def __init__(self, language: Spoken = "en") -> None:
        if isinstance(language, Language):
            self._given, self._catalogues = language._given, language._catalogues
        elif isinstance(language, str):
            self._given, self._catalogues = language, catalogues.by_tag(language)
        elif isinstance(language, os.PathLike):
            self._given, self._catalogues = language, catalogues.by_path(language)
        else:
            raise unexpected("a language's tag, or the Path of a catalogue", language)

    @staticmethod
    def known() -> dict[str, str]:
        """The tag of each shipped language, with its name in that language."""
        return dict(catalogues.KNOWN)

    @property
    def tag(self) -> str:
        """Such as ``"nb"``, or ``"zh-TW"`` for a catalogue whose header names a region."""
        return next((each.tag for each in self._catalogues if each.tag), "en")

    def say(self, key: str, /, **places: Any) -> str:
        """The message of this key, with its places filled in. ``count`` chooses the plural.

        The places ``color`` and ``resource`` take ids, and are translated to stand before "token".
        """
        count = abs(places.get("count", 2))
        for place in _USERS_TEXT.intersection(places):
            places[place] = places[place] and printable(str(places[place]))
        for place in _PLAYERS.intersection(places):
            places[place] = places[place] and self.player(str(places[place]))
        if self._catalogues:
            told = dict(places)
            if told.get("color"):
                told["color"] = self._word(told["color"], ["color"], count)
            if told.get("resource"):
                told["resource"] = self._word(told["resource"], ["resource.token", "resource"])
            room = _MOST_ADDED + sum(len(str(value)) for value in told.values())
            for translation in self._translations(key, count):
                if len(sentence := translation.format_map(told)) <= room:
                    return sentence
        return fill_english(_english(key, count), places)

    def name(self, name: str) -> str:
        """The translation of a space's, skill's, card's or option's ``name``, or of a ``text``."""
        return self._word(name, ["name"])

    def player(self, name: str) -> str:
        """A player's name, printable. The kind in a bot's, as in "Cog (greedy)", is translated."""
        nickname, _, kind = name.rpartition(" (")
        if nickname and kind.endswith(")") and (key := f"bot.{kind[:-1]}") in ENGLISH:
            return f"{printable(nickname)} ({self.say(key)})"
        return printable(name)

    def resource(self, resource: str) -> str:
        """The name of a resource, to stand alone."""
        return self._word(resource, ["resource"])

    def color(self, color: str) -> str:
        """The name of a color, to stand alone."""
        return self._word(color, ["color"], 1)

    def listed(self, items: Iterable[str], last_by: str = "and") -> str:
        """Such as "a, b and c". ``last_by`` may also be ``"or"`` or ``"comma"``."""
        *others, last = [*items] or [self.say("phrase.nothing")]
        if not others:
            return last
        first = reduce(lambda a, b: self.say("phrase.comma", first=a, second=b), others)
        return self.say(f"phrase.{last_by}", first=first, second=last)

    def messages(self, area: str) -> dict[str, str | list[str]]:
        """An area's messages with their places unfilled, as JSON-ready data for a browser.

        A plural is a list of its forms for a count of 1 and of 2.
        """

        def form(key: str, count: int) -> str:
            return next(self._translations(key, count), _english(key, count))

        return {
            key.removeprefix(f"{area}."): (
                form(key, 1) if isinstance(message, str) else [form(key, 1), form(key, 2)]
            )
            for key, message in ENGLISH.items()
            if key.startswith(f"{area}.")
        }

    def _translations(self, key: str, count: int) -> Iterator[str]:
        singular, message = _english(key, 1), ENGLISH[key]
        for catalogue in self._catalogues:
            found = catalogue.find(key, singular, None if isinstance(message, str) else count)
            if fits(found, message):
                yield found

    def _word(self, word: str, contexts: list[str], count: int | None = None) -> str:
        """A color or a resource is the same however an edition spells it."""
        for catalogue in self._catalogues:
            spellings = [word] if contexts == ["name"] else [word, hyphenated(word)]
            for context, each in product(contexts, spellings):
                if found := catalogue.find(context, each, count) or catalogue.find(context, each):
                    return found
        return "\n".join(map(printable, word.split("\n")))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Language) and self._catalogues == other._catalogues

    def __hash__(self) -> int:
        return hash(self._catalogues)

    def __reduce__(self) -> tuple[object, ...]:
        return Language, (self._given,)

    def __repr__(self) -> str:
        return f"Language({self._given!r})"


def _english(key: str, count: int) -> str:
    if key not in ENGLISH:
        raise KeyError(f"There is no message {shown(key)}.")
    message = ENGLISH[key]
    return message if isinstance(message, str) else message[count != 1]
