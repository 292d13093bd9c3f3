"""Train a player by PPO in self-play, and report how often it beats three greedy bots.

In a clone: pip install ".[gymnasium,fast]" torch && python examples/train_ppo.py

Training stops by the clock, so a seed does not repeat a run exactly.
"""

import argparse
import math
import time

import numpy as np
import torch
from torch import nn

import nookopoly as nk
from nookopoly.adapters import vector
from nookopoly.adapters.encoding import Encoding
from nookopoly.batch import Batch
from nookopoly.bots import greedy_bot, play_game

GAMES, STEPS, MINIBATCH, WIDTH = 1024, 64, 1024, 64
LEARNING_RATE, CLIP, ENTROPY = 1e-3, 0.2, 0.02
DISCOUNT, TRACE = 0.998, 0.7
SEATS = 4
TURNS = 240
"""Of a training game. With more, all learn to wait for the others to clear the shop of junk."""


class Features:
    """What the network is shown: things that play alike are summed, and rivals are ranked."""

    KEPT = "phase reached_go ending turn miles_deck"

    def __init__(self, encoding):
        edition = encoding.edition
        at = self.at = encoding.blocks(np.arange(encoding.observation_size))
        own = [at[name][:1].ravel() for name in ("skill", "in_jail", "bells", "penalties")]
        self.kept = np.concatenate([*(at[name] for name in self.KEPT.split()), *own])
        islands = [space for space in edition.spaces if space.tokens]
        self.wares = one_hot([card.miles for card in edition.decorations])
        self.resources = one_hot([space.resource for space in islands], edition.resources)
        self.values = np.float32([np.mean(space.tokens) / 5 for space in islands])
        asks = [dict(card.tokens) for card in edition.miles_cards]
        self.asks = np.float32([[ask.get(name, 0) for name in edition.resources] for ask in asks])
        self.gains = np.float32([card.miles for card in edition.miles_cards])
        self.lap = np.linspace(0, 1, len(edition.spaces), dtype=np.float32)
        self.limit = edition.rules.decoration_limit
        self.top = max(card.miles for card in edition.decorations)

    def __call__(self, observations):
        """By game, the numbers of the position; and by game, fact and island, those of islands."""

        def block(name):
            at = self.at[name]
            return observations[:, at.min() : at.max() + 1].reshape(-1, *at.shape)

        def amount(name, scale):  # An amount x is observed as x / (x + scale).
            cells = block(name)
            return scale * cells / (1 - cells)

        tokens, markers, stocked = amount("tokens", 1), block("markers"), block("piles") > 0
        held, cards = tokens[:, 0] @ self.resources, block("my_cards")
        spare = held - cards @ self.asks
        pairs = zip(self.asks.T, held.T, strict=True)
        missing = sum(np.maximum(asked - have[:, None], 0) for asked, have in pairs)
        room = (self.limit - amount("decorations", self.limit)).round()
        miles = amount("miles", 4 * self.top) - amount("penalties", self.top)
        promise = miles + self.top / 2 * room * (1 - block("stopped"))
        where = np.einsum("gsp,p->gs", block("position"), self.lap)
        seats = [
            (promise - promise[:, :1]).clip(-60, 60),
            (miles - miles[:, :1]).clip(-90, 90),
            *(room <= few for few in range(4)),
            room,
            where,
            where > 0.75,
            block("stopped"),
            block("bells"),
            block("secret_cards"),
            np.einsum("gsi,i->gs", markers, self.values),
            np.einsum("gsi,i->gs", tokens, self.values),
        ]
        promise[:, 0] = np.inf  # The viewer comes first, and then the most promising rival.
        ranked = np.stack(seats, 2)[np.arange(len(room))[:, None], np.argsort(-promise)]
        shop = block("shop") @ self.wares
        position = [
            observations.take(self.kept, axis=1),
            ranked,
            shop,
            shop * block("reached_go"),
            block("bought") @ self.wares,
            *((cards * (missing == few)) @ self.gains for few in range(3)),
            cards @ self.gains,
        ]
        mine, taken, worth = markers[:, 0], sum(markers.swapaxes(0, 1)), stocked * self.values
        islands = [
            worth,
            worth * mine,
            worth * (1 - taken),
            stocked * ((spare < 0) @ self.resources.T),
            (spare <= 0) @ self.resources.T,
        ]
        position = np.hstack([part.reshape(len(observations), -1) for part in position])
        return torch.from_numpy(position), torch.from_numpy(np.stack(islands, 1))


def one_hot(labels, kinds=None):
    return np.float32([[x == kind for kind in kinds or dict.fromkeys(labels)] for x in labels])


def action_traits(edition, actions):
    """By trait and action. What is learned of one action holds for those like it.

    The first traits say which island a flight goes to, and which island a sold token is of.
    """
    islands = [space for space in edition.spaces if space.tokens]
    airports = [index for index, space in enumerate(edition.spaces) if space.kind == "dodo"]
    places, kinds, numbers = [], [], []
    for action in actions:
        place, kind, value, ground = None, action, 0, 0
        if isinstance(action, nk.Sell):
            token = action.token
            place, value = (nk.Sell, token.resource, token.color), token.value / 5 - 1
            kind = token.resource
        elif isinstance(action, nk.Fly):
            space = edition.spaces[action.space]
            place = nk.Fly, space.resource, space.color
            kind = space.kind, action.space < airports[0]
            ground = min((action.space - start) % len(edition.spaces) for start in airports) / 2
        elif isinstance(action, nk.Buy):
            card = edition.decoration(action.decoration)
            kind = card.cost, card.miles
        elif isinstance(action, nk.CompleteCard):
            kind = nk.CompleteCard, edition.miles_card(action.card).is_secret
        places.append(place)
        kinds.append(kind)
        numbers.append((value, ground))
    where = [(verb, s.resource, s.color) for verb in (nk.Fly, nk.Sell) for s in islands]
    traits = np.hstack([one_hot(places, where), one_hot(kinds), np.float32(numbers)])
    return torch.from_numpy(traits.T.copy())


class Player(nn.Module):
    """One small network gives each action's odds, and what the seat to act may expect."""

    def __init__(self, encoding):
        super().__init__()
        actions = [encoding.decode(index, 0) for index in range(encoding.num_actions)]
        self.features, self.traits = Features(encoding), action_traits(encoding.edition, actions)
        self.quick = np.array([isinstance(a, nk.Sell | nk.CompleteCard) for a in actions])
        sales = {at: action.token for at, action in enumerate(actions) if type(action) is nk.Sell}
        self.sales = np.array(sorted(sales, key=lambda at: sales[at].value))
        resources = np.array([sales[at].resource for at in self.sales])
        self.dearer = np.tril(resources[:, None] == resources, -1).astype(np.float32)
        position, islands = self.features(np.zeros((1, encoding.observation_size), np.float32))
        size, (facts, count) = position.shape[1], islands.shape[1:]
        self.parts = [1, 2 * facts, len(self.traits) - 2 * count]
        self.register_buffer("mean", torch.zeros(size))
        self.register_buffer("spread", torch.ones(size))
        self.body = nn.Sequential(
            nn.Linear(size, WIDTH), nn.ReLU(True), nn.Linear(WIDTH, WIDTH), nn.ReLU(True)
        )
        self.head = nn.Linear(WIDTH, sum(self.parts))
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)

    def choices(self, masks):
        """Of each resource only the dearest token is for sale, or the odds to sell would split."""
        masks, sales = masks.copy(), masks[:, self.sales]
        masks[:, self.sales] = sales * (sales @ self.dearer == 0)
        return masks

    def see(self, observations, masks):
        position, islands = self.features(observations)
        return position.sub_(self.mean).div_(self.spread), islands, torch.from_numpy(masks)

    def forward(self, position, islands, masks):
        value, weights, liking = self.head(self.body(position)).split(self.parts, 1)
        # Facts have the same weights on every island: one set for flights, and one for sales.
        by_island = weights.reshape(len(islands), 2, -1) @ islands
        liking = torch.cat([by_island.flatten(1), liking], 1)
        logits = torch.addmm((masks - 1.0) * 1e9, liking, self.traits)
        return logits.log_softmax(1), 1 + value[:, 0]

    @torch.no_grad()
    def best(self, observations, masks):
        log_odds, _ = self(*self.see(observations, self.choices(masks)))
        return log_odds.numpy().argmax(1)


@torch.no_grad()
def self_play(player, batch, blur):
    """Play every seat for a while, and give the decisions with their advantages.

    The payoff is the share of the win, blurred over so many miles that a near miss counts too.
    """
    steps, decisions = [], []
    for _ in range(STEPS):
        masks = player.choices(batch.masks)
        actions = masks.argmax(1)
        games = np.flatnonzero(masks.sum(1, np.int8) > 1)  # A forced move teaches nothing.
        seats, values = batch.to_act[games], np.zeros(0)
        if len(games):
            seen = player.see(batch.observations[games], masks[games])
            log_odds, values = player(*seen)
            ladder = log_odds.exp().cumsum(1)
            picks = torch.searchsorted(ladder, ladder[:, -1:] * (1 - torch.rand(len(games), 1)))
            actions[games] = picks[:, 0].numpy()
            decisions.append((*seen, picks, log_odds.gather(1, picks)[:, 0], values))
        _, done = batch.step(actions)
        payoffs = SEATS * torch.tensor(batch.final_scores[done] / blur).softmax(1)
        quick = player.quick[actions[games]]
        steps.append((games, seats, np.asarray(values), quick, done, payoffs.numpy()))
    return [*map(torch.cat, zip(*decisions, strict=True)), advantages(steps)]


def advantages(steps):
    """Generalized advantage estimation, along each seat's own decisions.

    A sale or a completed card takes no time. Were it discounted, the player would sell too little.
    """
    later_value = np.full((GAMES, SEATS), np.nan)
    later_advantage, found = np.zeros((GAMES, SEATS)), []
    for games, seats, values, quick, done, payoffs in reversed(steps):
        later_value[done], later_advantage[done] = payoffs, 0
        discount = np.where(quick, 1, DISCOUNT)
        later = later_value[games, seats] + TRACE * later_advantage[games, seats]
        found.append(np.nan_to_num(discount * later - values))  # 0 if nothing has followed yet
        later_value[games, seats], later_advantage[games, seats] = values, found[-1]
    return torch.from_numpy(np.concatenate(found[::-1])).float()


def improve(player, optimizer, decisions, entropy_weight):
    """One pass of PPO. New games are so cheap that a second pass would not pay."""
    scale = decisions[-1].std() + 1e-8
    for rows in torch.randperm(len(decisions[0])).chunk(len(decisions[0]) // MINIBATCH):
        *seen, picks, old_odds, old_values, gains = (d.index_select(0, rows) for d in decisions)
        log_odds, values = player(*seen)
        ratio = (log_odds.gather(1, picks)[:, 0] - old_odds).exp()
        gain = torch.min(ratio * gains, ratio.clamp(1 - CLIP, 1 + CLIP) * gains) / scale
        error = (values - old_values - gains).square() / scale
        entropy = -(log_odds.exp() * log_odds).sum(1)
        optimizer.zero_grad()
        (error - gain - entropy_weight * entropy).mean().backward()
        nn.utils.clip_grad_norm_(player.parameters(), 1)
        optimizer.step()


def spar(player, seed):
    """A quick look at the share of wins against compiled greedy bots. Nothing is learned here."""
    games = vector.env(GAMES, opponents="greedy", skip_forced=True, autoreset_mode="SameStep")
    observations, info = games.reset(seed=seed)
    playing, won = np.ones(GAMES, bool), 0
    while playing.any():
        actions = player.best(observations, info["action_mask"])
        observations, rewards, terminated, truncated, info = games.step(actions)
        won += rewards[playing].sum()
        playing &= ~(terminated | truncated)
    return won / GAMES


def train(minutes, seed):
    edition = nk.edition_from_dict({"extends": "standard", "rules": {"max_turns": TURNS}})
    batch = Batch(GAMES, SEATS, edition=edition, seed=seed)
    player, start = Player(batch.encoding), time.process_time()
    sample = torch.cat([self_play(player, batch, 1)[0] for _ in range(3)])
    player.mean, player.spread = sample.mean(0), sample.std(0) + 0.05
    optimizer = torch.optim.Adam(player.parameters(), fused=True)
    made, reported = 0, 0
    while (spent := (time.process_time() - start) / 60) < minutes or not made:
        left = max(1 - spent / minutes, 0.01)
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * left
        decisions = self_play(player, batch, blur=6 + 20 * left)
        improve(player, optimizer, decisions, ENTROPY * left)
        made += len(decisions[0])
        if int(spent) > reported:
            reported = int(spent)
            print(f"{reported} min, {made:,} decisions: wins {spar(player, seed):.0%}", flush=True)
    return player, made


def share_of_wins(player, games, seed):
    """On the Python rules, against ``greedy_bot`` itself, from each seat in turn."""
    encoding = Encoding(SEATS)
    bot = encoding.bot(lambda observation, mask: player.best(observation[None], mask[None])[0])
    won = 0
    for game in range(games):
        seat = game % SEATS
        bots = [bot if other == seat else greedy_bot for other in range(SEATS)]
        won += encoding.rewards(play_game(bots, seed=seed * games + game).state)[seat]
    return won / games


def wilson_interval(rate, games, z=1.96):
    middle = rate + z * z / (2 * games)
    margin = z * math.sqrt(rate * (1 - rate) / games + (z / (2 * games)) ** 2)
    return tuple((middle + side * margin) / (1 + z * z / games) for side in (-1, 1))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="CPU time to train (default 10)")
    parser.add_argument("--games", type=int, default=2000, help="games to test on (default 2000)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", metavar="FILE", help="where to keep the network's weights")
    args = parser.parse_args()
    if not (args.minutes > 0 and args.games >= 1 and 0 <= args.seed < 2**32):
        parser.error("give --minutes above 0, --games of 1 or more, and a 32-bit --seed")

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # The odds of masked-out actions would be slow to compute with.
    torch.manual_seed(args.seed)
    player, made = train(args.minutes, args.seed)
    if args.save:
        torch.save(player.state_dict(), args.save)

    rate = share_of_wins(player, args.games, args.seed)
    low, high = wilson_interval(rate, args.games)
    print(
        f"After {made:,} decisions it won {rate:.1%} of {args.games:,} new games "
        f"against three greedy bots (95% interval {low:.1%} to {high:.1%}; 25% is even)."
    )


if __name__ == "__main__":
    main()
