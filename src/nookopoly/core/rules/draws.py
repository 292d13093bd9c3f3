"""Every die, card and token is drawn here: by chance, or as the caller forces it."""

from bisect import insort
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeVar

from nookopoly.arguments import shown
from nookopoly.core.model.actions import Action, Roll
from nookopoly.core.model.cards import ChanceCard, Decoration, MilesCard
from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.edition import Edition
from nookopoly.core.model.events import NothingDrawn, TokenTaken
from nookopoly.core.model.luck import Dice, Forced, Source
from nookopoly.core.model.phases import JailPhase, NumberRollPhase, RollPhase
from nookopoly.core.model.public import check_game
from nookopoly.core.model.refusals import refusal
from nookopoly.core.model.state import GameState
from nookopoly.core.model.tokens import Token
from nookopoly.core.model.view import View
from nookopoly.core.rules.checks import bad_draw
from nookopoly.core.rules.holdings import Tell
from nookopoly.core.rules.randomness import BLOCK, stream, words

_Item = TypeVar("_Item", bound=Token | ChanceCard | MilesCard | Decoration)
if TYPE_CHECKING:
    from fractions import Fraction


def starting_numbers(key: bytes, edition: Edition) -> Iterator[int]:
    """S3: rolls of the number die without end, which leave the game's own dice alone."""
    faces = edition.dice.number
    return (faces[word % len(faces)] for word in stream(key, b"start"))


def dice(game: Draft) -> tuple[int, str | None]:
    """Move the generator on by one roll, and give the faces of both dice."""
    rolls = game._rolls
    game._rolls = rolls + 1
    place = rolls % BLOCK
    if not place or not game._words:
        game._words = words(game._key, b"dice", rolls // BLOCK)
    faces = game.edition.dice
    sides = len(faces.number)
    both = game._words[place] % (sides * len(faces.cranny))
    number = faces.number[both % sides]
    cranny: str | None = faces.cranny[both // sides]
    if game._forced and (given := game._forced.dice):
        number, cranny = given.number, given.cranny
    if game._lookups.counts_rolls:
        game.last_roll = number
    return number, cranny


def take_tokens(game: Draft, space: int, shares: tuple[tuple[int, int], ...], tell: Tell) -> None:
    """Each seat in turn takes its number of tokens from a pile, as long as the pile lasts."""
    piles = [*game.piles]
    pile = piles[space]
    for seat, count in shares:
        if game._forced:
            pile = _arrange(game._forced, pile, count, "pile", seat)
        if pile:
            player = edit(game, seat)
            hand = [*player.tokens]
            for token in pile[:count]:
                insort(hand, token)
                if tell:
                    tell(TokenTaken(seat, space, token))
            player.tokens = tuple(hand)
        if tell and len(pile) < count:
            tell(NothingDrawn(seat, "pile"))
            pile = ()
            break
        pile = pile[count:]
    piles[space] = pile
    game.piles = tuple(piles)


def chance_card(game: Draft) -> ChanceCard:
    """C1: the card goes to the bottom at once."""
    deck = game.chance_deck
    if game._forced:
        deck = _arrange(game._forced, deck, 1, "chance_deck", game.current)
    game.chance_deck = deck[1:] + deck[:1]
    return deck[0]


def miles_card(game: Draft, seat: int) -> MilesCard:
    deck = game.miles_deck
    if game._forced:
        deck = _arrange(game._forced, deck, 1, "miles_deck", seat)
    game.miles_deck = deck[1:]
    return deck[0]


def decorations(game: Draft, count: int) -> tuple[Decoration, ...]:
    """That many decorations off their deck, or what is left."""
    deck = game.decoration_deck
    if game._forced:
        deck = _arrange(game._forced, deck, count, "decoration_deck", None)
    game.decoration_deck = deck[count:]
    return deck[:count]


def _arrange(
    forced: Forced, stack: tuple[_Item, ...], count: int, source: Source, seat: int | None
) -> tuple[_Item, ...]:
    """Before so many draws, lift what was named to the top. The rest keep their order."""
    lifted: list[_Item] = []
    rest = [*stack]
    while forced.named and rest and len(lifted) < count:
        name = forced.named.pop()
        names = [name_of(item) for item in rest]
        if name not in names:
            raise bad_draw(f"not_in_{source}", name)
        lifted.append(rest.pop(names.index(name)))
    if len(lifted) < count and rest and forced.unnamed is None:
        forced.unnamed = source, seat, rest
    return (*lifted, *rest)


def name_of(item: Token | ChanceCard | MilesCard | Decoration) -> Token | str:
    return item if isinstance(item, Token) else item.id


def dice_outcomes(state: GameState | View) -> "tuple[tuple[Dice, Fraction], ...]":
    """The distinct outcomes of the next roll with their exact odds; empty unless a roll is due."""
    from fractions import Fraction

    check_game(state)
    if not isinstance(state.phase, RollPhase | JailPhase | NumberRollPhase):
        return ()
    numbers = state.edition.dice.number
    crannies = state.edition.dice.cranny if type(state.phase) is RollPhase else (None,)
    cranny_counts = Counter[str | None](crannies).items()
    return tuple(
        (Dice(number, cranny), Fraction(n * m, len(numbers) * len(crannies)))
        for number, n in Counter(numbers).items()
        for cranny, m in cranny_counts
    )


def check_forced(game: GameState, action: Action, dice: object) -> Dice:
    """The forced dice in the edition's own values, if this roll could give them."""
    faces = game.edition.dice
    if type(action) is not Roll:
        raise refusal("dice_without_roll")
    if type(dice) is not Dice:
        raise refusal("not_dice", given=shown(dice))
    if type(dice.number) is not int or dice.number not in faces.number:
        raise refusal("no_such_number", given=shown(dice.number))
    if type(game.phase) is not RollPhase:
        if dice.cranny is not None:
            raise refusal("number_die_alone")
        return dice
    if not isinstance(dice.cranny, str) or dice.cranny not in faces.cranny:
        raise refusal("no_such_face", given=shown(dice.cranny))
    face = faces.cranny[faces.cranny.index(dice.cranny)]
    return dice if face is dice.cranny else Dice(dice.number, face)
