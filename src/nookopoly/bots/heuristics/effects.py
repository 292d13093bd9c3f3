"""What an effect brings a player, in miles, less what it brings their average rival."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Final, NamedTuple, assert_never

from nookopoly.bots.heuristics.board import jail_cost, move_worths, stride_worth
from nookopoly.bots.heuristics.estimates import bell_worth, card_uses, room
from nookopoly.bots.heuristics.shopping import richest_basket
from nookopoly.core import WILD, ChoicePhase, Effect, Player, Skill, scores
from nookopoly.core.model.effects import Count, KeepWhen, TriggerWhen
from nookopoly.core.model.view import Position, miles_cards_left, pile_size
from nookopoly.core.rules.choices import fitting
from nookopoly.core.rules.counts import count, islands_of
from nookopoly.core.rules.others import named
from nookopoly.core.rules.triggers import listening
from nookopoly.weights import GREEDY, averages_of, mean

SOONER: Final = 0.1
"""The part of a token's price that is gained by selling it now, with the shop still far off."""
LEAD: Final = 0.1
"""How much more a rival's gain or loss counts, for each player whom they are ahead of."""
PLACES: Final = 4
"""The places round the board at which a roll is tried out, to judge a usual one."""


class Moment(NamedTuple):
    """Where an effect runs: as things stand, or as they might."""

    position: int
    roll: int
    face: str | None
    discoverer: int | None
    """Of the space that the pawn stands on."""
    moving: bool = False
    """Whether the pawn has yet to move by the roll."""
    jailed: bool = False
    far: bool = False
    """Whether it lies beyond a roll or a move. To bound the work, the next is not followed."""


class Scales:
    """Weighs effects for one seat. Without ``me`` it is a rival's, whose secrets are unknown."""

    def __init__(self, game: Position, seat: int, me: Player | None = None) -> None:
        self.game, self.seat, self.me, self.player = game, seat, me, game.players[seat]
        self.guess, self.bell = averages_of(game.edition), bell_worth(game, seat)
        self.rivals = [other for other in range(len(game.players)) if other != seat]
        self.share = 1 / max(len(self.rivals), 1)
        """What one rival's gain counts against one's own."""
        moving = seat == game.current and any(task.job == "move" for task in game.agenda)
        space, jailed = self.player.position, self.player.in_jail
        self.here = Moment(
            space, game.last_roll, game.cranny, game.discoverers[space], moving, jailed
        )

    def now(self, effects: Sequence[Effect]) -> float:
        return self._all(effects, self.here)

    def usually(self, effects: Sequence[Effect], when: KeepWhen | TriggerWhen | None) -> float:
        """The mean over the ways that the dice could have fallen at such a moment."""
        dice, lap = self.game.edition.dice, len(self.game.discoverers)
        usual = self.here._replace(moving=when == "rolled", jailed=when == "jail", far=True)
        if when in ("land", "visit", "discover"):
            owner = self.seat if when == "discover" else next(iter(self.rivals), None)
            usual = usual._replace(discoverer=owner)
        if when in ("jail", "roll"):
            return self._all(effects, usual._replace(roll=0, face=None))
        if when != "rolled":
            usual = usual._replace(roll=round(self.guess.pace))
            return mean(self._all(effects, usual._replace(face=face)) for face in dice.cranny)
        return mean(
            self._all(effects, usual._replace(position=place * lap // PLACES, roll=roll))
            for place in range(PLACES)
            for roll in dice.number
        )

    def skill(self, skill: Skill) -> float:
        """The Bells that a skill with the effect ``on`` is as good as, in a lap."""
        game, guess = self.game, self.guess
        kind = skill.kind if skill.when == "land" else "island"
        islands = guess.lookups.fitting.get((kind, skill.resource, skill.color), [])
        landings = len(islands) / guess.pace
        free = mean(game.discoverers[island] is None for island in islands) / 2  # they run out
        visits = landings * (1 - free) * len(self.rivals) / len(game.players)
        times = {"go": 1, "buy": guess.basket, "discover": landings * free}
        times |= {"land": landings, "visit": visits, "visited": visits}
        return (
            times.get(skill.when or "", guess.lap) * self.usually(skill.do, skill.when) / self.bell
        )

    def options(self, choice: ChoicePhase) -> list[float]:
        """What each option of an open choice brings."""
        effect, options = self.guess.lookups.parts[choice.part].effect, choice.options
        match choice.asks:
            case "option":
                return [self._option(effect.options[option], self.here) for option in options]
            case "space":
                return self.moves([self._steps_to(space, self.here) for space in options])
            case "island":
                return [self._gain(island) for island in options]
            case "token" if effect.effect == "take":
                return [self._gain(island) for island in options]
            case "token":
                return [-self._loss(island) for island in options]
            case "player" if effect.who:  # of equals, harm the leader and help the last
                miles = scores(self.game)
                ranks = [sum([miles[other] > each for each in miles]) for other in options]
                worths = [self._with(effect, [other], self.here) for other in options]
                return [w * (1 + LEAD * rank) for w, rank in zip(worths, ranks, strict=True)]
            case "player" if effect.effect == "take":
                return [self._haul(effect, other) for other in options]
            case "player":  # a gift goes to whoever is furthest from ending the game
                return [room(self.game, self.game.players[other]) for other in options]
            case unknown:
                assert_never(unknown)

    def moves(self, moves: Sequence[int], at: Moment | None = None) -> list[float]:
        """What moving by so many steps brings, with landing triggers and an event's action."""
        game, at, spaces = self.game, at or self.here, self.game.edition.spaces
        worths, lookups = move_worths(game, self.seat, at.position, moves), self.guess.lookups
        for index, steps in enumerate(() if at.far else moves):
            stops = game.is_ending and at.position + steps >= len(spaces)  # E2
            end = 0 if stops else (at.position + steps) % len(spaces)
            tasks = listening(game, lookups, self.seat, "land", end)
            if effects := [*[lookups.parts[task.of].effect for task in tasks], *spaces[end].do]:
                owner = game.discoverers[end]
                there = at._replace(position=end, discoverer=owner, moving=False, far=True)
                worths[index] += self._all(effects, there)
        return worths

    def _all(self, effects: Sequence[Effect], at: Moment) -> float:
        worth = 0.0
        for index, effect in enumerate(effects):
            worth += self._one(effect, at)
            if effect.effect == "go_to_jail":  # F2
                break
            if effect.effect == "roll":
                if not at.far:
                    rest, faces = effects[index + 1 :], self.game.edition.dice.number
                    rolls = [at._replace(roll=roll, far=True) for roll in faces]
                    return worth + mean(self._all(rest, rolled) for rolled in rolls)
                at = at._replace(roll=round(self.guess.pace))
        return worth

    def _one(self, effect: Effect, at: Moment) -> float:
        game, guess, player = self.game, self.guess, self.player
        amount, mine = self._amount(effect, at), self.seat == game.current
        match effect.effect:
            # Bells and miles
            case "collect":
                return self.bell * amount
            case "pay":
                return -self._payment(amount)
            case "miles":
                return amount

            # Other players
            case "pay_each" | "collect_from_each" | "each" if effect.who == "chosen":
                return max([self._with(effect, [other], at) for other in self.rivals], default=0)
            case "pay_each" | "collect_from_each" | "each" if effect.who == "discoverer":
                return 0 if at.discoverer is None else self._with(effect, [at.discoverer], at)
            case "pay_each" | "collect_from_each" | "each":
                return self._with(effect, named(game, self.seat, effect), at)

            # Moves
            case "advance":
                assert effect.to is not None
                return self.moves([self._steps_to(guess.lookups.index[effect.to], at)], at)[0]
            case "advance_to_next":
                return self.moves([min(self._ways(effect, at))], at)[0]
            case "advance_to_any":
                within = effect.within or len(game.discoverers) - 1
                ways = [steps for steps in self._ways(effect, at) if steps <= within]
                return max(self.moves(ways, at), default=0)
            case "move":
                return self.moves([effect.steps], at)[0]
            case "go_to_jail":
                ground = guess.lookups.spaces_of["jail"][0] - at.position
                return stride_worth(game, self.bell) * ground - self._freedom()
            case "roll" if at.moving:
                before, *after = self.moves([at.roll, *game.edition.dice.number], at)
                return mean(after) - before

            # Tokens and cards
            case "gather":
                one = [guess.lookups.index[effect.island]] if effect.island else None
                islands = one or islands_of(game, effect)
                piles = [(self._gain(island), pile_size(game, island)) for island in islands]
                return _first(amount, sorted(piles, reverse=True))
            case "discard":
                return -_first(amount, self._losses(effect))
            case "give":
                return -_first(1, self._losses(effect)) * (1 + self.share)
            case "take":
                return max([self._haul(effect, other) for other in self.rivals], default=0)
            case "draw_miles_card":
                return guess.card if miles_cards_left(game) else 0

            # Effects of effects
            case "sequence" | "keep":
                return self._all(effect.do, at)
            case "choose":
                options = [option for option in effect.options if option.cost <= player.bells]
                return max([self._option(option, at) for option in options], default=0)
            case "if":
                assert effect.count is not None
                holds = self._count(effect.count, effect, at) >= effect.at_least
                return self._all(effect.then if holds else effect.otherwise, at)

            # Turns
            case "leave_jail":
                return self._freedom() if at.jailed else 0
            case "miss_turn":
                return 0 if player.misses_turn or player.stopped else -self._turn()
            case "extra_turn":
                return self._turn() if mine and not game.extra_turn else 0
            case "set_cranny" if mine and at.face is not None:
                gain = self._takings(effect.face) - self._takings(at.face)
                return self.bell * gain * (GREEDY.sold if game.may_shop and not at.far else SOONER)
            case "open_shop" if mine and (at.far or not game.may_shop):
                basket = richest_basket(game, self.seat, player.bells, room(game, player))
                return max(basket.miles - self.bell * basket.cost, 0) / 2 * bool(basket.decorations)
            case "nothing" | "restock" | "roll" | "set_cranny" | "open_shop":
                return 0
            case unknown:
                assert_never(unknown)

    def _option(self, option: Effect, at: Moment) -> float:
        return self._one(option, at) - self.bell * option.cost

    def _with(self, effect: Effect, seats: Sequence[int], at: Moment) -> float:
        """F11: an effect that names these players."""
        amount = self._amount(effect, at)
        rivals = [Scales(self.game, other) for other in sorted(seats) if other != self.seat]
        if effect.effect == "pay_each":
            return -self._payment(amount * len(rivals)) * (1 + self.share)
        if effect.effect == "collect_from_each":
            payers = sum([rival._payment(amount) > 0 for rival in rivals])
            return self.bell * amount * payers * (1 + self.share)
        theirs = self.share * sum([rival.now(effect.do) for rival in rivals])
        return (self._all(effect.do, at) if self.seat in seats else 0) - theirs

    def _amount(self, effect: Effect, at: Moment) -> int:
        return effect.amount * (self._count(effect.per, effect, at) if effect.per else 1)

    def _count(self, what: Count, effect: Effect, at: Moment) -> int:
        return at.roll if what == "roll" else count(self.game, self.seat, what, effect)

    def _steps_to(self, space: int, at: Moment) -> int:
        return (space - at.position - 1) % len(self.game.discoverers) + 1

    def _ways(self, effect: Effect, at: Moment) -> list[int]:
        return [self._steps_to(space, at) for space in fitting(self.game, effect)]

    def _payment(self, amount: int) -> float:
        """C3: who cannot raise a sum pays nothing."""
        means = self.player.bells + sum([value for value, _ in self._hand])
        return self.bell * amount if amount <= means else 0

    def _turn(self) -> float:
        """In the ending the game waits for everyone, so a turn sooner or later is all one."""
        if self.game.is_ending:
            return 0
        return self.bell * self.guess.income + stride_worth(self.game, self.bell) * self.guess.pace

    def _freedom(self) -> float:
        cost, fee = jail_cost(self.game, self.player), self.game.edition.rules.jail_fee
        return self.bell * (min(cost, fee) if self.player.bells >= fee else cost)

    def _takings(self, face: str | None) -> float:
        return max(self._lots.values(), default=0) if face == WILD else self._lots.get(face, 0)

    @cached_property
    def _lots(self) -> dict[str | None, float]:
        """The Bells that the tokens of each resource are worth."""
        spaces, lots = self.game.edition.spaces, dict[str | None, float]()
        for value, island in self._hand:
            lots[spaces[island].resource] = lots.get(spaces[island].resource, 0) + value
        return lots

    @cached_property
    def _hand(self) -> list[tuple[float, int]]:
        """Each token's value and island, the cheapest first."""
        islands = self.guess.lookups.islands
        if self.me:
            return sorted([(token.value, islands[token]) for token in self.me.tokens])
        return sorted([(self.guess.token[i], i) for i in self._held(self.seat)])

    def _held(self, seat: int) -> list[int]:
        return [self.guess.lookups.islands[token] for token in self.game.players[seat].tokens]

    def _hand_worth(self, hand: Sequence[tuple[float, int]]) -> float:
        spaces, cards = self.game.edition.spaces, self.me.open_cards if self.me else ()
        uses = card_uses(cards, [spaces[island].resource or "" for _, island in hand])
        return sum(
            [max(u, self.bell * GREEDY.sold * v) for (v, _), u in zip(hand, uses, strict=True)]
        )

    def _gain(self, island: int) -> float:
        """One more token of an island."""
        hand = self._hand
        more = sorted([*hand, (self.guess.token[island], island)])
        return self._hand_worth(more) - self._hand_worth(hand)

    def _loss(self, island: int) -> float:
        """Parting with the lowest-valued token of an island (F3)."""
        hand = self._hand
        place = [home for _, home in hand].index(island)
        return self._hand_worth(hand) - self._hand_worth(hand[:place] + hand[place + 1 :])

    def _losses(self, effect: Effect) -> list[tuple[float, int]]:
        """What a token of each fitting kind is missed by, and how many are held: least first."""
        held, islands = self._held(self.seat), islands_of(self.game, effect)
        return sorted([(self._loss(i), held.count(i)) for i in islands if i in held])

    def _haul(self, effect: Effect, other: int) -> float:
        """Taking the best fitting token from a rival."""
        islands = {*self._held(other)} & {*islands_of(self.game, effect)}
        return max(map(self._gain, islands), default=0) * (1 + self.share)


def _first(amount: int, lots: Iterable[tuple[float, int]]) -> float:
    """The worth of the first so many tokens, from lots of a worth and a size."""
    total = 0.0
    for worth, size in lots:
        total += worth * min(size, amount)
        amount -= min(size, amount)
    return total
