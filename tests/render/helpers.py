"""Odd editions and games, and ways to read a picture and a replay."""

import base64
import html
import json
import random
import re
import zlib
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import nookopoly as nk
from nookopoly.testing import position

EDITIONS = Path(__file__).parents[2] / "examples" / "editions"
CLASSIC = nk.load_edition(EDITIONS / "classic-cards.toml")
HOSTILE_NAMES = [
    '<b>&"',
    "Åse",
    "=1+1",
    "</script><!--",
    "\x1b[31m\x00\u202e\uffff",
    "たぬきち",
    "W" * 200,
    "$title ${x} {0} ]]>",
]


def midgame(**changes):
    """Ada is to roll, and Bo is in jail. Each has tokens and a secret card."""
    ada = {
        "name": "Ada",
        "position": "brown-bug",
        "bells": 23,
        "skill": "saver",
        "tokens": [("bug", "red", 5), ("bug", "red", 7)],
        "decorations": ["frozen-arch"],
        "open_cards": ["first-dig"],
    }
    bo = {
        "name": "Bo",
        "position": "jail",
        "in_jail": True,
        "bells": 1,
        "islands": ["brown-bug"],
        "tokens": [("fruit", "green", 7), ("fruit", "green", 10)],
        "open_cards": ["home-loan", "bake-sale"],
    }
    return position(ada, bo, turn=11, shop=["gazebo", "hammock", "doormat"], **changes)


def odd_edition(spaces, *, tokens=(1, 2, 3, 1000), **changes):
    """A board of this size for up to 8 players, with text that is out to break things."""
    resources = ["ore", '"><i>', "a very long name for a resource " * 3]
    colors = ['red" onload="alert(1)', "url(#x);}", "ultramarine", "緑", "black", "white"]
    board = [{"id": "go", "name": "<Start>", "kind": "go"}]
    for index in range(1, spaces):
        space = {"id": f"s{index}", "name": f"{HOSTILE_NAMES[index % 4]} {'Long ' * (index % 5)}"}
        if index % 4 == 3:
            space["kind"] = ("chance", "nook_miles", "dodo")[index // 4 % 3]
        else:
            color = colors[index % 6] + (f" {index}" if index > 6 else "")
            space |= {"kind": "island", "resource": resources[index % 3], "color": color}
            space["tokens"] = list(tokens)
        board.append(space)
    return nk.edition_from_dict(
        {
            "extends": "standard",
            "name": "</title> & co",
            "resources": resources,
            "spaces": board,
            "skills": [{"id": "s", "name": "<s>" * 30, "effect": "discount", "amount": 1}],
            "chance_cards": [{"id": "c", "name": "&amp;", "effect": "pay_each", "amount": 1}],
            "miles_cards": [
                {"id": "t", "name": "<t>", "tokens": {"ore": 2}, "miles": 1},
                {"id": "b", "name": "'b'", "bells": 10**6, "miles": 1, "penalty": 10**6},
            ],
            "decorations": [
                {"id": f"d{n}", "name": "<Wide> " * (n + 1), "cost": n, "miles": 10 ** (n % 7)}
                for n in range(24)
            ],
            "dice": {"number": [1, 2], "cranny": ["ore", "wild"]},
            "rules": {"max_players": 8, "max_turns": 40, "shop_size": 4},
            **changes,
        }
    )


@cache
def random_record(seed, players=("Ada", "Bo", "Cy", "Dee"), edition=None):
    """A whole game of random moves, with some trades."""
    rng = random.Random(seed)
    record = nk.Record(nk.new_game(players, seed=seed, edition=edition))
    while not record.state.is_over:
        actions = nk.legal_actions(record.state, offers=rng.random() < 0.02)
        record = record.play(rng.choice(actions))
    return record


def texts(svg):
    """All that is written in a picture, in order."""
    return [node.text for node in ElementTree.fromstring(svg).findall(".//{*}text")]


def marked(svg, mark):
    """The elements that have this data- attribute."""
    root = ElementTree.fromstring(svg) if isinstance(svg, str) else svg
    return root.findall(f".//*[@data-{mark}]")


def origin_of(element):
    return tuple(map(float, re.findall(r"[-\d.]+", element.get("transform"))))


def contrast(first, second):
    """The contrast ratio of WCAG 2."""

    def luminance(color):
        parts = [part / 255 for part in bytes.fromhex(color[1:])]
        red, green, blue = (c / 12.92 if c <= 0.04 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


def film_of(page):
    """The lines of a replay's pictures, and its tracks for the wide and the narrow layout."""
    packed = base64.b64decode(re.search('data-film="(.*?)"', page)[1])
    *reels, lines = json.loads(zlib.decompress(packed))
    return lines, *(
        [[cut for track in tracks for cut in track] for tracks in zip(*layout, strict=True)]
        for layout in zip(*reels, strict=True)
    )


def log_of(page):
    """The lines of a replay's log, by move."""
    return [
        [html.unescape(re.sub("</?b>", "", line)) for line in entry.split("<br>")]
        for entry in re.findall("<li>(.*?)</li>", page)
    ]
