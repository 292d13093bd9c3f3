"""Skills and house rules that run when something happens: F7 and F13."""

from nookopoly.core.model.draft import Draft
from nookopoly.core.model.effects import TriggerWhen
from nookopoly.core.model.events import Triggered
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.phases import Task
from nookopoly.core.model.view import Position
from nookopoly.core.rules.agenda import do_next
from nookopoly.core.rules.holdings import Tell


def listening(game: Position, seat: int, when: TriggerWhen, space: int = 0) -> list[int]:
    """The parts that run: the edition's triggers in their order, and then the player's skill."""
    triggers = [("triggers", trigger) for trigger in game.edition.triggers]
    if skill := game.players[seat].skill:
        triggers.append(("skills", skill))
    here = game.edition.spaces[space]
    return [
        lookups_of(game.edition).part_of[key, trigger.id]
        for key, trigger in triggers
        if trigger.when == when
        and trigger.kind in (None, here.kind)
        and trigger.resource in (None, here.resource)
        and trigger.color in (None, here.color)
    ]


def fire(game: Draft, seat: int, when: TriggerWhen, space: int = 0) -> None:
    parts = listening(game, seat, when, space) if when in game._lookups.whens else ()
    do_next(game, [Task(seat, "trigger", part) for part in parts])


def run(game: Draft, task: Task, tell: Tell) -> None:
    if tell:
        trigger = game._lookups.parts[task.of].owner
        is_skill = game._lookups.part_of.get(("skills", trigger.id)) == task.of
        tell(Triggered(task.player, trigger.id, is_skill))
    do_next(game, [Task(task.player, "effect", task.of)])


def before_market(game: Draft, task: Task, tell: Tell) -> None:
    fire(game, task.player, "market")
