"""Actions as labels for buttons, with the prices of the present moment."""

from typing import Final, assert_never

from nookopoly.core import GameState, Token, TokenKind, observe, preview, price, sale_price
from nookopoly.core.model import actions as a, phases as p
from nookopoly.core.model.tokens import kind_of
from nookopoly.core.model.view import Position, pile_size
from nookopoly.render.characters import clip
from nookopoly.render.facts import at, find, holdings, kind_at, name_of, space_name
from nookopoly.render.sentences import phrases
from nookopoly.render.sentences.effects import effect_does, in_order
from nookopoly.render.sentences.phrases import bells, bundle
from nookopoly.words.language import Language

_SHORT_NAME: Final = 14
"""The columns that a short label has for a player's name."""


def label(action: a.Action, game: Position, words: Language, short: bool) -> str:
    player, edition, phase = holdings(game, action.player), game.edition, game.phase
    say, brief = words.say, "_short" * short
    match action:
        case a.Roll() if type(phase) is p.NumberRollPhase:
            return say("action.roll_number")
        case a.Roll() if player.in_jail:
            return say("action.roll_in_jail", number=edition.rules.jail_escape_roll)
        case a.Roll():
            return say("action.roll")
        case a.PayJailFee():
            return say("action.pay_fee", bells=bells(edition.rules.jail_fee, words))
        case a.ChooseSkill():
            skill = find(edition.skills, action.skill)
            does = phrases.skill_does(skill, edition, words)
            return say(f"action.skill{brief}", name=words.name(skill.name), does=does)
        case a.Fly():
            return _journey("action.fly", action.player, action.space, game, words, short)
        case a.Sell(token=token):
            fetches = token.value if type(phase) is p.DebtPhase else sale_price(player, token)
            return say(
                f"action.sell{brief}",
                tokens=phrases.sold(token, fetches, words),
                kind=phrases.kind(token.color, token.resource, words),
                bells=bells(fetches, words),
            )
        case a.PayDebt() if type(phase) is p.DebtPhase:
            key = "short" if short else "players" if phase.creditors else "bank"
            creditors = words.listed(name_of(game, seat, words) for seat in phase.creditors)
            return say(f"action.pay_{key}", bells=bells(phase.amount, words), players=creditors)
        case a.PayDebt():
            return say("action.pay_debt")
        case a.Buy():
            ware = find(edition.decorations, action.decoration)
            return phrases.ware(f"action.buy{brief}", ware, price(player, ware), words)
        case a.CompleteCard():
            card = find(edition.miles_cards, action.card)
            does = phrases.card_does(card, words, action.tokens)
            return say(f"action.complete{brief}", name=words.name(card.name), does=does)
        case a.UseCard():
            kept = find(edition.chance_cards, action.card)
            does = in_order(kept.do, edition, words)
            return say(f"action.use{brief}", name=words.name(kept.name), does=does)
        case a.Choose() if type(phase) is p.ChoicePhase and action.option in phase.options:
            return _option(action.option, phase, game, words, short)
        case a.Choose():
            return say("action.choose")
        case a.EndTurn():
            return say("action.done" if type(phase) is p.LastCallPhase else "action.end_turn")
        case a.Offer():
            terms = phrases.swap(
                action.give, action.give_bells, action.ask, action.ask_bells, words
            )
            partner = _partner(game, action.partner, words, short)
            return say(f"action.offer{brief}", partner=partner, terms=terms)
        case a.Accept() if type(phase) is p.OfferPhase and not short:
            given = _given_by(action, game) or phase.ask
            terms = phrases.swap(given, phase.ask_bells, phase.give, phase.give_bells, words)
            return say("action.accept", terms=terms)
        case a.Accept():
            return say("action.accept_short")
        case a.Decline():
            return say("action.decline")
        case a.Withdraw():
            return say("action.withdraw")
        case unknown:
            assert_never(unknown)


def _partner(game: Position, seat: int, words: Language, short: bool) -> str:
    name = name_of(game, seat, words)
    return clip(name, _SHORT_NAME) if short else name


def _given_by(action: a.Action, game: Position) -> tuple[Token, ...]:
    """The tokens that an action takes from its player, if the game shows that hand."""
    view = observe(game, action.player) if isinstance(game, GameState) else game
    return preview(view, action).lost if action in view.actions else ()


def _journey(key: str, seat: int, to: int, game: Position, words: Language, short: bool) -> str:
    edition, start = game.edition, game.players[seat].position
    space, passes_go = at(edition.spaces, to, "space"), 0 < to < start
    if passes_go and game.is_ending:
        key += "_and_stop"
    elif passes_go and not short:
        key += "_past_go"
    does = phrases.space_does(space, edition, words)
    if space.kind == "island":
        owner = game.discoverers[to]
        whose = words.say("action.undiscovered")
        if owner is not None:
            whose = words.say("action.discovered", player=name_of(game, owner, words))
        does = words.say("action.island", tokens=does, left=_left(game, to, words), whose=whose)
    return words.say(
        key + "_short" * short,
        count=(to - start) % len(edition.spaces),
        name=words.name(space.name),
        go=space_name(edition, 0, words),
        does=does,
    )


def _left(game: Position, island: int, words: Language) -> str:
    count = pile_size(game, island)
    return words.say("action.left" if count else "action.none_left", count=count)


def _option(option: int, phase: p.ChoicePhase, game: Position, words: Language, short: bool) -> str:
    edition, effect, brief = game.edition, game.asking_effect, "_short" * short
    assert effect is not None
    match phase.asks:
        case "option":
            chosen = effect.options[option]
            does = effect_does(chosen, edition, words)
            if not chosen.name:
                return does[:1].upper() + does[1:]
            if short and not chosen.cost:
                return words.name(chosen.name)
            return phrases.explained(
                chosen.name, bells(chosen.cost, words) if short else does, words
            )
        case "space":
            return _journey("action.advance", phase.player, option, game, words, short)
        case "island":
            return words.say(
                f"action.gather{brief}",
                name=space_name(edition, option, words),
                tokens=phrases.space_does(edition.spaces[option], edition, words),
                left=_left(game, option, words),
            )
        case "player":
            key = {"give": "give_to", "take": "take_from"}.get(effect.effect, "pick")
            return words.say(f"action.{key}", partner=_partner(game, option, words, short))
        case "token":
            kind = kind_at(edition, option)
            token = kind if effect.effect == "take" else _cheapest(game, phase.player, kind)
            return words.say(
                f"action.{effect.effect}{brief}",
                tokens=bundle([token], words),
                kind=phrases.kind(kind.color, kind.resource, words),
                partner="" if phase.partner is None else name_of(game, phase.partner, words),
            )
        case unknown:
            assert_never(unknown)


def _cheapest(game: Position, seat: int, kind: TokenKind) -> Token | TokenKind:
    """F3: the token that would move, with its value if the game shows that hand."""
    return next((token for token in holdings(game, seat).tokens if kind_of(token) == kind), kind)
