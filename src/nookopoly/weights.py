"""The numbers that steer the greedy bot on either engine: its weights, and an edition's averages.

The weights were tuned by playing the bot against variants of itself.
"""

from collections.abc import Iterable
from typing import Final

from attrs import frozen

from nookopoly.core import WILD, Edition
from nookopoly.core.model.edition import per_edition
from nookopoly.core.model.lookups import lookups_of

POLICIES: Final = ("random", "greedy", "patient")
"""The bots that have a compiled twin."""
WIDEST: Final = 7
"""The most cards or wares whose every combination is weighed."""
JAIL_TRIES: Final = 20
"""The most rolls in jail that are counted on."""
OVERTIME: Final = 1.5
"""After so many times a game's usual rounds, an opponent ends it even if it will lose."""


@frozen(kw_only=True)
class Weights:
    tokens_a_visit: float = 1.7
    """Tokens that a landing on an island hands out, early and late in a game taken together."""
    sold: float = 0.6
    """The part of all tokens that is sold in time."""
    shop_share: float = 0.5
    """The part of the shop that a visitor buys."""
    bell: float = 0.2
    """Scales a Bell's worth. One more Bell seldom buys one more decoration."""
    haste: float = 0.7
    """How much of a visit to the shop is won by getting round a lap sooner."""
    card: float = 0.8
    """The part of all Nook Miles cards that get completed."""
    hope: float = 0.7
    """The chance that the missing tokens of a card still turn up."""
    jail_loss: float = 2
    """A turn in jail loses its tokens, and as much again for its ground."""
    par: float = 0.78
    """The least that a decoration should bring, as a part of the average one's miles."""
    catch_up: float = 0.09
    """How much par drops for each decoration that the player is behind."""
    saved: float = 0.3
    """How much of a Bell's worth is lost by spending it before the last visit."""
    last_pick: float = 1.3
    """What rivals get for each decoration of their last visit, against the average one."""
    last_lap: float = 1
    """The laps before the turn limit from which a visit to the shop is taken for the last."""
    patient: bool = False
    """Whether it never gives in, however the game drags on."""


GREEDY: Final = Weights()


def mean(values: Iterable[float]) -> float:
    listed = [*values]
    return sum(listed) / len(listed) if listed else 0.0


class Averages:
    """Averages over an edition's components."""

    def __init__(self, edition: Edition) -> None:
        spaces, faces = edition.spaces, edition.dice.cranny
        self.lookups = lookups_of(edition)
        self.token = [mean(space.tokens) for space in spaces]
        """The Bells that a token of each space is worth."""
        self.any_token = mean(value for value in self.token if value)
        """The same over all islands."""
        self.pace = mean(edition.dice.number)
        """Spaces moved in a turn."""
        self.lap = len(spaces) / self.pace
        """Turns in a lap."""
        self.income = GREEDY.tokens_a_visit * mean(self.token)
        """The Bells that a turn gathers."""
        self.basket = GREEDY.shop_share * max(edition.rules.shop_size, 1)
        """Decorations bought in a visit to the shop."""
        self.cost = max(mean(card.cost for card in edition.decorations), 1)
        self.miles = max(mean(card.miles for card in edition.decorations), 1)
        laps = max(edition.rules.decoration_limit / max(edition.rules.shop_size, 1), 1)
        self.brisk = laps * self.lap
        """The rounds of a game in which someone buys the whole shop at each visit."""
        saving = edition.rules.decoration_limit * self.cost / max(GREEDY.sold * self.income, 1)
        self.rounds = max(2 * self.brisk, saving)
        """The rounds of a usual game, as the shop or the Bells allow."""
        self.dearest_bell = 2 * GREEDY.bell * self.miles / self.cost
        """The miles that a Bell brings a player who has nothing, and so at most."""
        self.dearest = max([card.cost for card in edition.decorations], default=0)
        self.card_costs = sum([card.bells for card in edition.miles_cards])
        self.card_miles = mean(card.miles for card in edition.miles_cards)
        self.card = self.card_miles * GREEDY.card
        """The miles that drawing a Nook Miles card brings."""
        numbers = edition.dice.number
        self.jail_failure = 1 - numbers.count(edition.rules.jail_escape_roll) / len(numbers)
        wild = faces.count(WILD) / 2
        self.sale = {name: (faces.count(name) + wild) / len(faces) for name in edition.resources}
        """The chance that a turn sells a resource. A wild is often wanted for another."""


@per_edition
def averages_of(edition: Edition) -> Averages:
    return Averages(edition)
