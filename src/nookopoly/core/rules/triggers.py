"""Skills and house rules that run when something happens: F7 and F13."""

from nookopoly.core.model.draft import Draft
from nookopoly.core.model.effects import TriggerWhen
from nookopoly.core.model.events import Triggered
from nookopoly.core.model.lookups import Lookups
from nookopoly.core.model.phases import Task
from nookopoly.core.model.view import Position
from nookopoly.core.rules.agenda import do_next
from nookopoly.core.rules.holdings import Tell


def listening(game: Position, lookups: Lookups, seat: int, when: str, space: int) -> list[Task]:
    """What runs: the edition's triggers in their order, and then the player's skill."""
    triggers, here = lookups.triggers, game.edition.spaces[space]
    if (skill := game.players[seat].skill) and skill.when == when:
        triggers = [*triggers, (skill, lookups.part_of["skills", skill.id])]
    return [
        Task(seat, "trigger", part)
        for trigger, part in triggers
        if trigger.when == when
        and trigger.kind in (None, here.kind)
        and trigger.resource in (None, here.resource)
        and trigger.color in (None, here.color)
    ]


def fire(game: Draft, seat: int, when: TriggerWhen, space: int = 0) -> None:
    do_next(game, listening(game, game._lookups, seat, when, space))


def run(game: Draft, task: Task, tell: Tell) -> None:
    if tell:
        trigger = game._lookups.parts[task.of].owner
        is_skill = game._lookups.part_of.get(("skills", trigger.id)) == task.of
        tell(Triggered(task.player, trigger.id, is_skill))
    do_next(game, [Task(task.player, "effect", task.of)])


def before_market(game: Draft, task: Task, tell: Tell) -> None:
    fire(game, task.player, "market")
