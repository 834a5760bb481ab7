"""Bugs that only Python and NumPy make possible."""

import random

import gymnasium as gym
import numpy as np
from corridor import BoxCorridor, Corridor
from gymnasium import spaces


class ViewOfBuffer(BoxCorridor):
    def observe(self):
        buffer = self.state.setdefault("buffer", np.zeros(4, np.float32))
        buffer[0] = self.state["cell"]
        return buffer[:1]


class NestedAlias(Corridor):
    def space(self):
        return spaces.Dict(view=spaces.Tuple([spaces.Box(0, 255, (64, 64, 3), np.uint8)]))

    def observe(self):
        image = self.state.setdefault("image", np.zeros((64, 64, 3), np.uint8))
        image[40, 40, 1] = self.state["cell"]
        return {"view": (image,)}


class ReusedInfo(Corridor):
    def info(self):
        return self.state


class InfoHoldsState(Corridor):
    def info(self):
        self.state.setdefault("path", []).append(self.state["cell"])
        return {"path": self.state["path"]}


class NarrowDtype(BoxCorridor):
    def observe(self):
        return super().observe().astype(np.int8)


class ListForBox(BoxCorridor):
    def observe(self):
        return [0.0]


class FloatForDiscrete(Corridor):
    def observe(self):
        return float(self.state["cell"])


class NestedNan(Corridor):
    def space(self):
        return spaces.Dict(speed=spaces.Box(-np.inf, np.inf, (2,), np.float64))

    def observe(self):
        return {"speed": np.array([0, np.nan if self.state["cell"] == 2 else 0.0])}


class OneBrightPixel(Corridor):
    def space(self):
        return spaces.Box(0, 1, (64, 64), np.float32)

    def observe(self):
        image = np.zeros((64, 64), np.float32)
        image[5, 7] = self.state["cell"]
        return image


class MissingKey(Corridor):
    def space(self):
        return spaces.Dict(cell=spaces.Discrete(10), goal=spaces.Discrete(10))

    def observe(self):
        return {"cell": self.state["cell"]}


class DialTooFar(Corridor):
    def space(self):
        return spaces.Tuple([spaces.MultiBinary(1), spaces.MultiDiscrete([5, 2])])

    def observe(self):
        return np.int8([1]), np.array([0, self.state["cell"]])


class IntegerFlag(Corridor):
    def at_goal(self):
        return int(super().at_goal())


class ArrayReward(Corridor):
    def reward(self):
        return np.array([1.0])


class BareReset(BoxCorridor):
    def reset(self, *, seed=None, options=None):
        return super().reset(seed=seed)[0]


class StandardRandom(Corridor):
    def draw(self):
        return random.random()


class SeedsTheGlobal(Corridor):
    def reseed(self, seed):
        super().reseed(seed)
        if seed is not None:
            np.random.seed(seed)

    def draw(self):
        return np.random.random()


class ReseedsItsOwn(Corridor):
    def reseed(self, seed):
        super().reseed(seed)
        self.rng = np.random.default_rng(42 if seed is None else seed)

    def draw(self):
        return self.rng.random()


class LuckInInit(Corridor):
    def new_state(self):
        return {**super().new_state(), "prize": np.random.default_rng().random()}

    def reward(self):
        return self.state["prize"]


class CamelCase(gym.Env):
    actionSpace = observationSpace = spaces.Discrete(2)


class FailsAtFullThrottle(Corridor):
    def __init__(self):
        super().__init__()
        self.action_space = spaces.Dict(gear=spaces.Discrete(3), gas=spaces.Box(-1, 0.1, (1,)))

    def step(self, action):
        assert action["gas"][0] < np.float32(0.1), "too fast"
        return super().step(1)


class NanWhenStill(Corridor):
    def __init__(self):
        super().__init__()
        self.action_space = spaces.Tuple([spaces.Box(-1, 1, (2,))])

    def step(self, action):
        observation, _, *rest = super().step(1)
        return observation, action[0][0] / np.linalg.norm(action[0]), *rest


class InfiniteAtOneCorner(Corridor):
    def __init__(self):
        super().__init__()
        self.action_space = spaces.Dict(gear=spaces.Discrete(2), wheel=spaces.Box(-1, 1, (2,)))

    def step(self, action):
        observation, _, *rest = super().step(1)
        return observation, np.log(2 + action["wheel"][0] - action["wheel"][1]), *rest


class SharedDefault(Corridor):
    def __init__(self, visits=[]):
        super().__init__()
        self.visits = visits

    def reward(self):
        self.visits.append(self.state["cell"])
        return len(self.visits)


class LeavesATrail(Corridor):
    def start(self):
        super().start()
        self.state["starts"] = self.state.get("starts", 0) + 1 + 0 * self.draw()

    def reward(self):
        return self.state["starts"]
