"""Jail: J1 to J5."""

from nookopoly.model._draft import Draft, edit
from nookopoly.model.actions import PayJailFee, Roll
from nookopoly.model.dice import Dice
from nookopoly.model.events import Jailed, LeftJail, Release, Rolled, StayedInJail
from nookopoly.model.phases import JAIL, ROLL
from nookopoly.rules import turn
from nookopoly.rules.checks import check_bells
from nookopoly.rules.dice import throw
from nookopoly.rules.holdings import Tell, pay


def send(game: Draft, tell: Tell) -> None:
    """J1: straight to jail, and the turn ends at once."""
    turn.place(game, game._tables.spaces_of["jail"][0], "jail", tell)
    edit(game, game.current).in_jail = True
    if tell:
        tell(Jailed(game.current))
    turn.end(game, tell)


def begin(game: Draft, tell: Tell) -> None:
    """A turn starts in jail. In an edition that allows no attempts, the time is already up."""
    if game.edition.rules.jail_attempts:
        game.phase = JAIL
    else:
        _free(game, "time", tell)


def pay_fee(game: Draft, action: PayJailFee, tell: Tell) -> None:
    """J3: pay from Bells in hand, and take a normal turn."""
    fee = game.edition.rules.jail_fee
    check_bells(game.players[action.player], fee, "Leaving jail")
    pay(game, action.player, None, fee, "jail_fee", tell)
    _free(game, "fee", tell)


def roll(game: Draft, action: Roll, tell: Tell, forced: Dice | None = None) -> None:
    """J4: the escape roll frees them, and anything else ends the turn. J5: but for the last try."""
    number, _ = throw(game)
    if forced:
        number = forced.number
    if tell:
        tell(Rolled(action.player, Dice(number)))
    rules, player = game.edition.rules, edit(game, action.player)
    player.jail_rolls += 1
    if number == rules.jail_escape_roll:
        _free(game, "roll", tell)
    elif player.jail_rolls == rules.jail_attempts:
        _free(game, "time", tell)
    else:
        if tell:
            tell(StayedInJail(action.player, player.jail_rolls))
        turn.end(game, tell)


def _free(game: Draft, by: Release, tell: Tell) -> None:
    """J5: the same turn goes on, with a new roll of both dice."""
    player = edit(game, game.current)
    player.in_jail = False
    player.jail_rolls = 0
    game.phase = ROLL
    if tell:
        tell(LeftJail(game.current, by))
