"""Prints, as JSON, what Gymnasium's own check_env makes of each generic bug, 100 times over."""

import json
import warnings

import generic_bugs
import gymnasium as gym
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env


def outcome(cls, seed):
    # Made from a spec, since check_env leaves out some of its checks without one.
    env = gym.make(EnvSpec("Bug-v0", entry_point=cls), disable_env_checker=True).unwrapped
    env.action_space.seed(seed)
    np.random.seed(seed)
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        try:
            check_env(env)
        except Exception:
            return "raises"
    return "warns" if warned else "passes"


# The right corridors that it imports are among them.
classes = [one for one in vars(generic_bugs).values() if isinstance(one, type)]
results = {
    cls.__name__: {"bug": cls.__doc__, "outcomes": [outcome(cls, seed) for seed in range(100)]}
    for cls in classes
}
print(json.dumps(results))
