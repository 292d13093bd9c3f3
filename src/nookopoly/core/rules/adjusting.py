"""Adjustments: a host's changes to a game at rest. Play can go on from whatever they leave."""

from __future__ import annotations

from nookopoly.arguments import is_text, whole_number
from nookopoly.core.model import events as e, phases as p
from nookopoly.core.model.adjustments import Adjust, Counters, added
from nookopoly.core.model.draft import Draft, edit, freeze, thaw
from nookopoly.core.model.limits import MAX_ADJUSTED, MAX_COUNTERS, MAX_TEXT
from nookopoly.core.model.luck import NO_DRAWS, Draws, Forced
from nookopoly.core.model.public import check_seat
from nookopoly.core.model.refusals import malformed, refusal
from nookopoly.core.model.state import GameState, check_state
from nookopoly.core.model.tokens import is_kind
from nookopoly.core.rules.checks import bad_draw, kind_of_token, known
from nookopoly.core.rules.draws import take_tokens
from nookopoly.core.rules.holdings import give_up, has, pay, put_back


def is_at_rest(state: GameState) -> bool:
    """Whether the rules have nothing left to do."""
    return type(state.phase) in (p.RollPhase, p.JailPhase, p.MarketPhase, p.LastCallPhase)


def is_name(name: str) -> bool:
    """Whether a counter may be called so."""
    return is_text(name, MAX_TEXT) and bool(name.strip())


def adjust(
    state: GameState, adjustment: Adjust, *, draws: Draws = NO_DRAWS
) -> tuple[GameState, tuple[e.Event, ...]]:
    """The state after an adjustment, and what happened. Play then waits for what it did before.

    :param draws: The tokens that ``gain`` turns up, as for :func:`apply`.
    :raises IllegalAction: Unless play waits for a turn's roll, in jail or not, or is in the market
        or the last call. Also for Bells under 0, a token or space that is not there, moving a
        player who is in jail or has stopped, or passing a limit.
    """
    check_state(state)
    _check_form(adjustment)
    if not is_at_rest(state):
        raise refusal("game_over" if state.is_over else "not_at_rest")

    events: list[e.Event] = [e.Adjusted(adjustment.counters, adjustment.why)]
    game = thaw(state)
    game.ply += 1
    game._forced = forced = Forced.of(None, draws)
    if adjustment != Adjust(counters=adjustment.counters, why=adjustment.why):
        seat = check_seat(state, adjustment.player)
        _change_numbers(game, seat, adjustment, events)
        _move_pawn(game, seat, adjustment, events)
        _move_tokens(game, seat, adjustment, events)
    game.counters = added(state.counters, adjustment.counters)
    whole_number("number of counters", len(game.counters), 0, MAX_COUNTERS, malformed)
    for number in game.counters.values():
        _bounded("adjusted counter", number)
    if forced.named:
        raise bad_draw("draw_left_over", forced.named[-1])
    game._forced = None
    return freeze(game), tuple(events)


def _check_form(adjustment: Adjust) -> None:
    if type(adjustment) is not Adjust:
        raise malformed("adjustment", "an Adjust", adjustment)
    _bounded("bells", adjustment.bells)
    _bounded("miles", adjustment.miles)
    for field, kinds in ("gain", adjustment.gain), ("lose", adjustment.lose):
        if type(kinds) is not tuple or not all(map(is_kind, kinds)):
            raise malformed(field, "a list of TokenKind(resource, color)", kinds)
    if not is_text(adjustment.why, MAX_TEXT):
        raise malformed("why", f"text of at most {MAX_TEXT} characters", adjustment.why)
    if type(adjustment.counters) is not Counters:
        raise malformed("counters", "a dict of whole numbers by name", adjustment.counters)
    for name, change in adjustment.counters.items():
        if not is_name(name):
            raise malformed("counter's name", f"text of 1 to {MAX_TEXT} characters", name)
        _bounded("counter", change)


def _bounded(field: str, number: object) -> int:
    return whole_number(field, number, -MAX_ADJUSTED, MAX_ADJUSTED, malformed)


def _change_numbers(game: Draft, seat: int, adjustment: Adjust, events: list[e.Event]) -> None:
    player = edit(game, seat)
    if bells := adjustment.bells:
        if _bounded("adjusted Bells", player.bells + bells) < 0:
            raise refusal("too_few_bells_to_lose", player=player.name, count=player.bells)
        payer, payee = (None, seat) if bells > 0 else (seat, None)
        pay(game, payer, payee, abs(bells), "adjustment", events.append)
    if adjustment.miles:
        player.extra_miles = _bounded("adjusted miles", player.extra_miles + adjustment.miles)
        events.append(e.MilesAdded(seat, adjustment.miles))


def _move_pawn(game: Draft, seat: int, adjustment: Adjust, events: list[e.Event]) -> None:
    if adjustment.to is not None:
        space = game._lookups.index[known(game.edition.spaces, adjustment.to, "space").id]
        player = edit(game, seat)
        if player.in_jail or player.stopped:
            raise refusal("pawn_stays", player=player.name)
        events.append(e.Moved(seat, player.position, space, 0, "adjustment"))
        player.position = space


def _move_tokens(game: Draft, seat: int, adjustment: Adjust, events: list[e.Event]) -> None:
    player = edit(game, seat)
    for kind in adjustment.lose:
        if not has(player.tokens, kind):
            raise refusal("no_token_to_lose", player=player.name, **kind_of_token(kind))
        token = give_up(game, seat, kind)
        put_back(game, (token,))
        events.append(e.TokenDiscarded(seat, token))
    for kind in adjustment.gain:
        island = game._lookups.islands.get(kind)
        if island is None or not game.piles[island]:
            raise refusal("no_token_to_gain", **kind_of_token(kind))
        take_tokens(game, island, ((seat, 1),), events.append)
