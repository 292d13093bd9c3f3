"""What lies on the middle island for an edition: its rules, dice, skills and cards."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final

from nookopoly.core import WILD
from nookopoly.core.model.effects import TieBreak
from nookopoly.render.picture import icons
from nookopoly.render.picture.canvas import Block, Pen, beside, stack
from nookopoly.render.picture.colors import LEAF
from nookopoly.render.picture.hands import BODY, INNER, card_line
from nookopoly.render.picture.look import Look
from nookopoly.render.sentences import phrases

_TIE_BREAKS: Final[dict[TieBreak, str]] = {
    "bells": "picture.bells_unit",
    "decorations": "picture.decorations_heading",
    "completed_cards": "picture.tie_completed_cards",
    "islands": "picture.tie_islands",
    "tokens": "picture.tie_tokens",
}


def summary(look: Look) -> str:
    edition, say = look.edition, look.words.say
    least, most = edition.rules.min_players, edition.rules.max_players
    key = "picture.players_between" if least < most else "picture.players"
    contents = [
        say(key, least=least, most=most, count=most),
        say("picture.spaces", count=len(edition.spaces)),
        say("picture.tokens", count=sum(len(space.tokens) for space in edition.spaces)),
    ]
    return say("picture.summary", contents=look.words.listed(contents))


def title(look: Look, width: float) -> Block:
    name = Pen(20, bold=True).paragraph(look.words.name(look.edition.name), width)
    return stack([name, Pen(12, LEAF).paragraph(summary(look), width)], 0)


def sections(look: Look) -> list[Block]:
    """What is written on each card. What the edition lacks is left out."""
    edition, say = look.edition, look.words.say
    events = [look.entry(space) for space in edition.spaces if space.kind == "event"]
    chances = [look.entry(card) for card in edition.chance_cards]
    cards = [card_line(card, look) for card in edition.miles_cards]
    columns = [
        [
            _section(say("picture.rules"), _rules(look)),
            _section(say("picture.skills"), map(look.entry, edition.skills)),
        ],
        [
            _section(say("picture.house_rules"), map(look.entry, edition.triggers)),
            _section(say("picture.event_spaces"), events),
            _section(say("picture.decorations", count=len(edition.decorations)), _grades(look)),
        ],
        [_section(say("picture.chance_cards", count=len(chances)), chances)],
        [_section(say("picture.miles_cards", count=len(cards)), cards)],
    ]
    return [block for column in columns if (block := stack(column, 8)).height]


def _grades(look: Look) -> Iterator[str]:
    words = look.words
    by_price: dict[tuple[int, int], list[str]] = {}
    for item in look.edition.decorations:
        by_price.setdefault((item.cost, item.miles), []).append(words.name(item.name))
    for (cost, miles), names in sorted(by_price.items()):
        terms = {"miles": phrases.miles(miles, words), "bells": phrases.bells(cost, words)}
        yield words.say("picture.grade", **terms, names=words.listed(names, "comma"))


def _rules(look: Look) -> Iterator[str]:
    rules, dice, words, say = look.edition.rules, look.edition.dice, look.words, look.words.say
    markers = say("picture.markers", count=rules.markers)
    yield say(
        "picture.rule_start", bells=phrases.bells(rules.starting_bells, words), markers=markers
    )
    yield say("picture.rule_shop", size=rules.shop_size, limit=rules.decoration_limit)
    for jail in (space for space in look.edition.spaces if space.kind == "jail"):
        terms = {"bells": phrases.bells(rules.jail_fee, words), "roll": rules.jail_escape_roll}
        yield say(
            "picture.rule_jail", **terms, jail=words.name(jail.name), count=rules.jail_attempts
        )
    yield say("picture.rule_turns", count=rules.max_turns)
    yield say("picture.rule_offers", count=rules.offers_per_turn)
    if counts := [say(_TIE_BREAKS[count], count=2) for count in rules.tie_break]:
        yield say("picture.rule_ties", counts=words.listed(counts, "comma"))
    yield say("picture.number_die", faces=words.listed(map(str, dice.number), "comma"))
    faces = [say("picture.wild") if face == WILD else words.resource(face) for face in dice.cranny]
    yield say("picture.cranny_die", faces=words.listed(faces, "comma"))


def _section(heading: str, lines: Iterable[str]) -> Block:
    """Copies of a card share a line."""
    counted = [
        line + f" \N{MULTIPLICATION SIGN}{n}" * (n > 1) for line, n in Counter(lines).items()
    ]
    entries = [beside(icons.BULLET, BODY.paragraph(line, INNER - 12), 12) for line in counted]
    top = Pen(13, LEAF, bold=True).paragraph(heading, INNER)
    return stack([top, stack(entries, 0)] if entries else [], 3)
