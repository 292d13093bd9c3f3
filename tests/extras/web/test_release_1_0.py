"""A game that the example of release 1.0 stored, and what that server last answered about it."""

import json
import shutil
from pathlib import Path

import nookopoly as nk
from tests.extras.web.helpers import refusal

HERE = Path(__file__).with_name("release_1_0")
OLD = json.loads((HERE / "answers.json").read_bytes())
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


def test_its_game_resumes_with_the_same_links_requests_and_answers(serve, tmp_path):
    shutil.copy(HERE / "game.json", tmp_path)
    client = serve()
    first, _, third = OLD["keys"]
    assert holds(client.look(first), OLD["snapshot"])
    options = client.get("/api/options").json()
    assert holds(options, OLD["options"] | {"bots": options["bots"]})
    assert {*OLD["options"]["bots"]} <= {*options["bots"]}

    ply = OLD["snapshot"]["view"]["ply"]
    assert refusal(client.move(third, ply - 1, nk.Roll(2))) == (409, "bot_plays")
    client.hand_over(third, 2, to_bot=False).raise_for_status()  # a version, but no ply
    assert refusal(client.move(first, ply + 1, nk.Roll(0))) == (409, "stale_ply")
    assert client.move(first, ply, nk.Roll(0)).status_code == 204
    assert client.look(third, since=ply)["log"][0]["event"]["type"] == "Rolled"
    assert client.look(third, since=ply + 1)["log"] == []
    assert serve().look(third) == client.look(third)  # and from the file as it now is
