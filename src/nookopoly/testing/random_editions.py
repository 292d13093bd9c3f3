"""Generating valid editions, and effects for their boards.

Generators are written against :class:`Pick`, so Hypothesis or plain chance can drive them.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, get_args

from nookopoly.core import WILD, Edition
from nookopoly.core.model.cards import SkillEffect
from nookopoly.core.model.effects import Count, EffectName, KeepWhen, TieBreak, TriggerWhen, Who
from nookopoly.core.model.lookups import BASIC, MOVES
from nookopoly.editions.loading import edition_from_dict
from nookopoly.editions.shapes import Data
from nookopoly.extras import needs

if TYPE_CHECKING:
    from hypothesis.strategies import DrawFn, SearchStrategy

T = TypeVar("T")

_KINDS = ["island"] * 4 + ["chance"] * 2 + ["nook_miles", "dodo", "go_to_jail", "jail"]
AMOUNTS = (1, 0, 2, 3, 5, 8)
_NESTING = ("sequence", "choose", "if", "each")
_LABELS: tuple[Data, ...] = ({}, {"name": "This"}, {"cost": 2}, {"name": "That", "cost": 9})


class Pick(Protocol):
    """Chooses an option, at random or by Hypothesis, which shrinks toward the first."""

    def __call__(self, options: Sequence[T], /) -> T: ...


def hypothesis_strategies() -> Any:
    with needs("testing"):
        from hypothesis import strategies
    return strategies


def strategy(build: "Callable[[DrawFn], T]") -> "SearchStrategy[T]":
    built: SearchStrategy[T] = hypothesis_strategies().composite(build)()
    return built


def drawing(draw: "DrawFn") -> Pick:
    integers = hypothesis_strategies().integers

    def pick(options: Sequence[T], /) -> T:
        index: int = draw(integers(0, len(options) - 1))
        return options[index]

    return pick


def some(options: Iterable[T], count: int, pick: Pick) -> list[T]:
    rest = [*options]
    return [rest.pop(pick(range(len(rest)))) for _ in range(min(count, len(rest)))]


def editions() -> "SearchStrategy[Edition]":
    """Small valid editions for 1 to 8 players, rich in edge cases, whose games end soon.

    About half have cards, spaces, skills and triggers with every sort of effect.
    """
    return strategy(lambda draw: pick_edition(drawing(draw)))


def pick_edition(pick: Pick, effects: bool | None = None) -> Edition:
    """Without ``effects``, it is one that the first format of editions could express."""
    if effects is None:
        effects = pick((False, True))
    resources = ["wood", "clay", "ore", "wool", "salt"][: pick((2, 1, 3, 5))]
    kinds = ["go"]
    for _ in range(pick((5, 2, 3, 8, 11, 15))):
        kind = pick(_KINDS + ["event", "chance"] * effects)
        repeated = kind == kinds[-1] == "dodo" or (kind == "jail" and kind in kinds)
        kinds.append("free_parking" if repeated else kind)
    if "go_to_jail" in kinds and "jail" not in kinds:
        kinds.append("jail")
    spaces: list[dict[str, Any]] = [{"id": f"{k}-{i}", "kind": k} for i, k in enumerate(kinds)]
    islands = [space for space in spaces if space["kind"] == "island"]
    for index, island in enumerate(islands):
        values = [pick((2, 0, 1, 3, 5, 9)) for _ in range(pick((4, 0, 1, 2, 6)))]
        color = f"color-{len(islands) - index}"  # so the board's order is not the alphabet's
        island.update(resource=pick(resources), color=color, tokens=values)
    picker = EffectPicker(pick, resources, spaces)
    for space in spaces:
        if space["kind"] == "event":
            space["do"] = picker.effects(moves=True)

    def skill() -> dict[str, Any]:
        if effects and pick((False, True)):
            return picker.trigger()
        effect = pick([effect for effect in get_args(SkillEffect) if effect != "on"])
        narrow = effect in ("sale_bonus", "extra_tokens") and pick((False, True))
        only = {"resource": pick(resources)} if narrow else {}
        return {"effect": effect, "amount": pick(AMOUNTS), **only}

    def chance_card() -> dict[str, Any]:
        return picker.card() if effects else picker.basic_card()

    def miles_card() -> dict[str, Any]:
        asked = {name: pick((1, 0, 2, 3)) for name in some(resources, pick((1, 0, 2)), pick)}
        cost: dict[str, Any] = (
            {"tokens": asked} if asked else {"bells": pick(AMOUNTS), "penalty": pick(AMOUNTS)}
        )
        if effects and pick((False, False, True)):
            cost = ({"tokens": asked} if asked else {}) | {"any_tokens": pick((1, 2, 3))}
        return {"miles": pick(AMOUNTS), **cost}

    def decoration() -> dict[str, Any]:
        return {"cost": pick(AMOUNTS), "miles": pick(AMOUNTS)}

    def deck(entry: Callable[[], dict[str, Any]], *sizes: int) -> list[dict[str, Any]]:
        return [{"id": f"{entry.__name__}-{i}", **entry()} for i in range(pick(sizes))]

    numbers = some(range(1, len(kinds))[:6], pick((2, 3, 6)), pick)
    most = pick((2, 1, 3, 4, 5, 6, 7, 8))
    rules: dict[str, Any] = {
        "min_players": pick(range(most, 0, -1)),
        "max_players": most,
        "starting_bells": pick((2, 0, 5, 10)),
        "markers": pick((10, 0, 1, 2)),
        "shop_size": pick((3, 0, 1, 2, 5)),
        "decoration_limit": pick((3, 0, 1, 2, 7)),
        "jail_fee": pick(AMOUNTS),
        "jail_escape_roll": pick(AMOUNTS),
        "jail_attempts": pick((3, 0, 1, 2)),
        "max_turns": pick((20, 0, 1, 10, 30, 40, 50, 60)),
        "offers_per_turn": pick((2, 0, 1, 5)),
    }
    if effects:
        rules["tie_break"] = some(get_args(TieBreak), pick((0, 1, 2)), pick)
    triggers = deck(picker.trigger, 0, 1, 3) if effects else []
    dice = {
        "number": numbers + some(numbers, pick((0, 1)), pick),
        "cranny": [pick([WILD, *resources]) for _ in range(pick((2, 1, 4)))],
    }
    return edition_from_dict(
        {"version": 1, "name": "Generated", "resources": resources, "spaces": spaces}
        | {"dice": dice, "rules": rules, "triggers": triggers}
        | {"skills": deck(skill, 2, 0, 1, 4), "chance_cards": deck(chance_card, 3, 0, 1, 6)}
        | {
            "miles_cards": deck(miles_card, 4, 0, 1, 6),
            "decorations": deck(decoration, 6, 0, 2, 12),
        }
    )


class EffectPicker:
    """Picks effects that name only what the board has."""

    def __init__(self, pick: Pick, resources: list[str], spaces: list[Data]) -> None:
        self.pick, self.resources, self.spaces = pick, resources, spaces
        self.islands = [space for space in spaces if space["kind"] == "island"]
        self.has_jail = any(space["kind"] == "jail" for space in spaces)

    def basic_card(self) -> Data:
        """A Chance card such as the standard edition has."""
        names = [*BASIC, "pay", "collect_from_each"]
        return self._basic(self.pick([name for name in names if self._playable(name)]))

    def card(self) -> Data:
        if self.pick((False, False, False, True)):
            when = self.pick(get_args(KeepWhen))
            return {"effect": "keep", "when": when, "do": self.effects(moves=False)}
        return self._effect(2, moves=True, each=True)

    def trigger(self) -> Data:
        when = self.pick(get_args(TriggerWhen))
        narrow = self._maybe_kind() if when in ("land", "discover", "visit", "visited") else {}
        if when == "land" and self.pick((False, True)):
            narrow = self.pick(({}, narrow)) | {"kind": self.pick(self.spaces)["kind"]}
        return {"effect": "on", "when": when, "do": self.effects(moves=False), **narrow}

    def effects(self, depth: int = 1, *, moves: bool, each: bool = True) -> list[Data]:
        return [self._effect(depth, moves=moves, each=each) for _ in range(self.pick((1, 2, 3)))]

    def _effect(self, depth: int, *, moves: bool, each: bool) -> Data:
        pick = self.pick
        barred = {"keep", *(() if moves else MOVES), *(() if depth else _NESTING)}
        barred |= set() if each else {"each"}
        names = [*get_args(EffectName), *_NESTING, "gather", "roll"]
        name = pick([name for name in names if name not in barred and self._playable(name)])

        def inner() -> list[Data]:
            if name == "each":
                return self.effects(depth - 1, moves=False, each=False)
            return self.effects(depth - 1, moves=moves, each=each)

        keys: Data = {}
        match name:
            case "sequence":
                keys = {"do": inner()}
            case "choose":
                keys = {"options": [option | pick(_LABELS) for option in inner()]}
            case "if":
                keys = {**self._count("count", get_args(Count)), "at_least": pick(AMOUNTS)}
                keys |= {key: inner() for key in pick((["then"], ["otherwise", "then"]))}
            case "each":
                keys = {**self._who(), "do": inner()}
            case "collect" | "pay" | "pay_each" | "collect_from_each" | "miles":
                keys = {"amount": pick(AMOUNTS) * (pick((1, -1)) if name == "miles" else 1)}
                if pick((False, True)):
                    keys |= self._count("per", [c for c in get_args(Count) if c != "bells"])
                if name.endswith("_each") and pick((False, True)):
                    keys |= self._who()
            case "gather" | "discard" if name == "discard" or pick((True, False)):
                keys = {"amount": pick((1, 0, 2, 3)), **self._maybe_kind()}
            case "take" | "give":
                keys = self._maybe_kind()
            case "advance_to_next" if pick((False, bool(self.islands))):
                island = pick(self.islands)
                keys = {key: island[key] for key in pick((["color"], ["kind", "resource"]))}
            case "advance_to_any":
                keys = pick(({}, {"kind": pick(self.spaces)["kind"]}, self._maybe_kind()))
                keys |= pick(({}, {"within": pick(range(1, len(self.spaces)))}))
            case "set_cranny":
                keys = {"face": pick([WILD, *self.resources])}
            case _ if name in BASIC:
                return self._basic(name)
        return {"effect": name, **keys}

    def _basic(self, name: str) -> Data:
        pick = self.pick
        match name:
            case "advance":
                return {"effect": name, "to": pick(self.spaces)["id"]}
            case "advance_to_next":
                return {"effect": name, "kind": pick(self.spaces)["kind"]}
            case "move":
                return {"effect": name, "steps": pick(range(1, len(self.spaces))) * pick((1, -1))}
            case "gather":
                return {"effect": name, "island": pick(self.islands)["id"], "amount": pick(AMOUNTS)}
            case "draw_miles_card" | "go_to_jail":
                return {"effect": name}
        return {"effect": name, "amount": pick((3, 0, 1, 6, 9, 14))}

    def _playable(self, name: str) -> bool:
        return {"gather": bool(self.islands), "go_to_jail": self.has_jail}.get(name, True)

    def _count(self, key: str, counts: Any) -> Data:
        count = self.pick(counts)
        return {key: count, **(self._maybe_kind() if count in ("islands", "tokens") else {})}

    def _who(self) -> Data:
        who = self.pick(get_args(Who))
        ranks = who in ("most", "fewest")
        return {"who": who, **(self._count("count", get_args(TieBreak)) if ranks else {})}

    def _maybe_kind(self) -> Data:
        colored = self.pick((False, False, bool(self.islands)))
        color = {"color": self.pick(self.islands)["color"]} if colored else {}
        return color | ({"resource": self.pick(self.resources)} if self.pick((False, True)) else {})
