"""A right, slippery corridor, in parts that a subclass can swap one at a time."""

import gymnasium as gym
import numpy as np
from gymnasium import spaces


class Corridor(gym.Env):
    def __init__(self, length=10, slip=0.2):
        self.length, self.slip = length, slip
        self.action_space = spaces.Discrete(2)
        self.observation_space = self.space()
        self.state = self.new_state()

    def reset(self, *, seed=None, options=None):
        self.reseed(seed)
        self.start()
        self.restart_clock()
        return self.observe(), self.info()

    def step(self, action):
        slips = self.slip > 0 and self.draw() < self.slip
        self.state["cell"] = self.move(-1 if (action == 1) == slips else 1)
        self.state["steps"] += 1
        is_late = self.state["steps"] >= 10 * self.length
        return self.observe(), self.reward(), self.at_goal(), is_late, self.info()

    def space(self):
        return spaces.Discrete(self.length)

    def new_state(self):
        return {"cell": 0, "steps": 0}

    def reseed(self, seed):
        super().reset(seed=seed)

    def start(self):
        self.state["cell"] = 0

    def restart_clock(self):
        self.state["steps"] = 0

    def draw(self):
        return self.np_random.random()

    def move(self, by):
        return min(max(self.state["cell"] + by, 0), self.length - 1)

    def at_goal(self):
        return self.state["cell"] == self.length - 1

    def reward(self):
        return 1.0 if self.at_goal() else -0.1

    def observe(self):
        return self.state["cell"]

    def info(self):
        return {}


class BoxCorridor(Corridor):
    def space(self):
        return spaces.Box(0, self.length - 1, (1,), np.float32)

    def observe(self):
        return np.array([self.state["cell"]], dtype=np.float32)
