"""``replay`` of a host's files. tests/extras/render/test_pictures.py has it draw a PNG."""

import json
from pathlib import Path

import nookopoly as nk
from nookopoly.hosting import Table
from nookopoly.render import to_html, to_svg, to_text
from tests.cli.helpers import run

WEB_EXAMPLE = Path(__file__).parents[1] / "fixtures" / "v1" / "web-example.json"


def test_a_saved_table_replays_as_its_record():
    table = Table(nk.Record(nk.new_game(2, seed=0)), bots={0: "greedy", 1: "random"}).advance(20)
    nk.save(table, "table.json")
    assert run("replay", "table.json", "--format", "html").out == to_html(table.record)


def test_a_file_of_the_first_web_example_replays():
    record = nk.record_from_dict(json.loads(WEB_EXAMPLE.read_bytes())["record"])
    result = run("replay", str(WEB_EXAMPLE), "--spectator", "--format", "svg")
    assert result.out == to_svg(nk.observe(record.state, None))


def test_every_format_takes_a_language():
    record = nk.Record(nk.new_game(2, seed=0))
    nk.save(record, "game.json")
    for form, wanted in {
        "text": to_text(record.state, language="nb"),
        "html": to_html(record, language="nb"),
        "svg": to_svg(record.state, language="nb"),
    }.items():
        assert wanted in run("replay", "game.json", "--language", "nb", "--format", form).out
