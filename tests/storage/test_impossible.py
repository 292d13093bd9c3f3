"""Well-typed data that no game could hold is refused."""

import re

import pytest

import nookopoly as nk
from tests.storage.helpers import BROWN_FRUIT, GONE, PINK_BUG, RED_FRUIT, edited, moments

BUG, FRUIT, CHEAP_FRUIT = PINK_BUG._asdict(), RED_FRUIT._asdict(), BROWN_FRUIT._asdict()
BUG_KIND, FRUIT_KIND = PINK_BUG.kind._asdict(), RED_FRUIT.kind._asdict()

# A moment, changes to it, and the error. A state and a view both hold these facts.
PUBLIC = [
    ("roll", {"players": []}, "players: the edition is for 2 to 4 players, not 0"),
    ("roll", {"players": lambda all: all * 2}, "players: the edition is for 2 to 4 players, not 6"),
    ("roll", {"players.1.name": "Ada"}, "players: Two players are named 'Ada'"),
    ("roll", {"players.1.name": " "}, "players: The name of seat 1 must be text"),
    ("roll", {"players.1.position": 32}, "players[1].position: must be at most 31, not 32"),
    ("roll", {"players.1.position": -1}, "players[1].position: must be at least 0, not -1"),
    ("roll", {"players.1.bells": -1}, "players[1].bells: must be at least 0"),
    ("roll", {"players.1.tokens": lambda hand: hand[::-1]}, "players[1].tokens: must be sorted"),
    ("roll", {"players.1.decorations": ["gazebo"] * 8}, "players[1].decorations: the limit is 7"),
    ("roll", {"players.1.in_jail": True}, "players[1].position: a player in jail stands on the"),
    ("roll", {"players.1.jail_rolls": 1}, "players[1].jail_rolls: must be at most 0"),
    ("jail", {"players.0.jail_rolls": 3}, "players[0].jail_rolls: must be at most 2"),
    ("roll", {"players.0.stopped": True}, "players[0].position: a player who has stopped"),
    ("roll", {"players.2.skill": "saver"}, 'players[2].skill: the skill "saver" occurs more often'),
    ("roll", {"shop.0": "doormat"}, 'players[2].decorations: the decoration "doormat" occurs'),
    ("roll", {"players.1.completed_cards": ["ramp"]}, "players[2].open_cards: the Nook Miles"),
    ("roll", {"shop": lambda shop: shop * 2}, "shop: holds at most 3"),
    ("roll", {"current": 3}, "current: must be at most 2"),
    ("roll", {"to_act": 1}, "to_act: must be 0 in RollPhase"),
    ("roll", {"to_act": None}, "to_act: must be 0 in RollPhase"),
    ("roll", {"turn": -1}, "turn: must be at least 0"),
    ("roll", {"turn": 2000}, "turn: at the edition's max_turns, no turn begins"),
    ("roll", {"ply": -1}, "ply: must be at least 0"),
    ("roll", {"offers_made": [0]}, "offers_made: needs one entry for each player: 3, not 1"),
    ("roll", {"offers_made.1": 6}, "offers_made[1]: must be at most 5"),
    ("roll", {"discoverers.0": GONE}, "discoverers: needs one entry for each space: 32, not 31"),
    ("roll", {"discoverers.0": 1}, "discoverers[0]: only an island can be discovered"),
    ("roll", {"discoverers.1": 3}, "discoverers[1]: must be at most 2"),
    ("roll", {"discoverers": [None, 0] * 16}, "discoverers: seat 0 has placed more markers"),
    ("roll", {"cranny": "bug"}, "cranny: must be null in RollPhase"),
    ("roll", {"reached_go": True}, "reached_go: must be false in RollPhase"),
    ("roll", {"chance_draws": 1}, "chance_draws: must be 0 in RollPhase"),
    ("roll", {"truncated": True}, "truncated: must be false in RollPhase"),
    ("roll", {"phase.type": "JailPhase"}, "players[0].in_jail: must be true in JailPhase"),
    ("roll", {"phase.type": "LastCallPhase"}, "phase: someone has not stopped"),
    ("jail", {"phase.type": "RollPhase"}, "players[0].in_jail: must be false in RollPhase"),
    ("market", {"cranny": None}, "cranny: must show a face in MarketPhase"),
    ("market", {"cranny": "turnip"}, 'cranny: the edition has no resource "turnip"'),
    ("market", {"chance_draws": 9}, "chance_draws: must be at most 8"),
    ("flight", {"players.0.position": 5}, "players[0].position: must be a Dodo Airlines"),
    ("skill", {"players.0.skill": "haggler"}, "players[0].skill: must be null in SkillPhase"),
    ("skill", {"reached_go": False}, "reached_go: must be true in SkillPhase"),
    ("debt", {"to_act": 0}, "to_act: must be 1 in DebtPhase"),
    ("debt", {"phase.debtor": 3}, "phase.debtor: must be at most 2"),
    ("debt", {"phase.amount": 0}, "phase.amount: must be at least 1"),
    ("debt", {"phase.amount": 99}, "phase.amount: is more than the debtor can raise"),
    ("debt", {"phase.creditors": [2]}, "phase.creditors: must be [0]"),
    ("debt", {"phase.debtor": 0}, "phase.creditors: must be [] or [1, 2]"),
    (
        "debt",
        {"phase.debtor": 0, "phase.creditors": [1, 2], "phase.amount": 3},
        "phase.amount: cannot be shared equally",
    ),
    ("offer", {"to_act": 1}, "to_act: must be 0 in OfferPhase"),
    ("offer", {"phase.proposer": -1}, "phase.proposer: must be at least 0"),
    ("offer", {"phase.partner": 3}, "phase.partner: must be at most 2"),
    ("offer", {"phase.partner": 1}, "phase.partner: must not be the proposer"),
    ("offer", {"phase.give": [], "phase.ask": []}, "phase: an offer holds at least one token"),
    ("offer", {"phase.give_bells": 1}, "phase: Bells go only one way"),
    ("offer", {"phase.ask_bells": 11}, "phase.ask_bells: must be at most 10"),
    ("offer", {"phase.ask_bells": -1}, "phase.ask_bells: must be at least 0"),
    ("offer", {"phase.ask": [BUG_KIND] * 2}, 'phase.ask: seat 0 lacks a "pink" "bug" token'),
    ("offer", {"phase.give": [BUG_KIND]}, "phase.give: seat 1 lacks"),
    ("offer", {"offers_made.1": 0}, "offers_made[1]: must count the open offer"),
    ("offer", {"phase.resume.type": "FlightPhase", "cranny": "bug"}, "players[0].position: must"),
    ("last call", {"phase.type": "RollPhase"}, "current: a player who has stopped takes no turn"),
    ("last call", {"truncated": True}, "truncated: is true just if someone has not stopped"),
    ("last call", {"turn": 2001}, "turn: must be at most 2,000"),
    ("over", {"to_act": 1}, "to_act: must be null in GameOver"),
]
SECRET = [
    (
        "roll",
        {"players.2.tokens": [FRUIT]},
        '.players[2].tokens: a "red" "fruit" token worth 6 occurs',
    ),
    (
        "roll",
        {"players.0.tokens.0.value": 99},
        '.players[0].tokens: a "pink" "bug" token worth 99 is not',
    ),
    ("roll", {"players.0.tokens": []}, ': a "pink" "bug" token worth 4 is missing'),
    (
        "roll",
        {"players.0.tokens": [], "piles.0": [BUG]},
        '.piles[0]: a "pink" "bug" token worth 4 is of',
    ),
    ("roll", {"piles.0": GONE}, ".piles: needs one entry for each space: 32, not 31"),
    ("roll", {"players.0.open_cards": []}, ': the Nook Miles card "aquarium" is missing'),
    ("roll", {"miles_deck.0": "aquarium"}, '.miles_deck: the Nook Miles card "aquarium" occurs'),
    ("roll", {"decoration_deck.0": "doormat"}, '.decoration_deck: the decoration "doormat" occurs'),
    ("debt", {"chance_deck": lambda deck: deck[:-1]}, ': the Chance card "birthday" is missing'),
    ("roll", {"rolls": -1}, ".rolls: must be at least 0"),
    ("roll", {"offered": [BUG]}, ".offered: must be empty while no offer is open"),
    ("debt", {"phase.amount": 9}, ".phase.amount: is more than the debtor can raise"),
    ("offer", {"offered.0.value": 7}, '.offered: seat 1 lacks a "red" "fruit" token worth 7'),
    ("offer", {"offered": [CHEAP_FRUIT]}, ".offered: is not what phase.give names"),
    (
        "jail",
        {"edition.rules.jail_attempts": 0, "players.0.jail_rolls": 0},
        ".phase: the edition allows",
    ),
    ("skill", {"edition.skills": lambda skills: skills[3:]}, ".phase: no skill is left to choose"),
]
# Changes to the view of seat 1, who has made an offer.
SEEN = [
    ({"viewer": None}, "me: is null just if viewer is"),
    ({"me": None}, "me: is null just if viewer is"),
    ({"viewer": 3}, "viewer: must be at most 2"),
    ({"viewer": 0}, "me.name: differs from players[0]"),
    ({"me.bells": 5}, "me.bells: differs from players[1]"),
    ({"me.tokens.0": GONE}, "me.tokens: differs from players[1]"),
    ({"me.tokens.1.value": 99}, 'me.tokens: a "red" "fruit" token worth 99 is not in the edition'),
    ({"me.tokens": lambda hand: hand[::-1]}, "me.tokens: must be sorted"),
    ({"me.open_cards": ["bridge"]}, "me.open_cards: differs from players[1]"),
    ({"me.open_cards": ["collector"]}, "players[1].secret_cards: differs from me.open_cards"),
    ({"me.open_cards": ["collector"] * 2}, 'me.open_cards: the Nook Miles card "collector" occurs'),
    ({"players.2.tokens": [FRUIT_KIND] * 10}, 'players[2].tokens: a "red" "fruit" token occurs'),
    ({"players.2.tokens": [BUG_KIND | {"color": "teal"}]}, 'players[2].tokens: a "teal" "bug"'),
    ({"players.2.open_cards": ["collector"]}, "players[2].open_cards: a card that asks for tokens"),
    ({"players.2.secret_cards": 9}, "players[2].secret_cards: must be at most 8"),
    ({"players.2.secret_cards": -1}, "players[2].secret_cards: must be at least 0"),
    ({"pile_sizes.1": 9}, "pile_sizes: does not fit"),
    ({"miles_deck_size": 0}, "miles_deck_size: does not fit"),
    ({"actions.0.type": "Accept"}, "actions: does not fit"),
    ({"offered": []}, "offered: does not fit"),
    ({"offered.0.value": 7}, "offered: seat 1 lacks"),
]


def starting(message):
    return pytest.raises(nk.FormatError, match="^" + re.escape(message))


@pytest.mark.parametrize(("moment", "changes", "message"), PUBLIC)
def test_an_impossible_public_fact_is_refused_in_a_state_and_in_a_view(moment, changes, message):
    state = moments()[moment]
    with starting(f"state.{message}"):
        nk.state_from_dict(edited(state, changes))
    with starting(f"view.{message}"):
        nk.view_from_dict(edited(nk.observe(state, None), changes))


@pytest.mark.parametrize(("moment", "changes", "message"), SECRET)
def test_an_impossible_state_is_refused(moment, changes, message):
    with starting(f"state{message}"):
        nk.state_from_dict(edited(moments()[moment], changes))


@pytest.mark.parametrize(("changes", "message"), SEEN)
def test_an_impossible_view_is_refused(changes, message):
    with starting(f"view.{message}"):
        nk.view_from_dict(edited(nk.observe(moments()["offer"], 1), changes))


def test_a_debt_may_take_all_that_the_debtor_could_hold():
    assert nk.state_from_dict(edited(moments()["debt"], {"phase.amount": 2 + 6}))
    spectator = nk.observe(moments()["debt"], None)  # a brown fruit is worth up to 4, a red one 7
    assert nk.view_from_dict(edited(spectator, {"phase.amount": 4 + 7}))
    with starting("view.phase.amount"):
        nk.view_from_dict(edited(spectator, {"phase.amount": 4 + 7 + 1}))
