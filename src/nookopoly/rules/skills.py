"""What a skill is worth."""

from nookopoly.model.cards import SkillEffect
from nookopoly.model.public import PublicPlayer


def bonus(player: PublicPlayer, effect: SkillEffect, resource: str | None = None) -> int:
    """The amount of the player's skill, if it has this effect and covers this resource; else 0."""
    skill = player.skill
    if skill is not None and skill.effect == effect and skill.resource in (None, resource):
        return skill.amount
    return 0
