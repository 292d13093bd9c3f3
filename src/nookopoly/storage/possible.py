"""Whether a well-typed state or view is possible: all that the rules take for granted.

The checks are of the present moment alone. They do not ask whether play could have led to it.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence, Sized
from typing import Any, TypeAlias

import attrs

from nookopoly.errors import SetupError
from nookopoly.knowledge import observe, sample
from nookopoly.model._public import PublicPlayer
from nookopoly.model._tables import tables_of
from nookopoly.model.dice import WILD
from nookopoly.model.phases import (
    DebtPhase,
    FlightPhase,
    GameOver,
    JailPhase,
    LastCallPhase,
    OfferPhase,
    Phase,
    RollPhase,
    SkillPhase,
)
from nookopoly.model.state import GameState, Player
from nookopoly.model.tokens import Token, TokenKind
from nookopoly.model.view import PlayerView, View
from nookopoly.rules.chance import MAX_DRAWS
from nookopoly.rules.debts import worth
from nookopoly.rules.setup import check_names
from nookopoly.storage.form import CARDS
from nookopoly.storage.misfit import Misfit, show

Game: TypeAlias = GameState | View
Placed: TypeAlias = Iterator[tuple[str, Sequence[Hashable]]]
"""Lists of tokens or cards, each with its place."""


def check_state(state: GameState) -> None:
    _check_public(state)
    _check_secrets(state)


def check_view(view: View) -> None:
    """A view is possible if a possible state gives it. First comes what ``sample`` relies on."""
    _check_public(view)
    _check_viewer(view)
    _check_unseen(view)
    state = sample(view, seed=0)
    _check_secrets(state)
    derived = observe(state, view.viewer)
    for field in attrs.fields(View):
        fits = getattr(view, field.name) == getattr(derived, field.name)
        _need(fits, f".{field.name}", "does not fit the rest of the view")


# What everyone knows


def _check_public(game: Game) -> None:
    rules, seats = game.edition.rules, len(game.players)
    _need(
        rules.min_players <= seats <= rules.max_players,
        ".players",
        f"the edition is for {rules.min_players} to {rules.max_players} players, not {seats:,}",
    )
    try:
        check_names([player.name for player in game.players])
    except SetupError as error:
        raise Misfit(".players", str(error)) from None
    for seat in range(seats):
        _check_player(game, game.players[seat], f".players[{seat}]")

    _between(0, game.current, seats - 1, ".current")
    _between(0, game.turn, rules.max_turns, ".turn")
    _between(0, game.ply, None, ".ply")
    _between(0, game.chance_draws, MAX_DRAWS, ".chance_draws")
    _one_for_each(game.offers_made, game.players, "player", ".offers_made")
    for seat, offers in enumerate(game.offers_made):
        _between(0, offers, rules.offers_per_turn, f".offers_made[{seat}]")
    _need(len(game.shop) <= rules.shop_size, ".shop", f"holds at most {rules.shop_size}")
    sells = game.cranny in (None, WILD, *game.edition.resources)
    _need(sells, ".cranny", f"the edition has no resource {show(game.cranny)}")
    _check_markers(game)
    _check_phase(game)
    _unused(game, _open_to_all(game))


def _check_player(game: Game, player: Player | PlayerView, place: str) -> None:
    spaces, rules = game.edition.spaces, game.edition.rules
    _between(0, player.position, len(spaces) - 1, f"{place}.position")
    _between(0, player.bells, None, f"{place}.bells")
    _in_order(player.tokens, f"{place}.tokens")
    limit = rules.decoration_limit
    _need(len(player.decorations) <= limit, f"{place}.decorations", f"the limit is {limit}")
    if player.in_jail:
        at_jail = spaces[player.position].kind == "jail"
        _need(at_jail, f"{place}.position", "a player in jail stands on the jail")
    most = max(rules.jail_attempts - 1, 0) if player.in_jail else 0
    _between(0, player.jail_rolls, most, f"{place}.jail_rolls")
    if player.stopped:
        _need(player.position == 0, f"{place}.position", "a player who has stopped stands on GO")


def _check_markers(game: Game) -> None:
    spaces = game.edition.spaces
    _one_for_each(game.discoverers, spaces, "space", ".discoverers")
    for index, seat in enumerate(game.discoverers):
        if seat is not None:
            place = f".discoverers[{index}]"
            _need(spaces[index].kind == "island", place, "only an island can be discovered")
            _between(0, seat, len(game.players) - 1, place)
    for seat, left in enumerate(game.markers_left):
        _need(left >= 0, ".discoverers", f"seat {seat} has placed more markers than they have")


def _check_phase(game: Game) -> None:
    phase = game.phase
    waits_for = None if type(phase) is GameOver else game.current
    if type(phase) is DebtPhase:
        _check_debt(game, phase)
        waits_for = phase.debtor
    elif type(phase) is OfferPhase:
        _check_offer(game, phase)
        waits_for, phase = phase.partner, phase.resume
    _need(game.to_act == waits_for, ".to_act", f"must be {show(waits_for)} {_during(game.phase)}")

    during = _during(phase)
    if isinstance(phase, RollPhase | JailPhase | LastCallPhase | GameOver):
        _need(game.cranny is None, ".cranny", f"must be null {during}")
        _need(not game.reached_go, ".reached_go", f"must be false {during}")
        _need(not game.chance_draws, ".chance_draws", f"must be 0 {during}")
    else:
        _need(game.cranny is not None, ".cranny", f"must show a face {during}")

    time_is_up = game.turn == game.edition.rules.max_turns
    if isinstance(phase, LastCallPhase | GameOver):
        playing = not all(player.stopped for player in game.players)
        _need(time_is_up or not playing, ".phase", "someone has not stopped, and turns are left")
        _need(game.truncated == playing, ".truncated", "is true just if someone has not stopped")
    else:
        _need(not time_is_up, ".turn", "at the edition's max_turns, no turn begins")
        _need(not game.truncated, ".truncated", f"must be false {during}")
        _check_turn(game, phase)


def _check_turn(game: Game, phase: Phase) -> None:
    player, edition = game.players[game.current], game.edition
    place, during = f".players[{game.current}]", _during(phase)
    _need(not player.stopped, ".current", "a player who has stopped takes no turn")
    jailed = type(phase) is JailPhase
    _need(player.in_jail == jailed, f"{place}.in_jail", f"must be {show(jailed)} {during}")
    if jailed:
        _need(edition.rules.jail_attempts > 0, ".phase", "the edition allows no roll in jail")
    elif type(phase) is FlightPhase:
        at_airport = edition.spaces[player.position].kind == "dodo"
        _need(at_airport, f"{place}.position", f"must be a Dodo Airlines {during}")
    elif type(phase) is SkillPhase:
        _need(player.skill is None, f"{place}.skill", f"must be null {during}")
        _need(bool(game.skills_left), ".phase", "no skill is left to choose")
        _need(game.reached_go, ".reached_go", f"must be true {during}")


def _check_debt(game: Game, debt: DebtPhase) -> None:
    seats = len(game.players)
    _between(0, debt.debtor, seats - 1, ".phase.debtor")
    _between(1, debt.amount, None, ".phase.amount")
    others = tuple((debt.debtor + after) % seats for after in range(1, seats))
    allowed = [(), others] if debt.debtor == game.current else [(game.current,)]
    wanted = " or ".join(str([*creditors]) for creditors in allowed)
    _need(debt.creditors in allowed, ".phase.creditors", f"must be {wanted}")
    shared = debt.amount % (len(debt.creditors) or 1) == 0
    _need(shared, ".phase.amount", "cannot be shared equally by the creditors")


def _check_offer(game: Game, offer: OfferPhase) -> None:
    _between(0, offer.proposer, len(game.players) - 1, ".phase.proposer")
    _between(0, offer.partner, len(game.players) - 1, ".phase.partner")
    _need(offer.partner != offer.proposer, ".phase.partner", "must not be the proposer")
    _need(bool(offer.give or offer.ask), ".phase", "an offer holds at least one token")
    _need(not (offer.give_bells and offer.ask_bells), ".phase", "Bells go only one way")
    counted = game.offers_made[offer.proposer] > 0
    _need(counted, f".offers_made[{offer.proposer}]", "must count the open offer")
    for side, seat, kinds, bells in (
        ("give", offer.proposer, offer.give, offer.give_bells),
        ("ask", offer.partner, offer.ask, offer.ask_bells),
    ):
        player = game.players[seat]
        _between(0, bells, player.bells, f".phase.{side}_bells")
        _held(kinds, _kinds(player.tokens), seat, f".phase.{side}")


def _open_to_all(game: Game) -> Placed:
    """The cards that a view shows, and in a state the secret cards in hand too."""
    yield ".shop", game.shop
    for seat, player in enumerate(game.players):
        yield f".players[{seat}].skill", [player.skill] if player.skill else []
        for key in ("decorations", "completed_cards", "open_cards"):
            yield f".players[{seat}].{key}", getattr(player, key)


# What only a state knows


def _check_secrets(state: GameState) -> None:
    _between(0, state._rolls, None, ".rolls")
    _one_for_each(state.piles, state.edition.spaces, "space", ".piles")
    for item in _unused(state, _everything(state)):
        raise Misfit("", f"{_named(item)} is missing")
    for index, pile in enumerate(state.piles):
        for token in pile:
            if state._tables.islands[token] != index:
                raise Misfit(f".piles[{index}]", f"{_named(token)} is of another island")

    phase = state.phase
    if type(phase) is DebtPhase:
        debtor = state.players[phase.debtor]
        payable = debtor.bells + worth(debtor.tokens) >= phase.amount
        _need(payable, ".phase.amount", "is more than the debtor can raise")
    if type(phase) is OfferPhase:
        _held(state.offered, state.players[phase.proposer].tokens, phase.proposer, ".offered")
        _need(_kinds(state.offered) == phase.give, ".offered", "is not what phase.give names")
    else:
        _need(not state.offered, ".offered", "must be empty while no offer is open")


def _everything(state: GameState) -> Placed:
    yield from _open_to_all(state)
    for key in ("decoration_deck", "chance_deck", "miles_deck"):
        yield f".{key}", getattr(state, key)
    for index, pile in enumerate(state.piles):
        yield f".piles[{index}]", pile
    for seat, player in enumerate(state.players):
        yield f".players[{seat}].tokens", player.tokens
    yield "", state.skills_left


# What a view leaves to be dealt


def _check_viewer(view: View) -> None:
    me = view.me
    if view.viewer is None or me is None:
        _need(view.viewer is None and me is None, ".me", "is null just if viewer is")
        return
    _between(0, view.viewer, len(view.players) - 1, ".viewer")
    public = view.players[view.viewer]
    secret = [card for card in me.open_cards if card.tokens]
    _in_order(me.tokens, ".me.tokens")
    _unused(
        view, iter([*_open_to_all(view), (".me.tokens", me.tokens), (".me.open_cards", secret)])
    )
    face_up = tuple([card for card in me.open_cards if not card.tokens])
    shown = {field.name: getattr(me, field.name) for field in attrs.fields(PublicPlayer)}
    for key, value in (shown | {"tokens": _kinds(me.tokens), "open_cards": face_up}).items():
        _need(value == getattr(public, key), f".me.{key}", f"differs from players[{view.viewer}]")
    place = f".players[{view.viewer}].secret_cards"
    _need(public.secret_cards == len(secret), place, "differs from me.open_cards")


def _check_unseen(view: View) -> None:
    kinds = Counter(token.kind for pile in tables_of(view.edition).piles for token in pile)
    secret = sum(bool(card.tokens) for card in view.edition.miles_cards)
    secret -= sum(bool(card.tokens) for player in view.players for card in player.completed_cards)
    for seat, player in enumerate(view.players):
        place = f".players[{seat}]"
        _use(kinds, player.tokens, f"{place}.tokens")
        face_up = not any(card.tokens for card in player.open_cards)
        _need(face_up, f"{place}.open_cards", "a card that asks for tokens is secret")
        _between(0, player.secret_cards, secret, f"{place}.secret_cards")
        secret -= player.secret_cards


# The vocabulary of the checks


def _need(holds: bool, place: str, problem: str) -> None:
    if not holds:
        raise Misfit(place, problem)


def _between(low: int, number: int, high: int | None, place: str) -> None:
    if number < low or (high is not None and number > high):
        bound = f"at least {low:,}" if number < low else f"at most {high:,}"
        raise Misfit(place, f"must be {bound}, not {number:,}")


def _one_for_each(entries: Sized, things: Sized, noun: str, place: str) -> None:
    counts = f"{len(things):,}, not {len(entries):,}"
    _need(len(entries) == len(things), place, f"needs one entry for each {noun}: {counts}")


def _in_order(tokens: Sequence[Any], place: str) -> None:
    _need([*tokens] == sorted(tokens), place, "must be sorted by resource, color and value")


def _held(tokens: Sequence[Any], hand: Iterable[Any], seat: int, place: str) -> None:
    _in_order(tokens, place)
    for token in Counter(tokens) - Counter(hand):
        raise Misfit(place, f"seat {seat} lacks {_named(token)}")


def _unused(game: Game, lists: Placed) -> Counter[Hashable]:
    """What is left in the edition's box, once these lists have been taken out of it."""
    box = Counter[Hashable](token for pile in tables_of(game.edition).piles for token in pile)
    for key, _ in CARDS.values():
        box.update(getattr(game.edition, key))
    for place, items in lists:
        _use(box, items, place)
    return +box


def _use(box: Counter[Any], items: Iterable[Hashable], place: str) -> None:
    for item in items:
        if not box[item]:
            problem = "occurs more often than" if item in box else "is not"
            raise Misfit(place, f"{_named(item)} {problem} in the edition")
        box[item] -= 1


def _kinds(tokens: Iterable[Token | TokenKind]) -> tuple[TokenKind, ...]:
    return tuple([TokenKind(token.resource, token.color) for token in tokens])


def _named(item: Any) -> str:
    if isinstance(item, Token | TokenKind):
        value = f" worth {item.value:,}" if isinstance(item, Token) else ""
        return f"a {show(item.color)} {show(item.resource)} token{value}"
    return f"the {CARDS[type(item)][1]} {show(item.id)}"


def _during(phase: Phase) -> str:
    return f"in {type(phase).__name__}"
