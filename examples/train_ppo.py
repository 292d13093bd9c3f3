"""Train sb3-contrib's MaskablePPO against three random bots, and report how often it wins.

In a clone: pip install ".[gymnasium]" sb3-contrib && python examples/train_ppo.py
"""

import argparse
import math
import statistics
import time

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.env_util import make_vec_env

from nookopoly.adapters.gymnasium import env

ENVS = 32


class SkipForcedMoves(gymnasium.Wrapper):
    """Plays on while there is only one legal action, which teaches nothing."""

    def step(self, action):
        while True:
            observation, reward, terminated, truncated, info = self.env.step(action)
            if terminated or truncated or info["action_mask"].sum() > 1:
                return observation, reward, terminated, truncated, info
            action = info["action_mask"].argmax()


class StopAfter(BaseCallback):
    """Ends training after so many minutes of CPU time, and reports once a minute."""

    def __init__(self, minutes):
        super().__init__()
        self.start, self.minutes, self.reported = time.process_time(), minutes, 0

    def _on_step(self):
        spent = (time.process_time() - self.start) / 60
        if spent >= self.reported + 1 and self.model.ep_info_buffer:
            self.reported = int(spent)
            lately = statistics.mean(game["r"] for game in self.model.ep_info_buffer)
            progress = f"{self.reported} min, {self.num_timesteps:,} decisions"
            print(f"{progress}: wins {lately:.0%} of its latest games", flush=True)
        return spent < self.minutes


def environments(seed):
    """Each draws its games and its seats from a generator of its own: seed, seed + 1, and so on."""
    return make_vec_env(lambda: SkipForcedMoves(env(players=4)), ENVS, seed=seed)


def wilson_interval(rate, games, z=1.96):
    middle = rate + z * z / (2 * games)
    margin = z * math.sqrt(rate * (1 - rate) / games + (z / (2 * games)) ** 2)
    return tuple((middle + side * margin) / (1 + z * z / games) for side in (-1, 1))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="CPU time to train (default 10)")
    parser.add_argument("--games", type=int, default=1000, help="games to test on (default 1000)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", metavar="FILE", help="where to keep the model")
    args = parser.parse_args()
    if not (args.minutes >= 0 and args.games >= 1 and 0 <= args.seed < 2**32):
        parser.error("give --minutes of 0 or more, --games of 1 or more, and a 32-bit --seed")

    torch.set_num_threads(1)
    model = MaskablePPO(
        "MlpPolicy",
        environments(args.seed),
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        gamma=1.0,  # the only reward comes at the end
        learning_rate=5e-4,
        stats_window_size=300,
        seed=args.seed,
    )
    model.learn(total_timesteps=10**12, callback=StopAfter(args.minutes))
    if args.save:
        model.save(args.save)

    unseen = environments(args.seed + ENVS)
    shares, _ = evaluate_policy(model, unseen, args.games, return_episode_rewards=True)
    rate = statistics.mean(shares)
    low, high = wilson_interval(rate, len(shares))
    print(
        f"After {model.num_timesteps:,} decisions it won {rate:.1%} of {len(shares):,} new games "
        f"against three random bots (95% interval {low:.1%} to {high:.1%}; 25% is even)."
    )


if __name__ == "__main__":
    main()
