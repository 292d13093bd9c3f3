"""A game as flat memory. Cards, skills and islands go by their places in the edition's lists.

A step of many games waits mostly for memory, so fields that are used together lie together.
"""

from typing import Annotated, Final

from nookopoly.compiled.runtime import limits
from nookopoly.compiled.runtime.structs import Array, Byte, Long, Short, Struct, Tiny
from nookopoly.compiled.terms import NOBODY as NOBODY

# The phases, in the order of the observation.
ROLL, JAIL, SKILL, FLIGHT, MARKET, LAST_CALL, DEBT, OFFER, GAME_OVER = range(9)
NO_FACE: Final = -1
NO_SKILL: Final = limits.SKILLS
BLOCK: Final = 32
"""Rolls that one digest serves."""
RING: Final = limits.DECK
"""Masks a place in the deck of decorations, which goes round."""


class Player(Struct):
    # The hand, in the ways that the rules ask about it. So is ``kinds``.
    tokens: Annotated[Array[Byte], limits.DISTINCT]
    """How many of each distinct token."""
    worth: Annotated[Array[Long], limits.RESOURCES]
    counts: Annotated[Array[Short], limits.RESOURCES]
    held: Annotated[Array[int], limits.WORDS]
    """A bit for each distinct token."""

    bells: int
    extra_miles: int
    miles: Long
    """On decorations and completed cards."""
    penalties: Long
    jail_rolls: Long
    offers_made: Long
    leg: Long
    """Laps and setbacks so far, for ``State.paired``."""
    position: Byte
    skill: Byte
    decorations: Byte
    markers: Byte
    """Those placed."""
    in_jail: bool
    stopped: bool
    open_count: Byte
    open_cards: Annotated[Array[Byte], limits.CARDS]
    kinds: Annotated[Array[Byte], limits.ISLANDS]
    """How many tokens of each island."""


class State(Struct):
    players: Annotated[Array[Player], limits.SEATS]
    ply: int
    rolls: int
    luck: int
    """The policies' generator, which has no say in the dice."""
    debt: int
    """The whole sum, which ``to_act`` owes."""
    turn: Long
    owed_to_others: bool
    """Whether the drawer's debt goes to the other players, and not to the bank."""
    phase: Byte
    to_act: Tiny
    current: Byte
    cranny: Tiny
    """A resource, ``Tables.wild`` or ``NO_FACE``."""
    reached_go: bool
    is_ending: bool
    truncated: bool
    any_offers: bool
    paired: bool
    """Whether the dice belong to a seat, a lap and a space, as in a sample, and not to the key."""
    has_dice: bool
    """Whether ``numbers`` and ``faces`` are filled in."""
    chance_draws: Byte
    skills_taken: Byte
    chance_top: Byte
    miles_top: Byte
    decoration_top: Byte
    decorations_left: Byte
    shop_count: Byte
    bought_count: Byte
    completed_count: Byte
    shop: Annotated[Array[Byte], limits.DECK]
    numbers: Annotated[Array[Byte], BLOCK]
    faces: Annotated[Array[Byte], BLOCK]
    key: Annotated[Array[int], 4]

    discoverers: Annotated[Array[Tiny], limits.ISLANDS]
    """``NOBODY`` beyond the last island, too."""
    pile_sizes: Annotated[Array[Byte], limits.ISLANDS]
    pile_tops: Annotated[Array[Byte], limits.ISLANDS]
    piles: Annotated[Array[Byte], limits.TOKENS]
    """Each island has a stretch of this, in which its pile goes round."""
    chance_deck: Annotated[Array[Byte], limits.DECK]
    miles_deck: Annotated[Array[Byte], limits.CARDS]
    decoration_deck: Annotated[Array[Byte], RING + 1]
    bought: Annotated[Array[Byte], limits.DECK]
    """Everyone's decorations, in the order bought."""
    buyers: Annotated[Array[Byte], limits.DECK]
    completed: Annotated[Array[Byte], limits.CARDS]
    completers: Annotated[Array[Byte], limits.CARDS]
    has_lots: bool
    skill_lots: Annotated[Array[Byte], limits.SKILLS]
    """If it has them, a policy takes the first of these skills that is left."""


class Tally(Struct):
    """What happened in a game, where the Python rules would tell events."""

    shopped: bool
    """Whether this turn has bought a decoration."""
    visits: Annotated[Array[Long], limits.SEATS]
    """To the shop."""
    idle_visits: Annotated[Array[Long], limits.SEATS]
    """Those without a purchase."""
    landings: Annotated[Array[Long], limits.SPACES]
    discovered: Annotated[Array[Byte], limits.ISLANDS]
    tokens: Annotated[Array[Long], limits.ISLANDS]
    """Those taken."""
    sales: Annotated[Array[int], limits.ISLANDS]
    """The Bells that its tokens fetched."""
    chance: Annotated[Array[Long], limits.DECK]
    drawn: Annotated[Array[Byte], limits.CARDS]
    completed: Annotated[Array[Byte], limits.CARDS]
    bought: Annotated[Array[Byte], limits.DECK]
    passed: Annotated[Array[Long], limits.DECK]
    """Visits that left it in the shop."""
