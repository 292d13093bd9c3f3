"""For your own tests: a builder for a given position, and Hypothesis strategies.

:func:`position` needs no extra. The strategies need Hypothesis.
"""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, get_args

from attrs import evolve

from nookopoly.editions import check_edition, edition_from_dict, standard_edition
from nookopoly.errors import SetupError
from nookopoly.model._plain import plain
from nookopoly.model.actions import Action, CompleteCard, Offer
from nookopoly.model.cards import ChanceEffect, SkillEffect
from nookopoly.model.dice import WILD
from nookopoly.model.edition import Edition
from nookopoly.model.limits import MAX_AMOUNT
from nookopoly.model.phases import JAIL, LAST_CALL, MARKET, ROLL, DebtPhase, Phase, TradingPhase
from nookopoly.model.state import GameState, Player
from nookopoly.model.tokens import Token
from nookopoly.rules import apply, legal_actions, new_game
from nookopoly.rules.checks import shown

if TYPE_CHECKING:
    from hypothesis.strategies import DrawFn, SearchStrategy

__all__ = ["actions", "editions", "position", "states"]

T = TypeVar("T")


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
    current, turn = _number("current", current, len(seats) - 1), _number("turn", turn)

    on_top = box.take("decoration", decoration_deck)
    left = box.left["decoration"]
    face_up = box.take("decoration", [*left][: rules.shop_size] if shop is None else shop)
    _need(len(face_up) <= rules.shop_size, f"The shop holds at most {rules.shop_size}.")
    for island, values in (piles or {}).items():
        index = box.space(island, "island")
        space = start.edition.spaces[index]
        top = [box.token((space.resource, space.color, value)) for value in values]
        box.piles[index][:0] = top

    me, playing = players[current], not all(player.stopped for player in players)
    phase: Phase = JAIL if me.in_jail else ROLL
    if not playing or turn >= rules.max_turns:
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
        turn=min(turn, rules.max_turns),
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
        )


_SEAT_KEYS = [field.name for field in Player.__attrs_attrs__] + ["islands"]


def _need(condition: object, message: str) -> None:
    if not condition:
        raise SetupError(message)


def _number(what: str, given: object, most: int = MAX_AMOUNT) -> int:
    number = plain(given)
    if type(number) is not int or not 0 <= number <= most:
        raise SetupError(f"{what} must be from 0 to {most}, not {shown(given)}.")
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


def editions() -> "SearchStrategy[Edition]":
    """Small valid editions for 1 to 8 players, rich in edge cases, whose games end soon."""
    return _strategy(lambda draw: _edition(_drawing(draw)))


def states(
    edition: "Edition | SearchStrategy[Edition] | None" = None,
) -> "SearchStrategy[GameState]":
    """States that play reaches, trades and out-of-turn moves included, spread over the phases.

    :param edition: An edition, or a strategy for one. If left out: the standard one and
        :func:`editions`.
    """

    def state(draw: "DrawFn") -> GameState:
        pick = _drawing(draw)
        given = pick([editions()] * 3 + [standard_edition()]) if edition is None else edition
        chosen = given if isinstance(given, Edition) else draw(given)
        players = pick(range(chosen.rules.min_players, chosen.rules.max_players + 1))
        seed = pick(range(2**32))
        game, choice = new_game(players, seed=seed, edition=chosen), random.Random(seed).choice
        by_phase: dict[type, list[GameState]] = {}
        for _ in range(pick((100, 300, 3000))):
            by_phase.setdefault(type(game.phase), []).append(game)
            if game.is_over:
                break
            game = apply(game, _action(game, choice))
        debts = [by_phase[DebtPhase]] * 4 if DebtPhase in by_phase else []  # few games have one
        return pick(pick([*by_phase.values(), *debts]))

    return _strategy(state)


def actions(state: GameState) -> "SearchStrategy[Action]":
    """Legal actions of any seat, with offers of bundles and named payments. None at the end."""
    if state.is_over:
        nothing: SearchStrategy[Action] = _hypothesis().nothing()
        return nothing
    return _strategy(lambda draw: _action(state, _drawing(draw)))


class _Pick(Protocol):
    """Chooses an option, at random or by Hypothesis, which shrinks toward the first."""

    def __call__(self, options: Sequence[T], /) -> T: ...


def _hypothesis() -> Any:
    try:
        from hypothesis import strategies
    except ImportError as error:
        message = "The strategies of nookopoly.testing need Hypothesis: pip install hypothesis"
        raise ImportError(message) from error
    return strategies


def _strategy(build: "Callable[[DrawFn], T]") -> "SearchStrategy[T]":
    strategy: SearchStrategy[T] = _hypothesis().composite(build)()
    return strategy


def _drawing(draw: "DrawFn") -> _Pick:
    integers = _hypothesis().integers

    def pick(options: Sequence[T], /) -> T:
        index: int = draw(integers(0, len(options) - 1))
        return options[index]

    return pick


def _some(options: Iterable[T], count: int, pick: _Pick) -> list[T]:
    rest = [*options]
    return [rest.pop(pick(range(len(rest)))) for _ in range(min(count, len(rest)))]


def _action(state: GameState, pick: _Pick) -> Action:
    """Mostly a move of the seat that play waits for; else any seat's move, or an offer."""
    sort = pick(range(8))
    seat = pick(range(len(state.players))) if sort > 5 else None
    if sort == 7 and seat is not None and (offer := _offer(state, seat, pick)):
        return offer
    action = pick(legal_actions(state, seat) or legal_actions(state))
    if isinstance(action, CompleteCard) and pick((False, True)):
        player = state.players[action.player]
        (card,) = (card for card in player.open_cards if card.id == action.card)
        payment: list[Token] = []
        for resource, count in card.tokens:
            payment += _some((t for t in player.tokens if t.resource == resource), count, pick)
        return CompleteCard(action.player, card.id, payment)
    return action


def _offer(state: GameState, seat: int, pick: _Pick) -> Offer | None:
    others = [other for other in range(len(state.players)) if other != seat]
    spent = state.offers_made[seat] >= state.edition.rules.offers_per_turn
    if spent or not others or not isinstance(state.phase, TradingPhase):
        return None
    partner = pick(others)
    mine, theirs = state.players[seat], state.players[partner]
    give = _some(mine.tokens, pick((1, 0, 2, 3)), pick)
    ask = [token.kind for token in _some(theirs.tokens, pick((1, 0, 2, 3)), pick)]
    bells = pick(range(-min(theirs.bells, 12), min(mine.bells, 12) + 1)) * pick((0, 1))
    return Offer(seat, partner, give, ask, max(bells, 0), max(-bells, 0)) if give or ask else None


def _edition(pick: _Pick) -> Edition:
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
        asked = {name: pick((1, 0, 2, 3)) for name in _some(resources, pick((1, 0, 2)), pick)}
        cost = {"tokens": asked} if asked else {"bells": pick(amounts), "penalty": pick(amounts)}
        return {"miles": pick(amounts), **cost}

    def decoration() -> dict[str, Any]:
        return {"cost": pick(amounts), "miles": pick(amounts)}

    def deck(entry: Callable[[], dict[str, Any]], *sizes: int) -> list[dict[str, Any]]:
        return [{"id": f"{entry.__name__}-{i}", **entry()} for i in range(pick(sizes))]

    numbers = _some(distances[:6], pick((2, 3, 6)), pick)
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
        "number": numbers + _some(numbers, pick((0, 1)), pick),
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
