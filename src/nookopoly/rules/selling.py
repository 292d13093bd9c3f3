"""Selling: M1 and M2."""

from nookopoly.errors import IllegalAction
from nookopoly.model._draft import Draft, PlayerDraft, edit
from nookopoly.model._plain import is_token
from nookopoly.model._public import PublicPlayer
from nookopoly.model._tables import Menu
from nookopoly.model.actions import Action, Sell
from nookopoly.model.dice import WILD
from nookopoly.model.events import TokenSold
from nookopoly.model.state import Player
from nookopoly.model.tokens import Token
from nookopoly.model.view import PlayerView
from nookopoly.rules.checks import malformed, not_held, unexpected
from nookopoly.rules.holdings import Hand, Tell, put_back
from nookopoly.rules.skills import bonus


def sale_price(player: Player | PlayerView, token: Token) -> int:
    """What a token fetches this player in the market, with their skill's bonus."""
    if not (isinstance(player, PublicPlayer) and isinstance(token, Token)):
        raise unexpected("a Player and a Token", player, token)
    return token.value + bonus(player, "sale_bonus", token.resource)


def sales(hand: Hand, face: str | None, menu: Menu) -> tuple[Action, ...]:
    """A sale for each distinct token that this face of the die buys."""
    actions: tuple[Action, ...] = ()
    bought, last = menu.sell[face], None
    for token in hand:
        if token in bought and token != last:
            actions += bought[token]
            last = token
    return actions


def sell(game: Draft, action: Sell, tell: Tell) -> None:
    """M1: sell a token of the resource that the die shows. M2: a wild's first sale picks it."""
    token = action.token
    player = hand_in(game, action.player, token)
    if game.cranny == WILD:
        game.cranny = token.resource
    elif game.cranny != token.resource:
        raise IllegalAction("wrong_resource", f"Nook's Cranny buys only {game.cranny} this turn.")
    bells = sale_price(player, token)
    player.bells += bells
    if tell:
        tell(TokenSold(action.player, token, bells))


def hand_in(game: Draft, seat: int, token: Token) -> PlayerDraft:
    """Move a token from a hand to the bottom of its own pile, and give the seller."""
    if not is_token(token):
        raise malformed("token", "a Token(resource, color, value)", token)
    player = edit(game, seat)
    hand = [*player.tokens]
    try:
        hand.remove(token)
    except ValueError:
        raise not_held(token) from None
    player.tokens = tuple(hand)
    put_back(game, token)
    return player
