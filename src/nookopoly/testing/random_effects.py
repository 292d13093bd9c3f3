"""Generating valid effects for a generated board."""

from typing import Any, get_args

from nookopoly.editions.shapes import Data
from nookopoly.model.dice import WILD
from nookopoly.model.effects import Count, EffectName, KeepWhen, TriggerWhen, Who
from nookopoly.model.parts import BASIC, MOVES
from nookopoly.testing.picking import Pick

AMOUNTS = (1, 0, 2, 3, 5, 8)
_NESTING = ("sequence", "choose", "if", "each")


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
        narrow = self._maybe_resource() if when in ("discover", "visit", "visited") else {}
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
                keys = {"options": [option | pick(({}, {"name": "This"})) for option in inner()]}
            case "if":
                keys = {**self._count("count", get_args(Count)), "at_least": pick(AMOUNTS)}
                keys |= {key: inner() for key in pick((["then"], ["otherwise", "then"]))}
            case "each":
                keys = {"who": pick(get_args(Who)), "do": inner()}
            case "collect" | "pay" | "pay_each" | "collect_from_each" | "miles":
                keys = {"amount": pick(AMOUNTS) * (pick((1, -1)) if name == "miles" else 1)}
                if pick((False, True)):
                    keys |= self._count("per", [c for c in get_args(Count) if c != "bells"])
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
        return {key: count, **(self._maybe_resource() if count in ("islands", "tokens") else {})}

    def _maybe_resource(self) -> Data:
        return {"resource": self.pick(self.resources)} if self.pick((False, True)) else {}

    def _maybe_kind(self) -> Data:
        colored = self.pick((False, False, bool(self.islands)))
        color = {"color": self.pick(self.islands)["color"]} if colored else {}
        return color | (self._maybe_resource() if self.pick((False, True)) else {})
