"""Every code of ``IllegalAction``, with its exact sentences."""

import pickle
from typing import get_args

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import (
    SIX_DECORATIONS,
    do,
    draw,
    house,
    kind,
    land_on,
    play,
    refusal,
    roll,
    token,
    tokens,
)

BUG, FISH = token("red bug 5"), token("orange fish 4")
CARDS = ["first-dig", "collector", "ramp", "moving-fee"]
ADA = {"name": "Ada", "bells": 4, "tokens": [BUG], "open_cards": CARDS}
BO = {"name": "Bo", "bells": 1, "tokens": [FISH], "skill": "saver"}
GIFT = nk.Offer(0, 1, give=[BUG])
SHOP = {"cranny": "fruit", "reached_go": True, "shop": ["doormat"]}
STATES = {
    "roll": lambda: position(ADA, BO),
    "jail": lambda: position(ADA | {"in_jail": True}, BO),
    "skill": lambda: roll(position(ADA | {"position": 31}, BO), 1)[0],
    "flight": lambda: land_on("dodo-4", ADA, BO)[0],
    "market": lambda: position(ADA, BO, **SHOP),
    "closed": lambda: position(ADA, BO, **SHOP | {"reached_go": False}),
    "full": lambda: position(
        ADA | {"decorations": [*SIX_DECORATIONS[1:], "gazebo", "jukebox"]}, **SHOP
    ),
    "debt": lambda: draw("turnips-spoil", ADA, BO)[0],
    "offer": lambda: play(position(ADA, BO), GIFT),
    "choice": lambda: draw(do("choose", options=[do("nothing")]), ADA, BO)[0],
    "number": lambda: draw(do("roll"), ADA, BO)[0],
    "spent": lambda: play(position(ADA, BO), *[GIFT, nk.Decline(1)] * 5),
    "no trades": lambda: position(ADA, BO, edition=house(offers_per_turn=0)),
    "last call": lambda: position(ADA, BO, turn=2000),
    "over": lambda: play(position(ADA, BO, turn=2000), nk.EndTurn(0), nk.EndTurn(1)),
}
A_TOKEN = "The token must be a Token(resource, color, value), not "
TOKENS = "must be a tuple of Token(resource, color, value), not "
KINDS = "The tokens to ask for must be a tuple of TokenKind(resource, color), not "
NOT_NOW = "You cannot do that now: "
SENTENCES = {
    "not_an_action": [
        ("roll", None, "Expected an action, such as Roll(0), not None."),
        ("roll", {"type": "Roll"}, "Expected an action, such as Roll(0), not {'type': 'Roll'}."),
        ("over", "roll", "Expected an action, such as Roll(0), not 'roll'."),
    ],
    "malformed": [
        ("roll", nk.Roll(0.0), "The player must be a seat number, not 0.0."),
        ("roll", nk.Roll(False), "The player must be a seat number, not False."),
        ("roll", nk.EndTurn("Ada"), "The player must be a seat number, not 'Ada'."),
        ("roll", nk.CompleteCard(None, "ramp"), "The player must be a seat number, not None."),
        ("skill", nk.ChooseSkill(0, 1), "The skill must be an id, not 1."),
        ("flight", nk.Fly(0, 1.0), "The space must be an index on the board, not 1.0."),
        ("flight", nk.Fly(0, True), "The space must be an index on the board, not True."),
        ("market", nk.Sell(0, ("bug", "red", 5)), A_TOKEN + "('bug', 'red', 5)."),
        ("debt", nk.Sell(0, None), A_TOKEN + "None."),
        ("market", nk.Buy(0, ["doormat"]), "The decoration must be an id, not ['doormat']."),
        ("roll", nk.CompleteCard(0, None), "The card must be an id, not None."),
        ("roll", nk.CompleteCard(0, "first-dig", 2), f"The tokens {TOKENS}2."),
        ("roll", nk.Offer(0, True, [BUG]), "The partner must be a seat number, not True."),
        ("roll", nk.Offer(0, 1, give=[5]), f"The tokens to give {TOKENS}(5,)."),
        ("roll", nk.Offer(0, 1, ask="fish"), KINDS + "'fish'."),
        ("roll", nk.Offer(0, 1, ask=[("fish", "orange")]), KINDS + "(('fish', 'orange'),)."),
        (
            "roll",
            nk.Offer(0, 1, [BUG], ask_bells=1.0),
            "The Bells of an offer must be a whole number, not 1.0.",
        ),
    ],
    "game_over": [("over", nk.Roll(0), "The game is over.")],
    "unknown_player": [
        ("roll", nk.Roll(2), "There is no seat 2: the seats are 0 to 1."),
        ("roll", nk.CompleteCard(-1, "ramp"), "There is no seat -1: the seats are 0 to 1."),
        ("roll", nk.Offer(0, 2, [BUG]), "There is no seat 2: the seats are 0 to 1."),
        ("roll", nk.Roll(2**64 - 1), f"There is no seat {2**64 - 1}: the seats are 0 to 1."),
        ("roll", nk.Roll(2**64), "There is no seat a huge number: the seats are 0 to 1."),
    ],
    "not_your_turn": [
        ("roll", nk.Roll(1), "Wait for Ada to roll the dice."),
        ("market", nk.Roll(1), "Wait for Ada to sell, shop or end the turn."),
        ("offer", nk.Withdraw(1), "Only Ada can withdraw this offer."),
    ],
    "wrong_phase": [
        ("roll", nk.PayJailFee(0), NOT_NOW + "roll the dice."),
        ("jail", nk.EndTurn(0), NOT_NOW + "roll to leave jail, or pay the fee."),
        ("skill", nk.Withdraw(0), NOT_NOW + "choose a skill."),
        ("flight", nk.Accept(0), NOT_NOW + "choose where to fly."),
        ("market", nk.PayDebt(0), NOT_NOW + "sell, shop or end the turn."),
        ("last call", nk.Sell(0, BUG), NOT_NOW + "answer the last call by ending the turn."),
    ],
    "offer_open": [
        ("offer", nk.Roll(0), "Wait for Bo to accept or decline the offer."),
        ("offer", nk.Roll(1), NOT_NOW + "accept or decline the offer."),
    ],
    "debt_open": [
        ("debt", nk.EndTurn(0), NOT_NOW + "sell tokens and pay the debt."),
        ("debt", nk.Sell(1, FISH), "Wait for Ada to sell tokens and pay the debt."),
    ],
    "effect_open": [
        ("choice", nk.EndTurn(0), NOT_NOW + "choose one of the options."),
        ("choice", nk.Choose(1, 0), "Wait for Ada to choose."),
        ("number", nk.EndTurn(0), NOT_NOW + "roll the number die."),
        ("number", nk.Roll(1), "Wait for Ada to roll the number die."),
    ],
    "bad_option": [("choice", nk.Choose(0, 1), "That is not one of the options.")],
    "unknown_id": [
        ("skill", nk.ChooseSkill(0, "flier"), "This edition has no skill 'flier'."),
        ("market", nk.Buy(0, "Doormat"), "This edition has no decoration 'Doormat'."),
        ("roll", nk.CompleteCard(0, ""), "This edition has no such card as ''."),
    ],
    "skill_taken": [("skill", nk.ChooseSkill(0, "saver"), "Saver is taken; choose another skill.")],
    "bad_destination": [
        (
            "flight",
            nk.Fly(0, 4),
            "This flight goes up to 7 spaces ahead, as far as Windfall Isle.",
        )
    ],
    "token_not_held": [
        ("debt", nk.Sell(0, FISH), "You have too few orange fish tokens worth 4."),
        ("roll", nk.Offer(0, 1, [BUG, BUG]), "You have too few red bug tokens worth 5."),
        (
            "debt",
            nk.Sell(0, nk.Token("\x1b", "\udc80", 10**5000)),
            r"You have too few '\udc80' '\x1b' tokens worth a huge number.",
        ),
    ],
    "wrong_resource": [("market", nk.Sell(0, BUG), "Nook's Cranny buys only fruit this turn.")],
    "not_enough_bells": [
        ("jail", nk.PayJailFee(0), "Leaving jail takes 5 Bells, but you have 4."),
        ("debt", nk.PayDebt(0), "Paying the debt takes 6 Bells, but you have 4."),
        ("market", nk.Buy(0, "doormat"), "Doormat takes 5 Bells, but you have 4."),
        ("roll", nk.CompleteCard(0, "ramp"), '"Fund a ramp" takes 5 Bells, but you have 4.'),
        ("roll", nk.Offer(1, 0, [FISH], give_bells=2), "You have only 1 Bell to give."),
    ],
    "shop_closed": [
        ("closed", nk.Buy(0, "doormat"), "You can shop only in a turn in which you reach GO.")
    ],
    "not_in_shop": [("market", nk.Buy(0, "gazebo"), "Gazebo is not in the shop.")],
    "decoration_limit": [("full", nk.Buy(0, "doormat"), "Nobody may own more decorations than 7.")],
    "card_not_held": [
        ("roll", nk.CompleteCard(1, "first-dig"), '"A first dig" is not among your open cards.')
    ],
    "not_enough_tokens": [
        (
            "roll",
            nk.CompleteCard(0, "collector"),
            '"One of everything" takes these tokens: 1 bug, 1 fish, 1 fossil, 1 fruit, '
            "and you have too few.",
        )
    ],
    "wrong_payment": [
        (
            "roll",
            nk.CompleteCard(0, "first-dig", [BUG]),
            '"A first dig" takes exactly these tokens: 2 fossil.',
        ),
        (
            "roll",
            nk.CompleteCard(0, "moving-fee", [BUG]),
            '"Pay your moving fee" takes exactly these tokens: none.',
        ),
    ],
    "invalid_offer": [
        ("roll", nk.Offer(0, 1, [BUG], ask_bells=-1), "An offer cannot hold fewer than 0 Bells."),
        ("roll", nk.Offer(0, 0, [BUG]), "You cannot trade with yourself."),
        ("roll", nk.Offer(0, 1, give_bells=1), "An offer must hold at least one token."),
        ("roll", nk.Offer(0, 1, [BUG], [], 1, 1), "Bells may go only one way in an offer."),
    ],
    "offer_limit": [
        ("spent", GIFT, "You have made all your offers for this turn: the limit is 5."),
        ("no trades", GIFT, "This edition has no trading."),
    ],
    "partner_cannot_pay": [
        ("roll", nk.Offer(0, 1, [BUG], ask_bells=2), "Bo has only 1 Bell."),
        ("roll", nk.Offer(0, 1, ask=[FISH.kind] * 2), "Bo has too few orange fish tokens."),
        (
            "roll",
            nk.Offer(0, 1, ask=[kind("x" * 196 + " bug")]),
            f"Bo has too few {'x' * 196} bug tokens.",
        ),
        (
            "roll",
            nk.Offer(0, 1, ask=[kind("x" * 10_000 + " bug")]),
            "Bo has too few 'xxxxxxxxxxxx...xxxxxxxxxxxxx' bug tokens.",
        ),
    ],
}
OF_TABLES = ["not_your_seat", "bot_plays", "stale_version", "cannot_undo"]  # see tests/hosting
DICE = [
    ("roll", GIFT, nk.Dice(1, "bug"), "Dice can be given only with a Roll."),
    ("roll", nk.Roll(0), (1, "bug"), "The dice must be Dice(number, cranny), not (1, 'bug')."),
    ("roll", nk.Roll(0), 0, "The dice must be Dice(number, cranny), not 0."),
    ("roll", nk.Roll(0), nk.Dice(7, "bug"), "The number die has no face 7."),
    ("roll", nk.Roll(0), nk.Dice(1.0, "bug"), "The number die has no face 1.0."),
    ("jail", nk.Roll(0), nk.Dice(True), "The number die has no face True."),
    ("roll", nk.Roll(0), nk.Dice(1), "The Nook's Cranny die has no face None."),
    ("roll", nk.Roll(0), nk.Dice(1, "turnip"), "The Nook's Cranny die has no face 'turnip'."),
    (
        "jail",
        nk.Roll(0),
        nk.Dice(6, "bug"),
        "Here only the number die is rolled, so cranny must be None.",
    ),
]


@pytest.mark.parametrize(
    ("code", "index"),
    [(code, index) for code in SENTENCES for index in range(len(SENTENCES[code]))],
)
def test_an_illegal_action_has_a_code_and_a_sentence(code, index):
    state, action, sentence = SENTENCES[code][index]
    assert refusal(STATES[state](), action) == (code, sentence)


@pytest.mark.parametrize(("state", "action", "dice", "sentence"), DICE)
def test_impossible_dice_are_refused(state, action, dice, sentence):
    assert refusal(STATES[state](), action, dice) == ("impossible_dice", sentence)


def test_sentences_of_one_code_have_different_reasons_and_their_arguments():
    errors = [
        nk.why_illegal(STATES[state](), action) for state, action, _ in SENTENCES["invalid_offer"]
    ]
    assert len({error.reason for error in errors}) == 4
    error = nk.why_illegal(STATES["market"](), nk.Roll(1))
    assert (error.reason, error.params) == ("wait_for_market", {"player": "Ada"})
    error = nk.why_illegal(STATES["market"](), nk.Buy(0, "doormat"))
    assert error.params == {"count": 5, "held": 4, "name": "Doormat"}


def test_an_error_survives_being_built_from_itself_and_pickled():
    refused = nk.why_illegal(STATES["market"](), nk.Roll(1))
    for error in refused, nk.EditionError("Two problems", ["one", "two"]):
        for copy in type(error)(error), pickle.loads(pickle.dumps(error)):
            assert (str(copy), vars(copy)) == (str(error), vars(error))
    assert nk.IllegalAction("game_over", "Mine.").reason == "game_over"


def test_every_code_is_tested():
    assert {*SENTENCES, "impossible_dice", "impossible_draw"} == set(get_args(nk.ErrorCode)) - {
        *OF_TABLES
    }


class Nasty:
    """Like an array, it cannot be compared."""

    def __eq__(self, *others):
        raise ValueError

    __lt__ = __bool__ = __hash__ = __repr__ = __eq__


JUNK = [None, 1.0, True, "0", b"0", [[]], {0: 0}, Nasty(), [Nasty(), Nasty()], [10**5000], nk.Roll]
JUNK += [nk.Token("bug", "red", 5.0), nk.Token("bug", "red", True), nk.Token([], {}, 5)]


@pytest.mark.parametrize(
    ("state", "make"),
    [
        ("roll", lambda junk: junk),
        ("roll", nk.Roll),
        ("offer", nk.Withdraw),
        ("skill", lambda junk: nk.ChooseSkill(0, junk)),
        ("flight", lambda junk: nk.Fly(0, junk)),
        ("debt", lambda junk: nk.Sell(0, junk)),
        ("market", lambda junk: nk.Buy(0, junk)),
        ("roll", lambda junk: nk.CompleteCard(0, junk)),
        ("roll", lambda junk: nk.CompleteCard(0, "moving-fee", junk)),
        ("roll", lambda junk: nk.Offer(0, junk, [BUG])),
        ("roll", lambda junk: nk.Offer(0, 1, junk)),
        ("roll", lambda junk: nk.Offer(0, 1, [BUG, junk])),
        ("roll", lambda junk: nk.Offer(0, 1, ask=[junk])),
        ("roll", lambda junk: nk.Offer(0, 1, [BUG], give_bells=junk)),
    ],
)
def test_junk_in_any_field_gets_a_short_refusal(state, make):
    state = STATES[state]()
    for junk in JUNK:
        code, sentence = refusal(state, make(junk))
        assert code in ("not_an_action", "malformed", "unknown_id")
        assert len(sentence) < 200
        assert "None" not in sentence or junk is None


def test_junk_dice_are_impossible():
    state = STATES["roll"]()
    for junk in JUNK:
        for dice in (nk.Dice(junk, "bug"), nk.Dice(1, junk)):
            assert refusal(state, nk.Roll(0), dice)[0] == "impossible_dice"


def test_what_is_no_state_is_a_type_error():
    view = nk.observe(position(), 0)
    for function in (nk.apply, nk.step, nk.next_draw):
        with pytest.raises(TypeError, match=r"^Expected a GameState, not View\.$"):
            function(view, nk.Roll(0))


@pytest.mark.parametrize(
    "function", [nk.legal_actions, nk.dice_outcomes, nk.scores, nk.score_sheet, nk.winners]
)
def test_a_record_in_place_of_its_state_is_a_type_error(function):
    with pytest.raises(TypeError, match=r"^Expected a GameState or a View, not Record\.$"):
        function(nk.Record(position()))


def test_a_price_needs_a_player_and_the_thing_itself():
    state, (token,) = position(), tokens("red bug 7")
    player, decoration = state.players[0], state.shop[0]
    for function, arguments, message in [
        (nk.price, (player, decoration.id), "Decoration, not Player and str"),
        (nk.price, (0, decoration), "Decoration, not int and Decoration"),
        (nk.sale_price, (player, token.kind), "Token, not Player and TokenKind"),
        (nk.sale_price, (0, token), "Token, not int and Token"),
    ]:
        with pytest.raises(TypeError, match=rf"^Expected a Player and a {message}\.$"):
            function(*arguments)


@pytest.mark.parametrize("action", [nk.Roll(0), nk.Sell(0, tokens("red bug 7")[0])])
def test_why_illegal_gives_an_error_that_holds_no_frames_and_so_no_secrets(action):
    error = nk.why_illegal(STATES["market"](), action)
    assert error.__traceback__ is error.__context__ is error.__cause__ is None


def test_errors_are_value_errors_and_survive_pickling():
    for cls in (nk.IllegalAction, nk.SetupError, nk.EditionError, nk.FormatError):
        assert issubclass(cls, nk.NookopolyError)
        assert issubclass(cls, ValueError)
    copy = pickle.loads(pickle.dumps(nk.why_illegal(STATES["over"](), nk.Roll(0))))
    assert (copy.code, str(copy)) == ("game_over", "The game is over.")
