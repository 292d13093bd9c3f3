"""Four house rules that an edition cannot say. Give one as ``house=`` to a game or a table.

Each is a pure function: all that it remembers is in ``state.counters``. Run this file to watch one.
"""

from collections.abc import Iterator, Sequence

import nookopoly as nk
from nookopoly.bots import play_game

MOST_TOKENS = 8


def parker(state: nk.GameState, event: nk.Event) -> int | None:
    """The seat whose move ended on Free Parking, if that is what the event tells."""
    if isinstance(event, nk.Moved) and state.edition.spaces[event.end].kind == "free_parking":
        return event.player
    return None


def jackpot(state: nk.GameState, events: Sequence[nk.Event]) -> Iterator[nk.Adjust]:
    """All that cards and jail cost goes into a pot, which is won by landing on Free Parking."""
    pot = state.counters.get("Jackpot", 0)
    for event in events:
        if isinstance(event, nk.BellsPaid) and event.payee is None and event.amount:
            yield nk.Adjust(counters={"Jackpot": event.amount})
            pot += event.amount
        elif pot and (seat := parker(state, event)) is not None:
            yield nk.Adjust(seat, bells=pot, counters={"Jackpot": -pot}, why="Free Parking")
            pot = 0


def swap_places(state: nk.GameState, events: Sequence[nk.Event]) -> Iterator[nk.Adjust]:
    """Whoever lands on Free Parking swaps places with the player who is furthest round the lap."""
    free = {n: p.position for n, p in enumerate(state.players) if not (p.in_jail or p.stopped)}
    for seat in [n for n in free if any(parker(state, event) == n for event in events)]:
        leader = max(free, key=free.__getitem__)
        if free[leader] > free[seat]:
            for mover, other in (seat, leader), (leader, seat):
                yield nk.Adjust(mover, to=state.edition.spaces[free[other]].id, why="Swap")


def token_cap(state: nk.GameState, events: Sequence[nk.Event]) -> Iterator[nk.Adjust]:
    """When a turn ends, everyone gives up what they hold past the cap, of their commonest kinds."""
    if any(isinstance(event, nk.TurnEnded) for event in events):
        for seat, player in enumerate(state.players):
            kinds = [token.kind for token in player.tokens]  # not values, which are secret
            if extra := sorted(kinds, key=kinds.count)[MOST_TOKENS:]:
                yield nk.Adjust(seat, lose=extra, why="Full pockets")


def fish_boom(state: nk.GameState, events: Sequence[nk.Event]) -> Iterator[nk.Adjust]:
    """For one round after a landing on Free Parking, each fish sells for 2 Bells more."""
    turns = state.counters.get("Fish boom", 0)
    for event in events:
        if parker(state, event) is not None and turns < len(state.players):
            yield nk.Adjust(counters={"Fish boom": len(state.players) - turns})
            turns = len(state.players)
        elif turns and isinstance(event, nk.TokenSold) and event.token.resource == "fish":
            yield nk.Adjust(event.player, bells=2, why="Fish boom")
        elif turns and isinstance(event, nk.TurnEnded):
            yield nk.Adjust(counters={"Fish boom": -1})
            turns -= 1


if __name__ == "__main__":
    record = play_game(["greedy"] * 4, seed=1, names=["Ada", "Bo", "Cy", "Di"], house=jackpot)
    for move in record.moves:
        if move.by_house:
            print(nk.describe(move.action, record.state))
