"""Spoilt data is refused, or else can be played. ``tests/proof`` does this at length."""

import random
from collections import Counter

from tests.storage.mutation import originals, try_bytes


def test_spoilt_data_is_refused_or_can_be_played_to_the_end(tmp_path):
    rng, outcomes, seen = random.Random(0), Counter(), set()
    for _ in range(200):
        try_bytes(rng.randbytes(64), tmp_path / "game.json", outcomes, seen)
    assert outcomes.keys() == {(form, loaded) for form in originals() for loaded in (True, False)}
