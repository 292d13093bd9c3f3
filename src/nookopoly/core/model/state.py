"""The state of a game, secrets included."""

from attrs import field, frozen

from nookopoly.arguments import unexpected
from nookopoly.core.model.cards import ChanceCard, Decoration, MilesCard
from nookopoly.core.model.lookups import Lookups, lookups_of
from nookopoly.core.model.luck import Forced
from nookopoly.core.model.public import PublicGame, PublicPlayer
from nookopoly.core.model.tokens import Token


@frozen(kw_only=True, repr=False, weakref_slot=False)
class Player(PublicPlayer):
    """All about one seat, its secrets too."""

    tokens: tuple[Token, ...]
    """The hand, sorted."""
    open_cards: tuple[MilesCard, ...]
    """Nook Miles cards not yet completed, secret or face up, in the order drawn."""

    def __repr__(self) -> str:
        return (
            f"<Player {self.name!r} on space {self.position}: {self.bells} Bells, "
            f"{len(self.tokens)} tokens, {len(self.decorations)} decorations>"
        )


@frozen(kw_only=True, repr=False, unsafe_hash=False)
class GameState(PublicGame):
    """A moment of a game: immutable, hashable and picklable. Decks and piles are top first.

    It holds every secret and the future dice. Show players a :class:`View`.
    """

    players: tuple[Player, ...]
    """The players, by seat."""
    piles: tuple[tuple[Token, ...], ...]
    """For each space, its tokens. Only islands have any."""
    decoration_deck: tuple[Decoration, ...]
    chance_deck: tuple[ChanceCard, ...]
    miles_deck: tuple[MilesCard, ...]
    offered: tuple[Token, ...]
    """The tokens that the open offer gives. They stay in the hand until it is accepted."""
    _key: bytes
    _rolls: int

    # Caches, which follow from the fields above.
    _words: tuple[int, ...] = field(init=False, eq=False, default=())
    _lookups: Lookups = field(init=False, eq=False)
    # Only a draft has these, while its step is under way.
    _forced: Forced | None = field(init=False, eq=False, default=None)
    _edited: tuple[Player, ...] = field(init=False, eq=False, default=())

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_lookups", lookups_of(self.edition))

    def __hash__(self) -> int:
        players = [(p.position, p.bells, p.tokens, len(p.open_cards)) for p in self.players]
        return hash((self._key, self.ply, self.to_act, self.cranny, self.offered, *players))

    def __repr__(self) -> str:
        return f"<GameState: {self._summary()}>"


def check_state(state: object) -> None:
    if not isinstance(state, GameState):
        raise unexpected("a GameState", state)
