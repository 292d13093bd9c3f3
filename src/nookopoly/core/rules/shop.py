"""The shop: G2 to G4."""

from nookopoly.arguments import unexpected
from nookopoly.core.model.actions import Action, Buy
from nookopoly.core.model.cards import Decoration, find
from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.events import DecorationBought, ShopCleared, ShopRefilled
from nookopoly.core.model.lookups import Menu
from nookopoly.core.model.public import PublicPlayer
from nookopoly.core.model.refusals import refusal
from nookopoly.core.model.state import GameState, Player
from nookopoly.core.model.view import PlayerView
from nookopoly.core.rules import draws
from nookopoly.core.rules.checks import known, too_few_bells
from nookopoly.core.rules.holdings import Tell, bonus
from nookopoly.core.rules.triggers import fire


def price(player: Player | PlayerView, decoration: Decoration) -> int:
    """What a decoration costs this player, after their skill's discount."""
    if not (isinstance(player, PublicPlayer) and isinstance(decoration, Decoration)):
        raise unexpected("a Player and a Decoration", player, decoration)
    return max(decoration.cost - bonus(player, "discount"), 0)


def purchases(state: GameState, player: Player, menu: Menu) -> tuple[Action, ...]:
    """What a player may buy while the shop is open."""
    actions: tuple[Action, ...] = ()
    if len(player.decorations) < state.edition.rules.decoration_limit:
        budget = player.bells + bonus(player, "discount")
        for decoration in state.shop:
            if decoration.cost <= budget:
                actions += menu.buy[decoration.id]
    return actions


def buy(game: Draft, action: Buy, tell: Tell) -> None:
    """G2: having reached GO, buy a face-up decoration. G4: up to the limit."""
    decoration = find(game.shop, action.decoration)
    if decoration is None:
        name = known(game.edition.decorations, action.decoration, "decoration").name
        raise refusal("not_in_shop", name=name)
    if not game.may_shop:
        raise refusal("shop_closed", name=game.edition.spaces[0].name)
    player, limit = edit(game, action.player), game.edition.rules.decoration_limit
    if len(player.decorations) >= limit:
        raise refusal("decoration_limit", count=limit)
    cost = price(player, decoration)
    if player.bells < cost:
        raise too_few_bells(player, cost, "decoration", name=decoration.name)

    player.bells -= cost
    player.decorations += (decoration,)
    game.shop = tuple([other for other in game.shop if other is not decoration])
    if tell:
        tell(DecorationBought(action.player, decoration.id, cost))
    if game._lookups.whens:
        fire(game, action.player, "buy")


def refill(game: Draft, tell: Tell) -> None:
    """G3: fill the gaps from the deck, as far as it goes."""
    gaps = game.edition.rules.shop_size - len(game.shop)
    if gaps and game.decoration_deck:
        new = draws.decorations(game, gaps)
        game.shop += new
        if tell:
            tell(ShopRefilled(tuple([decoration.id for decoration in new])))


def restock(game: Draft, tell: Tell) -> None:
    """The shop's cards go under the deck, in the edition's order, and the shop is refilled."""
    if game.shop:
        cleared = tuple(sorted(game.shop, key=lambda card: game._lookups.decorations[card.id]))
        game.shop, game.decoration_deck = (), game.decoration_deck + cleared
        if tell:
            tell(ShopCleared(tuple([decoration.id for decoration in cleared])))
    refill(game, tell)
