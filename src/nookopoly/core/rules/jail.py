"""Jail: J1 to J5."""

from nookopoly.core.model.actions import Action, PayJailFee, Roll
from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.events import Jailed, LeftJail, Release, Rolled, StayedInJail
from nookopoly.core.model.lookups import Menu
from nookopoly.core.model.luck import Dice
from nookopoly.core.model.phases import BUSY, JAIL, ROLL
from nookopoly.core.model.state import GameState, Player
from nookopoly.core.rules import draws, movement
from nookopoly.core.rules.agenda import END_TURN
from nookopoly.core.rules.checks import too_few_bells
from nookopoly.core.rules.holdings import Tell, pay


def send(game: Draft, tell: Tell) -> None:
    """J1: straight to jail, and the turn ends at once, whatever was left to do."""
    movement.place(game, game._lookups.spaces_of["jail"][0], "jail", tell)
    edit(game, game.current).in_jail = True
    if tell:
        tell(Jailed(game.current))
    game.agenda, game.phase, game.extra_turn = END_TURN[game.current], BUSY, False


def begin(game: Draft, tell: Tell) -> None:
    """A turn starts in jail. In an edition that allows no attempts, the time is already up."""
    if game.edition.rules.jail_attempts:
        game.phase = JAIL
    else:
        free(game, game.current, "time", tell)


def ways_out(state: GameState, player: Player, menu: Menu) -> tuple[Action, ...]:
    return menu.roll + menu.pay_fee if player.bells >= state.edition.rules.jail_fee else menu.roll


def pay_fee(game: Draft, action: PayJailFee, tell: Tell) -> None:
    """J3: pay from Bells in hand, and take a normal turn."""
    fee = game.edition.rules.jail_fee
    if game.players[action.player].bells < fee:
        raise too_few_bells(game.players[action.player], fee, "fee")
    pay(game, action.player, None, fee, "jail_fee", tell)
    free(game, action.player, "fee", tell)
    game.phase = ROLL


def roll(game: Draft, action: Roll, tell: Tell) -> None:
    """J4: the escape roll frees them, and anything else ends the turn. J5: but for the last try."""
    seat, (number, _) = action.player, draws.dice(game)
    if tell:
        tell(Rolled(seat, Dice(number)))
    rules, player = game.edition.rules, edit(game, seat)
    player.jail_rolls += 1
    if number == rules.jail_escape_roll:
        free(game, seat, "roll", tell)
    elif player.jail_rolls == rules.jail_attempts:
        free(game, seat, "time", tell)
    else:
        if tell:
            tell(StayedInJail(seat, player.jail_rolls))
        game.agenda = END_TURN[seat]
    game.phase = BUSY


def free(game: Draft, seat: int, by: Release, tell: Tell) -> None:
    """J5: if it is their turn, it goes on with a new roll of both dice."""
    player = edit(game, seat)
    player.in_jail = False
    player.jail_rolls = 0
    if tell:
        tell(LeftJail(seat, by))
