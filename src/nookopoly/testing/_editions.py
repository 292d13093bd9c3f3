"""Generating valid editions."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, get_args

from nookopoly.editions import edition_from_dict
from nookopoly.model.cards import ChanceEffect, SkillEffect
from nookopoly.model.dice import WILD
from nookopoly.model.edition import Edition
from nookopoly.testing._picking import Pick, drawing, some, strategy

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


def editions() -> "SearchStrategy[Edition]":
    """Small valid editions for 1 to 8 players, rich in edge cases, whose games end soon."""
    return strategy(lambda draw: pick_edition(drawing(draw)))


def pick_edition(pick: Pick) -> Edition:
    resources = ["wood", "clay", "ore", "wool", "salt"][: pick((2, 1, 3, 5))]
    kinds = ["go"]
    for _ in range(pick((5, 2, 3, 8, 11, 15))):
        kind = pick(["island"] * 4 + ["chance"] * 2 + ["nook_miles", "dodo", "go_to_jail", "jail"])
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
    amounts, distances = (1, 0, 2, 3, 5, 8), range(1, len(kinds))
    effects = [*get_args(ChanceEffect), "pay", "collect_from_each"]
    unplayable = {"gather": not islands, "go_to_jail": "jail" not in kinds}

    def skill() -> dict[str, Any]:
        effect = pick(get_args(SkillEffect))
        narrow = effect in ("sale_bonus", "extra_tokens") and pick((False, True))
        only = {"resource": pick(resources)} if narrow else {}
        return {"effect": effect, "amount": pick(amounts), **only}

    def chance_card() -> dict[str, Any]:
        match effect := pick([effect for effect in effects if not unplayable.get(effect)]):
            case "advance":
                return {"effect": effect, "to": pick(spaces)["id"]}
            case "advance_to_next":
                return {"effect": effect, "kind": pick(kinds)}
            case "move":
                return {"effect": effect, "steps": pick(distances) * pick((1, -1))}
            case "gather":
                return {"effect": effect, "island": pick(islands)["id"], "amount": pick(amounts)}
            case "draw_miles_card" | "go_to_jail":
                return {"effect": effect}
        return {"effect": effect, "amount": pick((3, 0, 1, 6, 9, 14))}

    def miles_card() -> dict[str, Any]:
        asked = {name: pick((1, 0, 2, 3)) for name in some(resources, pick((1, 0, 2)), pick)}
        cost = {"tokens": asked} if asked else {"bells": pick(amounts), "penalty": pick(amounts)}
        return {"miles": pick(amounts), **cost}

    def decoration() -> dict[str, Any]:
        return {"cost": pick(amounts), "miles": pick(amounts)}

    def deck(entry: Callable[[], dict[str, Any]], *sizes: int) -> list[dict[str, Any]]:
        return [{"id": f"{entry.__name__}-{i}", **entry()} for i in range(pick(sizes))]

    numbers = some(distances[:6], pick((2, 3, 6)), pick)
    most = pick((2, 1, 3, 4, 5, 6, 7, 8))
    rules = {
        "min_players": pick(range(most, 0, -1)),
        "max_players": most,
        "starting_bells": pick((2, 0, 5, 10)),
        "markers": pick((10, 0, 1, 2)),
        "shop_size": pick((3, 0, 1, 2, 5)),
        "decoration_limit": pick((3, 0, 1, 2, 7)),
        "jail_fee": pick(amounts),
        "jail_escape_roll": pick(amounts),
        "jail_attempts": pick((3, 0, 1, 2)),
        "max_turns": pick((20, 0, 1, 10, 30, 40, 50, 60)),
        "offers_per_turn": pick((2, 0, 1, 5)),
    }
    dice = {
        "number": numbers + some(numbers, pick((0, 1)), pick),
        "cranny": [pick([WILD, *resources]) for _ in range(pick((2, 1, 4)))],
    }
    return edition_from_dict(
        {"version": 1, "name": "Generated", "resources": resources, "spaces": spaces}
        | {"dice": dice, "rules": rules}
        | {"skills": deck(skill, 2, 0, 1, 4), "chance_cards": deck(chance_card, 3, 0, 1, 6)}
        | {
            "miles_cards": deck(miles_card, 4, 0, 1, 6),
            "decorations": deck(decoration, 6, 0, 2, 12),
        }
    )
