"""The form of an edition file, from which the reader, the writer and the schemas all work.

The keys of an entry are the fields of its class in ``model``. Tables are read in the order given
here, so a key may refer only to names that an earlier key declares.
"""

from typing import Annotated, Final, Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

from nookopoly.model.cards import SpaceKind
from nookopoly.model.limits import MAX_AMOUNT, MAX_ENTRIES, MAX_PLAYERS, MAX_TOKENS

VERSION: Final = 1
"""The version of the file format."""


class Range(NamedTuple):
    """The least and the most of a number, or of a list's length."""

    low: int
    high: int


class Name(NamedTuple):
    """Marks text that may not be blank, and may have to be one of the edition's own names."""

    of: Literal["resource", "face", "space", "island"] | None = None


Amount: TypeAlias = Annotated[int, Range(0, MAX_AMOUNT)]
Seats: TypeAlias = Annotated[int, Range(1, MAX_PLAYERS)]
Version: TypeAlias = Annotated[int, Range(1, VERSION)]
Id: TypeAlias = Annotated[str, Name()]
Resource: TypeAlias = Annotated[str, Name("resource")]
ANY_NUMBER: Final = Range(0, MAX_ENTRIES)
AT_LEAST_ONE: Final = Range(1, MAX_ENTRIES)


class Entry(TypedDict):
    """Without a name, an entry goes by its id."""

    id: Id
    name: NotRequired[str]


class PlainSpace(Entry):
    kind: Literal["go", "nook_miles", "dodo", "chance", "jail", "free_parking", "go_to_jail"]


class IslandSpace(Entry):
    kind: Literal["island"]
    resource: Resource
    color: Id
    tokens: NotRequired[Annotated[list[Amount], Range(0, MAX_TOKENS)]]


class PlainSkill(Entry):
    effect: Literal["discount", "go_income"]
    amount: Amount


class ResourceSkill(Entry):
    effect: Literal["sale_bonus", "extra_tokens"]
    amount: Amount
    resource: NotRequired[Resource]


class PlainChance(Entry):
    effect: Literal["draw_miles_card", "go_to_jail"]


class BellsChance(Entry):
    effect: Literal["collect", "pay", "pay_each", "collect_from_each"]
    amount: Amount


class AdvanceChance(Entry):
    effect: Literal["advance"]
    to: Annotated[str, Name("space")]


class AdvanceToNextChance(Entry):
    effect: Literal["advance_to_next"]
    kind: SpaceKind


class MoveChance(Entry):
    effect: Literal["move"]
    steps: Annotated[int, Range(-MAX_AMOUNT, MAX_AMOUNT)]


class GatherChance(Entry):
    effect: Literal["gather"]
    island: Annotated[str, Name("island")]
    amount: Amount


class TokensMiles(Entry):
    tokens: Annotated[dict[Resource, Amount], AT_LEAST_ONE]
    miles: NotRequired[Amount]


class BellsMiles(Entry):
    bells: Amount
    miles: NotRequired[Amount]
    penalty: NotRequired[Amount]


class DecorationEntry(Entry):
    cost: Amount
    miles: Amount


SpaceEntry: TypeAlias = PlainSpace | IslandSpace
SkillEntry: TypeAlias = PlainSkill | ResourceSkill
ChanceEntry: TypeAlias = (
    PlainChance | BellsChance | AdvanceChance | AdvanceToNextChance | MoveChance | GatherChance
)
MilesEntry: TypeAlias = TokensMiles | BellsMiles

Resources: TypeAlias = Annotated[list[Id], ANY_NUMBER]
Spaces: TypeAlias = Annotated[list[SpaceEntry], Range(3, MAX_ENTRIES)]
Skills: TypeAlias = Annotated[list[SkillEntry], ANY_NUMBER]
ChanceCards: TypeAlias = Annotated[list[ChanceEntry], ANY_NUMBER]
MilesCards: TypeAlias = Annotated[list[MilesEntry], ANY_NUMBER]
Decorations: TypeAlias = Annotated[list[DecorationEntry], ANY_NUMBER]
NumberFaces: TypeAlias = Annotated[list[Annotated[int, Range(1, MAX_AMOUNT)]], AT_LEAST_ONE]
CrannyFaces: TypeAlias = Annotated[list[Annotated[str, Name("face")]], AT_LEAST_ONE]


class DiceTable(TypedDict):
    number: NumberFaces
    cranny: CrannyFaces


class RulesTable(TypedDict):
    min_players: Seats
    max_players: Seats
    starting_bells: Amount
    markers: Amount
    shop_size: Amount
    decoration_limit: Amount
    jail_fee: Amount
    jail_escape_roll: Amount
    jail_attempts: Amount
    max_turns: Amount
    offers_per_turn: Amount


class CompleteFile(TypedDict):
    """An edition that stands alone."""

    version: Version
    name: str
    resources: Resources
    spaces: Spaces
    skills: NotRequired[Skills]
    chance_cards: NotRequired[ChanceCards]
    miles_cards: NotRequired[MilesCards]
    decorations: NotRequired[Decorations]
    dice: DiceTable
    rules: RulesTable


class DiceChanges(TypedDict, total=False):
    number: NumberFaces
    cranny: CrannyFaces


class RulesChanges(TypedDict, total=False):
    min_players: Seats
    max_players: Seats
    starting_bells: Amount
    markers: Amount
    shop_size: Amount
    decoration_limit: Amount
    jail_fee: Amount
    jail_escape_roll: Amount
    jail_attempts: Amount
    max_turns: Amount
    offers_per_turn: Amount


class ExtendingFile(TypedDict):
    """An edition that takes from another whatever it leaves out."""

    extends: Literal["standard"]
    version: NotRequired[Version]
    name: NotRequired[str]
    resources: NotRequired[Resources]
    spaces: NotRequired[Spaces]
    skills: NotRequired[Skills]
    chance_cards: NotRequired[ChanceCards]
    miles_cards: NotRequired[MilesCards]
    decorations: NotRequired[Decorations]
    dice: NotRequired[DiceChanges]
    rules: NotRequired[RulesChanges]


EditionFile: TypeAlias = CompleteFile | ExtendingFile
