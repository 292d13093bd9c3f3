"""The picture. tests/extras/render/test_replay_page.py measures it in a browser."""

import itertools
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

import nookopoly as nk
from nookopoly.render import printable, to_svg, to_text
from nookopoly.render.picture import colors
from nookopoly.testing import states
from tests.depth import sized
from tests.render.helpers import (
    HOSTILE_NAMES,
    contrast,
    marked,
    midgame,
    odd_edition,
    origin_of,
    random_record,
    texts,
)

TIMES = "\N{MULTIPLICATION SIGN}"
LAYOUTS = [{}, {"narrow": True}, {"holdings": False}, {"narrow": True, "holdings": False}]


def spaces_of(svg):
    """For each space, its center and all that is written on it."""
    return [
        (origin_of(group), [node.text for node in group.findall(".//{*}text")])
        for group in marked(svg, "space")
    ]


def holds_run(written, *run):
    return any(tuple(written[start : start + len(run)]) == run for start in range(len(written)))


def test_a_state_a_view_and_an_edition_show_as_pictures():
    game = midgame()
    for thing in (game, nk.observe(game, 0), game.edition):
        assert thing._repr_svg_() == to_svg(thing)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_board_has_islands_piles_markers_and_pawns(layout):
    written = [words for _, words in spaces_of(to_svg(midgame(), **layout))]
    assert len(written) == 32
    assert written[1] == [f"{TIMES}10", "B", "brown bug", "Cricket Cove"]
    assert written[8] == ["Jail"]
    assert written[17] == [f"{TIMES}8", "red bug", "Ladybird Point"]


def test_a_state_shows_whose_move_it_is_the_shop_and_every_hand():
    written = texts(to_svg(midgame()))
    assert holds_run(written, "A", "Turn 12", "Ada is to roll.")
    assert holds_run(written, "Gazebo", "30 Bells", "40 miles")
    assert holds_run(written, "30", "miles", "23", "Bells", "Ada", "10 markers left", "red", "5")
    assert holds_run(written, "Decorations", "1 of 7", "Frozen Arch", "30 miles")
    assert holds_run(written, "in jail \N{MIDDLE DOT} 9 markers left", "green", "7", "10")
    assert "Bake a pie: 2 fruit for 5 miles" in written


def test_a_view_shows_its_own_secrets_and_counts_the_others():
    written = texts(to_svg(nk.observe(midgame(), 0)))
    assert holds_run(written, "red", "5", "7")
    assert {f"green {TIMES}2", "1 secret card", "A first dig: 2 fossil for 5 miles"} <= set(written)
    assert "Bake a pie" not in " ".join(written)


@pytest.mark.parametrize("show", [to_svg, to_text])
@pytest.mark.parametrize("seat", [2, None])
def test_games_that_differ_only_in_secrets_look_the_same_to_a_seat(show, seat):
    record = random_record(0)
    for ply in range(100, len(record), 150):
        state = record.state_at(ply)
        twin = nk.sample(nk.observe(state, seat), seed=ply)
        assert show(twin) != show(state)
        assert show(nk.observe(twin, seat)) == show(nk.observe(state, seat))


def test_without_holdings_there_is_a_key_to_the_pawns():
    written = texts(to_svg(midgame(), holdings=False))
    assert holds_run(written, "A", "Ada", "B", "Bo (in jail)")
    assert "Frozen Arch" not in written


def test_an_edition_shows_all_its_contents():
    edition = nk.standard_edition()
    written = " ".join(texts(to_svg(edition)))
    lists = edition.spaces + edition.skills + edition.chance_cards + edition.miles_cards
    assert not [entry for entry in lists + edition.decorations if entry.name not in written]
    assert "2 to 4 players, 32 spaces and 160 tokens." in written


def test_a_screen_reader_gets_a_title_and_a_description():
    root = ElementTree.fromstring(to_svg(midgame()))
    assert root.get("role") == "img"
    assert root.findtext("{*}title") == "Turn 12. Ada is to roll."
    assert root.findtext("{*}desc").strip().splitlines() == [
        "Ada is on Cricket Cove, with 23 Bells, 2 tokens, 1 decoration and 30 miles.",
        "Bo is in jail, with 1 Bell, 2 tokens, 0 decorations and -10 miles.",
        "The shop has Gazebo, Hammock and Doormat.",
    ]


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("size", [3, 4, 7, 8, 9, 15, 31, 33, 43, 44, 45, 300])
def test_on_a_board_of_any_size_spaces_keep_apart_and_inside(size, narrow):
    svg = to_svg(nk.new_game(2, seed=0, edition=odd_edition(size)), narrow=narrow)
    left, top, width, height = map(float, ElementTree.fromstring(svg).get("viewBox").split())
    centers = [center for center, _ in spaces_of(svg)]
    assert (len(centers), width) == (size, 400 if narrow else 976)
    assert all(48 <= x - left <= width - 48 and 48 <= y - top <= height - 48 for x, y in centers)
    for (x1, y1), (x2, y2) in itertools.combinations(centers, 2):
        assert max(abs(x1 - x2), abs(y1 - y2)) >= 95.9


@pytest.mark.parametrize("layout", LAYOUTS)
def test_users_text_stays_text_and_nothing_can_clash_with_a_page(layout):
    game = random_record(1, tuple(HOSTILE_NAMES), odd_edition(14)).state
    for thing in (game, nk.observe(game, 4), game.edition):
        svg = to_svg(thing, **layout)
        assert svg.isascii()
        for node in ElementTree.fromstring(svg).findall(".//*"):
            tag = node.tag.partition("}")[2]
            assert tag in {"title", "desc", "g", "rect", "path", "circle", "text"}
            assert not {"id", "class", "style"} & set(node.attrib)
            for paint in (node.get("fill"), node.get("stroke")):
                assert re.fullmatch("#[0-9a-f]+|none", paint or "none")
            assert not re.search(r"url|alert|[<>;]", " ".join(node.attrib.values()))
    written = texts(to_svg(game, **layout))
    for name in HOSTILE_NAMES[:6]:
        assert any(line.startswith(printable(name)[:9]) for line in written)


@settings(max_examples=sized(25))
@given(states())
def test_any_game_of_any_edition_can_be_shown(state):
    for thing in (state, nk.observe(state, 0), state.edition):
        assert len(spaces_of(to_svg(thing))) == len(state.edition.spaces)
    assert to_text(state)


def test_pawns_differ_in_shape_and_letter_and_not_only_in_color():
    svg = to_svg(nk.new_game(8, seed=0, edition=odd_edition(3)))
    pawns = [pawn.find("{*}g") for pawn in marked(svg, "pawn")]
    assert [pawn.findtext("{*}text") for pawn in pawns] == list("ABCDEFGH")
    assert len({pawn.find("{*}path").get("d") for pawn in pawns}) == 8


def test_all_writing_contrasts_with_its_ground():
    islands = [f"#{bytes(rgb).hex()}" for rgb in itertools.product(range(0, 256, 17), repeat=3)]
    pairs = [(colors.ink_on(ground), ground) for ground in (*colors.SEATS, *islands)]
    pairs += [(colors.FOAM, colors.LANE), (colors.LEAF, colors.GRASS)]
    pairs += [(colors.FAINT, colors.LINEN), (colors.ALERT, colors.PAPER)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_spaces_pawns_wares_and_tokens_are_marked_with_no_more_than_a_seat_knows():
    def hands(svg):
        return [
            [
                (chip.get("data-token"), [disc.get("data-value") for disc in marked(chip, "value")])
                for chip in marked(card, "token")
            ]
            for card in marked(svg, "seat")
        ]

    svg = to_svg(nk.observe(midgame(), 0))
    assert [space.get("data-space") for space in marked(svg, "space")] == [*map(str, range(32))]
    pawns = [(pawn.get("data-pawn"), pawn.get("data-at")) for pawn in marked(svg, "pawn")]
    assert pawns == [("0", "1"), ("1", "8")]
    wares = [ware.get("data-decoration") for ware in marked(svg, "decoration")]
    assert wares == ["gazebo", "hammock", "doormat"]
    assert hands(svg) == [[("17", ["5", "7"])], [("27", [])]]
    assert hands(to_svg(nk.observe(midgame(), None))) == [[("17", [])], [("27", [])]]
    assert hands(to_svg(midgame())) == [[("17", ["5", "7"])], [("27", ["7", "10"])]]


def test_an_id_stays_text_in_its_mark():
    odd = "\"><script> & 'å'"
    wares = [{"id": odd, "name": "Odd", "cost": 1, "miles": 1}]
    svg = to_svg(nk.new_game(2, seed=0, edition=odd_edition(9, decorations=wares)))
    assert [ware.get("data-decoration") for ware in marked(svg, "decoration")] == [odd]


def test_it_names_nothing_that_the_edition_lacks():
    edition = odd_edition(3, skills=[], chance_cards=[], miles_cards=[])
    for thing in (edition, nk.new_game(2, seed=0, edition=edition)):
        assert not re.search(r"Jail|Skills|Chance|Nook Miles|[Ss]pace \d", to_svg(thing))


def test_anything_else_is_refused():
    with pytest.raises(TypeError, match="or an Edition, not Record"):
        to_svg(random_record(0))
