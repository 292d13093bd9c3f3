"""What each effect does. "You" are the player for whom it runs (F1)."""

from typing import assert_never

from nookopoly.core.model import events as e
from nookopoly.core.model.actions import Roll
from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.lookups import MOVES
from nookopoly.core.model.luck import Dice
from nookopoly.core.model.phases import NumberRollPhase, Task
from nookopoly.core.rules import choices, debts, draws, jail, kept, miles, movement, others, shop
from nookopoly.core.rules.agenda import carry_on, do_next, wait
from nookopoly.core.rules.counts import amount_of, count
from nookopoly.core.rules.draws import take_tokens
from nookopoly.core.rules.holdings import Tell, pay


def resume(game: Draft, task: Task, tell: Tell) -> None:
    run(game, task.player, task.of, tell)


def run(game: Draft, you: int, part: int, tell: Tell) -> None:
    effect, _, inner = game._lookups.parts[part]
    if game.reached_go and effect.effect in MOVES and game.is_ending:
        return  # F2: whoever has reached GO under E2 moves no further
    amount = amount_of(game, you, effect)
    match effect.effect:
        # Bells and miles
        case "collect":
            pay(game, None, you, amount, "chance", tell)
        case "pay":
            debts.charge(game, you, amount, (), tell)
        case "miles":
            edit(game, you).extra_miles += amount
            if tell:
                tell(e.MilesAdded(you, amount))

        # Other players
        case "pay_each" | "collect_from_each" | "each" if effect.who == "chosen":
            choices.ask(game, you, part, tell)
        case "pay_each" | "collect_from_each" | "each":
            others.involve(game, you, part, others.named(game, you, effect), tell)

        # Moves, which only the player whose turn it is can make (V6)
        case "advance":
            assert effect.to is not None
            movement.move(
                game, movement.steps_to(game, game._lookups.index[effect.to]), "card", tell
            )
        case "advance_to_next":
            steps = min([movement.steps_to(game, space) for space in choices.fitting(game, effect)])
            movement.move(game, steps, "card", tell)
        case "move":
            movement.move(game, effect.steps, "card", tell)
        case "go_to_jail":
            jail.send(game, tell)

        # Tokens, cards and choices
        case "gather" if effect.island is not None:
            take_tokens(game, game._lookups.index[effect.island], ((you, amount),), tell)
        case "gather" | "discard":
            choices.ask(game, you, part, tell, times=amount)
        case "choose" | "advance_to_any" | "take" | "give":
            choices.ask(game, you, part, tell)
        case "draw_miles_card":
            miles.draw(game, you, tell)
        case "keep":
            kept.keep(game, you, tell)
        case "roll":
            wait(game, NumberRollPhase(you), tell)
        case "restock":
            shop.restock(game, tell)

        # Effects of effects
        case "nothing" | "sequence":
            do_next(game, [Task(you, "effect", number) for number in inner])
        case "if":
            assert effect.count is not None
            holds = count(game, you, effect.count, effect) >= effect.at_least
            chosen = inner[: len(effect.then)] if holds else inner[len(effect.then) :]
            do_next(game, [Task(you, "effect", number) for number in chosen])

        # Turns
        case "leave_jail":
            if game.players[you].in_jail:
                jail.free(game, you, "effect", tell)
        case "miss_turn":
            player = game.players[you]
            if not (player.misses_turn or player.stopped):
                edit(game, you).misses_turn = True
                if tell:
                    tell(e.TurnForfeited(you))
        case "extra_turn":
            if you == game.current and not game.extra_turn:
                game.extra_turn = True
                if tell:
                    tell(e.ExtraTurnGranted(you))
        case "set_cranny":
            assert effect.face is not None
            if you == game.current and game.cranny is not None:  # the roll would replace it
                game.cranny = effect.face
                if tell:
                    tell(e.CrannySet(you, effect.face))
        case "open_shop":
            if you == game.current and not game.may_shop:
                game.shop_opened = True
                if tell:
                    tell(e.ShopOpened(you))
        case unknown:
            assert_never(unknown)


def roll(game: Draft, action: Roll, tell: Tell) -> None:
    """The ``roll`` effect: the number die alone, for the count ``roll``."""
    number, _ = draws.dice(game)
    if tell:
        tell(e.Rolled(action.player, Dice(number)))
    carry_on(game)
