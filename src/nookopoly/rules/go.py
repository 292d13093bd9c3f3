"""GO, skills and the shop: G1 to G4."""

from nookopoly.errors import IllegalAction
from nookopoly.model._draft import Draft, edit
from nookopoly.model._public import PublicPlayer
from nookopoly.model._tables import Menu
from nookopoly.model.actions import Action, Buy, ChooseSkill
from nookopoly.model.cards import Decoration
from nookopoly.model.events import DecorationBought, ReachedGo, ShopRefilled, SkillChosen
from nookopoly.model.phases import SKILL
from nookopoly.model.state import GameState, Player
from nookopoly.model.view import PlayerView
from nookopoly.rules import turn
from nookopoly.rules.checks import check_bells, find, known, unexpected
from nookopoly.rules.holdings import Tell, pay
from nookopoly.rules.skills import bonus


def reach(game: Draft, tell: Tell) -> None:
    """G1: a player without a skill chooses one, before the space's action."""
    game.reached_go = True
    if tell:
        tell(ReachedGo(game.current))
    if game.players[game.current].skill is None and game.skills_left:
        game.phase = SKILL
    else:
        _collect_and_land(game, tell)


def choose_skill(game: Draft, action: ChooseSkill, tell: Tell) -> None:
    skill = known(game.edition.skills, action.skill, "skill")
    if not find(game.skills_left, skill.id):
        raise IllegalAction("skill_taken", f"{skill.name} is taken; choose another skill.")
    edit(game, action.player).skill = skill
    if tell:
        tell(SkillChosen(action.player, skill.id))
    _collect_and_land(game, tell)


def _collect_and_land(game: Draft, tell: Tell) -> None:
    player = game.players[game.current]
    if income := bonus(player, "go_income"):
        pay(game, None, game.current, income, "go_income", tell)
    turn.land(game, player.position, tell)


def price(player: Player | PlayerView, decoration: Decoration) -> int:
    """What a decoration costs this player, after their skill's discount."""
    if not (isinstance(player, PublicPlayer) and isinstance(decoration, Decoration)):
        raise unexpected("a Player and a Decoration", player, decoration)
    return max(decoration.cost - bonus(player, "discount"), 0)


def purchases(state: GameState, player: Player, menu: Menu) -> tuple[Action, ...]:
    """What a player who has reached GO may buy."""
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
        raise IllegalAction("not_in_shop", f"{name} is not in the shop.")
    if not game.reached_go:
        raise IllegalAction("shop_closed", "You can shop only in a turn in which you reach GO.")
    player, limit = edit(game, action.player), game.edition.rules.decoration_limit
    if len(player.decorations) >= limit:
        raise IllegalAction("decoration_limit", f"Nobody may own more decorations than {limit}.")
    cost = price(player, decoration)
    check_bells(player, cost, decoration.name)

    player.bells -= cost
    player.decorations += (decoration,)
    game.shop = tuple([other for other in game.shop if other is not decoration])
    if tell:
        tell(DecorationBought(action.player, decoration.id, cost))


def refill_shop(game: Draft, tell: Tell) -> None:
    """G3: fill the gaps from the deck, as far as it goes."""
    new = game.decoration_deck[: game.edition.rules.shop_size - len(game.shop)]
    if new:
        game.shop += new
        game.decoration_deck = game.decoration_deck[len(new) :]
        if tell:
            tell(ShopRefilled(tuple(decoration.id for decoration in new)))
