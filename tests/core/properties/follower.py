"""A front end's picture of the game, kept up from events alone."""

from collections import Counter

import attrs

import nookopoly as nk


@attrs.define
class Seat:
    position: int
    bells: int
    tokens: Counter
    open_cards: list
    completed_cards: list
    decorations: list
    skill: str | None
    in_jail: bool
    stopped: bool
    kept_cards: list
    extra_miles: int
    misses_turn: bool


@attrs.define
class Follower:
    seats: list
    shop: list
    discoverers: list
    pile_sizes: Counter
    turn: int
    is_over: bool
    lap: int
    counters: Counter

    @classmethod
    def of(cls, state):
        def ids(cards):
            return [card.id for card in cards]

        seats = [
            Seat(
                *(p.position, p.bells, Counter(p.tokens)),
                *(ids(p.open_cards), ids(p.completed_cards), ids(p.decorations)),
                *(p.skill and p.skill.id, p.in_jail, p.stopped),
                *(ids(p.kept_cards), p.extra_miles, p.misses_turn),
            )
            for p in state.players
        ]
        piles = Counter(token.kind for pile in state.piles for token in pile)
        table = (ids(state.shop), [*state.discoverers], piles, state.turn, state.is_over)
        return cls(seats, *table, len(state.piles), Counter(state.counters))

    def hear(self, event):
        me = self.seats[getattr(event, "player", 0)]
        match event:
            case nk.Moved(_, start, end, steps, by):
                assert me.position == start
                is_put = by in ("jail", "stop", "adjustment")
                assert steps == 0 if is_put else (start + steps) % self.lap == end
                me.position = end
            case nk.SkillChosen(_, skill):
                me.skill = skill
            case nk.IslandDiscovered(seat, space):
                self.discoverers[space] = seat
            case nk.TokenTaken(_, _, token):
                me.tokens[token] += 1
                self.pile_sizes[token.kind] -= 1
            case nk.TokenSold(_, token, bells):
                self._put_back(me, [token])
                me.bells += bells
            case nk.MilesCardDrawn(_, card):
                me.open_cards.append(card)
            case nk.CardCompleted(_, card, tokens, bells):
                self._put_back(me, tokens)
                me.bells -= bells
                me.open_cards.remove(card)
                me.completed_cards.append(card)
            case nk.BellsPaid(payer, payee, amount):
                for seat, change in ((payer, -amount), (payee, amount)):
                    if seat is not None:
                        self.seats[seat].bells += change
            case nk.DecorationBought(_, decoration, bells):
                self.shop.remove(decoration)
                me.decorations.append(decoration)
                me.bells -= bells
            case nk.ShopRefilled(decorations):
                self.shop += decorations
            case nk.Traded(_, partner, gave, got, gave_bells, got_bells):
                them = self.seats[partner]
                for giver, taker, tokens, bells in (
                    (me, them, gave, gave_bells),
                    (them, me, got, got_bells),
                ):
                    giver.tokens.subtract(tokens)
                    taker.tokens.update(tokens)
                    giver.bells -= bells
                    taker.bells += bells
            case nk.Jailed() | nk.LeftJail():
                me.in_jail = isinstance(event, nk.Jailed)
            case nk.Stopped():
                me.stopped, me.misses_turn = True, False
            case nk.TurnForfeited() | nk.TurnMissed():
                me.misses_turn = isinstance(event, nk.TurnForfeited)
            case nk.CardKept(_, card):
                me.kept_cards.append(card)
            case nk.CardUsed(_, card):
                me.kept_cards.remove(card)
            case nk.MilesAdded(_, amount):
                me.extra_miles += amount
            case nk.TokenDiscarded(_, token):
                self._put_back(me, [token])
            case nk.TokenPassed(_, receiver, token):
                me.tokens[token] -= 1
                self.seats[receiver].tokens[token] += 1
            case nk.ShopCleared():
                self.shop = []
            case nk.TurnEnded():
                self.turn += 1
            case nk.Adjusted(changes):
                self.counters.update(changes)
            case nk.GameEnded():
                self.is_over = True

    def _put_back(self, seat, tokens):
        seat.tokens.subtract(tokens)
        self.pile_sizes.update(token.kind for token in tokens)
