"""The picture in CairoSVG, resvg and Chromium, as a PNG, and in a notebook."""

import io
import pickle
import sys
from functools import partial
from pathlib import Path

import matplotlib
import numpy as np
import pandas as pd
import pytest
import resvg_py
from fontTools.ttLib import TTFont
from IPython.core.formatters import DisplayFormatter
from PIL import Image

import nookopoly as nk
from nookopoly.cli import main
from nookopoly.render import frames, layout, to_html, to_png, to_svg
from nookopoly.render.picture import png
from tests.render.helpers import midgame, odd_edition, random_record, texts


def pixels(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGBA")).astype(int)


@pytest.fixture(params=["cairosvg", "resvg", "chromium"])
def draw(request):
    def in_chromium(svg):
        page = request.getfixturevalue("browser").new_page()
        page.set_content(f'<body style="margin:0">{svg}')
        return page.locator("svg").screenshot()

    def in_cairo(svg):
        import cairosvg

        return cairosvg.svg2png(svg.encode())

    return {"cairosvg": in_cairo, "resvg": resvg_py.svg_to_bytes}.get(request.param, in_chromium)


def check_board(picture, thing, **options):
    """Each island has its paint, and each space its name in white."""
    edition = getattr(thing, "edition", thing)
    for place, space in zip(layout(thing, **options), edition.spaces, strict=True):
        x, y = round(place.x), round(place.y)
        if space.kind == "island":
            assert [*picture[y + 9, x]] == [*bytes.fromhex(place.paint[1:]), 255], space
        assert (picture[y + 22 : y + 32, x - 10 : x + 10].min(axis=2) > 200).sum() > 10, space


@pytest.mark.heavy
@pytest.mark.parametrize(("thing", "narrow"), [(midgame(), False), (nk.standard_edition(), True)])
def test_every_renderer_draws_the_board(draw, thing, narrow):
    picture = pixels(draw(to_svg(thing, narrow=narrow)))
    assert picture.shape[1] == (400 if narrow else 976)
    check_board(picture, thing, narrow=narrow)


@pytest.fixture
def no_fonts(monkeypatch):
    """resvg, on a machine that has no font."""
    real = resvg_py.svg_to_bytes
    bare = lambda *given, **options: real(*given, **options | {"skip_system_fonts": True})  # noqa: E731
    monkeypatch.setattr(resvg_py, "svg_to_bytes", bare)
    png._is_drawn.cache_clear()
    yield
    png._is_drawn.cache_clear()


@pytest.mark.filterwarnings("error")
def test_a_png_has_its_words_on_a_machine_without_fonts(no_fonts):
    game = nk.new_game(["Åse", "Жанна", "Ζωή"], seed=0)
    check_board(pixels(to_png(game)), game)


def test_a_machines_own_arimo_changes_no_letter(tmp_path, monkeypatch):
    game = nk.new_game(["Åse", "Жанна", "Ζωή"], seed=0)
    wanted, real = to_png(game), resvg_py.svg_to_bytes
    with TTFont(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSerif.ttf")) as font:
        for name in font["name"].names:
            name.string = "Arimo"
        font.save(tmp_path / "Arimo.ttf")

    def with_that_font(svg, font_files, skip_system_fonts=False, **options):
        system = [] if skip_system_fonts else [str(tmp_path / "Arimo.ttf")]  # which come first
        return real(svg, font_files=system + font_files, skip_system_fonts=True, **options)

    monkeypatch.setattr(resvg_py, "svg_to_bytes", with_that_font)
    assert to_png(game) == wanted


def test_a_script_that_no_font_has_gives_a_warning(no_fonts):
    with pytest.warns(UserWarning, match=r"No font on this machine has '\\u304d'"):
        to_png(nk.new_game(["たぬき", "Bo"], seed=0), scale=0.1)


def test_a_png_takes_a_frame_the_options_and_a_scale():
    _, events = nk.step(midgame(), nk.Roll(0))
    frame = frames(nk.observe(midgame(), 0), events)[0]
    small = partial(to_png, frame, narrow=True, holdings=False, scale=0.5)
    assert pixels(small()).shape[1] == 200
    assert small() != small(heat={"go": 1})
    for scale in (0, 100, "2", float("nan")):
        with pytest.raises(ValueError, match="scale must be"):
            to_png(frame, scale=scale)
    with pytest.raises(ValueError, match="over 100,000,000 pixels"):
        to_png(odd_edition(300), scale=8)


@pytest.mark.parametrize("module", ["resvg_py", "fontpkg_arimo"])
def test_without_the_extra_the_error_names_it(monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ModuleNotFoundError, match=r"\[png\]"):
        to_png(midgame())


def test_the_command_line_draws_the_last_position_as_a_seat_sees_it(tmp_path):
    record = random_record(0).branch(60)
    nk.save(record, tmp_path / "game.json")
    view = nk.observe(record.state, 1)
    for name, wanted in {"x.png": to_png(view), "x.SVG": to_svg(view).encode()}.items():
        words = [
            "replay",
            str(tmp_path / "game.json"),
            "--player",
            "Bo",
            "-o",
            str(tmp_path / name),
        ]
        assert main(words) == 0
        assert (tmp_path / name).read_bytes() == wanted


def test_a_notebook_draws_what_is_still_a_string_or_bytes():
    results = {
        "image/svg+xml": (str, to_svg(midgame(), narrow=True)),
        "text/html": (str, to_html(nk.Record(midgame()), viewer=0)),
        "image/png": (bytes, to_png(midgame(), scale=0.1)),
    }
    for mime, (kind, result) in results.items():
        assert isinstance(result, kind)
        assert DisplayFormatter().format(result)[0][mime] == pickle.loads(pickle.dumps(result))


def test_heat_may_come_from_pandas_or_numpy():
    edition = nk.standard_edition()
    wanted = to_svg(edition, heat={1: 4, 8: 6})
    by_id = pd.Series({"jail": 6, "go": pd.NA, "brown-bug": 4}, dtype="Int64")
    array = np.full(32, np.nan)
    array[[1, 8]] = 4, 6
    for heat in (by_id, pd.Series([6, 4], index=[8, 1]), array):
        assert to_svg(edition, heat=heat) == wanted
    assert "<Visits>" in texts(to_svg(edition, heat=by_id.rename("<Visits>")))
