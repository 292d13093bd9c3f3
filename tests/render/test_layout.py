"""Where the spaces lie, and how they are painted."""

import colorsys
import itertools
import math

import pytest

import nookopoly as nk
from nookopoly.render import layout, to_svg
from tests.depth import sized
from tests.render.helpers import EDITIONS, contrast, marked, odd_edition, origin_of, random_record

NIGHT_MARKET = EDITIONS / "night-market.toml"


def corners(edition):
    places = layout(edition)
    xs, ys = [place.x for place in places], [place.y for place in places]
    return [p.id for p in places if p.x in (min(xs), max(xs)) and p.y in (min(ys), max(ys))]


def test_go_jail_free_parking_and_go_to_jail_are_the_corners():
    standard = nk.standard_edition()
    cells = {place.id: (place.column, place.row) for place in layout(standard)}
    assert corners(standard) == ["go", "jail", "free-parking", "go-to-jail"]
    assert [cells[name] for name in corners(standard)] == [(0, 0), (8, 0), (8, 8), (0, 8)]
    assert corners(nk.load_edition(NIGHT_MARKET)) == ["market", "customs", "bridge", "inspection"]


@pytest.mark.parametrize("place", [3, 12, 20, 30])
def test_they_stay_the_corners_when_a_space_is_added(place):
    data = nk.to_dict(nk.standard_edition())
    data["spaces"].insert(place, {"id": "more", "kind": "chance"})
    assert corners(nk.edition_from_dict(data)) == ["go", "jail", "free-parking", "go-to-jail"]


@pytest.mark.parametrize("options", [{}, {"narrow": True}, {"holdings": False}])
def test_the_places_are_those_of_the_picture(options):
    crowded = nk.new_game(8, seed=0, edition=odd_edition(14))
    for thing in (nk.standard_edition(), random_record(0).state_at(300), nk.observe(crowded, 1)):
        spaces = marked(to_svg(thing, **options), "space")
        for place, space in zip(layout(thing, **options), spaces, strict=True):
            assert ((place.x, place.y), str(place.space)) == (
                origin_of(space),
                space.get("data-space"),
            )
            assert place.paint in {node.get("fill") for node in space.iter()} | {
                node.get("stroke") for node in space.iter()
            }


@pytest.mark.parametrize("narrow", [False, True])
def test_on_the_grid_each_space_has_its_own_cell_near_the_last(narrow):
    for size in range(3, 48, sized(1, 4)):
        cells = [(place.column, place.row) for place in layout(odd_edition(size), narrow=narrow)]
        assert len(set(cells)) == size
        assert all(math.dist(*pair) <= 2 for pair in itertools.pairwise(cells))


def paints(*colors):
    spaces = [{"id": "go", "kind": "go"}, *({"id": f"p{n}", "kind": "chance"} for n in range(6))]
    spaces += [
        {"id": f"s{n}", "kind": "island", "resource": "bug", "color": color, "tokens": [2]}
        for n, color in enumerate(colors)
    ]
    edition = nk.edition_from_dict({"extends": "standard", "spaces": spaces, "chance_cards": []})
    places = layout(edition)[7:]
    assert all(contrast(place.paint, place.ink) >= 4.5 for place in places)
    return [place.paint for place in places]


def test_css_names_and_hex_codes_are_painted_as_what_they_are():
    wanted = {
        "darkgreen": "#006400",
        "Light Green": "#90ee90",
        "rebecca-purple": "#663399",
        "gray": "#808080",
        "#008B23": "#008b23",
        "#008b24": "#008b24",
        "#f80": "#ff8800",
        "#00267e80": "#00267e",
    }
    assert paints(*wanted) == list(wanted.values())


@pytest.mark.parametrize(("name", "hue"), [("red", 0), ("emerald", 120), ("deep sea blue", 240)])
def test_other_names_get_the_hue_that_they_suggest(name, hue):
    (paint,) = paints(name)
    assert colorsys.rgb_to_hsv(*bytes.fromhex(paint[1:]))[0] * 360 == pytest.approx(hue, abs=10)


@pytest.mark.parametrize(
    "names",
    [
        [f"tier {n}" for n in range(24)],
        ["ruby", "red", "scarlet", "old red", "rød", "緑", "#12", "gray", "grey", "aqua", "cyan"],
        ["brown", "light-blue", "pink", "orange", "red", "yellow", "green", "dark-blue", "mint"],
    ],
)
def test_names_that_differ_look_different(names):
    colors = [bytes.fromhex(paint[1:]) for paint in paints(*names)]
    assert min(math.dist(*pair) for pair in itertools.combinations(colors, 2)) > 35


def test_past_the_palette_paints_repeat():
    assert 24 <= len(set(paints(*(f"tier {n}" for n in range(200))))) < 200
