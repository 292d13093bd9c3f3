"""How good the analysis is: ``python -m tests.benchmarks.analysis [PART ...]``.

On the compiled rules all of it takes about seven minutes, and in Python some hours: use
``--scale``, and ``--keep`` to go on after a stop. Games are of four players, and none of their
seeds was used in choosing the defaults. Times are CPU times, after the code is compiled.

chances   Two random moments of each of 2,000 games between greedy bots, seen by the seat to act.
          The rival is a softmax of the scores, with a weight that is a cubic in the turn. It is
          fitted on the very positions that test it, which favors it.
errors    A random moment with a choice in each of 40 games. The chances and the hint are held
          against compiled ones with 20 times the effort, or if there are none against another seed.
mistakes  Eight games between greedy bots, with five moves planted in each. What a planted or a
          reported move truly costs is measured again, in 6,000 compiled play-outs or else 1,000. A
          move counts with its whole decision. A false alarm is a reported move that then does not
          cost two standard errors.
luck      Games in which seat 0 moves at random one time in five, and so wins less than its share.
          Only the luck is worked out, at a hundredth of the effort: that adds noise, but no bias.
"""

import shelve
import warnings
from argparse import ArgumentParser
from contextlib import nullcontext
from math import hypot
from random import Random
from statistics import fmean, median
from time import process_time
from unittest.mock import patch

import numpy as np

import nookopoly as nk
from nookopoly.analysis import rank, review, win_chances
from nookopoly.analysis.budget import Budget
from nookopoly.analysis.decisions import decisions_of
from nookopoly.analysis.reviewing import luck_in
from nookopoly.analysis.trials import Trials
from nookopoly.bots import greedy_bot, play_game, random_bot
from nookopoly.core.rules.scoring import win_shares
from nookopoly.engine import Engine, engine_for
from nookopoly.uncertainty import Z, lead, mean_of

FIRST_SEED, PLANTS = 5_000_000, 5
TRUTH = {"compiled": 6000, "python": 1000}


class Setting:
    """What is measured, and the results so far."""

    def __init__(self, args, kept):
        self.edition, self._args, self._kept = nk.load_edition(args.edition), args, kept

    def engine(self):
        without = patch("nookopoly.engine._best_engine", lambda: Engine("python", "As asked."))
        return without if self._args.python else nullcontext()

    def results(self, work, games):
        for game in range(max(round(games * self._args.scale), 1)):
            key = f"{work.__name__} {self.edition.fingerprint} {self._args.python} {game}"
            if key not in self._kept:
                self._kept[key] = work(self, game)
                self._kept.sync()
            yield self._kept[key]


def timed(work, *arguments):
    start = process_time()
    return work(*arguments), process_time() - start


def times(name, seconds):
    print(f"{name}: median {median(seconds):.3f} s, longest {max(seconds):.3f} s of {len(seconds)}")


def interval(values):
    mean, error, _ = mean_of(values)
    return f"{mean:+.3f} +- {1.96 * error:.3f}"


def two_chances(setting, game):
    record = play_game(["greedy"] * 4, seed=FIRST_SEED + game, edition=setting.edition)
    rows, rng = [], Random(game)
    for _ in range(2):
        state = record.state_at(rng.randrange(len(record)))
        with setting.engine():
            shares, took = timed(win_chances, nk.observe(state, state.to_act))
        figures = win_shares(record.state), nk.scores(state), [state.turn] * 4, [took] * 4
        rows.append((tuple(shares), shares.errors, *figures))
    return rows


def chances(setting):
    rows = [row for pair in setting.results(two_chances, 2000) for row in pair]
    told, doubts, won, scores, turns, seconds = np.array(rows).transpose(1, 0, 2)
    times("win_chances", seconds[:, 0])
    print(f"Its largest standard error: {100 * doubts.max():.2f} points")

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


def misses(setting, game):
    """By how many errors each chance missed; a hint's time and error; and what its best loses."""
    record = play_game(["greedy"] * 4, seed=4 * FIRST_SEED + game, edition=setting.edition)
    states = [state for _, state, _ in record.replay() if len(nk.legal_actions(state)) > 1]
    state = Random(game).choice(states)
    view = nk.observe(state, state.to_act)
    with setting.engine():
        shares, (hint, took) = win_chances(view), timed(rank, view)
    closer = {"seed": 1, "effort": 20 if engine_for(view).name == "compiled" else 1}
    true, rows = win_chances(view, **closer), {row.action: row for row in rank(view, **closer)}
    pairs = zip(shares, true, shares.errors, true.errors, strict=True)
    best = max(row.chance for row in rows.values())
    return (
        [(a - b) / hypot(*errors) for a, b, *errors in pairs],
        [(c - rows[a].chance) / hypot(error, rows[a].error) for a, c, error in hint],
        (took, max(hint.errors)),
        [best - rows[action].chance for action in (hint[0].action, greedy_bot(view, None))],
    )


def errors(setting):
    shares, moves, hints, losses = zip(*setting.results(misses, 40), strict=True)
    for name, found in ("win_chances", shares), ("rank", moves):
        missed = np.concatenate(found)
        print(
            f"{name}: {np.mean(abs(missed) < Z):.1%} of {len(missed)} 95% intervals hold, and the "
            f"misses spread by {np.sqrt(np.mean(missed**2)):.2f} errors"
        )
    seconds, doubts = np.transpose(hints)
    times("rank", seconds)
    print(f"Its error, in points: median {100 * median(doubts):.1f}, most {100 * max(doubts):.1f}")
    if engine_for(setting.edition).name == "compiled":
        hinted, usual = map(interval, zip(*losses, strict=True))
        print(f"Against the best move, the hint's loses {hinted}, and the greedy bot's {usual}")


def planted_game(seed, edition):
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

    return play_game([bot] * 4, seed=seed, edition=edition), plants


def true_cost(decision, better):
    """Of a move and the rest of its visit, against a plan in its place."""
    plans = [better, decision.played]
    view = nk.observe(decision.state, decision.seat)
    engine = engine_for(view)
    outcomes = Trials(view, engine, plans).spend(0, decision.index, TRUTH[engine.name])
    return lead(*[shares[decision.seat] for shares in outcomes])


def one_review(setting, game):
    record, plants = planted_game(2 * FIRST_SEED + game, setting.edition)
    with setting.engine():
        found, took = timed(review, record)
    decisions = decisions_of(record)
    first = {step.index: each for each in decisions for step in each.steps[1:]}
    whole = [first.get(each.index, each) for each in decisions]

    def cost(move, better):
        """Of the whole decision that a move is part of, against that with a better ending."""
        done = [step.action for step in whole[move].steps if step.index < move]
        return true_cost(whole[move], (*done, *better))

    blamed = {whole[lesson.move] for lesson in found._lessons}
    planted = [(cost(n, [plants[n]]).value, whole[n] in blamed) for n in plants]
    reported = [
        (whole[m.move] in [whole[n] for n in plants], m.cost.value, cost(m.move, m.better))
        for m in found._lessons
    ]
    judged = sum(len(nk.legal_actions(each.state)) > 1 for each in decisions)
    curve = max(max(row.errors) for row in found.chances)
    return took, planted, reported, judged, found.unseen, curve


def mistakes(setting):
    seconds, plants, reports, judged, unseen, curve = zip(
        *setting.results(one_review, 8), strict=True
    )
    planted, reported = ([row for game in games for row in game] for games in (plants, reports))
    times("review", seconds)
    print(f"The curve's largest standard error: {100 * max(curve):.1f} points")
    print("It could have missed, in points:", *[f"{100 * most:.1f}" for most in sorted(unseen)])
    games = zip(plants, unseen, strict=True)
    beyond = sum(cost > most and not is_found for game, most in games for cost, is_found in game)
    print(f"Planted moves that it missed, though they cost more than that: {beyond}")
    for low, high in (10, 100), (5, 10), (2, 5), (-100, 2):
        band = [is_found for cost, is_found in planted if low <= 100 * cost < high]
        print(f"Planted moves that cost {low} to {high} points: {sum(band)} of {len(band)} found")
    alarms = sum(true.value < 2 * true.error for _, _, true in reported)
    unplanted = sum(not is_planted for is_planted, _, _ in reported)
    print(
        f"Reported: {len(reported)} of {sum(judged)} moves with a choice, {unplanted} not planted"
    )
    print(f"False alarms: {alarms}")
    if reported:
        print(
            "Reported less true cost:", interval([cost - true.value for _, cost, true in reported])
        )


def one_luck(setting, game):
    def sloppy(view, rng):
        return (random_bot if rng.random() < 0.2 else greedy_bot)(view, rng)

    bots = [sloppy, *["greedy"] * 3]
    record = play_game(bots, seed=3 * FIRST_SEED + game, edition=setting.edition)
    with setting.engine():
        first, last = win_chances(record.start, seed=game, effort=0.1), win_chances(record.state)
    budget = Budget(first.engine, game, 0.01, int)
    return luck_in(decisions_of(record), first, last, budget)[0], last[0] - first[0]


def luck(setting):
    lucks, changes = zip(*setting.results(one_luck, 300), strict=True)
    print(f"Mean luck in {len(lucks)} games, by seat:", *map(interval, zip(*lucks, strict=True)))
    print(f"Seat 0's result less its first chance: {fmean(changes):+.3f}")


def main():
    parts = {part.__name__: part for part in (chances, errors, mistakes, luck)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--python", action="store_true", help="analyze as without the extra fast")
    parser.add_argument("--edition", default="standard", help="a built-in one's name, or a file")
    parser.add_argument("--keep", metavar="FILE", help="holds each game's result for a later run")
    args = parser.parse_args()
    warnings.filterwarnings("ignore", "The Python rules play")
    win_chances(nk.new_game(4, seed=0))
    with shelve.open(args.keep) if args.keep else shelve.Shelf({}) as kept:
        for name in args.parts or parts:
            parts[name](Setting(args, kept))


if __name__ == "__main__":
    main()
