"""The picture and the replay page in other languages."""

import re
from base64 import b64decode
from html import unescape
from xml.etree import ElementTree

import pytest

import nookopoly as nk
from nookopoly.render import Language, layout, to_html, to_png, to_svg
from nookopoly.testing import position
from tests.extras.words.made_up import NAMES, escaped, made_up
from tests.render.helpers import CLASSIC, film_of, marked, midgame, random_record, texts


def words_of(svg):
    return " ".join(ElementTree.fromstring(svg).itertext())


@pytest.mark.parametrize("edition", [nk.standard_edition(), CLASSIC], ids=["standard", "classic"])
def test_no_word_escapes_the_catalogue(edition, tmp_path):
    language = Language(made_up(tmp_path, edition))
    record = random_record(0, tuple(NAMES), edition)
    things = [edition, *(state for _, state, _ in record.replay() if state.ply % 20 == 0)]
    things += [record.state, nk.observe(record.state, None), nk.observe(record.state, 1)]
    for index, thing in enumerate(things):
        assert not escaped(words_of(to_svg(thing, holdings=index % 5 != 1, language=language)))

    page = to_html(record.branch(100), viewer=0, language=language)
    shown = re.sub(r"(?s)<(style|script)>.*?</\1>|<[^>]*>", " ", page)
    labels = re.findall('(?:aria-label|alt)="(.*?)"', page.partition("<script>")[0])
    still = b64decode(re.search('base64,(.*?)"', page)[1]).decode()
    filmed = re.sub("<[^>]*>", " ", " ".join(film_of(page)[0]))
    assert not escaped(unescape(" ".join([shown, *labels, filmed])) + words_of(still))


@pytest.mark.parametrize("language", ["nb", "ja"])
def test_names_are_translated_and_paints_and_icons_stay(language):
    def drawing(svg):
        paths = [space.findall(".//{*}path") for space in marked(svg, "space")]
        return [[path.attrib for path in space] for space in paths]

    english, other = to_svg(midgame()), to_svg(midgame(), language=language)
    assert ElementTree.fromstring(other).get("lang") == language
    assert {"Cricket Cove", "brown bug", "Hammock", "Shop"}.isdisjoint(texts(other))
    assert drawing(other) == drawing(english) == drawing(to_svg(midgame()))
    assert layout(midgame(), language=language) == layout(midgame())


@pytest.mark.parametrize("language", ["en", "nb", "ja"])
@pytest.mark.parametrize("narrow", [False, True])
def test_no_name_of_the_standard_edition_is_cut_short(language, narrow):
    wares = [item.id for item in nk.standard_edition().decorations] * 2
    for first in range(0, 35, 3):
        ada = {"name": "Ada", "decorations": wares[first + 3 : first + 6]}
        ada |= {"in_jail": True, "position": "jail", "bells": 100}
        game = position(ada, {"name": "Bo"}, shop=wares[first : first + 3])
        written = texts(to_svg(nk.observe(game, None), narrow=narrow, language=language))
        assert [line for line in written if "\N{HORIZONTAL ELLIPSIS}" in line] == []


@pytest.mark.heavy
@pytest.mark.filterwarnings("error")
def test_a_png_speaks_japanese():
    assert to_png(midgame(), language="ja", scale=0.3) != to_png(midgame(), scale=0.3)


def test_an_unknown_language_is_refused_with_the_known_ones():
    for show, thing in [(to_svg, midgame()), (to_png, midgame()), (to_html, nk.Record(midgame()))]:
        with pytest.raises(nk.NookopolyError, match="nb"):
            show(thing, language="tlh")
