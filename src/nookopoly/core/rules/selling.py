"""The market: what it offers (T3), and selling (M1 and M2)."""

from nookopoly.arguments import unexpected
from nookopoly.core.model.actions import Action, Sell
from nookopoly.core.model.draft import Draft, PlayerDraft, edit
from nookopoly.core.model.events import TokenSold
from nookopoly.core.model.lookups import Menu
from nookopoly.core.model.luck import WILD
from nookopoly.core.model.public import PublicPlayer
from nookopoly.core.model.refusals import malformed, refusal
from nookopoly.core.model.state import GameState, Player
from nookopoly.core.model.tokens import Token, is_token
from nookopoly.core.model.view import PlayerView
from nookopoly.core.rules.checks import not_held
from nookopoly.core.rules.holdings import Tell, bonus, put_back
from nookopoly.core.rules.shop import purchases


def sale_price(player: Player | PlayerView, token: Token) -> int:
    """What a token fetches this player in the market, with their skill's bonus."""
    if not (isinstance(player, PublicPlayer) and isinstance(token, Token)):
        raise unexpected("a Player and a Token", player, token)
    return token.value + bonus(player, "sale_bonus", token.resource)


def market_actions(state: GameState, player: Player, menu: Menu) -> tuple[Action, ...]:
    """T3: sell each distinct token that the die buys; shop, if it is open; or end the turn."""
    actions: tuple[Action, ...] = ()
    bought, last = menu.sell[state.cranny], None
    for token in player.tokens:
        if token in bought and token != last:
            actions += bought[token]
            last = token
    if state.reached_go or state.shop_opened:
        actions += purchases(state, player, menu)
    return actions + menu.end_turn


def sell(game: Draft, action: Sell, tell: Tell) -> None:
    """M1: sell a token of the resource that the die shows. M2: a wild's first sale picks it."""
    token = action.token
    player = hand_in(game, action.player, token)
    if game.cranny == WILD:
        game.cranny = token.resource
    elif game.cranny != token.resource:
        raise refusal("wrong_resource", resource=str(game.cranny))
    bells = token.value + bonus(player, "sale_bonus", token.resource)
    player.bells += bells
    if tell:
        tell(TokenSold(action.player, token, bells))


def hand_in(game: Draft, seat: int, token: Token) -> PlayerDraft:
    """Move a token from a hand to the bottom of its own pile, and give the seller."""
    if id(token) not in game._lookups.own_tokens and not is_token(token):
        raise malformed("token", "a Token(resource, color, value)", token)
    player = edit(game, seat)
    hand = [*player.tokens]
    try:
        hand.remove(token)
    except ValueError:
        raise not_held(token) from None
    player.tokens = tuple(hand)
    put_back(game, (token,))
    return player
