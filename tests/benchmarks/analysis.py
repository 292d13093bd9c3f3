"""How good the analysis is: ``python -m tests.benchmarks.analysis [PART ...]``.

All of it takes about seven minutes. Games are of four players in the standard edition, and none of
their seeds was used in choosing the defaults. Times are CPU times, after the code is compiled.

chances   Two random moments of each of 2,000 games between greedy bots, seen by the seat to act.
          The rival is a softmax of the scores, with a weight that is a cubic in the turn. It is
          fitted on the very positions that test it, which favors it.
mistakes  Games between greedy bots, with five moves planted in each. What a planted or a reported
          move truly costs is measured again in 6,000 fresh play-outs (these need the extra fast).
          A false alarm is a reported move that then does not cost two standard errors.
luck      Games in which seat 0 moves at random one time in five, and so wins less than its share.
          Only the luck is worked out, at a hundredth of the effort: that adds noise, but no bias.
"""

from argparse import ArgumentParser
from contextlib import nullcontext
from random import Random
from statistics import fmean, median
from time import process_time
from unittest.mock import patch

import numpy as np

import nookopoly as nk
from nookopoly.analysis import rank, review, win_chances
from nookopoly.analysis.decisions import decisions_of
from nookopoly.analysis.reviewing import luck_in
from nookopoly.analysis.trials import Budget, Trials
from nookopoly.bots import greedy_bot, play_game, random_bot
from nookopoly.core.rules.scoring import win_shares
from nookopoly.uncertainty import lead, mean_of

FIRST_SEED, TRUTH, PLANTS = 5_000_000, 6_000, 5


def timed(work, *arguments):
    start = process_time()
    return work(*arguments), process_time() - start


def times(name, seconds):
    print(f"{name}: median {median(seconds):.3f} s, longest {max(seconds):.3f} s of {len(seconds)}")


def interval(values):
    mean, error, _ = mean_of(values)
    return f"{mean:+.3f} +- {1.96 * error:.3f}"


def chances(scale, engine):
    rows, seconds, ranking, rng = [], [], [], Random(0)
    for game in range(round(2000 * scale)):
        record = play_game(["greedy"] * 4, seed=FIRST_SEED + game)
        for _ in range(2):
            state = record.state_at(rng.randrange(len(record)))
            view = nk.observe(state, state.to_act)
            with engine():
                shares, took = timed(win_chances, view)
                if len(rows) < 30:
                    ranking.append(timed(rank, view)[1])
            seconds.append(took)
            rows.append((shares, win_shares(record.state), nk.scores(state), [state.turn] * 4))
    told, won, scores, turns = np.array(rows).transpose(1, 0, 2)
    times("win_chances", seconds)
    times("rank", ranking)

    places = told.ravel().argsort(kind="stable").argsort().reshape(told.shape)
    tenths = {
        "of the predictions, in order": places * 10 // told.size,
        "of the scale": np.minimum(told * 10, 9).astype(int),
    }
    for name, tenth in tenths.items():
        print(f"Tenths {name}: count, predicted, happened, gap with its 95% interval by games")
        for n in np.unique(tenth):
            inside = tenth == n
            gap = (won - told)[inside].mean()
            by_game = ((won - told - gap) * inside).reshape(-1, 8).sum(1)
            margin = 1.96 * np.linalg.norm(by_game) / inside.sum()
            figures = f"{told[inside].mean():7.1%}{won[inside].mean():7.1%}"
            print(f"{inside.sum():6}{figures}{100 * gap:+6.1f} +- {100 * margin:.1f}")

    ours, rival = (-(won * np.log(p)).sum(1) for p in (told, fitted(scores, turns, won)))
    gap = interval((ours - rival).reshape(-1, 2).mean(1))
    print(f"Log loss: {ours.mean():.3f}, against {rival.mean():.3f} by scores and turn ({gap})")


def fitted(scores, turns, won):
    """The rival's predictions, by Newton's method."""
    features = np.stack([scores / 100 * (turns / 100) ** n for n in range(4)], axis=2)
    weights = np.zeros(4)
    for _ in range(30):
        odds = np.exp(features @ weights - (features @ weights).max(1, keepdims=True))
        shares = odds / odds.sum(1, keepdims=True)
        centered = features - (shares[..., None] * features).sum(1, keepdims=True)
        curvature = np.einsum("ps,psi,psj->ij", shares, centered, centered)
        weights += np.linalg.solve(curvature, np.einsum("ps,psi->i", won - shares, features))
    return shares


def planted_game(seed):
    """A game, and by index what greedy play would have done in place of each planted move.

    A plant leaves the shop where greedy play buys, or takes another flight or skill at random.
    """
    rng, plants = Random(seed), {}

    def bot(view, luck):
        usual = greedy_bot(view, luck)
        others = [a for a in view.actions if type(a) is type(usual) and a != usual]
        others = [nk.EndTurn(view.viewer)] if isinstance(usual, nk.Buy) else others
        is_apt = isinstance(usual, nk.Buy | nk.Fly | nk.ChooseSkill) and others
        if is_apt and len(plants) < PLANTS and rng.random() < 0.12:
            plants[view.ply] = usual
            return rng.choice(others)
        return usual

    return play_game([bot] * 4, seed=seed), plants


def true_cost(decision, better, reported=()):
    """Later mistakes of the same visit to the market have their own cost."""
    plans, visit = [(better,), *decision.played()], (decision.action, *decision.sequel)
    for later in reported:
        if 0 < later.move - decision.index < len(visit):
            plans.append((*visit[: later.move - decision.index], later.better))
    outcomes = Trials(nk.observe(decision.state, decision.seat), plans).run(TRUTH, decision.index)
    best, *played = [shares[decision.seat] for shares in outcomes]
    return lead(best, max(played, key=sum))


def mistakes(scale, engine):
    seconds, planted, reported, judged = [], [], [], 0
    for game in range(max(round(8 * scale), 1)):
        record, plants = planted_game(2 * FIRST_SEED + game)
        with engine():
            found, took = timed(review, record)
        seconds.append(took)
        decisions, moves = decisions_of(record), [mistake.move for mistake in found.mistakes]
        judged += sum(len(nk.legal_actions(each.state)) > 1 for each in decisions)
        planted += [(true_cost(decisions[n], plants[n]).value, n in moves) for n in plants]
        reported += [
            (m.move in plants, m.cost, true_cost(decisions[m.move], m.better, found.mistakes))
            for m in found.mistakes
        ]
    times("review", seconds)
    for low, high in (10, 100), (5, 10), (2, 5), (-100, 2):
        band = [is_found for cost, is_found in planted if low <= 100 * cost < high]
        print(f"Planted moves that cost {low} to {high} points: {sum(band)} of {len(band)} found")
    alarms = sum(true.value < 2 * true.error for _, _, true in reported)
    unplanted = sum(not is_planted for is_planted, _, _ in reported)
    print(f"Reported: {len(reported)} of {judged} moves with a choice, {unplanted} not planted")
    print(f"False alarms: {alarms}")
    if reported:
        print(
            "Reported less true cost:", interval([cost - true.value for _, cost, true in reported])
        )


def luck(scale, engine):
    def sloppy(view, rng):
        return (random_bot if rng.random() < 0.2 else greedy_bot)(view, rng)

    lucks, changes = [], []
    for game in range(round(300 * scale)):
        record = play_game([sloppy, *["greedy"] * 3], seed=3 * FIRST_SEED + game)
        with engine():
            first, last = win_chances(record.start, seed=game, effort=0.1), win_shares(record.state)
            lucks.append(luck_in(decisions_of(record), first, last, Budget(game, 0.01, int))[0])
        changes.append(last[0] - first[0])
    print(f"Mean luck in {len(lucks)} games, by seat:", *map(interval, zip(*lucks, strict=True)))
    print(f"Seat 0's result less its first chance: {fmean(changes):+.3f}")


def main():
    parts = {part.__name__: part for part in (chances, mistakes, luck)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--python", action="store_true", help="analyze as without the extra fast")
    args = parser.parse_args()

    def engine():
        without = patch("nookopoly.engine.has_compiler", bool)
        return without if args.python else nullcontext()

    win_chances(nk.new_game(4, seed=0))
    for name in args.parts or parts:
        parts[name](args.scale, engine)


if __name__ == "__main__":
    main()
