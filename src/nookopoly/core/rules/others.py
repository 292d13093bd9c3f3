"""The players whom an effect names, and what it does with them: F11."""

from typing import assert_never

from nookopoly.core.model.draft import Draft
from nookopoly.core.model.effects import Effect
from nookopoly.core.model.phases import Task
from nookopoly.core.model.view import Position
from nookopoly.core.rules import debts
from nookopoly.core.rules.agenda import do_next, seats_between
from nookopoly.core.rules.counts import amount_of, count
from nookopoly.core.rules.holdings import Tell


def named(game: Position, you: int, effect: Effect) -> tuple[int, ...]:
    """The players whom ``who`` names, or of whom one is chosen, in seat order from you."""
    others = seats_between(game, you, you)
    match effect.who:
        case None | "others" | "chosen":
            return others
        case "all":
            return you, *others
        case "discoverer":
            discoverer = game.discoverers[game.players[you].position]
            return () if discoverer is None else (discoverer,)
        case "most" | "fewest":
            assert effect.count is not None
            counts = {seat: count(game, seat, effect.count, effect) for seat in (you, *others)}
            mark = max(counts.values()) if effect.who == "most" else min(counts.values())
            return tuple([seat for seat in counts if counts[seat] == mark])
        case unknown:
            assert_never(unknown)


def involve(game: Draft, you: int, part: int, seats: tuple[int, ...], tell: Tell) -> None:
    """Those who are named each do something, pay you, or are paid. A payment leaves you out."""
    effect, _, inner = game._lookups.parts[part]
    amount, others = amount_of(game, you, effect), tuple([seat for seat in seats if seat != you])
    if effect.effect == "each":
        do_next(game, [Task(seat, "effect", number) for seat in seats for number in inner])
    elif effect.effect == "collect_from_each":
        do_next(game, [Task(other, "charge", you, amount) for other in others])
    elif others:
        debts.charge(game, you, amount * len(others), others, tell)
