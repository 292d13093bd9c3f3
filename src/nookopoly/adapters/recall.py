"""What a seat remembers of a game, for information states with perfect recall."""

import json
from collections.abc import Iterable

from nookopoly.core import Event, View, redact
from nookopoly.core.model.value import Immutable
from nookopoly.storage.dicts import write


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


class Step:
    """A player's action or a roll of the dice, with its events. It keeps each seat's text."""

    def __init__(self, player: int | None, action: int | None, events: Iterable[Event]) -> None:
        self._player, self._action, self._events = player, action, tuple(events)
        self._texts: dict[int | None, str] = {}

    def known_to(self, seat: int | None) -> "Step":
        action = self._action if seat == self._player else None  # an offer's index is secret
        return Step(self._player, action, [redact(event, seat) for event in self._events])

    def text(self, seat: int | None) -> str:
        if seat not in self._texts:
            known = self.known_to(seat)
            events = [write(event) for event in known._events]
            self._texts[seat] = compact(
                {"player": known._player, "action": known._action, "events": events}
            )
        return self._texts[seat]


class Past(Immutable):
    """The table as it was dealt, and every step since."""

    def __init__(self, start: View, steps: Iterable[Step] = ()) -> None:
        self._start, self._steps = start, tuple(steps)

    def then(self, step: Step) -> "Past":
        return Past(self._start, self._steps + (step,))

    def known_to(self, seat: int) -> "Past":
        """The same past, less every secret that the seat does not know."""
        return Past(self._start, [step.known_to(seat) for step in self._steps])

    def text(self, now: View) -> str:
        """JSON of all that the viewer has seen and done."""
        start, view = compact(write(self._start)), compact(write(now))
        steps = ",".join([step.text(now.viewer) for step in self._steps])
        return f'{{"start":{start},"steps":[{steps}],"view":{view}}}'
