"""The facts that everyone at the table knows, which a state and a view both have.

These two classes are the allow-list: views and samples copy their fields, and no others.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from attrs import frozen

from nookopoly.arguments import shown, unexpected, whole_number
from nookopoly.core.model.adjustments import NO_COUNTERS
from nookopoly.core.model.cards import ChanceCard, Decoration, MilesCard, Skill
from nookopoly.core.model.edition import Edition
from nookopoly.core.model.effects import Effect
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.phases import Agenda, ChoicePhase, Phase
from nookopoly.core.model.refusals import malformed, refusal
from nookopoly.core.model.value import Value


@frozen(kw_only=True, weakref_slot=False)
class PublicPlayer:
    name: str
    position: int
    """The index of the pawn's space."""
    bells: int
    decorations: tuple[Decoration, ...]
    completed_cards: tuple[MilesCard, ...]
    skill: Skill | None
    in_jail: bool
    jail_rolls: int
    """Failed rolls in this stay in jail."""
    stopped: bool
    """Whether they have stopped on GO for good."""
    kept_cards: tuple[ChanceCard, ...] = ()
    """The Chance cards that they keep for later, face up."""
    extra_miles: int = 0
    """What effects and adjustments have added to their score, or taken from it."""
    misses_turn: bool = False
    """Whether they are to miss their next turn."""


@frozen(kw_only=True, repr=False)
class PublicGame(Value):
    edition: Edition
    phase: Phase
    """What play waits for."""
    to_act: int | None
    """The seat that play waits for, or ``None`` at the end."""
    current: int
    """The seat whose turn it is, or who was last asked in the last call."""
    turn: int
    """Turns ended. The last call adds none."""
    ply: int
    """Actions and adjustments applied, for spotting stale requests."""
    cranny: str | None
    """What sells this turn: ``None`` before the roll, and ``"wild"`` until a sale picks."""
    reached_go: bool
    """Whether this turn has reached GO, which opens the shop."""
    chance_draws: int
    """Chance cards drawn this turn."""
    offers_made: tuple[int, ...]
    """Offers made this turn, by seat."""
    truncated: bool
    """Whether the turn limit cut the game short."""
    shop: tuple[Decoration, ...]
    """The face-up decorations."""
    discoverers: tuple[int | None, ...]
    """For each space, the seat whose marker is on it."""
    agenda: Agenda = ()
    """What the rules have left to do once the present decision is made. Its items are opaque."""
    last_roll: int = 0
    """The last number rolled this turn, if the edition has triggers or counts it; else 0."""
    shop_opened: bool = False
    """Whether an effect has opened the shop this turn."""
    extra_turn: bool = False
    """Whether the player whose turn it is takes the next one too."""
    counters: Mapping[str, int] = NO_COUNTERS
    """Whole numbers by name, which only adjustments change. One at 0 is left out."""

    if TYPE_CHECKING:

        @property
        def players(self) -> tuple[PublicPlayer, ...]: ...

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.to_act is None

    @property
    def is_ending(self) -> bool:
        """Whether someone has stopped, so that the others stop on reaching GO."""
        for player in self.players:  # noqa: SIM110 (any() takes twice as long)
            if player.stopped:
                return True
        return False

    @property
    def may_shop(self) -> bool:
        """Whether this turn's market includes the shop."""
        return self.reached_go or self.shop_opened

    @property
    def asking_effect(self) -> Effect | None:
        """The effect that a :class:`ChoicePhase` asks about, and else ``None``."""
        if type(self.phase) is not ChoicePhase:
            return None
        return lookups_of(self.edition).parts[self.phase.part].effect

    @property
    def skills_left(self) -> tuple[Skill, ...]:
        """The skills that nobody has chosen."""
        taken = [player.skill.id for player in self.players if player.skill]
        return tuple([skill for skill in self.edition.skills if skill.id not in taken])

    @property
    def markers_left(self) -> tuple[int, ...]:
        """Markers not yet placed, by seat."""
        markers = self.edition.rules.markers
        return tuple(markers - self.discoverers.count(seat) for seat in range(len(self.players)))

    def __str__(self: Any) -> str:
        from nookopoly.render.text import public_text

        return public_text(self)

    def _summary(self) -> str:
        waiting = "over" if self.is_over else f"{type(self.phase).__name__} of seat {self.to_act}"
        return f"{len(self.players)} players, turn {self.turn}, ply {self.ply}, {waiting}"


def check_game(game: object) -> None:
    if not isinstance(game, PublicGame):
        raise unexpected("a GameState or a View", game)


def check_seat(game: PublicGame, value: object, field: str = "player") -> int:
    """The seat that the value stands for."""
    seat = whole_number(field, value, error=malformed, what="a seat number")
    if not 0 <= seat < len(game.players):
        raise refusal("no_such_seat", given=shown(seat), last=len(game.players) - 1)
    return seat
