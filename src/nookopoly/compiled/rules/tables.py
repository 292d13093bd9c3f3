"""An edition and a number of players as flat memory, with the places of their encoding."""

from typing import Annotated, Final

from nookopoly.compiled.runtime import limits
from nookopoly.compiled.runtime.structs import Array, Byte, Long, Short, Struct

SPACE_KINDS: Final = ("island", "dodo", "chance", "nook_miles", "go_to_jail")
ISLAND, DODO, CHANCE, NOOK_MILES, GO_TO_JAIL, NO_ACTION = range(6)
NOTHING, COLLECT, PAY, PAY_EACH, COLLECT_FROM_EACH = range(5)
MOVE, GATHER, DRAW_MILES_CARD, JAILS, RESTOCK = range(5, 10)
# The first actions of the encoding. The others start where the tables say.
ROLL_DICE, PAY_JAIL_FEE, PAY_DEBT, END_TURN = range(4)
SIMPLE_ACTIONS: Final = 7


class Space(Struct):
    kind: Byte
    island: Byte
    flights: Byte
    """How many spaces lie before the next Dodo Airlines."""


class Island(Struct):
    start: Short
    """Where its stretch of ``State.piles`` begins."""
    size: Byte
    resource: Byte
    mean_value: float


class Token(Struct):
    """A distinct token. They are numbered from the cheapest up."""

    value: Long
    island: Byte
    resource: Byte
    place: Byte
    """In the encoding, which goes by island and then by value."""


class Face(Struct):
    buys: Annotated[Array[int], limits.WORDS]
    """A bit for each distinct token."""


class Skill(Struct):
    """The amount of each effect, which is 0 for all but one."""

    discount: Long
    go_income: Long
    sale_bonus: Annotated[Array[Long], limits.RESOURCES]
    extra_tokens: Annotated[Array[Long], limits.RESOURCES]


class Effect(Struct):
    kind: Byte
    island: Byte
    amount: Long
    steps: Annotated[Array[Short], limits.SPACES]
    """How far a move goes from each space."""


class MilesCard(Struct):
    asks: Annotated[Array[Short], limits.RESOURCES]
    needed: Long
    """Tokens in all."""
    bells: Long
    miles: Long
    penalty: Long
    secret: bool


class Decoration(Struct):
    cost: Long
    miles: Long


class Rules(Struct):
    starting_bells: int
    markers: int
    shop_size: int
    decoration_limit: int
    jail_fee: int
    jail_escape_roll: int
    jail_attempts: int
    max_turns: int


class Blocks(Struct):
    """A number for each block of an observation that a game without offers fills."""

    phase: int
    cranny: int
    reached_go: int
    ending: int
    truncated: int
    turn: int
    chance_draws: int
    miles_deck: int
    piles: int
    shop: int
    bought: int
    completed: int
    debt: int
    creditors: int
    hand: int
    hand_worth: int
    my_cards: int
    to_act: int
    current: int
    done: int
    position: int
    markers: int
    tokens: int
    skill: int
    open_cards: int
    secret_cards: int
    bells: int
    decorations: int
    miles: int
    penalties: int
    ahead: int
    behind: int
    in_jail: int
    jail_rolls: int
    stopped: int
    offers_made: int


class Averages(Struct):
    """Those of an edition's averages that the policies need."""

    income: float
    basket: float
    any_token: float
    pace: float
    lap: float
    cost: float
    miles: float
    card_miles: float
    jail_failure: float
    brisk: float
    rounds: float
    dearest: int
    card_costs: int


class Tables(Struct):
    seats: int
    space_count: int
    island_count: int
    resource_count: int
    wild: int
    """The face after the resources."""
    token_count: int
    word_count: int
    skill_count: int
    chance_count: int
    card_count: int
    decoration_count: int
    number_count: int
    cranny_count: int
    jail: int
    max_draws: int
    # Where each kind of action starts.
    choose: int
    fly: int
    sell: int
    buy: int
    complete: int

    rules: Rules
    starts: Blocks
    scales: Blocks
    averages: Averages
    numbers: Annotated[Array[Byte], limits.DECK]
    crannies: Annotated[Array[Byte], limits.DECK]
    spaces: Annotated[Array[Space], limits.SPACES]
    islands: Annotated[Array[Island], limits.ISLANDS]
    piles: Annotated[Array[Byte], limits.TOKENS]
    """Each island's tokens, unshuffled."""
    tokens: Annotated[Array[Token], limits.DISTINCT]
    by_place: Annotated[Array[Byte], limits.DISTINCT]
    """The token at each place of the encoding."""
    faces: Annotated[Array[Face], limits.RESOURCES + 1]
    skills: Annotated[Array[Skill], limits.SKILLS + 1]
    cards: Annotated[Array[MilesCard], limits.CARDS]
    decorations: Annotated[Array[Decoration], limits.DECK]
    first_effects: Annotated[Array[Short], limits.DECK + 1]
    """Where each Chance card's effects start, and so where those of the one before it end."""
    effects: Annotated[Array[Effect], limits.PARTS]
