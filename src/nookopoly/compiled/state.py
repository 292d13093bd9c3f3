"""A game as flat memory. Cards, skills and islands go by their places in the edition's lists.

A step of many games waits mostly for memory, so fields that are used together lie together.
"""

from typing import Annotated, Final

from nookopoly.compiled import limits
from nookopoly.compiled.structs import Byte, Long, Row, Short, Struct, Tiny

# The phases, in the order of the observation.
ROLL, JAIL, SKILL, FLIGHT, MARKET, LAST_CALL, DEBT, OFFER, GAME_OVER = range(9)
NOBODY: Final = -1
NO_FACE: Final = -1
NO_SKILL: Final = limits.SKILLS
BLOCK: Final = 32
"""Rolls that one digest serves."""
RING: Final = limits.DECK
"""Masks a place in the deck of decorations, which goes round."""


class Player(Struct):
    # The hand, in the ways that the rules ask about it. So is ``kinds``.
    tokens: Annotated[Row[Byte], limits.DISTINCT]
    """How many of each distinct token."""
    worth: Annotated[Row[Long], limits.RESOURCES]
    counts: Annotated[Row[Short], limits.RESOURCES]
    held: Annotated[Row[int], limits.WORDS]
    """A bit for each distinct token."""

    bells: int
    miles: Long
    """On decorations and completed cards."""
    penalties: Long
    jail_rolls: Long
    offers_made: Long
    leg: Long
    """Laps and setbacks so far, for ``Game.paired``."""
    position: Byte
    skill: Byte
    decorations: Byte
    markers: Byte
    """Those placed."""
    in_jail: bool
    stopped: bool
    open_count: Byte
    open_cards: Annotated[Row[Byte], limits.CARDS]
    kinds: Annotated[Row[Byte], limits.ISLANDS]
    """How many tokens of each island."""


class Game(Struct):
    players: Annotated[Row[Player], limits.SEATS]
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
    shop: Annotated[Row[Byte], limits.DECK]
    numbers: Annotated[Row[Byte], BLOCK]
    faces: Annotated[Row[Byte], BLOCK]
    key: Annotated[Row[int], 4]

    discoverers: Annotated[Row[Tiny], limits.ISLANDS]
    """``NOBODY`` beyond the last island, too."""
    pile_sizes: Annotated[Row[Byte], limits.ISLANDS]
    pile_tops: Annotated[Row[Byte], limits.ISLANDS]
    piles: Annotated[Row[Byte], limits.TOKENS]
    """Each island has a stretch of this, in which its pile goes round."""
    chance_deck: Annotated[Row[Byte], limits.DECK]
    miles_deck: Annotated[Row[Byte], limits.CARDS]
    decoration_deck: Annotated[Row[Byte], RING + 1]
    bought: Annotated[Row[Byte], limits.DECK]
    """Everyone's decorations, in the order bought."""
    buyers: Annotated[Row[Byte], limits.DECK]
    completed: Annotated[Row[Byte], limits.CARDS]
    completers: Annotated[Row[Byte], limits.CARDS]
    has_lots: bool
    skill_lots: Annotated[Row[Byte], limits.SKILLS]
    """If it has them, a policy takes the first of these skills that is left."""


class Tally(Struct):
    """What happened in a game, where the Python rules would tell events."""

    shopped: bool
    """Whether this turn has bought a decoration."""
    visits: Annotated[Row[Long], limits.SEATS]
    """To the shop."""
    idle_visits: Annotated[Row[Long], limits.SEATS]
    """Those without a purchase."""
    landings: Annotated[Row[Long], limits.SPACES]
    discovered: Annotated[Row[Byte], limits.ISLANDS]
    tokens: Annotated[Row[Long], limits.ISLANDS]
    """Those taken."""
    sales: Annotated[Row[int], limits.ISLANDS]
    """The Bells that its tokens fetched."""
    chance: Annotated[Row[Long], limits.DECK]
    drawn: Annotated[Row[Byte], limits.CARDS]
    completed: Annotated[Row[Byte], limits.CARDS]
    bought: Annotated[Row[Byte], limits.DECK]
    passed: Annotated[Row[Long], limits.DECK]
    """Visits that left it in the shop."""
