"""Whether a well-typed state or view is possible: all that either engine takes for granted.

The checks are of the present moment alone. They do not ask whether play could have led to it.
"""

from collections import Counter
from collections.abc import Hashable

import attrs

from nookopoly import core
from nookopoly.core.model.edition import per_edition
from nookopoly.core.model.limits import MAX_ADJUSTED, MAX_COUNTERS, MAX_DRAWS
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.public import PublicPlayer
from nookopoly.core.model.tokens import kinds_of
from nookopoly.core.model.view import Position
from nookopoly.core.rules.adjusting import is_name
from nookopoly.core.rules.agenda import seats_between
from nookopoly.core.rules.debts import worth
from nookopoly.core.rules.randomness import KEY_SIZE
from nookopoly.editions.new_games import check_names
from nookopoly.editions.problems import Misfit
from nookopoly.errors import SetupError
from nookopoly.storage.agenda_invariants import check_agenda, check_choice
from nookopoly.storage.problems import (
    Stacks,
    between,
    held,
    in_order,
    named,
    need,
    one_for_each,
    reported_as,
    show,
    take_out,
    unused,
)


def validate_state(state: core.GameState) -> None:
    _check_secrets(state, _check_public(state, _everything(state)))


def possible(state: core.GameState) -> core.GameState:
    """A state that a caller put together, or a ``SetupError`` that says what is wrong with it."""
    with reported_as("No game can be like this: state", SetupError):
        validate_state(state)
    return state


def validate_view(view: core.View) -> None:
    """A view is possible if a possible state gives it. First comes what ``sample`` relies on."""
    _check_public(view, _open_to_all(view))
    _check_viewer(view)
    _check_unseen(view)
    state = core.sample(view, seed=0)
    _check_secrets(state, unused(state.edition, _everything(state)))
    derived = core.observe(state, view.viewer)
    for field in attrs.fields(core.View):
        fits = getattr(view, field.name) == getattr(derived, field.name)
        need(fits, f".{field.name}", "does not fit the rest of the view")


# What everyone knows


def _check_public(game: Position, placed: Stacks) -> list[Hashable]:
    """Returns the tokens and cards that are not among those placed."""
    rules, seats = game.edition.rules, len(game.players)
    need(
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

    between(0, game.current, seats - 1, ".current")
    between(0, game.turn, rules.max_turns, ".turn")
    between(0, game.ply, None, ".ply")
    between(0, game.chance_draws, MAX_DRAWS, ".chance_draws")
    one_for_each(game.offers_made, game.players, "player", ".offers_made")
    for seat, offers in enumerate(game.offers_made):
        between(0, offers, rules.offers_per_turn, f".offers_made[{seat}]")
    need(len(game.shop) <= rules.shop_size, ".shop", f"holds at most {rules.shop_size}")
    if game.cranny not in (None, core.WILD, *game.edition.resources):
        raise Misfit(".cranny", f"the edition has no resource {show(game.cranny)}")
    _check_markers(game)
    _check_counters(game)
    piles = "pile_sizes" if isinstance(game, core.View) else "piles"
    one_for_each(getattr(game, piles), game.edition.spaces, "space", f".{piles}")
    left = unused(game.edition, placed)
    _check_phase(game)
    return left


def _check_player(game: Position, player: core.Player | core.PlayerView, place: str) -> None:
    spaces, rules = game.edition.spaces, game.edition.rules
    between(0, player.position, len(spaces) - 1, f"{place}.position")
    between(0, player.bells, None, f"{place}.bells")
    in_order(player.tokens, f"{place}.tokens")
    limit = rules.decoration_limit
    need(len(player.decorations) <= limit, f"{place}.decorations", f"the limit is {limit}")
    if player.in_jail:
        at_jail = spaces[player.position].kind == "jail"
        need(at_jail, f"{place}.position", "a player in jail stands on the jail")
    most = max(rules.jail_attempts - 1, 0) if player.in_jail else 0
    between(0, player.jail_rolls, most, f"{place}.jail_rolls")
    if player.stopped:
        need(player.position == 0, f"{place}.position", "a player who has stopped stands on GO")


def _check_markers(game: Position) -> None:
    spaces, seats = game.edition.spaces, len(game.players)
    one_for_each(game.discoverers, spaces, "space", ".discoverers")
    for index, seat in enumerate(game.discoverers):
        if seat is not None and not (spaces[index].kind == "island" and 0 <= seat < seats):
            place = f".discoverers[{index}]"
            need(spaces[index].kind == "island", place, "only an island can be discovered")
            between(0, seat, seats - 1, place)
    for seat, left in enumerate(game.markers_left):
        need(left >= 0, ".discoverers", f"seat {seat} has placed more markers than they have")


def _check_counters(game: Position) -> None:
    need(len(game.counters) <= MAX_COUNTERS, ".counters", f"the limit is {MAX_COUNTERS}")
    for name, number in game.counters.items():
        place = f".counters[{show(name)}]"
        need(is_name(name), place, "is no name for a counter")
        need(number != 0, place, "one at 0 is left out")
        between(-MAX_ADJUSTED, number, MAX_ADJUSTED, place)


def _check_phase(game: Position) -> None:
    phase = game.phase
    waits_for = None if type(phase) is core.GameOver else game.current
    if type(phase) is core.DebtPhase:
        _check_debt(game, phase)
        waits_for = phase.debtor
    elif type(phase) is core.ChoicePhase:
        check_choice(game, phase)
        waits_for = phase.player
    elif type(phase) is core.NumberRollPhase:
        between(0, phase.player, len(game.players) - 1, ".phase.player")
        need("roll" in lookups_of(game.edition).effects, ".phase", "no effect asks for a roll")
        waits_for = phase.player
    elif type(phase) is core.OfferPhase:
        _check_offer(game, phase)
        waits_for, phase = phase.partner, phase.resume
    need(game.to_act == waits_for, ".to_act", f"must be {show(waits_for)} {_during(game.phase)}")

    during = _during(phase)
    if isinstance(
        phase, core.RollPhase | core.JailPhase | core.LastCallPhase | core.GameOver
    ) or _before_roll(game):
        need(game.cranny is None, ".cranny", f"must be null {during}")
        need(not game.reached_go, ".reached_go", f"must be false {during}")
        need(not game.chance_draws, ".chance_draws", f"must be 0 {during}")
    else:
        need(game.cranny is not None, ".cranny", f"must show a face {during}")

    time_is_up = game.turn == game.edition.rules.max_turns
    if isinstance(phase, core.LastCallPhase | core.GameOver):
        playing = not all(player.stopped for player in game.players)
        need(time_is_up or not playing, ".phase", "someone has not stopped, and turns are left")
        need(game.truncated == playing, ".truncated", "is true just if someone has not stopped")
    else:
        need(not time_is_up, ".turn", "at the edition's max_turns, no turn begins")
        need(not game.truncated, ".truncated", f"must be false {during}")
        _check_turn(game, phase)
    check_agenda(game, phase)


def _before_roll(game: Position) -> bool:
    """Whether play waits in a kept card that was used before the dice were rolled."""
    waits = isinstance(game.phase, core.DebtPhase | core.ChoicePhase | core.NumberRollPhase)
    return waits and game.cranny is None and "keep" in lookups_of(game.edition).effects


def _check_turn(game: Position, phase: core.Phase) -> None:
    player, edition = game.players[game.current], game.edition
    place, during = f".players[{game.current}]", _during(phase)
    need(not player.stopped, ".current", "a player who has stopped takes no turn")
    jailed = type(phase) is core.JailPhase
    need(
        player.in_jail == jailed or _before_roll(game),
        f"{place}.in_jail",
        f"must be {show(jailed)} {during}",
    )
    if player.in_jail:
        need(edition.rules.jail_attempts > 0, ".phase", "the edition allows no roll in jail")
    elif type(phase) is core.FlightPhase:
        at_airport = edition.spaces[player.position].kind == "dodo"
        need(at_airport, f"{place}.position", f"must be a Dodo Airlines {during}")
    elif type(phase) is core.SkillPhase:
        need(player.skill is None, f"{place}.skill", f"must be null {during}")
        need(bool(game.skills_left), ".phase", "no skill is left to choose")
        need(game.reached_go, ".reached_go", f"must be true {during}")


def _check_debt(game: Position, debt: core.DebtPhase) -> None:
    seats = len(game.players)
    between(0, debt.debtor, seats - 1, ".phase.debtor")
    between(1, debt.amount, None, ".phase.amount")
    others = seats_between(game, debt.debtor, debt.debtor)
    allowed = [(), others] if debt.debtor == game.current else [(game.current,)]
    if lookups_of(game.edition).has_effects:  # anybody may owe any others, in seat order
        allowed = [tuple([other for other in others if other in debt.creditors])]
    wanted = " or ".join(str([*creditors]) for creditors in allowed)
    need(debt.creditors in allowed, ".phase.creditors", f"must be {wanted}")
    shared = debt.amount % (len(debt.creditors) or 1) == 0
    need(shared, ".phase.amount", "cannot be shared equally by the creditors")


def _check_offer(game: Position, offer: core.OfferPhase) -> None:
    between(0, offer.proposer, len(game.players) - 1, ".phase.proposer")
    between(0, offer.partner, len(game.players) - 1, ".phase.partner")
    need(offer.partner != offer.proposer, ".phase.partner", "must not be the proposer")
    need(bool(offer.give or offer.ask), ".phase", "an offer holds at least one token")
    need(not (offer.give_bells and offer.ask_bells), ".phase", "Bells go only one way")
    counted = game.offers_made[offer.proposer] > 0
    need(counted, f".offers_made[{offer.proposer}]", "must count the open offer")
    for side, seat, kinds, bells in (
        ("give", offer.proposer, offer.give, offer.give_bells),
        ("ask", offer.partner, offer.ask, offer.ask_bells),
    ):
        player = game.players[seat]
        between(0, bells, player.bells, f".phase.{side}_bells")
        held(kinds, kinds_of(player.tokens), seat, f".phase.{side}")


def _open_to_all(game: Position) -> Stacks:
    """The cards that a view shows, and in a state the secret cards in hand too."""
    yield ".shop", game.shop
    for seat, player in enumerate(game.players):
        yield f".players[{seat}].skill", [player.skill] if player.skill else []
        for key in ("decorations", "completed_cards", "open_cards", "kept_cards"):
            if cards := getattr(player, key):
                yield f".players[{seat}].{key}", cards


def _during(phase: core.Phase) -> str:
    return f"in {type(phase).__name__}"


# What only a state knows


def _check_secrets(state: core.GameState, missing: list[Hashable]) -> None:
    between(0, state._rolls, None, ".rolls")
    need(len(state._key) == KEY_SIZE, ".key", f"must have {KEY_SIZE} bytes")
    for item in missing:
        raise Misfit("", f"{named(item)} is missing")
    for index, (pile, own) in enumerate(zip(state.piles, _tokens_of(state.edition), strict=True)):
        if not own.issuperset(pile):
            stray = next(token for token in pile if token not in own)
            raise Misfit(f".piles[{index}]", f"{named(stray)} is of another island")

    phase = state.phase
    if type(phase) is core.DebtPhase:
        debtor = state.players[phase.debtor]
        payable = debtor.bells + worth(debtor.tokens) >= phase.amount
        need(payable, ".phase.amount", "is more than the debtor can raise")
    if type(phase) is core.OfferPhase:
        held(state.offered, state.players[phase.proposer].tokens, phase.proposer, ".offered")
        need(kinds_of(state.offered) == phase.give, ".offered", "is not what phase.give names")
    else:
        need(not state.offered, ".offered", "must be empty while no offer is open")


@per_edition
def _tokens_of(edition: core.Edition) -> list[frozenset[core.Token]]:
    return [*map(frozenset, lookups_of(edition).piles)]


def _everything(state: core.GameState) -> Stacks:
    yield from _open_to_all(state)
    for key in ("decoration_deck", "chance_deck", "miles_deck"):
        yield f".{key}", getattr(state, key)
    for index, pile in enumerate(state.piles):
        if pile:
            yield f".piles[{index}]", pile
    for seat, player in enumerate(state.players):
        yield f".players[{seat}].tokens", player.tokens
    yield "", state.skills_left


# What a view leaves to be dealt


def _check_viewer(view: core.View) -> None:
    me = view.me
    if view.viewer is None or me is None:
        need(view.viewer is None and me is None, ".me", "is null just if viewer is")
        return
    between(0, view.viewer, len(view.players) - 1, ".viewer")
    public = view.players[view.viewer]
    secret = [card for card in me.open_cards if card.is_secret]
    in_order(me.tokens, ".me.tokens")
    mine: Stacks = [(".me.tokens", me.tokens), (".me.open_cards", secret)]
    unused(view.edition, [*_open_to_all(view), *mine])
    face_up = tuple([card for card in me.open_cards if not card.is_secret])
    shown = {field.name: getattr(me, field.name) for field in attrs.fields(PublicPlayer)}
    for key, value in (shown | {"tokens": kinds_of(me.tokens), "open_cards": face_up}).items():
        need(value == getattr(public, key), f".me.{key}", f"differs from players[{view.viewer}]")
    place = f".players[{view.viewer}].secret_cards"
    need(public.secret_cards == len(secret), place, "differs from me.open_cards")


def _check_unseen(view: core.View) -> None:
    kinds = Counter(token.kind for pile in lookups_of(view.edition).piles for token in pile)
    secret = sum(card.is_secret for card in view.edition.miles_cards)
    secret -= sum(card.is_secret for player in view.players for card in player.completed_cards)
    for seat, player in enumerate(view.players):
        place = f".players[{seat}]"
        take_out(kinds, player.tokens, f"{place}.tokens")
        face_up = not any(card.is_secret for card in player.open_cards)
        need(face_up, f"{place}.open_cards", "a card that asks for tokens is secret")
        between(0, player.secret_cards, secret, f"{place}.secret_cards")
        secret -= player.secret_cards
