"""Moving a pawn: GO and its skills (G1), and Dodo Airlines (D1)."""

from typing import Final

from nookopoly.compiled.rules.holdings import wrap
from nookopoly.compiled.rules.state import NO_SKILL, SKILL, Player, State, Tally
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime.linking import compiled

LAP: Final = 1 << 10
"""What a lap adds to ``Player.leg``. A setback adds 1."""


@compiled
def move(game: State, tables: Tables, tally: Tally, steps: int) -> bool:
    """Move by a lap at most, and say whether the space's action is due at once.

    Only a forward move reaches GO (C5).
    """
    player, lap = game.players[game.current], tables.space_count
    end = player.position + steps
    reaches_go = end >= lap
    if reaches_go:
        end = 0 if game.is_ending else end - lap  # E2
    elif steps < 0:
        end = wrap(end + lap, lap)
        player.leg += 1
    player.position = end
    tally.landings[end] += 1
    return reach(game, tables) if reaches_go else True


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


@compiled
def destination(player: Player, tables: Tables, steps: int) -> int:
    return wrap(player.position + steps, tables.space_count)


@compiled
def steps_to(player: Player, tables: Tables, space: int) -> int:
    return wrap(space - player.position + tables.space_count, tables.space_count)
