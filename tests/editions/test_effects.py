"""Effects are read and written whole, V6 to V8 hold, and the limits keep play within bounds."""

import json
from pathlib import Path

import attrs
import pytest

import nookopoly as nk
from nookopoly import Effect
from tests.editions.helpers import changed, play, problems_of, small
from tests.editions.worst import busiest, chain, richest

CLASSIC = Path(__file__).parents[2] / "examples" / "editions" / "classic-cards.toml"
CARD, SKILL, SPACE = 'chance_cards[0] ("it")', 'skills[0] ("it")', 'spaces[2] ("it")'


def do(effect, **keys):
    return {"effect": effect, **keys}


def card(effect, **keys):
    return small(chance_cards=[{"id": "it", **do(effect, **keys)}])


def skill(when, *effects, **keys):
    return small(skills=[{"id": "it", **do("on", when=when, do=[*effects], **keys)}])


def space(*effects):
    return changed("spaces.2", {"id": "it", "kind": "event", "do": [*effects]})


def triggers(*lists):
    return small(
        triggers=[{"id": str(n), **do("on", when="go", do=parts)} for n, parts in enumerate(lists)]
    )


def nested(depth):
    effect = NOTHING
    for _ in range(depth):
        effect = do("sequence", do=[effect])
    return effect


NOTHING, STEP = do("nothing"), do("move", steps=1)
EACH = do("each", who="all", do=[NOTHING])
REFUSED = {
    "V1 jail": (
        changed(
            "spaces.7.kind",
            "chance",
            "spaces.5.kind",
            "chance",
            data=card("sequence", do=[do("go_to_jail")]),
        ),
        f"{CARD}.do[0]",
        "no space is",
    ),
    "V3 a lap": (space(do("move", steps=8)), f"{SPACE}.do[0].steps", "the most is 7"),
    "V6 skill": (skill("go", STEP), f"{SKILL}.do[0]", "only a Chance card or an event space"),
    "V6 trigger": (
        triggers([do("choose", options=[STEP])]),
        'triggers[0] ("0").do[0].options[0]',
        "move",
    ),
    "V6 each": (card("each", who="all", do=[do("go_to_jail")]), f"{CARD}.do[0]", 'inside "each"'),
    "V6 keep": (
        card("keep", when="roll", do=[do("if", count="roll", at_least=1, otherwise=[STEP])]),
        f"{CARD}.do[0].otherwise[0]",
        'inside "keep"',
    ),
    "V7 keep": (space(do("keep")), f"{SPACE}.do[0].effect", "outermost"),
    "V7 on a card": (card("on"), f"{CARD}.effect", "skill or a trigger"),
    "V7 on inside": (skill("go", do("on")), f"{SKILL}.do[0].effect", "skill or a trigger"),
    "V7 each": (card("each", who="others", do=[EACH]), f"{CARD}.do[0]", "inside another"),
    "V7 no option": (card("choose", options=[]), f"{CARD}.options", "empty"),
    "V7 within 0": (card("advance_to_any", within=0), f"{CARD}.within", "at least 1"),
    "V7 within a lap": (card("advance_to_any", within=8), f"{CARD}.within", "the most is 7"),
    "V8 resource": (card("take", resource="wod"), f"{CARD}.resource", 'mean "wood"?'),
    "V8 color": (space(do("give", color="red")), f"{SPACE}.do[0].color", 'no color "red"'),
    "V8 kind": (card("advance_to_any", kind="event"), f"{CARD}.kind", "no space is"),
    "V8 face": (card("set_cranny", face="gold"), f"{CARD}.face", "no resource"),
    "V8 no fit": (card("advance_to_next", kind="dodo", resource="wood"), CARD, "no space fits"),
    "V8 nowhere": (card("advance_to_next"), CARD, 'needs "kind", "resource" or "color"'),
    "V8 when": (skill("go", resource="wood"), f"{SKILL}.resource", "narrows nothing"),
    "V8 no per": (card("pay", amount=1, resource="wood"), f"{CARD}.resource", "narrows nothing"),
    "V8 per": (card("miles", amount=1, per="roll", resource="wood"), f"{CARD}.resource", "narrows"),
    "V8 count": (
        card("if", count="bells", at_least=1, resource="wood"),
        f"{CARD}.resource",
        "narrows",
    ),
    "V8 island": (
        card("gather", amount=1, island="forest", color="light-blue"),
        f"{CARD}.color",
        "narrows",
    ),
    "V8 negative": (card("discard", amount=-1), f"{CARD}.amount", "at least 0"),
    "F6 when": (card("keep", when="go", do=[]), f"{CARD}.when", '"jail", "roll" or "market"'),
    "F7 amount": (skill("go", amount=1), SKILL, 'does not go with the effect "on"'),
    "F8 Bells": (card("collect", amount=1, per="bells"), f"{CARD}.per", "without end"),
    "F9 Bells": (changed("miles_cards.1.any_tokens", 1), 'miles_cards[1] ("loan")', "not for both"),
    "F9 penalty": (
        small(miles_cards=[{"id": "it", "any_tokens": 1, "penalty": 1}]),
        'miles_cards[0] ("it")',
        "does not go with",
    ),
    "F10 roll": (changed("rules.tie_break", ["roll"]), "rules.tie_break[0]", '"roll" is unknown'),
    "F11 no count": (card("each", who="most", do=[]), CARD, 'needs a "count"'),
    "F11 roll": (card("pay_each", amount=1, who="most", count="roll"), f"{CARD}.count", "the same"),
    "F11 count": (card("pay_each", amount=1, count="bells"), f"{CARD}.count", "counts nothing"),
    "F11 bank": (card("pay", amount=1, who="chosen"), f"{CARD}.who", 'goes with "pay_each"'),
    "F11 color": (
        card("each", who="fewest", count="bells", color="light-blue", do=[]),
        f"{CARD}.color",
        'narrows nothing unless "count" is "islands" or "tokens"',
    ),
    "F12 no option": (space(do("roll", cost=1)), f"{SPACE}.do[0].cost", 'an option of "choose"'),
    "F12 a card": (card("roll", cost=1), f"{CARD}.cost", 'an option of "choose"'),
    "F12 negative": (
        card("choose", options=[do("roll", cost=-1)]),
        f"{CARD}.options[0].cost",
        "at least 0",
    ),
    "F13 kind": (skill("visit", kind="island"), f"{SKILL}.kind", 'unless "when" is "land"'),
    "F13 no such kind": (skill("land", kind="event"), f"{SKILL}.kind", "no space is"),
    "F13 color": (skill("go", color="light-blue"), f"{SKILL}.color", "narrows nothing"),
    "F13 move": (skill("land", STEP), f"{SKILL}.do[0]", "only a Chance card or an event space"),
    "meta": (changed("skills.0.meta", {"a": 1}), 'skills[0] ("diver").meta["a"]', "expected text"),
    "text": (card("nothing", text="x" * 501), f"{CARD}.text", "the limit is 500"),
    "too deep": (card(**nested(9)), CARD + ".do[0]" * 8 + ".do", "limit of 8"),
    "too many": (card("sequence", do=[NOTHING] * 200), CARD, "201 effects"),
    "too many for each": (card("each", who="all", do=[NOTHING] * 25), CARD, "201 effects"),
    "too many triggers": (triggers([NOTHING] * 100, [NOTHING] * 99), "triggers", "201 effects"),
    "too busy": (chain([STEP] * 20, [NOTHING] * 100), 'triggers[0] ("rule")', "one step could"),
}
VALID = {
    "a space that names later ones": space(
        do("advance", to="forest"), do("take", color="Light Blue")
    ),
    "together they fit nothing": card("advance_to_any", kind="dodo", resource="wood", within=7),
    "negative miles": card("miles", amount=-2, per="tokens", resource="wood"),
    "an amount of 0": card(
        "sequence", do=[do("pay", amount=0), do("if", count="roll", at_least=0)]
    ),
    "nothing to do": space(),
    "a price": card("choose", options=[do("miles", amount=3, cost=2), NOTHING]),
    "a color that narrows one of two counts": card(
        "pay_each", amount=1, per="roll", who="most", count="tokens", color="light-blue"
    ),
    "a landing that fits nothing": skill("land", EACH, kind="dodo", color="light-blue"),
    "an island trigger": skill("visited", EACH, resource="wood"),
    "any tokens": small(
        miles_cards=[
            {"id": "a", "any_tokens": 2},
            {"id": "b", "tokens": {"wood": 1}, "any_tokens": 1},
        ]
    ),
    "tie break": changed("rules.tie_break", ["bells", "Completed Cards"]),
    "notes": card("roll", text="x" * 500, meta={"picture": "a.png", "credit": ""}),
    "deepest": space(nested(7)),
    "most": card("sequence", do=[NOTHING] * 199),
    "most triggers": triggers([NOTHING] * 99, [NOTHING] * 99),
}


@pytest.mark.parametrize(("data", "place", "words"), REFUSED.values(), ids=REFUSED)
def test_one_mistake_gives_one_problem_at_its_place(data, place, words):
    [problem] = problems_of(nk.edition_from_dict, data)
    assert problem.startswith(f"{place}: ")
    assert words in problem


@pytest.mark.parametrize("data", VALID.values(), ids=VALID)
def test_what_is_valid_plays_and_is_saved_whole(data, tmp_path):
    edition = nk.edition_from_dict(data)
    assert nk.edition_from_dict(json.loads(json.dumps(nk.to_dict(edition)))) == edition
    record = nk.Record(play(edition, 3))
    nk.save(record, tmp_path / "game.json")
    assert nk.load(tmp_path / "game.json") == record


def test_effects_become_the_model_s_values():
    edition = nk.load_edition(CLASSIC)
    assert edition.chance_card("stall").options == (
        Effect("collect", name="Sell postcards", amount=2, per="islands"),
        Effect("gather", name="Pick fruit", amount=1, resource="fruit"),
    )
    assert edition.trigger("salary") == nk.Skill(
        "salary", "Salary", "on", 0, when="go", do=(Effect("collect", amount=2),)
    )
    assert repr(edition.space("free-parking").do[0].options[0]) == (
        "Effect(effect='nothing', name='Walk on')"
    )


@pytest.mark.parametrize("key", ["text", "meta"])
def test_notes_count_in_the_fingerprint_unless_they_are_empty(key):
    full, empty = ("x", "") if key == "text" else ({"a": "x"}, {})
    plain, noted, bare = (
        nk.edition_from_dict(card("roll", **keys)) for keys in ({}, {key: full}, {key: empty})
    )
    assert plain.fingerprint == bare.fingerprint != noted.fingerprint
    assert key not in nk.to_dict(bare)["chance_cards"][0]


@pytest.mark.parametrize(("depth", "width"), [(5_000, 1), (8, 100)])
def test_effects_made_in_python_are_not_followed_past_the_limits(depth, width, monkeypatch):
    for module in ("convert", "reader"):
        monkeypatch.setattr(f"nookopoly.editions.reading.{module}.MAX_VALUES", 1_000)
    effect = Effect("nothing")
    for _ in range(depth):
        effect = Effect("sequence", do=(effect,) * width)
    cards = (nk.ChanceCard("it", "It", "sequence", do=(effect,)),)
    edition = attrs.evolve(nk.standard_edition(), chance_cards=cards)
    assert "the limit of" in problems_of(lambda edition: nk.new_game(edition=edition), edition)[0]


def test_the_busiest_step_stays_within_the_work_allowed():
    state = nk.new_game(8, seed=0, edition=busiest(do("collect", amount=1)))
    player = nk.apply(state, nk.Roll(state.current)).players[state.current]
    assert 4_000 < player.bells < 10_000  # a Bell for each effect that ran


def test_the_richest_game_stays_within_what_a_save_holds():
    edition, amount = richest(turns=1_000_000)
    assert amount < 1_000_000  # the limit on gains is what held it back
    state = nk.new_game(2, seed=0, edition=edition)
    after = nk.apply(state, nk.Roll(state.current))
    gain = after.players[state.current].bells - state.players[state.current].bells
    assert 2**53 / 10 < gain * 1_000_000 < 2**53


def test_the_largest_edition_without_effects_is_within_the_limits_on_them():
    data = chain([], [], islands=1_997, tokens=50_000, decorations=2_000, max_turns=1_000_000)
    data |= {
        "triggers": [],
        "chance_cards": [{"id": str(n), **do("collect", amount=1_000_000)} for n in range(2_000)],
    }
    assert len(nk.edition_from_dict(data).chance_cards) == 2_000
