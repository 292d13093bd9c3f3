"""What the expert works out about an edition before it plays: its economy, and the way to GO."""

from functools import lru_cache
from typing import Annotated, Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nookopoly.compiled.flattening import Flat
from nookopoly.compiled.rules import tables as codes
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime import limits
from nookopoly.compiled.runtime.structs import Array, Single, Struct, allocate, fields
from nookopoly.weights import GREEDY, averages_of, mean

HORIZON: Final = 128
"""The most turns for which a pawn is followed."""
PLACES: Final = 2 * limits.SPACES
"""A pawn rests on a space, or, a board's length further, has the space's action still to take."""
FACTS: Final = 13
PERKS: Final = 4

Matrix: TypeAlias = NDArray[np.float64]


class Way(Struct):
    """From one place to GO, for a pawn that flies as far as it can."""

    turns: Single
    cards: Single
    """Its landings on Nook Miles spaces."""
    bells: Single
    """The worth of a token from each island that it lands on."""
    within: Annotated[Array[Single], HORIZON]
    """The chance that so many turns are enough."""
    first: Annotated[Array[Single], PLACES]
    """The chance that it needs no more turns than a pawn in that place."""


class Perks(Struct):
    """What a skill brings in a lap by each of its effects, in mean prices of a decoration."""

    worths: Annotated[Array[Single], PERKS]


class Survey(Tables):
    """An edition's tables, and what follows from them."""

    facts: Annotated[Array[Single], FACTS]
    """Inputs of the network that tell one edition from another."""
    landings: Annotated[Array[Single], limits.RESOURCES]
    """Those of a lap, on each resource's islands."""
    sales: Annotated[Array[Single], limits.RESOURCES]
    """The chance that a turn sells it."""
    perks: Annotated[Array[Perks], limits.SKILLS + 1]
    ways: Annotated[Array[Way], PLACES]


@lru_cache(16)
def survey_of(flat: Flat) -> NDArray[np.uint8]:
    memory = allocate(Survey, 1)
    memory[:, : Tables.dtype.itemsize] = flat.memory
    out, guess, spaces = fields(Survey, memory)[0], averages_of(flat.edition), flat.edition.spaces
    within, landings = _journeys(flat.tables)
    ways, kinds = out["ways"][: len(within)], flat.tables["spaces"]["kind"][: len(spaces)]
    ways["turns"], ways["within"] = (1 - within).sum(1), within
    ways["cards"], ways["bells"] = landings @ (kinds == codes.NOOK_MILES), landings @ guess.token
    ways["first"][:, : len(within)] = within @ np.diff(within, prepend=0).T

    for place, name in enumerate(flat.edition.resources):
        out["landings"][place] = landings[0] @ [space.resource == name for space in spaces]
        out["sales"][place] = guess.sale[name]
    skills, islands = flat.tables["skills"], out["landings"] * GREEDY.sold
    perks = [
        np.minimum(skills["discount"], guess.cost) * guess.basket,
        skills["go_income"],
        skills["sale_bonus"] @ islands * GREEDY.tokens_a_visit,
        skills["extra_tokens"] @ islands * guess.any_token / flat.encoding.players,
    ]
    out["perks"]["worths"] = np.minimum(np.transpose(perks) / guess.cost, 3)
    out["facts"] = np.clip(_facts(flat, ways[0], landings[0] @ (kinds == codes.CHANCE)), -2, 3)
    return memory


def _facts(flat: Flat, lap: Any, chance_draws: float) -> list[float]:
    """Each is scaled so that plausible editions lie within 1 or so of 0."""
    edition, guess = flat.edition, averages_of(flat.edition)
    grades = [(card.miles / guess.miles, card.cost / guess.cost) for card in edition.decorations]
    effects = flat.tables["effects"][: flat.tables["first_effects"].max()]
    draws = chance_draws / max(len(edition.chance_cards), 1)
    stakes = mean(card.miles + card.penalty for card in edition.miles_cards)
    return [
        4.4 - 17 / (flat.encoding.players + 1),
        edition.rules.shop_size - 3,
        edition.rules.decoration_limit / 2 - 3.5,
        5 * mean(abs(miles - 1) for miles, _ in grades) - 1.5,
        5 * mean((miles - 1) * (cost - 1) for miles, cost in grades) - 1,
        lap["turns"] / 3 - 2.3,
        4 * lap["turns"] / guess.lap - 3,
        2 * lap["bells"] / guess.cost - 2.5,
        guess.rounds / lap["turns"] / 2 - 3,
        2 * lap["cards"] * guess.card_miles / guess.miles - 0.5,
        3 * stakes / guess.miles - 1,
        3 * draws * (effects["kind"] == codes.RESTOCK).sum(),
        4 * mean(guess.sale.values()) - 1.3,
    ]


def _journeys(tables: Any) -> tuple[Matrix, Matrix]:
    """By place: the chance to have reached GO after each turn, and the landings until then."""
    lap, faces = tables["space_count"], tables["numbers"][: tables["number_count"]]
    rests, visits = _landings(tables)
    rolls = sum([np.eye(lap, k=face) for face in faces.tolist()]) / len(faces)
    turn, resting = rolls @ rests, np.vstack([np.eye(lap), rests])
    within, landings = np.empty((2 * lap, HORIZON)), np.vstack([np.zeros((lap, lap)), visits])
    waiting = np.zeros_like(resting)
    for turns in range(HORIZON):
        within[:, turns] = 1 - resting.sum(1)
        waiting, resting = waiting + resting, resting @ turn
    return within, landings + waiting @ rolls @ visits


def _landings(tables: Any) -> tuple[Matrix, Matrix]:
    """From a landing on each space: where the pawn comes to rest, and where it lands until then.

    A pawn that reaches GO leaves the matrix.
    """
    lap, cards = int(tables["space_count"]), int(tables["chance_count"])
    spaces, onward = tables["spaces"][:lap], np.zeros((lap, 2 * lap))
    rests = np.zeros((lap, lap))
    for start, (kind, _, flights) in enumerate(spaces.tolist()):
        if kind == codes.DODO:
            jails = flights > 1 and spaces["kind"][(start + flights) % lap] == codes.GO_TO_JAIL
            onward[start, start + flights - jails] = 1
        elif kind == codes.GO_TO_JAIL:
            rests[start, tables["jail"]] = 1
        elif kind == codes.CHANCE and cards:
            for effect in tables["effects"][tables["first_effects"][1 : cards + 1] - 1]:
                if effect["kind"] == codes.MOVE:
                    end = start + int(effect["steps"][start])
                    onward[start, end if end >= 0 else end + lap] += 1 / cards
                else:
                    jails = effect["kind"] == codes.JAILS
                    rests[start, tables["jail"] if jails else start] += 1 / cards
        else:
            rests[start, start] = 1
    steps = range(tables["max_draws"])
    visits = np.sum([np.linalg.matrix_power(onward[:, :lap], n) for n in steps], 0)
    return visits @ rests, visits
