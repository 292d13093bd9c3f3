"""Spoiling stored data as a string of bytes dictates, and trying whatever still loads.

The fuzzer in ``tests/proof`` finds the bytes by coverage; ``test_mutation`` takes random ones.
"""

import json
import random
from contextlib import suppress
from functools import cache
from hashlib import sha256

import attrs

import nookopoly as nk
from nookopoly import render
from nookopoly.hosting import Table
from tests.helpers import random_edition
from tests.storage.helpers import (
    adjusted_tables,
    moments,
    one_of_each,
    through_json,
    tiny_edition,
    tiny_games,
    wander,
)

NUMBERS = [0, 1, 2, 3, 4, 7, 8, 9, 30, -1, 10**6, 2**53 - 1, 2**53, 10**400]
STRANGE = [None, True, False, 1.0, float("inf"), "", "1", "wild", "\ud800", "x" * 201, [], {}, [[]]]
SNIPPETS = ['"', "\\", ",", "[", "}", "\0", "\r", "\ufeff", "é", "[" * 30, "9" * 5000, '"ply":0,']
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
MOST_TURNS = 500


class Choices:
    """Choices read from bytes. When they run out, a generator that they seed takes over."""

    def __init__(self, raw):
        self.rest, self.rng = iter(raw), random.Random(raw)

    def below(self, count):
        byte = next(self.rest, None)
        return self.rng.randrange(count) if byte is None or count > 256 else byte % count

    def one(self, options):
        return options[self.below(len(options))]


def paused_in_effects():
    """From games of generated editions, the moment with the most left to do."""
    for seed in range(8):
        edition = random_edition(random.Random(seed), effects=True)
        record = wander(nk.new_game(edition.rules.max_players, seed=seed, edition=edition), seed)
        yield max([state for _, state, _ in record.replay()], key=lambda state: len(state.agenda))


@cache
def originals():
    """For each reader, sound data as JSON text, with its edition."""
    samples = one_of_each().values()
    states = [thing for thing in samples if isinstance(thing, nk.GameState)]
    states += [record.state_at(len(record) // 2) for record in tiny_games()]
    states += [moments()["debt"], moments()["offer"]]
    states += paused_in_effects()
    records = [record.branch(min(len(record), 30)) for record in tiny_games()[:4]]
    tables = [Table(record, {1: "greedy"}, {"a": [1]}).hand_over(1, None) for record in records]
    tables += adjusted_tables()
    records += [table.record for table in adjusted_tables()]
    states += [table.state for table in adjusted_tables()]
    things = {
        "state": states,
        "view": [nk.observe(state, seat) for state in states for seat in (0, state.to_act, None)],
        "action": [thing for thing in samples if isinstance(thing, nk.Action)],
        "event": [thing for thing in samples if isinstance(thing, nk.Event)],
        "record": records,
        "table": tables,
        "file": states[:6] + records + tables[:1] + tables[-1:],
    }
    return {
        form: [(json.dumps(through_json(x)), getattr(x, "edition", tiny_edition())) for x in found]
        for form, found in things.items()
    }


def descend(data, choices, stop=8):
    """The keys from the top to some value. Each step down ends the way one time in ``stop``."""
    path = []
    while isinstance(data, dict | list) and data and (not path or choices.below(stop) != 1):
        path.append(choices.one([*data] if isinstance(data, dict) else range(len(data))))
        data = data[path[-1]]
    return path


def at(data, path):
    for key in path:
        data = data[key]
    return data


def lists_in(data, name=""):
    """Every list outside the edition, with the key that it is under."""
    if isinstance(data, list):
        yield name, data
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            if key not in ("edition", "actions"):
                yield from lists_in(value, key if isinstance(key, str) else name)


FAMILIES = [
    ("tokens", "piles"),
    ("shop", "decorations", "decoration_deck"),
    ("open_cards", "completed_cards", "miles_deck"),
    ("kept_cards", "chance_deck"),
    ("agenda",),
    ("players", "moves", "offered", "give", "ask", "gain", "lose", "chance_deck", "options"),
]


def carry(data, choices):
    """Move a token or a card to another list of its sort. Nothing is lost, so it may well load."""
    family = choices.one(FAMILIES)
    lists = [found for name, found in lists_in(data) if name in family]
    source, target = choices.one([found for found in lists if found]), choices.one(lists)
    item = source.pop(choices.below(len(source)))
    target.insert(choices.below(len(target) + 1), item)
    if choices.below(4) != 1:
        target.sort(key=lambda item: str([*item.values()] if isinstance(item, dict) else ""))


def mutate(data, donor, choices):
    sort = choices.below(12)
    if sort in (1, 2):
        return carry(data, choices)
    *path, key = descend(donor, choices, stop=2) if sort in (3, 4) else descend(data, choices)
    holder = at(data, path)
    old = holder[key]
    match sort:
        case 3 | 4:
            holder[key] = at(donor, path)[key]
        case 5:
            del holder[key]
        case 6 if isinstance(holder, list):
            holder.append(json.loads(json.dumps(old)))
        case 6:
            holder[choices.one(["value", "type", "extends", key.upper()])] = old
        case 7:
            holder[key] = json.loads(json.dumps(choices.one(STRANGE)))
        case _ if isinstance(old, bool):
            holder[key] = not old
        case _ if isinstance(old, int):
            holder[key] = choices.one([old + 1, old - 1, *NUMBERS])
        case _:
            holder[key] = at(donor, descend(donor, choices))
    return None


def as_file(data, choices):
    text = json.dumps(data, ensure_ascii=False)
    cut = choices.below(len(text))
    text = choices.one([text, text, text[:cut], text[:cut] + choices.one(SNIPPETS) + text[cut:]])
    raw = text.encode(choices.one(ENCODINGS), "backslashreplace")
    return choices.one([raw, raw, raw, raw[:cut] + bytes(choices.rest) + raw[cut:]])


def spoilt(text, form, choices):
    data = json.loads(text)
    for _ in range(choices.one([1, 1, 1, 2, 3])):
        with suppress(LookupError, TypeError, ValueError, ZeroDivisionError):  # it does not apply
            mutate(data, json.loads(choices.one(originals()[form])[0]), choices)
    return data


def try_bytes(raw, path, outcomes, seen):
    """Spoil some data and read it, again and again. A change that loads is kept for the next round.

    ``outcomes`` counts readings by form, and by whether they loaded. ``seen`` is a set of digests,
    by which a value that loads again is not put to use again.
    """
    choices = Choices(raw)
    form = choices.one(
        ["state", "view", "state", "view", "record", "file", "action", "event", "table"]
    )
    text, edition = choices.one(originals()[form])
    value = None
    for _ in range(choices.one([1, 4, 16])):
        data = spoilt(text, form, choices)
        try:
            if form == "file":
                path.write_bytes(as_file(data, choices))
                value = nk.load(path)
            else:
                value = getattr(nk, f"{form}_from_dict")(data, *[edition] * (form == "view"))
        except nk.FormatError as error:
            lines = str(error).split("\n")
        else:
            lines, text = [], json.dumps(data)
        assert all(map(str.isprintable, lines))
        outcomes[form, not lines] += 1
    if value is not None and (digest := sha256(text.encode()).digest()) not in seen:
        seen.add(digest)
        use(value, choices.rng)


def use(value, rng):
    """Do all that a front end might with something that has loaded."""
    match value:
        case Table():
            assert nk.table_from_dict(through_json(value)) == value
            assert value.update(None).view == nk.observe(value.state, None)
            for action in nk.legal_actions(value.state)[:1]:
                table = value.with_house(lambda *_: nk.Adjust()).hand_over(action.player, None)
                table = table.submit(action.player, action, table.version)
                if table.can_undo(action.player):
                    assert table.undo(action.player).record == value.record
            use(value.record, rng)
        case nk.Record():
            assert nk.record_from_dict(through_json(value)) == value
            last = value.state  # its moves may have taken a number past what can be stored
            fits = max(last.ply, last._rolls, *(player.bells for player in last.players)) < 2**53
            (use if fits else play_to_the_end)(last, rng)
        case nk.GameState():
            assert nk.state_from_dict(through_json(value)) == value
            play_to_the_end(value, rng)
            use(nk.observe(value, rng.choice([None, *range(len(value.players))])), rng)
        case nk.View():
            assert nk.view_from_dict(through_json(value), value.edition) == value
            assert render.to_text(value)
            assert render.to_svg(value)
            assert all(render.describe(x, value) for x in (value.phase, *nk.legal_actions(value)))
            state = nk.sample(value, seed=rng.getrandbits(32))
            assert nk.observe(state, value.viewer) == value
            play_to_the_end(state, rng)
        case _ if isinstance(value, nk.Action):
            assert nk.action_from_dict(through_json(value)) == value
            for state in one_of_each().values():
                if isinstance(state, nk.GameState):
                    nk.why_illegal(state, value)
        case _:
            assert nk.event_from_dict(through_json(value)) == value
            assert type(nk.redact(value, None)) is type(value)


def play_to_the_end(state, rng):
    """Random play. A game that is still going after ``MOST_TURNS`` skips to its last turn."""
    skip_at, last = state.turn + MOST_TURNS, state.edition.rules.max_turns - 1
    while not state.is_over:
        if skip_at <= state.turn < last:
            state = attrs.evolve(state, turn=last)
        state = nk.apply(state, rng.choice(nk.legal_actions(state)))
        assert min(player.bells for player in state.players) >= 0
    assert nk.winners(state)
