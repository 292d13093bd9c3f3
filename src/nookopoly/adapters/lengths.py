"""Numbers of moves that no game exceeds, which OpenSpiel asks for."""

from nookopoly.encoding import Encoding
from nookopoly.model.limits import MAX_DRAWS
from nookopoly.model.parts import MOVES
from nookopoly.model.tables import tables_of


def max_decisions(encoding: Encoding) -> int:
    edition, players = encoding.edition, encoding.players
    haggling = 2 * edition.rules.offers_per_turn if encoding.offers else 0  # only the mover offers
    flights, debts = 1 + MAX_DRAWS, players
    # The 3: leave jail, roll, and end the turn.
    turn = 3 + flights + debts + _handout(encoding) + haggling
    once = len(edition.skills) + len(edition.decorations) + len(edition.miles_cards)
    basic = edition.rules.max_turns * turn + once + players * (1 + haggling)
    return basic + _decisions_of_effects(encoding)


def max_rolls(encoding: Encoding) -> int:
    edition = encoding.edition
    asked = _decisions_of_effects(encoding) if "roll" in tables_of(edition).effects else 0
    return 2 * edition.rules.max_turns + asked  # J5: two rolls a turn


def _handout(encoding: Encoding) -> int:
    """The most tokens from one island or one plain card. Each may lead to a sale."""
    edition = encoding.edition
    most = max(
        [2]
        + [2 + skill.amount for skill in edition.skills if skill.effect == "extra_tokens"]
        + [card.amount for card in edition.chance_cards if card.effect == "gather"]
    )
    return min(most, max(len(space.tokens) for space in edition.spaces))


def _decisions_of_effects(encoding: Encoding) -> int:
    """A sale counts for the effect that gave its token, and a kept card's use for its draw."""
    edition, players = encoding.edition, encoding.players
    tables = tables_of(edition)
    if not tables.has_effects:
        return 0
    tokens = sum(map(len, tables.piles))

    def run(part: int, landing: int) -> int:
        effect, _, inner = tables.parts[part]
        within = [run(other, landing) for other in inner]
        match effect.effect:
            case "choose":
                return 1 + max(within)
            case "each":
                return players * sum(within)
            case "gather" | "discard":
                return 2 * min(effect.amount, tokens)
            case "collect_from_each":
                return players
            case "take" | "give":
                return 2
            case "keep" | "roll" | "pay" | "pay_each":
                return 1 + sum(within)
        return 1 + landing if effect.effect in MOVES else sum(within)

    def runs(lists: tuple[str, str], landing: int) -> list[int]:
        return [run(part, landing) for (key, _), part in tables.part_of.items() if key in lists]

    triggers = sum(runs(("skills", "triggers"), 0))  # V6: they hold no move
    # A move may lead to a flight, and either may reach GO.
    landing = 1 + _handout(encoding) + 2 * triggers
    turn = landing + MAX_DRAWS * max(runs(("spaces", "chance_cards"), landing), default=0)
    return edition.rules.max_turns * turn + len(edition.decorations) * triggers
