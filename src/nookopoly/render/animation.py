"""Following a game from its events, one at a time."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, assert_never

import attrs
from attrs import frozen

from nookopoly.arguments import unexpected
from nookopoly.core import WILD, View, redact
from nookopoly.core.model import events as e, phases as p
from nookopoly.core.model.adjustments import added
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.tokens import kinds_of
from nookopoly.core.rules.agenda import LAND, implied_agenda, seats_between
from nookopoly.render.facts import find
from nookopoly.render.ledger import Ledger, expect, known, put, without

_ACTIONS: Final = (
    e.Rolled | e.SkillChosen | e.TokenSold | e.DecorationBought | e.CardCompleted | e.CardUsed
    | e.OptionChosen | e.OfferMade | e.Traded | e.OfferDeclined | e.OfferWithdrawn
    | e.LastCallAnswered | e.Adjusted
)  # fmt: skip
"""The events that always come straight from an action or an adjustment."""
_LANDINGS: Final = ("land", "space")
_INTERRUPTIONS: Final = (p.ChoicePhase, p.NumberRollPhase, p.DebtPhase)


@frozen(kw_only=True, repr=False)
class Frame(View):
    """The table just after an event: a view with no ``actions``, to be drawn and not played from.

    Within a step, ``phase`` and ``to_act`` say what play would wait for if no more events came.
    Events do not tell the ``agenda``, so with effects a frame lacks part of it.
    """

    event: e.Event
    """What has just happened."""

    def __repr__(self) -> str:
        return f"<Frame after {self.event!r}>"


def frames(view: View, events: Iterable[e.Event]) -> tuple[Frame, ...]:
    """A frame after each event, for animation. They show no more than the view's seat may know.

    :param view: The view from before the events, or the last frame of earlier ones.
    :param events: Those of any number of steps, as :func:`redact` gives them to that seat.
    :raises ValueError: If the events cannot have followed the view.
    """
    if not isinstance(view, View):
        raise unexpected("a View, as observe gives it", view)
    if not isinstance(events, Iterable):
        raise unexpected("events", events)
    follower = _Follower(view)
    film: list[Frame] = []
    for event in [redact(event, view.viewer) for event in events]:
        try:
            film.append(follower.frame_after(event))
        except (ValueError, LookupError):
            raise ValueError(
                f"Event {len(film)} does not follow from this view: {event!r}. Give the view from "
                "before the events, and the events as its seat may know them."
            ) from None
    return tuple(film)


class _Follower(Ledger):
    """A view that events move on."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._last = view.event if isinstance(view, Frame) else None
        self._landing = view.phase == p.FLIGHT or any(t.job in _LANDINGS for t in view.agenda)
        """Whether the action of the pawn's space is still to come."""

    def frame_after(self, event: e.Event) -> Frame:
        self._follow(event)
        self._last, view = event, self.view
        facts = {field.name: getattr(view, field.name) for field in attrs.fields(View)}
        agenda = implied_agenda(view)
        if self._flight_is_due() and type(view.phase) in _INTERRUPTIONS:
            agenda += LAND[view.current]  # for a call that goes on from this frame
        facts |= {"actions": (), "agenda": agenda}
        return Frame(**facts, event=event)

    def _follow(self, event: e.Event) -> None:
        view, edition = self.view, self.view.edition
        self.change(ply=view.ply + _tells_an_action(event, view))
        match event:
            case e.TurnStarted(seat, turn):
                expect(turn == view.turn)
                self.change(current=seat)
                self._carry_on()
            case e.Rolled(seat, dice):
                if view.phase == p.JAIL:
                    self.seat(seat, jail_rolls=view.players[seat].jail_rolls + 1)
                if lookups_of(edition).counts_rolls:
                    self.change(last_roll=dice.number)
                self.change(cranny=dice.cranny or view.cranny)
                self._carry_on()
            case e.Moved(seat, start, end, by=by):
                expect(start == view.players[seat].position)
                self.seat(seat, position=end)
                self._landing = by != "adjustment"
                if self._landing:
                    self._carry_on()
            case e.ReachedGo(seat):
                self.change(reached_go=True)
                if view.players[seat].skill is None and view.skills_left:
                    self._wait(p.SKILL)
            case e.SkillChosen(seat, skill):
                self.seat(seat, skill=find(view.skills_left, skill))
                self._carry_on()
            case e.IslandDiscovered(seat, space):
                self.change(discoverers=put(view.discoverers, space, seat))
            case e.TokenTaken(seat, _, token):
                self.hand(seat, gained=[token])
                self.piles([token], -1)
            case e.ChanceDrawn() | e.EventStarted():
                self.change(chance_draws=view.chance_draws + 1)
            case e.MilesCardDrawn(seat, card, secret):
                self.change(miles_deck_size=view.miles_deck_size - 1)
                self.cards(seat, card, secret, 1)
            case e.BellsPaid(payer, payee, amount):
                self.pay(payer, payee, amount)
                if type(view.phase) is p.DebtPhase:
                    self._carry_on()
            case e.DebtOpened(seat, amount):
                self._wait(p.DebtPhase(seat, amount, self._creditors(seat)), seat)
            case e.TokenSold(seat, token, bells):
                self.hand(seat, lost=[token])
                self.piles([token], 1)
                self.pay(None, seat, bells)
                if view.phase == p.MARKET and view.cranny == WILD:
                    self.change(cranny=token.resource)
            case e.DecorationBought(seat, decoration, bells):
                bought = find(view.shop, decoration)
                self.change(shop=without(view.shop, bought))
                self.seat(seat, decorations=(*view.players[seat].decorations, bought))
                self.pay(seat, None, bells)
            case e.ShopRefilled(decorations):
                new = tuple([find(edition.decorations, item) for item in decorations])
                left = view.decoration_deck_size - len(new)
                self.change(shop=view.shop + new, decoration_deck_size=left)
            case e.CardCompleted(seat, card, tokens, bells):
                done = find(edition.miles_cards, card)
                self.cards(seat, card, done.is_secret, -1)
                self.seat(seat, completed_cards=(*view.players[seat].completed_cards, done))
                self.hand(seat, lost=tokens)
                self.piles(tokens, 1)
                self.pay(seat, None, bells)
            case e.Jailed(seat):
                self.seat(seat, in_jail=True)
                self.change(extra_turn=False)
            case e.LeftJail(seat):
                self.seat(seat, in_jail=False, jail_rolls=0)
                self._carry_on()
            case e.OfferMade():
                self._open_offer(event)
            case e.Traded(seat, partner, gave, got, gave_bells, got_bells):
                self._close_offer()
                self.hand(seat, lost=gave, gained=got)
                self.hand(partner, lost=got, gained=gave)
                self.pay(seat, partner, gave_bells - got_bells)
            case e.OfferDeclined() | e.OfferWithdrawn():
                self._close_offer()
            case e.Stopped(seat):
                self.seat(seat, stopped=True, misses_turn=False)
            case e.TurnEnded(seat):
                expect(seat == view.current)
                self.change(turn=view.turn + 1, cranny=None, reached_go=False, chance_draws=0)
                self.change(last_roll=0, shop_opened=False, extra_turn=False)
                self._landing = False
                self.change(offers_made=(0,) * len(view.players))
            case e.LastCallStarted(truncated):
                self.change(truncated=truncated, current=0)
                self._wait(p.LAST_CALL)
            case e.LastCallAnswered(seat):
                self.change(offers_made=(0,) * len(view.players))
                self.change(current=min(seat + 1, len(view.players) - 1))
                self._wait(p.LAST_CALL)
            case e.GameEnded():
                self.change(phase=p.GAME_OVER, to_act=None)
            case e.DecisionDue(phase):
                self._wait(phase, phase.debtor if isinstance(phase, p.DebtPhase) else phase.player)
            case e.OptionChosen():
                self._carry_on()
            case e.CardKept(seat, card):
                kept = (*view.players[seat].kept_cards, find(edition.chance_cards, card))
                self.seat(seat, kept_cards=kept)
                self.change(chance_deck_size=view.chance_deck_size - 1)
            case e.CardUsed(seat, card):
                kept = view.players[seat].kept_cards
                self.seat(seat, kept_cards=without(kept, find(kept, card)))
                self.change(chance_deck_size=view.chance_deck_size + 1)
            case e.MilesAdded(seat, amount):
                self.seat(seat, extra_miles=view.players[seat].extra_miles + amount)
            case e.TokenDiscarded(seat, token):
                self.hand(seat, lost=[token])
                self.piles([token], 1)
            case e.TokenPassed(seat, receiver, token):
                self.hand(seat, lost=[token])
                self.hand(receiver, gained=[token])
            case e.ShopCleared(cleared):
                self.change(shop=(), decoration_deck_size=view.decoration_deck_size + len(cleared))
            case e.ShopOpened():
                self.change(shop_opened=True)
            case e.CrannySet(_, face):
                self.change(cranny=face)
            case e.TurnForfeited(seat) | e.TurnMissed(seat):
                self.seat(seat, misses_turn=type(event) is e.TurnForfeited)
            case e.ExtraTurnGranted():
                self.change(extra_turn=True)
            case e.Adjusted(changes):
                self.change(counters=added(view.counters, changes))
            case e.NothingDrawn() | e.DebtWaived() | e.StayedInJail() | e.Triggered():
                pass
            case unknown:
                assert_never(unknown)

    def _wait(self, phase: p.Phase, seat: int | None = None) -> None:
        self.change(phase=phase, to_act=self.view.current if seat is None else seat)

    def _carry_on(self) -> None:
        """Wait for the turn's next decision, unless a later event tells of another."""
        if self._flight_is_due():
            self._wait(p.FLIGHT)
        elif self.view.cranny is not None:
            self._wait(p.MARKET)
        else:
            self._wait(p.JAIL if self.view.players[self.view.current].in_jail else p.ROLL)

    def _flight_is_due(self) -> bool:
        space = self.view.edition.spaces[self.view.players[self.view.current].position]
        return self._landing and space.kind == "dodo"

    def _creditors(self, debtor: int) -> tuple[int, ...]:
        """Whom the standard kinds of card make them owe. Of other debts a DecisionDue tells."""
        view = self.view
        if debtor != view.current:
            return (view.current,)
        drawn = self._last.card if type(self._last) is e.ChanceDrawn else None
        if drawn and find(view.edition.chance_cards, drawn).effect == "pay_each":
            return seats_between(view, debtor, debtor)
        return ()

    def _open_offer(self, offer: e.OfferMade) -> None:
        view, seat = self.view, offer.player
        if not isinstance(view.phase, p.TradingPhase):
            raise ValueError
        terms = (kinds_of(offer.give), offer.ask, offer.give_bells, offer.ask_bells)
        self._wait(p.OfferPhase(seat, offer.partner, *terms, resume=view.phase), offer.partner)
        self.change(offers_made=put(view.offers_made, seat, view.offers_made[seat] + 1))
        self.change(offered=known(offer.give) if seat == view.viewer else ())

    def _close_offer(self) -> None:
        if type(self.view.phase) is not p.OfferPhase:
            raise ValueError
        self._wait(self.view.phase.resume)
        self.change(offered=())


def _tells_an_action(event: e.Event, view: View) -> bool:
    """Each action has one event that stands for it."""
    match event:
        case e.Moved():
            return event.by == "flight"
        case e.BellsPaid():
            return event.reason == "jail_fee" or type(view.phase) is p.DebtPhase
        case e.TurnEnded():
            return not view.players[event.player].in_jail
    return isinstance(event, _ACTIONS)
