"""How an edition looks and reads."""

from collections.abc import Callable
from functools import lru_cache, partial

from nookopoly.core import ChanceCard, Edition, Skill, Space
from nookopoly.core.model.edition import per_edition
from nookopoly.core.model.lookups import lookups_of
from nookopoly.render.picture import icons
from nookopoly.render.picture.paints import paints
from nookopoly.render.sentences import descriptions
from nookopoly.words.language import Language


class Look:
    """An edition in a language. Paints and icons follow its own names, not their translations."""

    def __init__(self, edition: Edition, words: Language) -> None:
        self.edition, self.words = edition, words
        self.islands = {kind: index for index, kind in lookups_of(edition).island_kinds.items()}
        self.paints = paints(kind.color for kind in self.islands)
        self._ranks = {resource: rank for rank, resource in enumerate(edition.resources)}

    def entry(self, entry: Space | Skill | ChanceCard) -> str:
        """Its name, and what it does."""
        return descriptions.entry(entry, self.edition, self.words)

    def icon(self, resource: str, color: str, scale: float = 1) -> str:
        return icons.resource(resource, self._ranks[resource], color, scale)

    def paint(self, index: int) -> str:
        """The color of an island, or that of another space's buoy."""
        space = self.edition.spaces[index]
        return icons.buoy_paint(space.kind) if space.color is None else self.paints[space.color]


def look_of(edition: Edition, words: Language) -> Look:
    """The same object each time, which makes it a quick key for a cache."""
    return _looks(edition)(words)


@per_edition
def _looks(edition: Edition) -> Callable[[Language], Look]:
    return lru_cache(maxsize=16)(partial(Look, edition))
