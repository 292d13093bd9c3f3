"""From a ``GameState`` to a ``State`` and back."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from attrs import evolve

from nookopoly.compiled.flattening import Flat
from nookopoly.compiled.reach import usual_creditors
from nookopoly.compiled.rules.state import NO_FACE, NO_SKILL, NOBODY, RING
from nookopoly.core import DebtPhase, GameState, Player
from nookopoly.core.model.adjustments import NO_COUNTERS
from nookopoly.core.rules.agenda import implied_agenda
from nookopoly.encoding.actions import places
from nookopoly.encoding.observations import PHASES


class Aside(NamedTuple):
    """What the compiled rules neither read nor change."""

    names: Sequence[str]
    counters: Mapping[str, int] = NO_COUNTERS


def pack(state: GameState, flat: Flat, game: Any) -> None:
    """Write a possible state that is within reach into a ``State`` that is all 0."""
    edition, phase = flat.edition, state.phase
    chance = places(card.id for card in edition.chance_cards)
    cards = places(card.id for card in edition.miles_cards)
    wares = places(card.id for card in edition.decorations)
    for name in ("ply", "turn", "current", "reached_go", "is_ending", "truncated", "chance_draws"):
        game[name] = getattr(state, name)
    game["phase"], game["rolls"] = PHASES.index(type(phase)), state._rolls
    game["key"] = np.frombuffer(state._key, "<i8")
    game["to_act"] = NOBODY if state.to_act is None else state.to_act
    game["cranny"] = NO_FACE if state.cranny is None else flat.faces.index(state.cranny)
    game["any_offers"] = any(state.offers_made)
    game["skills_taken"] = len(edition.skills) - len(state.skills_left)
    if type(phase) is DebtPhase:
        game["debt"] = phase.amount
        game["owed_to_others"] = phase.debtor == state.current and bool(phase.creditors)

    def write(name: str, items: Sequence[int], start: int = 0) -> int:
        game[name][start : start + len(items)] = items
        return len(items)

    write("chance_deck", [chance[card.id] for card in state.chance_deck])
    top = game["miles_top"] = len(cards) - len(state.miles_deck)
    write("miles_deck", [cards[card.id] for card in state.miles_deck], top)
    game["shop_count"] = write("shop", [wares[card.id] for card in state.shop])
    game["decorations_left"] = write(
        "decoration_deck", [wares[c.id] for c in state.decoration_deck]
    )
    seated = [*enumerate(state.players)]
    game["bought_count"] = write("bought", [wares[c.id] for _, p in seated for c in p.decorations])
    write("buyers", [seat for seat, player in seated for _ in player.decorations])
    done = [cards[card.id] for _, player in seated for card in player.completed_cards]
    game["completed_count"] = write("completed", done)
    write("completers", [seat for seat, player in seated for _ in player.completed_cards])
    markers = [state.discoverers[space] for space in flat.island_spaces]
    game["discoverers"] = NOBODY
    write("discoverers", [NOBODY if seat is None else seat for seat in markers])
    write("pile_sizes", [len(state.piles[space]) for space in flat.island_spaces])
    for space, start in zip(
        flat.island_spaces, flat.tables["islands"]["start"].tolist(), strict=False
    ):
        write("piles", [flat.token_numbers[token] for token in state.piles[space]], start)
    for seat, player in seated:
        packed = game["players"][seat]
        packed["offers_made"], packed["markers"] = state.offers_made[seat], markers.count(seat)
        packed["open_cards"][: len(player.open_cards)] = [cards[c.id] for c in player.open_cards]
        _pack_player(player, flat, packed)


def _pack_player(player: Player, flat: Flat, packed: Any) -> None:
    for name in ("bells", "extra_miles", "position", "in_jail", "jail_rolls", "stopped"):
        packed[name] = getattr(player, name)
    packed["skill"] = flat.edition.skills.index(player.skill) if player.skill else NO_SKILL
    packed["decorations"], packed["open_count"] = len(player.decorations), len(player.open_cards)
    packed["miles"] = sum([card.miles for card in player.decorations + player.completed_cards])
    packed["penalties"] = sum([card.penalty for card in player.open_cards])
    hand = np.array([flat.token_numbers[token] for token in player.tokens], np.intp)
    about = flat.tables["tokens"][hand]
    for name, place, amount in (
        ("tokens", hand, 1),
        ("kinds", about["island"], 1),
        ("counts", about["resource"], 1),
        ("worth", about["resource"], about["value"]),
    ):
        np.add.at(packed[name], place, amount)
    packed["held"] = np.packbits(packed["tokens"], bitorder="little").view("<i8")


def unpack(game: Any, flat: Flat, aside: Aside) -> GameState:
    edition, names, seats = flat.edition, aside.names, len(aside.names)

    def read(name: str, start: Any, count: Any, ring: int, of: Sequence[Any], at: int = 0) -> Any:
        row, first = game[name].data, int(start)
        return tuple([of[row[at + place % ring]] for place in range(first, first + count)])

    piles: list[Any] = [()] * len(edition.spaces)
    discoverers: list[int | None] = [None] * len(edition.spaces)
    tops, sizes, markers = (game[name].data for name in ("pile_tops", "pile_sizes", "discoverers"))
    start = 0
    for island, space in enumerate(flat.island_spaces):
        size = len(edition.spaces[space].tokens)
        piles[space] = read("piles", tops[island], sizes[island], size, flat.tokens, start)
        discoverers[space] = None if markers[island] == NOBODY else markers[island]
        start += size
    to_act, current, cranny = int(game["to_act"]), int(game["current"]), int(game["cranny"])
    creditors = usual_creditors(seats, current, to_act, game["owed_to_others"])
    kind: Any = PHASES[game["phase"]]
    chance, wares = edition.chance_cards, edition.decorations
    left = int(game["decorations_left"])
    state = GameState(
        edition=edition,
        phase=DebtPhase(to_act, int(game["debt"]), creditors) if kind is DebtPhase else kind(),
        to_act=None if to_act == NOBODY else to_act,
        current=current,
        turn=int(game["turn"]),
        ply=int(game["ply"]),
        cranny=None if cranny == NO_FACE else flat.faces[cranny],
        reached_go=bool(game["reached_go"]),
        chance_draws=int(game["chance_draws"]),
        offers_made=tuple(game["players"]["offers_made"][:seats].tolist()),
        truncated=bool(game["truncated"]),
        players=tuple([_unpack_player(game, flat, *seated) for seated in enumerate(names)]),
        shop=_listed(game["shop"][: game["shop_count"]], wares),
        decoration_deck=read("decoration_deck", game["decoration_top"], left, RING + 1, wares),
        chance_deck=read("chance_deck", game["chance_top"], len(chance), len(chance), chance),
        miles_deck=_listed(
            game["miles_deck"][game["miles_top"] : len(edition.miles_cards)], edition.miles_cards
        ),
        piles=tuple(piles),
        discoverers=tuple(discoverers),
        offered=(),
        counters=aside.counters,
        key=game["key"].astype("<i8").tobytes(),
        rolls=int(game["rolls"]),
    )
    agenda = implied_agenda(state)
    return evolve(state, agenda=agenda) if agenda else state


def _listed(numbers: Any, of: Sequence[Any]) -> Any:
    return tuple([of[number] for number in numbers.tolist()])


def _unpack_player(game: Any, flat: Flat, seat: int, name: str) -> Player:
    edition, packed = flat.edition, game["players"][seat]

    def own(cards: str, owners: str, of: Sequence[Any]) -> Any:
        count = game[f"{cards}_count"]
        return _listed(game[cards][:count][game[owners][:count] == seat], of)

    hand = np.arange(len(packed["tokens"])).repeat(packed["tokens"])
    return Player(
        name=name,
        position=int(packed["position"]),
        bells=int(packed["bells"]),
        tokens=tuple(sorted(_listed(hand, flat.tokens))),
        decorations=own("bought", "buyers", edition.decorations),
        open_cards=_listed(packed["open_cards"][: packed["open_count"]], edition.miles_cards),
        completed_cards=own("completed", "completers", edition.miles_cards),
        skill=None if packed["skill"] == NO_SKILL else edition.skills[packed["skill"]],
        in_jail=bool(packed["in_jail"]),
        jail_rolls=int(packed["jail_rolls"]),
        stopped=bool(packed["stopped"]),
        extra_miles=int(packed["extra_miles"]),
    )
