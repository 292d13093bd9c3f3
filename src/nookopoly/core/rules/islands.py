"""Islands: I1 to I4."""

from nookopoly.core.model.draft import Draft
from nookopoly.core.model.events import IslandDiscovered
from nookopoly.core.rules.draws import take_tokens
from nookopoly.core.rules.holdings import Tell, bonus
from nookopoly.core.rules.triggers import fire


def visit(game: Draft, space: int, tell: Tell) -> None:
    visitor, discoverer = game.current, game.discoverers[space]
    if discoverer is None:
        # I1: place a marker and take a token. I4: with no marker left, just take the token.
        if game.discoverers.count(visitor) < game.edition.rules.markers:
            game.discoverers = game.discoverers[:space] + (visitor,) + game.discoverers[space + 1 :]
            if tell:
                tell(IslandDiscovered(visitor, space))
            if game._lookups.whens:
                fire(game, visitor, "discover", space)
        take_tokens(game, space, ((visitor, 1),), tell)
    elif discoverer != visitor:
        # I2: the visitor takes the top token, and the discoverer the next.
        take_tokens(game, space, ((visitor, 1), (discoverer, 1)), tell)
        if game._lookups.whens:  # what is fired last runs first
            fire(game, discoverer, "visited", space)
            fire(game, visitor, "visit", space)
    else:
        # I3: on their own island a player takes two.
        extra = bonus(game.players[visitor], "extra_tokens", game.edition.spaces[space].resource)
        take_tokens(game, space, ((visitor, 2 + extra),), tell)
