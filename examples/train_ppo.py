"""Train a player by PPO in self-play, and report how often it beats three greedy bots.

In a clone: pip install ".[gymnasium,fast]" torch && python examples/train_ppo.py
"""

import argparse
import math
import time

import numpy as np
import torch
from torch import nn

import nookopoly as nk
from nookopoly.adapters import vector
from nookopoly.batch import Batch
from nookopoly.bots import greedy_bot, play_game

GAMES, STEPS, MINIBATCH, WIDTH = 512, 128, 1024, 96
LEARNING_RATE, CLIP, ENTROPY = 1e-3, 0.2, 0.02
DISCOUNT, TRACE = 0.998, 0.85
SEATS = 4


class Features:
    """A third of an observation's numbers: things that play alike are summed, not told apart."""

    KEPT = (
        "phase cranny reached_go ending turn miles_deck piles debt hand_worth my_cards skill "
        "secret_cards bells decorations miles penalties ahead behind in_jail jail_rolls stopped"
    )

    def __init__(self, encoding):
        edition = encoding.edition
        at = self.at = encoding.blocks(np.arange(encoding.observation_size))
        kept = [at[name].ravel() for name in self.KEPT.split()]
        self.kept = np.concatenate([*kept, at["position"][0], at["markers"][0]])
        self.wares = one_hot([(card.cost, card.miles) for card in edition.decorations])
        self.resources = one_hot([space.resource for space in edition.spaces if space.tokens])
        self.lap = np.linspace(0, 1, len(edition.spaces), dtype=np.float32)[:, None]
        # A count n is observed as n / (n + limit). These lie just below the highest counts.
        limit = edition.rules.decoration_limit
        self.rungs = np.float32([(n - 0.5) / (n - 0.5 + limit) for n in range(3, limit)])

    def __call__(self, observations):
        def block(name):
            at = self.at[name]
            return observations[:, at.min() : at.max() + 1].reshape(-1, at.shape[-1])

        markers = block("markers").reshape(len(observations), SEATS, -1)
        parts = [
            observations.take(self.kept, axis=1),
            block("shop") @ self.wares,
            block("bought") @ self.wares,
            block("tokens") @ self.resources,
            block("position") @ self.lap,
            sum(markers[:, rival] for rival in range(1, SEATS)),
            block("decorations")[..., None] > self.rungs,
        ]
        return torch.from_numpy(np.hstack([part.reshape(len(observations), -1) for part in parts]))


def one_hot(labels):
    return np.float32([[label == kind for kind in dict.fromkeys(labels)] for label in labels])


def action_traits(encoding):
    """By trait and action. What is learned of one sale or purchase holds for those like it."""
    kinds, values = [], []
    for index in range(encoding.num_actions):
        kind, value = encoding.decode(index, 0), 0
        if isinstance(kind, nk.Sell):
            kind, value = kind.token.resource, kind.token.value / 5 - 1
        elif isinstance(kind, nk.Buy):
            card = encoding.edition.decoration(kind.decoration)
            kind = card.cost, card.miles
        kinds.append(kind)
        values.append(value)
    return torch.from_numpy(np.vstack([one_hot(kinds).T, np.float32(values)]))


class Player(nn.Module):
    """One small network gives each action's odds, and what the seat to act may expect."""

    def __init__(self, encoding):
        super().__init__()
        self.features, self.traits = Features(encoding), action_traits(encoding)
        actions = [encoding.decode(index, 0) for index in range(encoding.num_actions)]
        self.quick = np.array([isinstance(a, nk.Sell | nk.CompleteCard) for a in actions])
        size = self.features(np.zeros((1, encoding.observation_size), np.float32)).shape[1]
        self.register_buffer("mean", torch.zeros(size))
        self.register_buffer("spread", torch.ones(size))
        self.body = nn.Sequential(
            nn.Linear(size, WIDTH), nn.ReLU(True), nn.Linear(WIDTH, WIDTH), nn.ReLU(True)
        )
        self.head = nn.Linear(WIDTH, 1 + len(self.traits))
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)

    def see(self, observations):
        return self.features(observations).sub_(self.mean).div_(self.spread)

    def forward(self, seen, masks):
        out = self.head(self.body(seen))
        logits = torch.addmm((masks - 1.0) * 1e9, out[:, 1:], self.traits)
        return logits.log_softmax(1), 1 + out[:, 0]

    @torch.no_grad()
    def best(self, observations, masks):
        log_odds, _ = self(self.see(observations), torch.from_numpy(masks))
        return log_odds.numpy().argmax(1)


@torch.no_grad()
def self_play(player, batch, blur):
    """Play every seat for a while, and give the decisions with their advantages.

    The payoff is the share of the win, blurred over so many miles that a near miss counts too.
    """
    steps, decisions = [], []
    for _ in range(STEPS):
        masks = batch.masks
        actions = masks.argmax(1)
        games = np.flatnonzero(masks.sum(1, np.int8) > 1)  # A forced move teaches nothing.
        seats, values = batch.to_act[games], np.zeros(0)
        if len(games):
            seen, legal = player.see(batch.observations[games]), torch.from_numpy(masks[games])
            log_odds, values = player(seen, legal)
            ladder = log_odds.exp().cumsum(1)
            picks = torch.searchsorted(ladder, ladder[:, -1:] * (1 - torch.rand(len(games), 1)))
            actions[games] = picks[:, 0].numpy()
            decisions.append((seen, legal, picks, log_odds.gather(1, picks)[:, 0], values))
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
        seen, legal, picks, old_odds, old_values, gains = (
            d.index_select(0, rows) for d in decisions
        )
        log_odds, values = player(seen, legal)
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


def train(batch, minutes, seed):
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


def share_of_wins(player, encoding, games, seed):
    """On the Python rules, against ``greedy_bot`` itself, from each seat in turn."""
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
    batch = Batch(GAMES, SEATS, seed=args.seed)
    player, made = train(batch, args.minutes, args.seed)
    if args.save:
        torch.save(player.state_dict(), args.save)

    rate = share_of_wins(player, batch.encoding, args.games, args.seed)
    low, high = wilson_interval(rate, args.games)
    print(
        f"After {made:,} decisions it won {rate:.1%} of {args.games:,} new games "
        f"against three greedy bots (95% interval {low:.1%} to {high:.1%}; 25% is even)."
    )


if __name__ == "__main__":
    main()
