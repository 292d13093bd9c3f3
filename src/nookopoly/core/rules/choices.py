"""The choices that effects ask for: F3, F4 and F12. No option depends on a secret."""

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
from nookopoly.core.model.view import Position, pile_size
from nookopoly.core.rules import movement
from nookopoly.core.rules.agenda import carry_on, do_next, wait
from nookopoly.core.rules.counts import islands_of
from nookopoly.core.rules.draws import take_tokens
from nookopoly.core.rules.holdings import Tell, give_up, has, pay, put_back
from nookopoly.core.rules.others import involve


def question(
    game: Position, seat: int, part: int, partner: int | None = None
) -> ChoicePhase | None:
    """What an effect asks this player now, unless it has no option."""
    effect = lookups_of(game.edition).parts[part].effect
    others = [other for other in range(len(game.players)) if other != seat]
    asks: Asked
    match effect.effect, partner:
        case "choose", None:
            bells = game.players[seat].bells
            asks, options = (
                "option",
                [n for n, one in enumerate(effect.options) if one.cost <= bells],
            )
        case _, None if effect.who == "chosen":
            asks, options = "player", others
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
    hand, kinds = game.players[seat].tokens, lookups_of(game.edition).island_kinds
    return [island for island in islands_of(game, effect) if has(hand, kinds[island])]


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
            if cost := part.effect.options[option].cost:
                pay(game, seat, None, cost, "chance", tell)
            do_next(game, [Task(seat, "effect", part.inner[option])])
        case "space":
            movement.move(game, movement.steps_to(game, option), "card", tell)
        case "island":
            take_tokens(game, option, ((seat, 1),), tell)
        case "player" if part.effect.who:
            involve(game, seat, choice.part, (option,), tell)
        case "player":
            ask(game, seat, choice.part, tell, partner=option)
        case "token" if choice.partner is None:
            token = give_up(game, seat, game._lookups.island_kinds[option])
            put_back(game, (token,))
            if tell:
                tell(TokenDiscarded(seat, token))
        case "token":
            assert choice.partner is not None
            gives = part.effect.effect == "give"
            giver, receiver = (seat, choice.partner) if gives else (choice.partner, seat)
            token = give_up(game, giver, game._lookups.island_kinds[option])
            player = edit(game, receiver)
            player.tokens = tuple(sorted([*player.tokens, token]))
            if tell:
                tell(TokenPassed(giver, receiver, token))
        case unknown:
            assert_never(unknown)
