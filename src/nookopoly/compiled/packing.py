"""From a ``GameState`` to a ``Game`` and back."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from attrs import evolve

from nookopoly.compiled import state as codes
from nookopoly.compiled.flattening import Flat
from nookopoly.compiled.state import DEBT, NO_FACE, NO_SKILL, NOBODY, RING
from nookopoly.encoding.actions import places
from nookopoly.errors import SetupError
from nookopoly.model import phases
from nookopoly.model.dice import WILD
from nookopoly.model.limits import MAX_DRAWS
from nookopoly.model.phases import DebtPhase, FlightPhase, GameOver, SkillPhase
from nookopoly.model.public import PublicGame
from nookopoly.model.state import GameState, Player
from nookopoly.model.tables import tables_of
from nookopoly.rules.agenda import implied_agenda
from nookopoly.rules.debts import worth

_PHASES: Final[dict[int, phases.Phase]] = {
    codes.ROLL: phases.ROLL,
    codes.JAIL: phases.JAIL,
    codes.SKILL: phases.SKILL,
    codes.FLIGHT: phases.FLIGHT,
    codes.MARKET: phases.MARKET,
    codes.LAST_CALL: phases.LAST_CALL,
    codes.GAME_OVER: phases.GAME_OVER,
}
_CODES: Final = {type(phase): code for code, phase in _PHASES.items()} | {DebtPhase: DEBT}
_HUGE: Final = 2**50
"""Beyond all play. Below it, Bells are exact as floats."""


def is_huge(game: PublicGame) -> bool:
    rolls = game._rolls if isinstance(game, GameState) else 0
    return max(game.ply, rolls, *[player.bells for player in game.players]) >= _HUGE


def check_playable(state: GameState) -> None:
    """Refuse a state that was put together wrongly, as far as compiled code counts on it."""
    edition, players, phase = state.edition, state.players, state.phase
    rules, seats, home = edition.rules, range(len(players)), tables_of(edition)
    held = [token for player in players for token in player.tokens]
    owned = [card for player in players for card in player.decorations]
    drawn = [card for player in players for card in player.open_cards + player.completed_cards]
    skills = [player.skill for player in players if player.skill]
    _need(
        len(state.piles) == len(state.discoverers) == len(edition.spaces)
        and all(home.islands.get(t) == at for at, pile in enumerate(state.piles) for t in pile)
        and Counter(sum(state.piles, (*held,))) == Counter(sum(home.piles, ()))
        and _same([*owned, *state.shop, *state.decoration_deck], edition.decorations)
        and _same([*drawn, *state.miles_deck], edition.miles_cards)
        and _same(state.chance_deck, edition.chance_cards)
        and _same([*skills, *state.skills_left], edition.skills),
        "its tokens, cards and skills are not those of its edition, each in one place",
    )
    _need(
        state.current in seats
        and all(seat is None or seat in seats for seat in state.discoverers)
        and 0 <= state.turn <= rules.max_turns
        and 0 <= state.chance_draws <= MAX_DRAWS
        and min(state.ply, state._rolls) >= 0
        and len(state._key) == 32
        and len(state.offers_made) == len(players)
        and all(0 <= offers <= rules.offers_per_turn for offers in state.offers_made)
        and all(0 <= player.position < len(edition.spaces) for player in players)
        and all(p.bells >= 0 and 0 <= p.jail_rolls <= rules.jail_attempts for p in players),
        "a seat, a position or a count is out of range",
    )
    me = players[state.current]
    waits_for = None if type(phase) is GameOver else state.current
    fits = type(phase) in _CODES and state.cranny in (None, WILD, *edition.resources)
    if isinstance(phase, SkillPhase | FlightPhase | phases.MarketPhase | DebtPhase):
        fits &= state.cranny is not None
    if type(phase) is SkillPhase:
        fits &= me.skill is None and bool(state.skills_left)
    elif type(phase) is FlightPhase:
        fits &= me.position in home.flights
    elif type(phase) is DebtPhase:
        waits_for = phase.debtor
        fits &= phase.debtor in seats and phase.creditors == _creditors(
            len(players), state.current, phase.debtor, bool(phase.creditors)
        )
        fits = fits and 0 < phase.amount <= players[waits_for].bells + worth(
            players[waits_for].tokens
        )
    fits = fits and state.agenda == implied_agenda(state)
    _need(fits and state.to_act == waits_for, "its phase does not fit the rest")


def _same(cards: Sequence[Any], wanted: Sequence[Any]) -> bool:
    return sorted(cards, key=lambda card: card.id) == sorted(wanted, key=lambda card: card.id)


def _need(condition: bool, problem: str) -> None:
    if not condition:
        raise SetupError(f"No game can be in this state: {problem}.")


def _creditors(seats: int, current: int, debtor: int, to_others: bool) -> tuple[int, ...]:
    if debtor != current:
        return (current,)
    return tuple([(debtor + after) % seats for after in range(1, seats) if to_others])


def pack(state: GameState, flat: Flat, game: Any) -> None:
    """Write a playable state into a ``Game`` that is all 0."""
    edition, phase = flat.edition, state.phase
    chance = places(card.id for card in edition.chance_cards)
    cards = places(card.id for card in edition.miles_cards)
    wares = places(card.id for card in edition.decorations)
    for name in ("ply", "turn", "current", "reached_go", "is_ending", "truncated", "chance_draws"):
        game[name] = getattr(state, name)
    game["phase"], game["rolls"] = _CODES[type(phase)], state._rolls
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
    for name in ("bells", "position", "in_jail", "jail_rolls", "stopped"):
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


def unpack(game: Any, flat: Flat, names: Sequence[str]) -> GameState:
    edition, seats = flat.edition, len(names)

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
    creditors = _creditors(seats, current, to_act, game["owed_to_others"])
    chance, wares = edition.chance_cards, edition.decorations
    left = int(game["decorations_left"])
    state = GameState(
        edition=edition,
        phase=_PHASES.get(int(game["phase"])) or DebtPhase(to_act, int(game["debt"]), creditors),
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
    )
