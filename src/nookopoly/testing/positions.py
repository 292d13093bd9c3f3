"""Building a given position from the components of a new game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, TypeVar

from attrs import evolve, fields_dict

from nookopoly.arguments import plain, shown, whole_number
from nookopoly.core import WILD, GameState, Phase, Player, Token
from nookopoly.core.model.cards import Entry, id_of
from nookopoly.core.model.limits import MAX_AMOUNT
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.phases import JAIL, LAST_CALL, MARKET, ROLL
from nookopoly.editions.loading import GivenEdition, edition_of
from nookopoly.editions.new_games import new_game
from nookopoly.errors import SetupError
from nookopoly.storage.invariants import possible

T = TypeVar("T")

_SEAT_KEYS = [*fields_dict(Player), "islands"]


def position(
    *seats: Mapping[str, Any],
    edition: GivenEdition = None,
    seed: int = 0,
    current: int = 0,
    turn: int = 0,
    cranny: str | None = None,
    reached_go: bool = False,
    shop: Iterable[str | Entry] | None = None,
    decoration_deck: Iterable[str | Entry] = (),
    chance_deck: Iterable[str | Entry] = (),
    miles_deck: Iterable[str | Entry] = (),
    piles: Mapping[str, Iterable[int]] | None = None,
) -> GameState:
    """A game as described, and otherwise as dealt for ``seed``. Nothing is created or lost.

    It is the start of the turn of seat ``current`` or, given ``cranny``, its market. Once all have
    stopped, or ``turn`` is at the limit, it is the last call. Force dice to reach other phases.

    :param seats: A dict for each seat, with any of the attributes of :class:`Player`, and
        ``islands``, those that they have discovered. Spaces go by id, and cards and skills by id
        or as themselves. Seats are added up to the edition's least number.
    :param shop: The face-up decorations. If left out, the shop is filled from the deck.
    :param decoration_deck: The top cards, as for ``chance_deck`` and ``miles_deck``.
    :param piles: The values of the top tokens, by island.
    :raises SetupError: If the edition has no such thing, or none left, or the rules forbid it.
    """
    edition = edition_of(edition)
    seats += ({},) * (edition.rules.min_players - len(seats))
    _need(all(isinstance(seat, Mapping) for seat in seats), "Describe each seat with a dict.")
    names = [seat.get("name", f"Player {index + 1}") for index, seat in enumerate(seats)]
    start = new_game(names, seed=seed, edition=edition, first_player=0)
    box, rules = _Box(start), start.edition.rules
    players = tuple(box.player(index, {**seat}) for index, seat in enumerate(seats))
    current = whole_number("current", current, 0, len(seats) - 1)
    turn = whole_number("turn", turn, 0, rules.max_turns)

    on_top = box.take("decoration", decoration_deck)
    left = box.left["decoration"]
    face_up = box.take("decoration", [*left][: rules.shop_size] if shop is None else shop)
    box.stack({} if piles is None else piles)

    playing = not all(player.stopped for player in players)
    phase: Phase = JAIL if players[current].in_jail else ROLL
    if not playing or turn == rules.max_turns:
        phase = LAST_CALL
    elif cranny is not None and phase is ROLL:
        faces = start.edition.dice.cranny
        _one_of("face", cranny, faces + (start.edition.resources if WILD in faces else ()))
        phase = MARKET
    state = evolve(
        start,
        players=players,
        phase=phase,
        to_act=current,
        current=current,
        turn=turn,
        truncated=playing and phase is LAST_CALL,
        cranny=plain(cranny),
        reached_go=bool(reached_go),
        discoverers=tuple(box.discoverers),
        piles=tuple(map(tuple, box.piles)),
        shop=face_up,
        decoration_deck=on_top + box.rest("decoration"),
        chance_deck=box.take("Chance card", chance_deck) + box.rest("Chance card"),
        miles_deck=box.take("Nook Miles card", miles_deck) + box.rest("Nook Miles card"),
    )
    return possible(state)


class _Box:
    """The components of a new game, from which a position takes what it names."""

    def __init__(self, start: GameState) -> None:
        self.start, self.spaces = start, start.edition.spaces
        self.piles = [[*pile] for pile in start.piles]
        self.discoverers = [*start.discoverers]
        self.left: dict[str, dict[str, Any]] = {
            "skill": {skill.id: skill for skill in start.edition.skills},
            "decoration": {card.id: card for card in start.shop + start.decoration_deck},
            "Chance card": {card.id: card for card in start.chance_deck},
            "Nook Miles card": {card.id: card for card in start.miles_deck},
        }
        self.ids = {what: [*cards] for what, cards in self.left.items()}

    def take(self, what: str, ids: Iterable[str | Entry]) -> tuple[Any, ...]:
        taken = []
        for card in map(id_of, _listed(what, ids)):
            _one_of(what, card, self.ids[what])
            _need(card in self.left[what], f"The {what} {card!r} is named twice.")
            taken.append(self.left[what].pop(card))
        return tuple(taken)

    def rest(self, what: str) -> tuple[Any, ...]:
        return tuple(self.left[what].values())

    def token(self, token: object) -> Token:
        for pile in self.piles:
            for index, lying in enumerate(pile):
                if isinstance(token, tuple) and lying == token:
                    return pile.pop(index)
        raise SetupError(f"No pile has a Token(resource, color, value) like {token!r} left.")

    def stack(self, piles: Mapping[str, Iterable[int]]) -> None:
        _need(isinstance(piles, Mapping), f"piles must be a dict of lists, not {shown(piles)}.")
        for island, values in piles.items():
            index = self.space(island, "island")
            kind = self.spaces[index].resource, self.spaces[index].color
            top = [self.token((*kind, value)) for value in _listed("value", values)]
            self.piles[index][:0] = top

    def space(self, given: object, kind: str = "space") -> int:
        ids = {s.id: index for index, s in enumerate(self.spaces) if kind in ("space", s.kind)}
        if kind == "space" and not isinstance(given, str):
            return whole_number("position", given, 0, len(ids) - 1)
        return ids[_one_of(kind, given, [*ids])]

    def player(self, seat: int, given: dict[str, Any]) -> Player:
        for key in given:
            _one_of("key of a seat", key, _SEAT_KEYS)
        for island in _listed("island", given.pop("islands", ())):
            index = self.space(island, "island")
            _need(self.discoverers[index] is None, f"The island {island!r} is named twice.")
            self.discoverers[index] = seat
        if given.get("in_jail"):
            given.setdefault(
                "position", lookups_of(self.start.edition).spaces_of.get("jail", [0])[0]
            )
        fields = {key: self._field(key, value) for key, value in given.items() if key != "name"}
        return evolve(self.start.players[seat], **fields)

    def _field(self, key: str, given: Any) -> Any:
        match key:
            case "position":
                return self.space(given)
            case "tokens":
                return tuple(sorted(map(self.token, _listed("token", given))))
            case "skill":
                return None if given is None else self.take("skill", [given])[0]
            case "decorations":
                return self.take("decoration", given)
            case "kept_cards":
                return self.take("Chance card", given)
            case "open_cards" | "completed_cards":
                return self.take("Nook Miles card", given)
            case "in_jail" | "stopped" | "misses_turn":
                return bool(given)
        return whole_number(key, given, -MAX_AMOUNT, MAX_AMOUNT)


def _need(condition: object, message: str) -> None:
    if not condition:
        raise SetupError(message)


def _listed(what: str, given: Iterable[T]) -> Iterable[T]:
    many = isinstance(given, Iterable) and not isinstance(given, str | Token)
    _need(many, f"Expected a list of {what}s, not {shown(given)}.")
    return given


def _one_of(what: str, given: object, known: Sequence[str]) -> str:
    if isinstance(given, str) and given in known:
        return given
    near = get_close_matches(given, known, 1) if isinstance(given, str) else []
    hint = "".join(f" Did you mean {name!r}?" for name in near)
    raise SetupError(f"There is no {what} {shown(given)}.{hint}")
