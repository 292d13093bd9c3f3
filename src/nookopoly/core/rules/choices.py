"""The choices that effects ask for: F3 and F4. No option depends on a secret."""

from bisect import bisect_left
from typing import assert_never

from nookopoly.arguments import whole_number
from nookopoly.core.model.actions import Action, Choose
from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.effects import Effect
from nookopoly.core.model.events import OptionChosen, TokenDiscarded, TokenPassed
from nookopoly.core.model.lookups import Menu, lookups_of
from nookopoly.core.model.phases import Asked, ChoicePhase, Task
from nookopoly.core.model.refusals import malformed, refusal
from nookopoly.core.model.state import GameState, Player
from nookopoly.core.model.tokens import Token
from nookopoly.core.model.view import Position, pile_size
from nookopoly.core.rules import movement
from nookopoly.core.rules.agenda import carry_on, do_next, wait
from nookopoly.core.rules.draws import take_tokens
from nookopoly.core.rules.holdings import Tell, put_back, without


def question(
    game: Position, seat: int, part: int, partner: int | None = None
) -> ChoicePhase | None:
    """What an effect asks this player now, unless it has no option."""
    effect = lookups_of(game.edition).parts[part].effect
    others = [other for other in range(len(game.players)) if other != seat]
    asks: Asked
    match effect.effect, partner:
        case "choose", None:
            asks, options = "option", [*range(len(effect.options))]
        case "advance_to_any", None:
            ways = sorted(
                (movement.steps_to(game, space), space) for space in fitting(game, effect)
            )
            within = effect.within or len(game.discoverers) - 1
            asks, options = "space", [space for steps, space in ways if steps <= within]
        case "gather", None if effect.island is None:
            asks, options = "island", [i for i in fitting(game, effect) if pile_size(game, i)]
        case ("discard", None) | ("give", int()):
            asks, options = "token", _held(game, seat, effect)
        case "give", None:
            asks, options = "player", others if _held(game, seat, effect) else []
        case "take", None:
            asks, options = "player", [other for other in others if _held(game, other, effect)]
        case "take", int(holder):
            asks, options = "token", _held(game, holder, effect)
        case _:
            return None
    return ChoicePhase(seat, asks, tuple(options), part, partner) if options else None


def fitting(game: Position, effect: Effect) -> list[int]:
    """The spaces that have the kind, resource and color that the effect gives."""
    return lookups_of(game.edition).fitting.get((effect.kind, effect.resource, effect.color), [])


def _held(game: Position, seat: int, effect: Effect) -> list[int]:
    """The islands of the fitting kinds of token that a player holds."""
    hand, spaces = game.players[seat].tokens, game.edition.spaces
    held = []
    for island in fitting(game, effect):
        if spaces[island].kind == "island":
            kind = spaces[island].resource, spaces[island].color
            place = bisect_left(hand, kind)
            if place < len(hand) and hand[place][:2] == kind:
                held.append(island)
    return held


def ask(
    game: Draft, seat: int, part: int, tell: Tell, times: int = 1, partner: int | None = None
) -> None:
    """Wait for the choice, and ask again if it is due so many times. With no option, go on."""
    if times and (phase := question(game, seat, part, partner)):
        if times > 1:
            do_next(game, [Task(seat, "repeat", part, times - 1)])
        wait(game, phase, tell)


def ask_again(game: Draft, task: Task, tell: Tell) -> None:
    ask(game, task.player, task.of, tell, task.amount)


def answers(state: GameState, player: Player, menu: Menu) -> tuple[Action, ...]:
    assert type(state.phase) is ChoicePhase
    return tuple([Choose(state.phase.player, option) for option in state.phase.options])


def choose(game: Draft, action: Choose, tell: Tell) -> None:
    choice, seat, option = game.phase, action.player, action.option
    assert type(choice) is ChoicePhase
    if whole_number("option", option, error=malformed) not in choice.options:
        raise refusal("bad_option")

    if tell:
        tell(OptionChosen(seat, choice.asks, option, choice.part))
    carry_on(game)
    part = game._lookups.parts[choice.part]
    match choice.asks:
        case "option":
            do_next(game, [Task(seat, "effect", part.inner[option])])
        case "space":
            movement.move(game, movement.steps_to(game, option), "card", tell)
        case "island":
            take_tokens(game, option, ((seat, 1),), tell)
        case "player":
            ask(game, seat, choice.part, tell, partner=option)
        case "token" if choice.partner is None:
            token = _give_up(game, seat, option)
            put_back(game, (token,))
            if tell:
                tell(TokenDiscarded(seat, token))
        case "token":
            assert choice.partner is not None
            gives = part.effect.effect == "give"
            giver, receiver = (seat, choice.partner) if gives else (choice.partner, seat)
            token = _give_up(game, giver, option)
            player = edit(game, receiver)
            player.tokens = tuple(sorted([*player.tokens, token]))
            if tell:
                tell(TokenPassed(giver, receiver, token))
        case unknown:
            assert_never(unknown)


def _give_up(game: Draft, seat: int, island: int) -> Token:
    """F3: the token that moves is its holder's lowest-valued one of that kind."""
    player, space = edit(game, seat), game.edition.spaces[island]
    token = player.tokens[bisect_left(player.tokens, (space.resource, space.color))]
    player.tokens = without(player.tokens, [token])
    return token
