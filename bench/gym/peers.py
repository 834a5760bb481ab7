"""The peers of bench/gym.bench.ts. Reads a name a line, and answers with steps a second."""

import json
import sys
import time

import gymnasium as gym
import numpy as np
from gymnasium.vector import SyncVectorEnv
from gymnasium.wrappers import TimeLimit

SIZE, LIMIT, SLIP, SECONDS = json.loads(sys.argv[1])
GOAL = 9
ACTIONS = np.random.default_rng(0).integers(0, 2, (256, SIZE), dtype=np.int32)


class Corridor(gym.Env):
    def __init__(self, slip):
        self.action_space = gym.spaces.Discrete(2)
        self.observation_space = gym.spaces.Discrete(GOAL + 1)
        self.slip = slip

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.cell = 0
        return 0, {}

    def step(self, action):
        if self.slip and self.np_random.random() < self.slip:
            action = 1 - action
        self.cell = self.cell + 1 if action else max(self.cell - 1, 0)
        return self.cell, 1.0 if self.cell == GOAL else -0.1, self.cell == GOAL, False, {}


class NumpyCorridor:
    """The same rules on whole arrays, in place. It checks no action, and has one generator for all."""

    def __init__(self, slip):
        self.slip = slip
        self.rng = np.random.default_rng(0)
        self.cells, self.elapsed = np.zeros((2, SIZE), np.int32)
        self.ended = np.zeros(SIZE, bool)
        self.rewards = np.zeros(SIZE)

    def step(self, actions):
        cells, elapsed, ended, rewards = self.cells, self.elapsed, self.ended, self.rewards
        if self.slip:
            actions = actions ^ (self.rng.random(SIZE) < self.slip)
        cells += actions
        cells += actions
        cells -= 1
        np.maximum(cells, 0, out=cells)
        elapsed += 1
        cells[ended] = 0
        elapsed[ended] = 0
        terminated, truncated = cells == GOAL, elapsed >= LIMIT
        rewards.fill(-0.1)
        rewards[terminated] = 1.0
        rewards[ended] = 0.0
        np.logical_or(terminated, truncated, out=ended)
        return cells, rewards, terminated, truncated, {}


def sync_vector(slip):
    envs = SyncVectorEnv([lambda: TimeLimit(Corridor(slip), LIMIT)] * SIZE, copy=False)
    envs.reset(seed=0)
    return envs


def rate(envs, repeats):
    steps, start = 0, time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        for _ in range(repeats):
            envs.step(ACTIONS[steps % len(ACTIONS)])
            steps += 1
    return steps * SIZE / (time.perf_counter() - start)


PEERS = {
    "sync": (sync_vector(0), 1),
    "sync-slippery": (sync_vector(SLIP), 1),
    "numpy": (NumpyCorridor(0), 100),
    "numpy-slippery": (NumpyCorridor(SLIP), 100),
}

# The two must be the same task, or their speeds say nothing.
for actions in ACTIONS[:150]:
    results = [PEERS[name][0].step(actions)[:4] for name in ("sync", "numpy")]
    assert all(map(np.array_equal, *results))

print(f"Gymnasium {gym.__version__}, NumPy {np.__version__}, Python {sys.version.split()[0]}", flush=True)
for line in sys.stdin:
    print(rate(*PEERS[line.strip()]), flush=True)
