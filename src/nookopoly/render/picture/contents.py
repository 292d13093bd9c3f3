"""What lies on the middle island for an edition: its rules, dice, skills and cards."""

from collections.abc import Iterable

from nookopoly.model.edition import Edition
from nookopoly.render import words
from nookopoly.render.picture import icons
from nookopoly.render.picture.canvas import Block, Pen, beside, stack
from nookopoly.render.picture.colors import LEAF
from nookopoly.render.picture.panels import BODY, INNER, card_line


def summary(edition: Edition) -> str:
    least, most = edition.rules.min_players, edition.rules.max_players
    tokens = sum(len(space.tokens) for space in edition.spaces)
    return (
        f"{f'{least} to ' * (least < most)}{words.count(most, 'player')}, "
        f"{words.count(len(edition.spaces), 'space')} and {words.count(tokens, 'token')}."
    )


def title(edition: Edition, width: float) -> Block:
    name = Pen(20, bold=True).paragraph([edition.name], width)
    return stack([name, Pen(12, LEAF).paragraph([summary(edition)], width)], 0)


def sections(edition: Edition) -> list[Block]:
    """What is written on each card."""
    by_price: dict[tuple[int, int], list[str]] = {}
    for item in edition.decorations:
        by_price.setdefault((item.cost, item.miles), []).append(item.name)
    decorations = [
        f"{words.miles(miles)} for {words.bells(cost)}: {', '.join(names)}"
        for (cost, miles), names in sorted(by_price.items())
    ]
    skills = [f"{skill.name}: {words.skill_does(skill)}" for skill in edition.skills]
    chances = [f"{card.name}: {words.chance_does(card, edition)}" for card in edition.chance_cards]
    return [
        stack([_section("Rules", _rules(edition)), _section("Skills", skills)], 8),
        _section(words.count(len(edition.decorations), "decoration"), decorations),
        _section(words.count(len(chances), "Chance card"), chances),
        _section(
            words.count(len(edition.miles_cards), "Nook Miles card"),
            (" ".join(card_line(card)) for card in edition.miles_cards),
        ),
    ]


def _rules(edition: Edition) -> list[str]:
    rules, count = edition.rules, words.count
    return [
        f"Start with {words.bells(rules.starting_bells)} and {count(rules.markers, 'marker')}",
        f"The shop shows {rules.shop_size}; owning {rules.decoration_limit} starts the ending",
        f"Jail: pay {words.bells(rules.jail_fee)}, or roll {rules.jail_escape_roll} "
        f"within {count(rules.jail_attempts, 'turn')}",
        f"At most {count(rules.max_turns, 'turn')}, and {count(rules.offers_per_turn, 'offer')} "
        "each in a turn",
        f"Number die: {', '.join(map(str, edition.dice.number))}",
        f"Nook's Cranny die: {', '.join(edition.dice.cranny)}",
    ]


def _section(heading: str, lines: Iterable[str]) -> Block:
    entries = [beside(icons.BULLET, BODY.paragraph([line], INNER - 12), 12) for line in lines]
    top = Pen(13, LEAF, bold=True).paragraph([heading], INNER)
    return stack([top, stack(entries or [BODY.paragraph(["None"], INNER)], 0)], 3)
