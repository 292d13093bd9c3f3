"""GO and skills: G1."""

from typing import Final

from nookopoly.compiled.jit import compiled
from nookopoly.compiled.state import NO_SKILL, SKILL, State
from nookopoly.compiled.tables import Tables

LAP: Final = 1 << 10
"""What a lap adds to ``Player.leg``. A setback adds 1."""


@compiled
def reach(game: State, tables: Tables) -> bool:
    """G1: a player without a skill chooses one. Say whether the space's action is due at once."""
    player = game.players[game.current]
    game.reached_go = True
    player.leg = (player.leg | (LAP - 1)) + 1
    if player.skill == NO_SKILL and game.skills_taken < tables.skill_count:
        game.phase = SKILL
        return False
    player.bells += tables.skills[player.skill].go_income
    return True


@compiled
def is_left(game: State, tables: Tables, skill: int) -> bool:
    seat = 0
    while seat < tables.seats and game.players[seat].skill != skill:
        seat += 1
    return seat == tables.seats


@compiled
def choose_skill(game: State, tables: Tables, skill: int) -> None:
    """G1: the skill works at once."""
    player = game.players[game.current]
    player.skill = skill
    player.bells += tables.skills[skill].go_income
    game.skills_taken += 1
