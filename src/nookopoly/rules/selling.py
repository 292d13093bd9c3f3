"""Selling: M1 and M2."""

from nookopoly.errors import IllegalAction
from nookopoly.model._draft import Draft, edit
from nookopoly.model._plain import is_token
from nookopoly.model._tables import Menu
from nookopoly.model.actions import Action, Sell
from nookopoly.model.dice import WILD
from nookopoly.model.events import TokenSold
from nookopoly.model.state import Player
from nookopoly.model.tokens import Token
from nookopoly.model.view import PlayerView
from nookopoly.rules.checks import malformed
from nookopoly.rules.holdings import Hand, Tell, put_back, without
from nookopoly.rules.skills import bonus


def sale_price(player: Player | PlayerView, token: Token) -> int:
    """What a token fetches this player in the market, with their skill's bonus."""
    return token.value + bonus(player, "sale_bonus", token.resource)


def sales(hand: Hand, face: str | None, menu: Menu) -> tuple[Action, ...]:
    """A sale for each distinct token that this face of the die buys."""
    actions = []
    last = None
    for token in hand:
        if (token.resource == face or face == WILD) and token != last:
            actions.append(menu.sell[token])
            last = token
    return tuple(actions)


def sell(game: Draft, action: Sell, tell: Tell) -> None:
    """M1: sell a token of the resource that the die shows. M2: a wild's first sale picks it."""
    token = checked_token(action)
    if token.resource != game.cranny and game.cranny != WILD:
        raise IllegalAction("wrong_resource", f"Nook's Cranny buys only {game.cranny} this turn.")
    hand_in(game, action, sale_price(game.players[action.player], token), tell)
    game.cranny = token.resource


def checked_token(action: Sell) -> Token:
    if not is_token(action.token):
        raise malformed("token", "a Token(resource, color, value)", action.token)
    return action.token


def hand_in(game: Draft, action: Sell, bells: int, tell: Tell) -> None:
    """Trade a token for Bells from the bank. It goes to the bottom of its own pile."""
    player, sold = edit(game, action.player), (action.token,)
    player.tokens = without(player.tokens, sold)
    player.bells += bells
    put_back(game, sold)
    if tell:
        tell(TokenSold(action.player, action.token, bells))
