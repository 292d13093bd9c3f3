"""The form of an edition file, from which the reader, the writer and the schemas all work.

The keys of an entry are the fields of its class in the core, and one that ends in ``?`` may be
left out. A table's name is that of its TypeScript type, so it never changes.
"""

from typing import Any, Final, get_args

from attrs import evolve

from nookopoly.core import ChanceCard, Decoration, DiceFaces, MilesCard, Rules, Skill, Space
from nookopoly.core.model import limits
from nookopoly.core.model.cards import SkillEffect
from nookopoly.core.model.effects import Count, KeepWhen, SpaceKind, TieBreak, TriggerWhen, Who
from nookopoly.editions.shapes import (
    Choice,
    Keyed,
    ListOf,
    MapOf,
    Number,
    OneOf,
    Shape,
    Text,
    keys_of,
    shape_of,
    table_of,
)
from nookopoly.editions.spelling import word_of

VERSION: Final = 1
"""The version of the file format."""

Keys = dict[str, Shape]


def _table(name: str, keys: Keys) -> Keyed:
    required = frozenset(key for key in keys if not key.endswith("?"))
    return Keyed(name, {key.rstrip("?"): shape for key, shape in keys.items()}, required)


def _word(*words: str) -> Choice:
    return Choice(words)


_AMOUNT: Final = shape_of(limits.Amount)
_POSITIVE: Final = Number(limits.Range(1, limits.MAX_AMOUNT))
_SIGNED: Final = Number(limits.Range(-limits.MAX_AMOUNT, limits.MAX_AMOUNT))
_NOTE: Final = Text(limit=limits.MAX_NOTE)
_RESOURCE: Final = Text(limits.Name("resource"))
_FACE: Final = Text(limits.Name("face"))
ID: Final = Text(limits.Name())

# Effects

_OF_SKILLS: Final = dict.fromkeys(
    [word_of(name) for name in get_args(SkillEffect) if name != "on"],
    "may only be the effect of a skill",
)
_NO_CARDS: Final = _OF_SKILLS | {"on": "may only be the effect of a skill or a trigger"}
_ONLY_KEEP: Final = {"keep": "may only be a Chance card's outermost effect"}
EFFECT: Final = OneOf([], "EffectEntry", "effect", _ONLY_KEEP | _NO_CARDS)
_DO: Final = ListOf(EFFECT, limits.ANY_NUMBER)
_FITS: Final[Keys] = {"resource?": _RESOURCE, "color?": Text(limits.Name("color"))}
_PER: Final[Keys] = {
    "per?": Choice(
        tuple(count for count in get_args(Count) if count != "bells"),
        {"bells": "may not multiply an amount, which would double without end"},
    ),
    **_FITS,
}
_COST: Final[Keys] = {"cost?": _AMOUNT}
"""It is read on any effect, so that validity can say where it belongs."""
_RANKED: Final = Choice(
    get_args(TieBreak), {"roll": "is the same for every player, so nobody has most or fewest"}
)
_EFFECTS: Final[dict[str, Keys]] = {
    "Plain": {
        "effect": _word(
            *("draw_miles_card", "go_to_jail", "nothing", "roll", "leave_jail", "restock"),
            *("miss_turn", "extra_turn", "open_shop"),
        )
    },
    "Bells": {
        "effect": _word("collect", "pay", "pay_each", "collect_from_each"),
        "amount": _AMOUNT,
        **_PER,
        "who?": shape_of(Who),
        "count?": _RANKED,
    },
    "Advance": {"effect": _word("advance"), "to": Text(limits.Name("space"))},
    "AdvanceToNext": {"effect": _word("advance_to_next"), "kind?": shape_of(SpaceKind), **_FITS},
    "AdvanceToAny": {
        "effect": _word("advance_to_any"),
        "kind?": shape_of(SpaceKind),
        **_FITS,
        "within?": _POSITIVE,
    },
    "Move": {"effect": _word("move"), "steps": _SIGNED},
    "Gather": {
        "effect": _word("gather"),
        "island?": Text(limits.Name("island")),
        "amount": _AMOUNT,
        **_FITS,
    },
    "Discard": {"effect": _word("discard"), "amount": _AMOUNT, **_FITS},
    "Handover": {"effect": _word("take", "give"), **_FITS},
    "Score": {"effect": _word("miles"), "amount": _SIGNED, **_PER},
    "SetCranny": {"effect": _word("set_cranny"), "face": _FACE},
    "Sequence": {"effect": _word("sequence"), "do": _DO},
    "Choose": {"effect": _word("choose"), "options": ListOf(EFFECT, limits.AT_LEAST_ONE)},
    "Each": {"effect": _word("each"), "who": shape_of(Who), "count?": _RANKED, **_FITS, "do": _DO},
    "If": {
        "effect": _word("if"),
        "count": shape_of(Count),
        "at_least": _AMOUNT,
        **_FITS,
        "then?": _DO,
        "otherwise?": _DO,
    },
}
"""The keys of each effect, which is either a part of another or a Chance card. Of those that share
a key, the last allows the most: that one is used where the effect is not known."""
EFFECT.members.extend(
    _table(f"{name}Effect", {"name?": Text(), **_COST, **keys}) for name, keys in _EFFECTS.items()
)

_NO_SKILLS: Final = _ONLY_KEEP | dict.fromkeys(
    map(word_of, EFFECT.tables), 'belongs on a Chance card, or under "do" beside the effect "on"'
)

# Entries


def _entry(name: str, keys: Keys) -> Keyed:
    notes: Keys = {"text?": _NOTE, "meta?": MapOf(ID, _NOTE, limits.ANY_NUMBER)}
    return _table(name, {"id": ID, "name?": Text(), **keys, **notes})


def _card(name: str, keys: Keys) -> Keyed:
    return _entry(name, {**keys, "copies?": Number(limits.AT_LEAST_ONE)})


_KEEP: Final[Keys] = {"effect": _word("keep"), "when": shape_of(KeepWhen), "do": _DO}
_PLAIN_KINDS: Final = [kind for kind in get_args(SpaceKind) if kind not in ("island", "event")]
_SPACES: Final[list[Shape]] = [
    _entry("PlainSpace", {"kind": _word(*_PLAIN_KINDS)}),
    _entry(
        "IslandSpace",
        {
            "kind": _word("island"),
            "resource": _RESOURCE,
            "color": ID,
            "tokens?": ListOf(_AMOUNT, limits.Range(0, limits.MAX_TOKENS)),
        },
    ),
    _entry("EventSpace", {"kind": _word("event"), "do": _DO}),
]
_TRIGGER: Final = _entry(
    "TriggerEntry",
    {
        "effect": Choice(("on",), _NO_SKILLS | _OF_SKILLS),
        "when": shape_of(TriggerWhen),
        "kind?": shape_of(SpaceKind),
        **_FITS,
        "do": _DO,
    },
)
_SKILLS: Final[list[Shape]] = [
    _entry("PlainSkill", {"effect": _word("discount", "go_income"), "amount": _AMOUNT}),
    _entry(
        "ResourceSkill",
        {"effect": _word("sale_bonus", "extra_tokens"), "amount": _AMOUNT, "resource?": _RESOURCE},
    ),
    _TRIGGER,
]
_CHANCE: Final[list[Shape]] = [
    _card(f"{name}Chance", keys | _COST) for name, keys in (_EFFECTS | {"Keep": _KEEP}).items()
]
_MILES: Final[list[Shape]] = [
    _card("AnyTokensMiles", {"any_tokens": _POSITIVE, "miles?": _AMOUNT}),
    _card(
        "TokensMiles",
        {
            "tokens": MapOf(_RESOURCE, _AMOUNT, limits.AT_LEAST_ONE),
            "any_tokens?": _AMOUNT,
            "miles?": _AMOUNT,
        },
    ),
    _card("BellsMiles", {"bells": _AMOUNT, "miles?": _AMOUNT, "penalty?": _AMOUNT}),
]

LISTS: Final[dict[str, ListOf]] = {
    "spaces": ListOf(OneOf(_SPACES, "SpaceEntry", "kind"), limits.Range(3, limits.MAX_ENTRIES)),
    "skills": ListOf(OneOf(_SKILLS, "SkillEntry", "effect", _NO_SKILLS), limits.ANY_NUMBER),
    "chance_cards": ListOf(OneOf(_CHANCE, "ChanceEntry", "effect", _NO_CARDS), limits.ANY_NUMBER),
    "miles_cards": ListOf(OneOf(_MILES, "MilesEntry"), limits.ANY_NUMBER),
    "decorations": ListOf(
        _card("DecorationEntry", {"cost": _AMOUNT, "miles": _AMOUNT}), limits.ANY_NUMBER
    ),
    "triggers": ListOf(_TRIGGER, limits.ANY_NUMBER),
}
"""The lists of entries."""
CLASSES: Final[dict[str, Any]] = dict(
    zip(LISTS, (Space, Skill, ChanceCard, MilesCard, Decoration, Skill), strict=True)
)
"""The class of each list's entries."""
DECKS: Final = {key for key, shape in LISTS.items() if "copies" in keys_of(shape.item).keys}

# Files

_DICE: Final = evolve(table_of(DiceFaces), name="DiceTable")
_RULES: Final = evolve(table_of(Rules), name="RulesTable")

_RESOURCES: Final = ListOf(ID, limits.ANY_NUMBER)

COMPLETE_FILE: Final = _table(
    "CompleteFile",
    {
        "$schema?": _NOTE,
        "version": Number(limits.Range(1, VERSION)),
        "name": Text(),
        "resources": _RESOURCES,
        **{key if key == "spaces" else f"{key}?": shape for key, shape in LISTS.items()},
        "dice": _DICE,
        "rules": _RULES,
    },
)
"""Its keys are read in this order, so each may refer to the names that those before it declare."""


def _added(shape: Shape) -> Shape:
    """Any key of any kind of entry. The reader is exact once the entry is in its list."""
    table = keys_of(shape)
    return evolve(table, name=f"Added{table.name}", keys=table.keys | {"after": ID})


ADDED: Final = {"resources": _RESOURCES} | {
    key: ListOf(_added(shape.item), limits.ANY_NUMBER) for key, shape in LISTS.items()
}
"""The lists under ``add``."""
PATCHES: Final = {
    "remove": _table("Removals", {f"{key}?": ListOf(ID, limits.ANY_NUMBER) for key in ADDED}),
    "change": _table("Changes", {f"{k}?": MapOf(ID, s.item) for k, s in LISTS.items()}),
    "add": _table("Additions", {f"{key}?": shape for key, shape in ADDED.items()}),
}
_OPTIONAL: Final = {f"{key}?": shape for key, shape in (COMPLETE_FILE.keys | PATCHES).items()}

ASSEMBLED_FILE: Final = evolve(_table("AssembledFile", _OPTIONAL), required=COMPLETE_FILE.required)
EXTENDING_FILE: Final = _table(
    "ExtendingFile",
    {
        "extends": ID,
        **_OPTIONAL,
        "dice?": evolve(_DICE, name="DiceChanges", required=frozenset()),
        "rules?": evolve(_RULES, name="RulesChanges", required=frozenset()),
    },
)
