"""Jail: J1 to J5."""

from nookopoly.compiled.rules.state import JAIL, ROLL, State
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime.linking import compiled


@compiled
def send(game: State, tables: Tables) -> None:
    """J1: straight to jail. The caller ends the turn."""
    player = game.players[game.current]
    player.position = tables.jail
    player.in_jail = True
    player.leg += 1


@compiled
def begin(game: State, tables: Tables) -> None:
    """A turn starts in jail. In an edition that allows no attempts, the time is already up."""
    if tables.rules.jail_attempts:
        game.phase = JAIL
    else:
        _free(game)


@compiled
def pay_fee(game: State, tables: Tables) -> None:
    """J3: pay from Bells in hand, and take a normal turn."""
    game.players[game.current].bells -= tables.rules.jail_fee
    _free(game)


@compiled
def try_escape(game: State, tables: Tables, number: int) -> bool:
    """J4: say whether this roll frees them. J5: the last try does, whatever it shows."""
    player, rules = game.players[game.current], tables.rules
    player.jail_rolls += 1
    player.leg += 1
    if number == rules.jail_escape_roll or player.jail_rolls == rules.jail_attempts:
        _free(game)
    return not player.in_jail


@compiled
def _free(game: State) -> None:
    """J5: the same turn goes on, with a new roll of both dice."""
    player = game.players[game.current]
    player.in_jail = False
    player.jail_rolls = 0
    game.phase = ROLL
