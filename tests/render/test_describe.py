"""Plain English for events, actions, phases and cards."""

import re
from typing import get_args

import attrs
import pytest
from hypothesis import given, settings

import nookopoly as nk
from nookopoly.render import Language, describe, printable
from nookopoly.testing import position, states
from tests.depth import sized
from tests.helpers import columns
from tests.render.helpers import HOSTILE_NAMES, odd_edition, random_record
from tests.words.helpers import example

GAME = nk.new_game(["Ada", "Bo", "Cy"], seed=0, first_player=0)
RED, ORANGE = nk.Token("bug", "red", 6), nk.Token("fish", "orange", 4)

EVENTS = {
    nk.TurnStarted(1, 0): "Bo begins turn 1.",
    nk.Rolled(0, nk.Dice(3, "fish")): "Ada rolls 3; Nook's Cranny buys fish tokens.",
    nk.Rolled(0, nk.Dice(3, "wild")): "Ada rolls 3; Nook's Cranny buys any one resource.",
    nk.Rolled(0, nk.Dice(2)): "Ada rolls 2 in jail.",
    nk.Moved(0, 0, 1, 1, "roll"): "Ada moves 1 space to Cricket Cove.",
    nk.Moved(0, 6, 3, -3, "card"): "Ada moves back 3 spaces to Windfall Isle.",
    nk.Moved(0, 4, 6, 2, "flight"): "Ada flies 2 spaces to Chance.",
    nk.Moved(0, 24, 8, 0, "jail"): "Ada goes straight to Jail.",
    nk.Moved(0, 3, 0, 0, "stop"): "Ada returns to GO.",
    nk.Moved(0, 30, 1, 3, "card"): "Ada moves 3 spaces, past GO, to Cricket Cove.",
    nk.Moved(0, 19, 19, 32, "card"): "Ada moves 32 spaces, past GO, to Orchard Rock.",
    nk.Moved(0, 28, 1, 5, "flight"): "Ada flies 5 spaces, past GO, to Cricket Cove.",
    nk.Moved(0, 30, 0, 2, "roll"): "Ada moves 2 spaces to GO.",
    nk.Moved(0, 2, 31, -3, "card"): "Ada moves back 3 spaces to Titan Cliffs.",
    nk.ReachedGo(2): "Having reached GO, Cy may shop this turn.",
    nk.SkillChosen(0, "saver"): "Ada chooses the skill Saver: 5 Bells on reaching GO.",
    nk.IslandDiscovered(1, 13): "Bo discovers Koi Lagoon.",
    nk.TokenTaken(1, 13, ORANGE): "Bo takes an orange fish token (worth 4) from Koi Lagoon.",
    nk.TokenTaken(1, 17, RED.kind): "Bo takes a red bug token from Ladybird Point.",
    nk.ChanceDrawn(0, "wasps"): 'Ada draws "Wasps chase you": move back 3 spaces.',
    nk.MilesCardDrawn(0, None, True): "Ada draws a secret Nook Miles card.",
    nk.MilesCardDrawn(0, "first-dig", True): (
        'Ada secretly draws the Nook Miles card "A first dig": '
        "give 2 fossil tokens to earn 5 miles."
    ),
    nk.MilesCardDrawn(0, "ramp", False): (
        'Ada draws the Nook Miles card "Fund a ramp": pay 5 Bells to earn 5 miles.'
    ),
    nk.NothingDrawn(0, "pile"): "Ada gets nothing: the pile is empty.",
    nk.BellsPaid(0, 1, 1, "chance"): "Ada pays 1 Bell to Bo.",
    nk.BellsPaid(0, None, 3, "chance"): "Ada pays 3 Bells to the bank.",
    nk.BellsPaid(None, 0, 2, "chance"): "Ada collects 2 Bells from the bank.",
    nk.BellsPaid(None, 0, 5, "go_income"): "Ada collects 5 Bells with their skill.",
    nk.BellsPaid(0, None, 5, "jail_fee"): "Ada pays 5 Bells to get out of jail.",
    nk.DebtOpened(0, 6): "Ada owes 6 Bells and must sell tokens to pay.",
    nk.DebtWaived(0, 6): "Ada cannot raise 6 Bells and pays nothing.",
    nk.TokenSold(0, RED, 6): "Ada sells a red bug token for 6 Bells.",
    nk.TokenSold(0, RED, 7): "Ada sells a red bug token (worth 6) for 7 Bells.",
    nk.DecorationBought(0, "frozen-arch", 17): "Ada buys Frozen Arch (30 miles) for 17 Bells.",
    nk.ShopRefilled(("gazebo", "hammock", "doormat")): (
        "New in the shop: Gazebo, Hammock and Doormat."
    ),
    nk.CardCompleted(0, "bug-contest", (RED.kind, RED.kind), 0): (
        'Ada completes "Enter the bug contest": gives 2 red bug tokens to earn 5 miles.'
    ),
    nk.CardCompleted(0, "home-loan", (), 5): (
        'Ada completes "Pay off your home loan": pays 5 Bells to avoid losing 10 miles.'
    ),
    nk.Jailed(0): "Ada is now in jail.",
    nk.StayedInJail(0, 1): "Ada stays in jail after 1 failed roll.",
    nk.LeftJail(0, "time"): "Ada leaves jail as their time is up.",
    nk.OfferMade(0, 1, (RED,), (ORANGE.kind,), 0, 2): (
        "Ada offers Bo a red bug token (worth 6) for an orange fish token and 2 Bells."
    ),
    nk.Traded(0, 1, (RED.kind,), (), 0, 0): (
        "Bo accepts, and Ada trades a red bug token for nothing."
    ),
    nk.OfferDeclined(0, 1): "Bo declines Ada's offer.",
    nk.OfferWithdrawn(0, 1): "Ada withdraws the offer to Bo.",
    nk.Stopped(0): "Ada stops on GO and takes no more turns.",
    nk.TurnEnded(0): "Ada's turn ends.",
    nk.LastCallStarted(True): "The turn limit is reached: last call for cards and trades.",
    nk.LastCallAnswered(2): "Cy is done.",
    nk.GameEnded((5, 220, 0), (1,)): "Bo wins with 220 miles.",
    nk.GameEnded((1, 0, 1), (0, 2)): "Ada and Cy share the win with 1 mile each.",
    nk.GameEnded((9, 0, 9), (2,)): "Cy wins on the tie-break, with 9 miles.",
    nk.GameEnded((9, 9, 9), (0, 1)): (
        "Ada and Bo share the win after the tie-break, with 9 miles each."
    ),
}
CLASSIC = nk.new_game(["Ada", "Bo"], seed=0, edition=example("classic-cards"))
EFFECT_EVENTS = {  # the Wishing Well's choice is the edition's part 1
    nk.Rolled(0, nk.Dice(2)): "Ada rolls 2 on the number die.",
    nk.LeftJail(0, "effect"): "Ada is let out of jail.",
    nk.EventStarted(0, 16): (
        'Ada is at Wishing Well: choose one: "Walk on" (do nothing) or "Toss a coin" '
        "(if you have at least 2 Bells, pay 2 Bells, then gain 3 miles)."
    ),
    nk.Triggered(0, "insider", True): (
        "Ada's skill Insider is checked: choose what Nook's Cranny buys: "
        "bug, fish, fossil or fruit."
    ),
    nk.Triggered(0, "salary", False): 'The rule "Salary" is checked for Ada: collect 2 Bells.',
    nk.DecisionDue(nk.ChoicePhase(1, "option", (0, 1), 1)): (
        'Bo is to choose an option for "Wishing Well".'
    ),
    nk.DecisionDue(nk.NumberRollPhase(1)): "Bo is to roll the number die.",
    nk.OptionChosen(0, "option", 0, 1): 'Ada chooses "Walk on": do nothing.',
    nk.OptionChosen(0, "island", 13, 1): "Ada chooses Koi Lagoon.",
    nk.OptionChosen(0, "player", 1, 1): "Ada chooses Bo.",
    nk.OptionChosen(0, "token", 13, 1): "Ada chooses an orange fish token.",
    nk.CardKept(0, "spare-key"): 'Ada keeps "A spare key" for later.',
    nk.CardUsed(0, "spare-key"): 'Ada uses "A spare key": leave jail.',
    nk.MilesAdded(0, 1): "Ada gains 1 mile.",
    nk.MilesAdded(0, -4): "Ada loses 4 miles.",
    nk.TokenDiscarded(0, RED): "Ada discards a red bug token (worth 6).",
    nk.TokenPassed(0, 1, RED.kind): "Ada hands a red bug token to Bo.",
    nk.ShopCleared(("gazebo", "hammock")): "Gone from the shop: Gazebo and Hammock.",
    nk.ShopOpened(0): "Ada may shop this turn.",
    nk.CrannySet(0, "fish"): "Ada turns the die: Nook's Cranny now buys fish tokens.",
    nk.TurnForfeited(0): "Ada will miss their next turn.",
    nk.TurnMissed(0): "Ada misses a turn.",
    nk.ExtraTurnGranted(0): "Ada will take another turn.",
    nk.adjust(GAME, nk.Adjust(counters={"pot": 3}, why="A fine"))[1][0]: (
        'Adjustment, "A fine": pot +3.'
    ),
}


def test_every_kind_of_event_has_its_sentence():
    assert {type(event) for event in EVENTS | EFFECT_EVENTS} == set(get_args(nk.Event))
    assert {event: describe(event, CLASSIC) for event in EFFECT_EVENTS} == EFFECT_EVENTS
    assert {event: describe(event, GAME) for event in EVENTS} == EVENTS


def test_an_event_reads_the_same_at_any_moment_of_its_game():
    record = random_record(0)
    spectator = nk.observe(record.state, None)
    for _, state, events in record.replay():
        for event in events:
            for told in (event, nk.redact(event, None)):
                text = describe(told, state)
                assert text == describe(told, record.start) == describe(told, spectator)
                assert text.isascii()


def table(ada=(), bo=(), **rest):
    return position({"name": "Ada", **dict(ada)}, {"name": "Bo", **dict(bo)}, **rest)


def menu(game):
    """What play waits for, and the labels of its actions."""
    actions = nk.legal_actions(game)
    return [describe(thing, game) for thing in (game.phase, *actions)]


def test_a_roll_and_jail():
    assert menu(table()) == ["Ada is to roll.", "Roll the dice"]
    jailed = {"position": "jail", "in_jail": True}
    waiting, *labels = menu(table(jailed))
    assert waiting == "Ada is to roll or pay 5 Bells to leave jail."
    assert set(labels) == {"Roll for a 6 to leave jail", "Pay 5 Bells to leave jail"}
    assert menu(table(jailed | {"bells": 4}))[0] == "Ada is to roll to leave jail."


@pytest.mark.parametrize(
    ("skill", "sale", "purchase"),
    [
        ("haggler", "Sell a red bug token (worth 6) for 7 Bells", "for 10 Bells"),
        ("regular", "Sell a red bug token for 6 Bells", "for 7 Bells"),
    ],
)
def test_the_market_gives_this_players_prices(skill, sale, purchase):
    ada = {"skill": skill, "tokens": [RED], "open_cards": ["ramp"]}
    game = table(ada, cranny="bug", reached_go=True, shop=["hammock", "gazebo", "fountain"])
    waiting, *labels = menu(game)
    assert waiting == "Ada may sell bug tokens and shop."
    assert set(labels) == {
        sale,
        f"Buy Hammock (20 miles) {purchase}",
        'Complete "Fund a ramp": pay 5 Bells to earn 5 miles',
        "End the turn",
    }


@pytest.mark.parametrize(
    ("tokens", "cranny", "reached_go", "waiting"),
    [
        ([RED], "fish", False, "Ada has nothing to sell, and may end the turn."),
        ([], "wild", True, "Ada has nothing to sell, but may shop."),
        ([RED], "wild", False, "Ada may sell any one resource."),
    ],
)
def test_nobody_is_told_to_sell_what_they_lack(tokens, cranny, reached_go, waiting):
    game = table({"tokens": tokens}, cranny=cranny, reached_go=reached_go)
    assert describe(game.phase, nk.observe(game, 1)) == waiting


def test_accept_tells_what_ones_own_token_is_worth_to_nobody_else():
    game = table({}, {"tokens": [RED, ("bug", "red", 5)]})
    game = nk.apply(game, nk.Offer(0, 1, ask=[RED.kind], give_bells=4))
    for seen in (game, nk.observe(game, 1)):
        assert describe(nk.Accept(1), seen) == "Accept: give a red bug token (worth 5) for 4 Bells"
    assert describe(nk.Accept(1), nk.observe(game, 0)) == "Accept: give a red bug token for 4 Bells"


@pytest.mark.parametrize("language", Language.known())
def test_short_labels_fit_32_columns_and_tell_actions_apart_in_whole_games(language):
    def short(action, game):
        return describe(action, game, short=True, language=language)

    for seed in (0, 1):
        for _, state, _ in random_record(seed).replay():
            view = nk.observe(state, state.to_act)
            labels = {short(action, view) for action in view.actions}
            assert len(labels) == len(view.actions)
            assert all(columns(label) <= 32 for label in labels), labels
    edition, game = GAME.edition, table({"skill": "haggler"}, {"name": "W" * 200})
    longest = [nk.Offer(0, 1, give_bells=1), *(nk.Fly(0, space) for space in range(32))]
    longest += [nk.Buy(0, ware.id) for ware in edition.decorations]
    longest += [nk.CompleteCard(0, card.id) for card in edition.miles_cards]
    longest += [nk.Sell(0, nk.Token(s.resource, s.color, 10)) for s in edition.spaces if s.tokens]
    assert [label for action in longest if columns(label := short(action, game)) > 32] == []


def test_words_name_only_what_the_edition_has():
    game = nk.new_game(2, seed=0, edition=example("night-market"))
    edition = game.edition
    said = {x.id: describe(x, game) for x in edition.spaces + edition.skills + edition.chance_cards}
    assert said["whistle"] == "advance to the next East Ferry or West Ferry space"
    assert said["storyteller"] == "3 Bells on reaching Lantern Square"
    assert said["papers"] == "go to jail at Customs House"
    assert not re.search("Dodo|airport|GO", " ".join(said.values()))
    quiet = nk.edition_from_dict({"extends": "standard", "rules": {"offers_per_turn": 0}})
    game = table(edition=quiet, turn=2000)
    assert "trade" not in describe(game.phase, game) + describe(nk.LastCallStarted(True), game)


def test_a_debt_is_raised_at_printed_values():
    ada = {"position": "light-blue-fish", "bells": 0, "tokens": [RED], "skill": "haggler"}
    game = nk.apply(table(ada, chance_deck=["picnic"]), nk.Roll(0), dice=nk.Dice(1, "bug"))
    assert menu(game) == [
        "Ada must sell tokens to pay 1 Bell to Bo.",
        "Sell a red bug token for 6 Bells",
    ]
    assert describe(nk.PayDebt(0), game) == "Pay 1 Bell to Bo"


def test_a_flight_tells_what_lies_at_its_end():
    def flight(bo):
        return nk.apply(table({"position": "green-fruit"}, bo), nk.Roll(0), dice=nk.Dice(1, "bug"))

    game = flight({"islands": ["dark-blue-fish"], "tokens": [("fish", "dark-blue", 8)]})
    assert menu(game)[:3] == [
        "Ada is to choose a flight.",
        "Fly 1 space to Marlin Deep: dark-blue fish tokens worth 8-10, 9 left, Bo's island",
        "Fly 2 spaces to Chance: draw a Chance card",
    ]
    assert describe(nk.Fly(0, 1), game) == (
        "Fly 5 spaces, past GO, to Cricket Cove: brown bug tokens worth 2-4, 10 left, undiscovered"
    )
    seven = [decoration.id for decoration in game.edition.decorations[:7]]
    ending = flight({"stopped": True, "decorations": seven})
    assert describe(nk.Fly(0, 1), ending) == "Fly 5 spaces toward Cricket Cove, but stop on GO"


def test_an_offers_values_show_only_to_its_proposer():
    game = table({"tokens": [RED]})
    offer = nk.Offer(0, 1, give=[RED], ask_bells=5)
    assert describe(offer, game) == "Offer Bo a red bug token (worth 6) for 5 Bells"
    game = nk.apply(game, offer)
    assert menu(nk.observe(game, 0)) == [
        "Bo is to answer Ada's offer of a red bug token (worth 6) for 5 Bells.",
        "Withdraw the offer",
    ]
    assert menu(nk.observe(game, 1)) == [
        "Bo is to answer Ada's offer of a red bug token for 5 Bells.",
        "Accept: give 5 Bells for a red bug token",
        "Decline the offer",
    ]


def test_the_last_call_and_the_end():
    game = table({"decorations": ["doormat"]}, turn=1999, cranny="bug")
    game = nk.apply(game, nk.EndTurn(0))
    assert menu(game) == [
        "Last call: Ada may still complete cards and trade.",
        "Done: ready for the scores",
    ]
    game = nk.apply(nk.apply(game, nk.EndTurn(0)), nk.EndTurn(1))
    assert menu(game) == ["Ada wins with 10 miles."]


@settings(max_examples=sized(40))
@given(states())
def test_in_any_edition_labels_tell_actions_apart_and_every_piece_has_words(state):
    edition = state.edition
    pieces = edition.spaces + edition.skills + edition.chance_cards + edition.miles_cards
    assert all(describe(piece, state) for piece in (state.phase, *pieces, *edition.decorations))
    kinds = (nk.Fly, nk.Sell, nk.Roll, nk.EndTurn, nk.Accept, nk.Decline)  # names may repeat
    actions = [action for action in nk.legal_actions(state) if isinstance(action, kinds)]
    assert len({describe(action, state) for action in actions}) == len(actions)


def test_what_skills_and_cards_do():
    edition = GAME.edition
    pieces = {piece.id: piece for piece in edition.skills + edition.chance_cards}
    pieces["bug-haggler"] = attrs.evolve(pieces["haggler"], resource="bug", amount=2)
    expected = {
        "haggler": "1 more Bell for each token sold",
        "bug-haggler": "2 more Bells for each bug token sold",
        "regular": "decorations cost 3 Bells less",
        "forager": "1 more token on landing on one's own island",
        "money-rock": "collect 5 Bells",
        "picnic": "pay each other player 1 Bell",
        "birthday": "collect 2 Bells from each other player",
        "orchard-trip": "advance to Orchard Rock",
        "ticket": "advance to the next Dodo Airlines space",
        "lucky-cast": "take a token from Koi Lagoon",
        "fake-art": "go to jail",
    }
    assert {name: describe(pieces[name], GAME) for name in expected} == expected


@pytest.mark.parametrize(
    "start", ["an amber", "an Indigo", "a unique", "an umber", "a one-off", "an 8-bit", "a yellow"]
)
def test_a_and_an_follow_the_sound(start):
    assert describe(nk.TokenKind(resource="ore", color=start.split()[1]), GAME).startswith(start)


def test_names_stay_text_and_cannot_steer_a_terminal():
    game = nk.new_game(HOSTILE_NAMES, seed=0, edition=odd_edition(3))
    for seat, name in enumerate(HOSTILE_NAMES):
        assert describe(nk.Jailed(seat), game) == f"{printable(name)} is now in jail."


@pytest.mark.parametrize(
    ("thing", "game", "error", "message"),
    [
        (nk.Roll(3), GAME, ValueError, "no seat 3"),
        (nk.Jailed(-1), GAME, ValueError, "no seat -1"),
        (nk.Fly(0, 32), GAME, ValueError, "no space 32"),
        (nk.Buy(0, "sofa"), GAME, ValueError, "'sofa'"),
        ("roll", GAME, TypeError, "not str"),
        (GAME, nk.Roll(0), TypeError, "GameState or a View, not Roll"),
    ],
)
def test_what_is_not_of_the_game_is_refused(thing, game, error, message):
    with pytest.raises(error, match=message):
        describe(thing, game)


def test_a_rule_whose_condition_fails_is_not_said_to_do_anything():
    again = {"effect": "if", "count": "roll", "at_least": 6, "then": [{"effect": "extra_turn"}]}
    rule = {"id": "Sixes", "effect": "on", "when": "rolled", "do": [again]}
    edition = nk.edition_from_dict({"extends": "standard", "triggers": [rule]})
    start = nk.new_game(["Ada", "Bo"], edition=edition, first_player=0)
    _, events = nk.step(start, nk.Roll(0), dice=nk.Dice(1, "bug"))
    assert describe(events[1], start).startswith('The rule "Sixes" is checked for Ada: if ')
    assert type(events[2]) is nk.Moved


def test_nobody_is_told_to_shop_after_their_last_decoration():
    shop = [card.id for card in nk.standard_edition().decorations]
    ada = {"name": "Ada", "bells": 99, "decorations": shop[:6]}
    before = position(ada, cranny="bug", reached_go=True, shop=shop[6:9])
    after = nk.apply(before, nk.Buy(0, shop[6]))
    assert [describe(game.phase, game) for game in (before, after)] == [
        "Ada has nothing to sell, but may shop.",
        "Ada has nothing to sell, and may end the turn.",
    ]
