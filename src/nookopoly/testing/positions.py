"""Building a given position from the components of a new game."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, TypeVar

from attrs import evolve, fields_dict

from nookopoly.arguments import plain, shown
from nookopoly.editions import check_edition, standard_edition
from nookopoly.errors import SetupError
from nookopoly.model.dice import WILD
from nookopoly.model.edition import Edition
from nookopoly.model.limits import MAX_AMOUNT
from nookopoly.model.phases import JAIL, LAST_CALL, MARKET, ROLL, Phase
from nookopoly.model.state import GameState, Player
from nookopoly.model.tables import tables_of
from nookopoly.model.tokens import Token
from nookopoly.rules import new_game

T = TypeVar("T")

_SEAT_KEYS = [*fields_dict(Player), "islands"]


def position(
    *seats: Mapping[str, Any],
    edition: Edition | None = None,
    seed: int = 0,
    current: int = 0,
    turn: int = 0,
    cranny: str | None = None,
    reached_go: bool = False,
    shop: Iterable[str] | None = None,
    decoration_deck: Iterable[str] = (),
    chance_deck: Iterable[str] = (),
    miles_deck: Iterable[str] = (),
    piles: Mapping[str, Iterable[int]] | None = None,
) -> GameState:
    """A game as described, and otherwise as dealt for ``seed``. Nothing is created or lost.

    It is the start of the turn of seat ``current`` or, given ``cranny``, its market. Once all have
    stopped, or ``turn`` is at the limit, it is the last call. Force dice to reach other phases.

    :param seats: A dict for each seat, with any of the attributes of :class:`Player`, and
        ``islands``, those that they have discovered. Spaces, cards and skills go by id. Seats are
        added up to the edition's least number.
    :param shop: The face-up decorations. If left out, the shop is filled from the deck.
    :param decoration_deck: The top cards, as for ``chance_deck`` and ``miles_deck``.
    :param piles: The values of the top tokens, by island.
    :raises SetupError: If the edition has no such thing, or none left, or the rules forbid it.
    """
    edition = check_edition(edition) if isinstance(edition, Edition) else edition
    least = (edition if isinstance(edition, Edition) else standard_edition()).rules.min_players
    seats += ({},) * (least - len(seats))
    _need(all(isinstance(seat, Mapping) for seat in seats), "Describe each seat with a dict.")
    names = [seat.get("name", f"Player {index + 1}") for index, seat in enumerate(seats)]
    start = new_game(names, seed=seed, edition=edition, first_player=0)
    box, rules = _Box(start), start.edition.rules
    players = tuple(box.player(index, {**seat}) for index, seat in enumerate(seats))
    current = _number("current", current, len(seats) - 1)
    turn = _number("turn", turn, rules.max_turns)

    on_top = box.take("decoration", decoration_deck)
    left = box.left["decoration"]
    face_up = box.take("decoration", [*left][: rules.shop_size] if shop is None else shop)
    _need(len(face_up) <= rules.shop_size, f"The shop holds at most {rules.shop_size}.")
    box.stack({} if piles is None else piles)

    me, playing = players[current], not all(player.stopped for player in players)
    phase: Phase = JAIL if me.in_jail else ROLL
    if not playing or turn == rules.max_turns:
        phase = LAST_CALL
    else:
        _need(not me.stopped, f"Seat {current} has stopped; give another as current.")
        _need(not me.in_jail or rules.jail_attempts, "In this edition no turn starts in jail.")
    if cranny is not None:
        _need(phase is ROLL, "There is no market in jail or in the last call; leave out cranny.")
        faces = start.edition.dice.cranny
        _one_of("face", cranny, faces + (start.edition.resources if WILD in faces else ()))
        phase = MARKET
    _need(cranny is not None or not reached_go, "reached_go is for the market; give cranny too.")
    return evolve(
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

    def take(self, what: str, ids: Iterable[str]) -> tuple[Any, ...]:
        taken = []
        for card in _listed(what, ids):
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
            return _number("position", given, len(ids) - 1)
        return ids[_one_of(kind, given, [*ids])]

    def player(self, seat: int, given: dict[str, Any]) -> Player:
        player, rules = self.start.players[seat], self.start.edition.rules
        for key in given:
            _one_of("key of a seat", key, _SEAT_KEYS)
        for island in _listed("island", given.get("islands", ())):
            index = self.space(island, "island")
            _need(self.discoverers[index] is None, f"The island {island!r} is named twice.")
            self.discoverers[index] = seat
        _number("The number of a seat's islands", self.discoverers.count(seat), rules.markers)
        jail = [index for index, space in enumerate(self.spaces) if space.kind == "jail"]
        in_jail, stopped = bool(given.get("in_jail")), bool(given.get("stopped"))
        space = self.space(given.get("position", jail[0] if in_jail and jail else 0))
        _need(not in_jail or space in jail, "A player in jail must stand on the jail.")
        _need(not stopped or space == 0, "A player who has stopped must stand on GO.")
        decorations = self.take("decoration", given.get("decorations", ()))
        _number("The number of a seat's decorations", len(decorations), rules.decoration_limit)
        most_rolls = max(rules.jail_attempts - 1, 0) if in_jail else 0
        skill = given.get("skill")
        kept = self.take("Chance card", given.get("kept_cards", ()))
        _need(all(card.effect == "keep" for card in kept), 'Only "keep" cards can be kept.')
        miles, misses = given.get("extra_miles", 0), bool(given.get("misses_turn"))
        effects = tables_of(self.start.edition).effects
        _need(not miles or "miles" in effects, "No effect of this edition gives extra miles.")
        can_miss = "miss_turn" in effects and not stopped
        _need(not misses or can_miss, "No effect can make this player miss a turn.")
        return evolve(
            player,
            position=space,
            bells=_number("bells", given.get("bells", player.bells)),
            tokens=tuple(sorted(map(self.token, _listed("token", given.get("tokens", ()))))),
            decorations=decorations,
            open_cards=self.take("Nook Miles card", given.get("open_cards", ())),
            completed_cards=self.take("Nook Miles card", given.get("completed_cards", ())),
            skill=None if skill is None else self.take("skill", [skill])[0],
            in_jail=in_jail,
            jail_rolls=_number("jail_rolls", given.get("jail_rolls", 0), most_rolls),
            stopped=stopped,
            kept_cards=kept,
            extra_miles=_number("extra_miles", miles, least=-MAX_AMOUNT),
            misses_turn=misses,
        )


def _need(condition: object, message: str) -> None:
    if not condition:
        raise SetupError(message)


def _number(what: str, given: object, most: int = MAX_AMOUNT, least: int = 0) -> int:
    number = plain(given)
    if type(number) is not int or not least <= number <= most:
        raise SetupError(f"{what} must be from {least} to {most}, not {shown(given)}.")
    return number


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
