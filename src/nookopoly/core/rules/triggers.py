"""Skills and house rules that run when something happens: F7."""

from nookopoly.core.model.draft import Draft
from nookopoly.core.model.effects import TriggerWhen
from nookopoly.core.model.events import Triggered
from nookopoly.core.model.phases import Task
from nookopoly.core.rules.agenda import do_next
from nookopoly.core.rules.holdings import Tell


def fire(game: Draft, seat: int, when: TriggerWhen, resource: str | None = None) -> None:
    """The edition's triggers run next, in their order, and then the player's skill."""
    listening = [("triggers", trigger) for trigger in game.edition.triggers]
    if skill := game.players[seat].skill:
        listening.append(("skills", skill))
    tasks = [
        Task(seat, "trigger", game._lookups.part_of[key, trigger.id])
        for key, trigger in listening
        if trigger.when == when and trigger.resource in (None, resource)
    ]
    do_next(game, tasks)


def run(game: Draft, task: Task, tell: Tell) -> None:
    if tell:
        trigger = game._lookups.parts[task.of].owner
        is_skill = game._lookups.part_of.get(("skills", trigger.id)) == task.of
        tell(Triggered(task.player, trigger.id, is_skill))
    do_next(game, [Task(task.player, "effect", task.of)])


def before_market(game: Draft, task: Task, tell: Tell) -> None:
    fire(game, task.player, "market")
