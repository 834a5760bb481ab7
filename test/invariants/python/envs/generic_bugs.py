"""The 16 ordinary breaches of the API. The last comes in two forms. Each docstring is its name."""

import numpy as np
from corridor import BoxCorridor, Corridor
from gymnasium import spaces


class NoClamp(Corridor):
    """No clamp at a wall"""

    def move(self, by):
        return self.state["cell"] + by


class KeepsPosition(Corridor):
    """Reset keeps the position"""

    def start(self):
        pass


class KeepsCounter(Corridor):
    """Reset keeps the step counter"""

    def restart_clock(self):
        pass


class IgnoresSeed(Corridor):
    """The seed is ignored"""

    def reseed(self, seed):
        pass


class IgnoresZero(Corridor):
    """A seed of 0 is ignored"""

    def reseed(self, seed):
        if seed:
            super().reseed(seed)


class GlobalRandomness(Corridor):
    """Global randomness"""

    def draw(self):
        return np.random.random()


class ReseedsWithConstant(Corridor):
    """Reseeding with a constant"""

    def reseed(self, seed):
        super().reseed(42 if seed is None else seed)


class ReseedsWithLast(Corridor):
    """Reseeding with the last seed"""

    last_seed = None

    def reseed(self, seed):
        self.last_seed = self.last_seed if seed is None else seed
        super().reseed(self.last_seed)


class AliasesBuffer(BoxCorridor):
    """The observation aliases a buffer"""

    def observe(self):
        buffer = self.state.setdefault("buffer", super().observe())
        buffer[0] = self.state["cell"]
        return buffer


class WrongType(BoxCorridor):
    """The wrong observation type"""

    def observe(self):
        return super().observe().astype(np.float64)


class GoalOutside(Corridor):
    """Outside the space only at the goal"""

    def space(self):
        return spaces.Discrete(self.length - 1)


class NanAlways(Corridor):
    """A NaN reward, always"""

    def reward(self):
        return float("nan")


class NanAtGoal(Corridor):
    """A NaN reward only at the goal"""

    def reward(self):
        return np.float32("nan") if self.at_goal() else -0.1


class SharedState(Corridor):
    """State shared between instances"""

    shared = {"cell": 0, "steps": 0}

    def new_state(self):
        return self.shared


class FourParts(Corridor):
    """A four-part step"""

    def step(self, action):
        observation, reward, terminated, truncated, info = super().step(action)
        return observation, reward, terminated or truncated, info


class RefusesOptions(Corridor):
    """Reset fails with options"""

    def reset(self, seed=None):
        return super().reset(seed=seed)


class NeedsOptions(Corridor):
    """Reset fails without options"""

    def reset(self, *, seed=None, options=None):
        self.slip = options.get("slip", self.slip)
        return super().reset(seed=seed)
