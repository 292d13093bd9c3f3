"""Reaching GO, and choosing a skill: G1."""

from nookopoly.core.model.actions import Action, ChooseSkill
from nookopoly.core.model.cards import find
from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.events import ReachedGo, SkillChosen
from nookopoly.core.model.lookups import Menu
from nookopoly.core.model.phases import BUSY, SKILL, Task
from nookopoly.core.model.refusals import refusal
from nookopoly.core.model.state import GameState, Player
from nookopoly.core.rules.agenda import GO_AND_LAND, do_next
from nookopoly.core.rules.checks import known
from nookopoly.core.rules.holdings import Tell, bonus, pay
from nookopoly.core.rules.triggers import fire


def reach(game: Draft, tell: Tell) -> bool:
    """G1: a player without a skill chooses one, before all else. Say if they may land at once."""
    game.reached_go = True
    if tell:
        tell(ReachedGo(game.current))
    chooses = game.players[game.current].skill is None and game.skills_left
    if chooses or game._lookups.whens:
        do_next(game, GO_AND_LAND[game.current])
        if chooses:
            game.phase = SKILL
        return False
    reward(game, None, tell)
    return True


def skill_choices(state: GameState, player: Player, menu: Menu) -> tuple[Action, ...]:
    return tuple([menu.choose[skill.id] for skill in state.skills_left])


def choose_skill(game: Draft, action: ChooseSkill, tell: Tell) -> None:
    skill = known(game.edition.skills, action.skill, "skill")
    if not find(game.skills_left, skill.id):
        raise refusal("skill_taken", name=skill.name)
    edit(game, action.player).skill = skill
    if tell:
        tell(SkillChosen(action.player, skill.id))
    game.phase = BUSY


def reward(game: Draft, task: Task | None, tell: Tell) -> None:
    """What GO brings a player, by a skill that was just chosen too."""
    if income := bonus(game.players[game.current], "go_income"):
        pay(game, None, game.current, income, "go_income", tell)
    if game._lookups.whens:
        fire(game, game.current, "go")
