"""Generating valid editions."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, get_args

from nookopoly.editions.loading import edition_from_dict
from nookopoly.model.cards import SkillEffect
from nookopoly.model.dice import WILD
from nookopoly.model.edition import Edition
from nookopoly.model.effects import TieBreak
from nookopoly.testing.picking import Pick, drawing, some, strategy
from nookopoly.testing.random_effects import AMOUNTS, EffectPicker

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_KINDS = ["island"] * 4 + ["chance"] * 2 + ["nook_miles", "dodo", "go_to_jail", "jail"]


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
    triggers = {}
    if effects:
        rules["tie_break"] = some(get_args(TieBreak), pick((0, 1, 2)), pick)
        triggers = {"triggers": deck(picker.trigger, 0, 1, 3)}
    dice = {
        "number": numbers + some(numbers, pick((0, 1)), pick),
        "cranny": [pick([WILD, *resources]) for _ in range(pick((2, 1, 4)))],
    }
    return edition_from_dict(
        {"version": 1, "name": "Generated", "resources": resources, "spaces": spaces}
        | {"dice": dice, "rules": rules, **triggers}
        | {"skills": deck(skill, 2, 0, 1, 4), "chance_cards": deck(chance_card, 3, 0, 1, 6)}
        | {
            "miles_cards": deck(miles_card, 4, 0, 1, 6),
            "decorations": deck(decoration, 6, 0, 2, 12),
        }
    )
