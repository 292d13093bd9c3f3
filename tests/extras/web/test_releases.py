"""Games that the examples of earlier releases stored, and what those servers last answered."""

import json
import os
import shutil
from pathlib import Path

import pytest

import nookopoly as nk
from examples.web.settings import Settings
from tests.extras.web.helpers import refusal, serving

HERE = Path(__file__).parent
MAY_DIFFER = "tag", "picture", "status", "text"


def holds(new, old):
    """Every field is still there, with its value unless that is words or a picture."""
    if isinstance(old, dict):
        return all(
            type(new[name]) is str if name in MAY_DIFFER else holds(new[name], old[name])
            for name in old
        )
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.fixture(params=["recent", "dormant"])
def restore(request, tmp_path):
    """Puts a release's game in the folder, and gives its answers."""

    def restore(release):
        path = shutil.copy(HERE / release / "game.json", tmp_path)
        if request.param == "dormant":
            os.utime(path, (0, 0))
        return json.loads((HERE / release / "answers.json").read_bytes())

    return restore


def test_a_game_of_1_0_resumes_with_the_same_links_and_answers(restore, serve, tmp_path):
    old = restore("release_1_0")
    first, _, third = old["keys"]
    with serving(Settings(folder=tmp_path)) as client:
        assert holds(client.look(first), old["snapshot"])
        options = client.get("/api/options").json()
        assert holds(options, old["options"] | {"bots": options["bots"]})
        assert {*old["options"]["bots"]} <= {*options["bots"]}

        assert refusal(client.move(third, nk.Roll(2))) == (409, "bot_plays")
        client.hand_over(third, 2, to_bot=False).raise_for_status()
        before = client.version(third)
        assert client.move(first, nk.Roll(0)).status_code == 204
        assert client.look(third, version=before)["log"][0]["event"]["type"] == "Rolled"
        last = client.look(third)
    assert serve().look(third) == last  # and from the file as it now is


def test_a_game_of_1_1_goes_on_with_the_keys_that_its_players_hold(restore, serve, tmp_path):
    old = restore("release_1_1")
    first, _, third = old["keys"]
    with serving(Settings(folder=tmp_path)) as client:
        assert holds([key and client.look(key)["view"] for key in old["keys"]], old["views"])
        assert refusal(client.accept(first)) == (401, "unknown_link")  # a key is no invitation
        assert client.submit(first, old["version"], nk.Roll(0)).status_code == 204
        last = client.look(third)
    assert serve().look(third) == last
