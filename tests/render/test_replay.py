"""What the replay page holds. tests/extras/render/test_replay_page.py uses it in a browser."""

import tracemalloc

import pytest

import nookopoly as nk
from nookopoly.render import describe, to_html, to_svg
from nookopoly.render.replay import page as replay
from tests.render.helpers import HOSTILE_NAMES, film_of, log_of, midgame, odd_edition, random_record


def frame(lines, tracks, ply):
    cuts = [[cut for cut in track if cut[0] <= ply][-1] for track in tracks]
    return "".join(f"{lines[number]}\n" for cut in cuts for number in cut[1:])


@pytest.mark.parametrize("viewer", ["all", 1, None])
def test_it_holds_the_picture_and_the_log_of_each_move_as_the_viewer_knows_them(
    viewer, monkeypatch
):
    monkeypatch.setattr(replay, "_REEL", 5000)
    record = random_record(0).branch(150)
    page = to_html(record, viewer=viewer)
    (lines, wide, narrow), log = film_of(page), log_of(page)
    assert len(log) == 151
    for ply, (_, state, events) in enumerate(record.replay(), 1):
        seen = state if viewer == "all" else nk.observe(state, viewer)
        told = [event if viewer == "all" else nk.redact(event, viewer) for event in events]
        assert log[ply] == [describe(e, seen) for e in told if not isinstance(e, nk.TurnEnded)]
        if ply % 25 == 0:
            assert frame(lines, wide, ply) == to_svg(seen)
            assert frame(lines, narrow, ply) == to_svg(seen, narrow=True)


def test_games_that_differ_only_in_secrets_give_a_seat_the_same_page():
    def game(value, card, seed):
        start = midgame(piles={"brown-fruit": [value]}, miles_deck=[card], seed=seed)
        record = nk.Record(start).play(nk.Roll(0), dice=nk.Dice(2, "fish"))
        return record.play(nk.Offer(0, 1, give=[nk.Token("fruit", "brown", value)]))

    one, other = game(2, "aquarium", 1), game(4, "ramp", 2)
    for viewer in (1, None):
        assert to_html(one, viewer=viewer) == to_html(other, viewer=viewer)
    assert to_html(one, viewer=0) != to_html(other, viewer=0)
    assert to_html(one) != to_html(other)


def test_its_size_is_modest_and_grows_in_step_with_the_game():
    record = random_record(0)
    empty, half, whole = (len(to_html(record.branch(moves))) for moves in (0, 200, 400))
    assert whole < 250_000
    assert whole - half < 1.5 * (half - empty)


def test_the_film_holds_its_moves_compressed():
    """Uncompressed, the numbers of these 300,000 lines would take 2.4 MB."""
    pictures = ["".join(f"{line}\n" for line in range(first, first + 300)) for first in (0, 1)]
    film = replay._Film()
    tracemalloc.start()
    try:
        for ply in range(1000):
            film.add(ply, [[pictures[ply % 2]]])
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 600_000


def test_names_stay_text():
    record = random_record(1, tuple(HOSTILE_NAMES), odd_edition(14)).branch(40)
    page = to_html(record)
    assert page.isascii()
    assert [page.count(tag) for tag in ("<script", "</script", "<!--", "<i>")] == [1, 1, 0, 0]
    assert any(line.startswith('<b>&" ') for entry in log_of(page) for line in entry)


def test_a_record_shows_as_its_replay_even_before_the_first_move():
    record = nk.Record(midgame())
    assert record._repr_html_() == to_html(record)
    assert log_of(to_html(record)) == [["Turn 12. Ada is to roll."]]


def test_bad_arguments_are_refused():
    with pytest.raises(TypeError, match="Record, not GameState"):
        to_html(midgame())
    for viewer in (2, "Ada", True):
        with pytest.raises(ValueError, match="seat"):
            to_html(nk.Record(midgame()), viewer=viewer)
