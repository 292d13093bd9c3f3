"""Islands: I1 to I4."""

from nookopoly.model._draft import Draft
from nookopoly.model.events import IslandDiscovered
from nookopoly.rules.holdings import Tell, take_token, take_tokens
from nookopoly.rules.skills import bonus


def visit(game: Draft, space: int, tell: Tell) -> None:
    visitor, discoverer = game.current, game.discoverers[space]
    if discoverer is None:
        # I1: place a marker and take a token. I4: with no marker left, just take the token.
        if game.discoverers.count(visitor) < game.edition.rules.markers:
            game.discoverers = game.discoverers[:space] + (visitor,) + game.discoverers[space + 1 :]
            if tell:
                tell(IslandDiscovered(visitor, space))
        take_token(game, visitor, space, tell)
    elif discoverer != visitor:
        # I2: the visitor takes the top token, and the discoverer the next.
        if take_token(game, visitor, space, tell):
            take_token(game, discoverer, space, tell)
    else:
        # I3: on their own island a player takes two.
        extra = bonus(game.players[visitor], "extra_tokens", game.edition.spaces[space].resource)
        take_tokens(game, visitor, space, 2 + extra, tell)
