"""Numbers of moves that no game exceeds, which OpenSpiel asks for."""

from nookopoly.core import Effect
from nookopoly.core.model.limits import MAX_DRAWS
from nookopoly.core.model.lookups import MOVES, lookups_of
from nookopoly.editions.checks.worst_case import most_in_a_game, token_count
from nookopoly.encoding.encoding import Encoding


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
    asked = _decisions_of_effects(encoding) if "roll" in lookups_of(edition).effects else 0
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
    if not lookups_of(edition).has_effects:
        return 0
    tokens, landing = token_count(edition), 1 + _handout(encoding)  # A move may lead to a flight.

    def decisions(effect: Effect) -> int:
        match effect.effect:
            case _ if effect.who == "chosen":  # the choice, and one debt
                return 2
            case "gather" | "discard":
                return 2 * min(effect.amount, tokens)
            case "collect_from_each":
                return players
            case "take" | "give":
                return 2
            case "choose" | "keep" | "roll" | "pay" | "pay_each":
                return 1
        return 1 + landing if effect.effect in MOVES else 0

    return edition.rules.max_turns * landing + most_in_a_game(edition, decisions, players)[0]
