"""Playing a batch and the Python rules side by side."""

import numpy as np

import nookopoly as nk


def started(batch, index):
    players, edition = batch.encoding.players, batch.encoding.edition
    return nk.new_game(players, seed=int(batch.seeds[index]), edition=edition)


def random_actions(masks, rng):
    return (rng.random(masks.shape) + masks).argmax(1)


def assert_shows(batch, states):
    encoding, masks = batch.encoding, batch.masks
    assert batch.to_act.tolist() == [state.to_act for state in states]
    for index, state in enumerate(states):
        view = nk.observe(state, state.to_act)
        assert batch.state(index) == state
        assert batch.observations[index].tobytes() == encoding.observation(view).tobytes()
        assert masks[index].tobytes() == encoding.mask(view).tobytes()


def lockstep(batch, steps, states=None):
    """Compare all that a batch gives at every step of random play. Gives the games that ended."""
    encoding, rng, ended = batch.encoding, np.random.default_rng(steps), []
    states = [*(states or (started(batch, index) for index in range(len(batch))))]
    for _ in range(steps):
        assert_shows(batch, states)
        actions = random_actions(batch.masks, rng)
        rewards, done = batch.step(actions)
        last = iter(batch.final_observations)
        for index, before in enumerate(states):
            state = states[index] = nk.apply(before, encoding.decode(actions[index], before.to_act))
            assert tuple(rewards[index]) == encoding.rewards(state)
            assert done[index] == state.is_over
            assert batch.truncated[index] == (state.is_over and state.truncated)
            if state.is_over:
                assert tuple(batch.final_scores[index]) == nk.scores(state)
                views = [nk.observe(state, seat) for seat in range(encoding.players)]
                assert np.array_equal(next(last), [*map(encoding.observation, views)])
                ended.append(state)
                states[index] = started(batch, index)
    return ended
