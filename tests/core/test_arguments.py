"""What callers may pass: an edition in any form, and a card as itself."""

import json
from pathlib import Path

import pytest

import nookopoly as nk
from nookopoly.bots import greedy_bot, play_game, random_bot
from nookopoly.hosting import Table
from nookopoly.render import to_text
from nookopoly.simulation import compare, compare_bots, simulate, sweep, tournament
from nookopoly.testing import position

DATA = {"extends": "standard", "name": "Brief", "rules": {"max_turns": 2}}
BRIEF, STANDARD = nk.edition_from_dict(DATA), nk.standard_edition()
BOTS = {"a": random_bot, "b": greedy_bot}


def read_back(read, part):
    def edition_read(given):
        game = part(nk.new_game(2, seed=0, edition=given))
        found = read(nk.to_dict(game, edition=False), given)
        return getattr(found, "state", found).edition

    return edition_read


TAKERS = {
    "new_game": lambda given: nk.new_game(2, edition=given).edition,
    "position": lambda given: position(edition=given).edition,
    "play_game": lambda given: play_game(["random"] * 2, seed=0, edition=given).state.edition,
    "simulate": lambda given: simulate(BOTS, 1, edition=given).edition,
    "compare": lambda given: compare(BOTS, BRIEF, given, 1).after.edition,
    "compare_bots": lambda given: compare_bots(*BOTS.values(), 1, edition=given).after.edition,
    "tournament": lambda given: tournament(BOTS, 1, edition=given).edition,
    "sweep": lambda given: (
        sweep(BOTS, {"rules.markers": [10]}, 1, edition=given).simulations[0].edition
    ),
    "state": read_back(nk.state_from_dict, lambda state: state),
    "view": read_back(nk.view_from_dict, lambda state: nk.observe(state, 0)),
    "record": read_back(nk.record_from_dict, nk.Record),
    "table": read_back(nk.table_from_dict, lambda state: Table(nk.Record(state))),
}


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("brief.json", "balanced"):
        Path(name).write_text(json.dumps(DATA))
    return Path("brief.json")


@pytest.mark.parametrize("take", TAKERS.values(), ids=TAKERS)
def test_an_edition_is_itself_its_data_a_path_or_a_name(take, file):
    assert [take(given) for given in (BRIEF, DATA, file)] == [BRIEF] * 3
    assert take("balanced") == nk.built_in_editions()["balanced"]  # not the file of that name


@pytest.mark.parametrize("take", TAKERS.values(), ids=TAKERS)
@pytest.mark.parametrize("given", ["brief.json", "./balanced", "", 3, b"standard", ["standard"]])
def test_a_string_is_never_a_file(take, given, file):
    with pytest.raises(nk.SetupError, match='"balanced" or "standard"'):
        take(given)


def test_data_from_a_client_reads_no_file(file):
    with pytest.raises(nk.EditionError, match="only an edition that is loaded by its path"):
        nk.new_game(edition={"extends": "brief.json"})


@pytest.mark.parametrize(
    ("kind", "entry"),
    [
        (nk.Buy, STANDARD.decorations[0]),
        (nk.ChooseSkill, STANDARD.skills[0]),
        (nk.CompleteCard, STANDARD.miles_cards[0]),
        (nk.UseCard, STANDARD.chance_cards[0]),
    ],
)
def test_an_action_takes_a_card_and_holds_its_id(kind, entry):
    assert kind(0, entry) == kind(0, entry.id)
    assert entry.id in nk.to_dict(kind(0, entry)).values()


def test_a_decoration_is_bought_as_it_lies_in_the_shop():
    state = position({"bells": 99}, cranny="bug", reached_go=True)
    assert nk.apply(state, nk.Buy(0, state.shop[0])).players[0].decorations == state.shop[:1]
    assert nk.why_illegal(state, nk.Buy(0, STANDARD.skills[0])).code == "unknown_id"


def test_a_draw_takes_a_card_and_a_record_holds_its_id():
    space = [space.kind for space in STANDARD.spaces].index("nook_miles")
    state = position({"position": space - 1})
    card, dice = state.miles_deck[-1], nk.Dice(1, "bug")
    record = nk.Record(state).play(nk.Roll(0), dice=dice, draws=[card])
    assert record.state.players[0].open_cards == (card,)
    assert record.moves[0].draws == (card.id,)
    assert nk.next_draw(state, nk.Roll(0), dice=dice, draws=[card]) is None


def test_a_shop_and_a_position_take_cards():
    wares, skill = STANDARD.decorations[-3:], STANDARD.skills[1]
    assert nk.new_game(shop=wares).shop == position(shop=wares).shop == wares
    assert position({"skill": skill}).players[0].skill == skill


def test_a_state_prints_as_a_spectator_sees_it_and_a_view_as_its_seat_does():
    secret = next(card for card in STANDARD.miles_cards if card.is_secret)
    state = position({"open_cards": [secret]})
    assert str(state) == f"{state}" == to_text(nk.observe(state, None))
    assert secret.name not in str(state)
    assert str(nk.observe(state, 0)) == to_text(nk.observe(state, 0))
    assert secret.name in str(nk.observe(state, 0))
    assert "\n" not in repr(state)
