"""Finding secrets in whatever a browser received, by plain search and without observe or redact."""

import json
import re
from collections.abc import Iterator
from random import Random

import nookopoly as nk


def marked_edition(turns: int) -> nk.Edition:
    """A small board, where each token's value is a six-digit number of its own."""
    standard = nk.to_dict(nk.standard_edition())
    spaces = standard["spaces"][:16]
    values = iter(Random(0).sample(range(100_000, 1_000_000), 160))
    for space in spaces:
        if space["kind"] == "island":
            space["tokens"] = [next(values) for _ in space["tokens"]]
    return nk.edition_from_dict(
        {
            "extends": "standard",
            "spaces": spaces,
            "chance_cards": [{"id": "task", "name": "A task", "effect": "draw_miles_card"}],
            "miles_cards": [card for card in standard["miles_cards"] if card.get("tokens")],
            "rules": {"max_turns": turns, "decoration_limit": 2, "starting_bells": 50},
        }
    )


def _marks(tokens, cards) -> set[str]:
    secret = [card for card in cards if card.tokens]
    return {str(t.value) for t in tokens} | {mark for c in secret for mark in (c.id, c.name)}


def hidden_from(seat: int, record: nk.Record) -> list[set[str]]:
    """For each ply, the values and cards that the seat has neither held nor been shown by then."""
    edition = record.start.edition
    everything = _marks(
        [token for pile in record.start.piles for token in pile], edition.miles_cards
    )
    # An island's range of values is printed in the edition.
    ranges = {str(end(s.tokens)) for s in edition.spaces if s.tokens for end in (min, max)}
    hidden = [everything - ranges]
    for move, state, _ in record.replay():
        me = state.players[seat]
        sold = [move.action.token] if isinstance(move.action, nk.Sell) else []  # I5
        completed = [card for player in state.players for card in player.completed_cards]  # N2
        hidden.append(hidden[-1] - _marks([*me.tokens, *sold], [*me.open_cards, *completed]))
    return hidden


def held_unseen(seat: int, holder: int, record: nk.Record) -> set[str]:
    """The secrets that the holder had at some time, and so the seat could have been sent."""
    found = set()
    for (_, state, _), hidden in zip(record.replay(), hidden_from(seat, record)[1:], strict=True):
        found |= hidden & _marks(state.players[holder].tokens, state.players[holder].open_cards)
    return found


def leaks(received: list[str], seat: int, record: nk.Record, *keys: str) -> Iterator[str]:
    """The secrets in the texts, in the order received. ``keys`` are the others' links."""
    hidden, ply, dice = hidden_from(seat, record), 0, nk.to_dict(record.start)["key"]
    for text in received:
        if text.startswith('{"tag"'):
            ply = json.loads(text)["view"]["ply"]
        text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text) + text  # 123,456 as well
        for secret in (*hidden[ply], *keys, dice):
            if secret in text:
                yield secret
