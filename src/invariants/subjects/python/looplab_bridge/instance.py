"""One environment. Its answers are turned into plain facts."""

from __future__ import annotations

from typing import Any, NamedTuple

from .actions import Action
from .chance import Entropy
from .channel import Json
from .maker import Maker
from .membership import why_outside
from .values import brief, digest_of, kind_of, type_name

# The kinds that must follow the observation.
PARTS = {"reset": ["object"], "step": ["number", "boolean", "boolean", "object"]}


class Answer(NamedTuple):
    call: Json
    is_well_formed: bool
    # The objects themselves, which may yet change.
    observation: Any
    info: Any

    @property
    def is_last(self) -> bool:
        return not self.is_well_formed or "terminated" in self.call or "truncated" in self.call


def arguments_for(episode: Json) -> dict[str, Any]:
    seed = episode.get("seed")
    if episode["form"] == "bare":
        return {"seed": seed, "options": None}  # As every wrapper calls it.
    # Shrinking ends at the form "object", so that one is the call that reads most plainly.
    seeded = {} if seed is None else {"seed": seed}
    return {**seeded, "options": {}} if episode["form"] == "options" else seeded


class Instance:
    def __init__(self, maker: Maker, entropy: Entropy) -> None:
        self._entropy = entropy
        self._steps = 0
        entropy.install()
        self.env, self._limit = maker.make()

    def reset(self, arguments: dict[str, Any]) -> Answer:
        self._entropy.install()
        self._steps = 0
        return self._read("reset", self.env.reset(**arguments))

    def step(self, action: Action) -> Answer:
        self._entropy.install()
        self._steps += 1
        return self._read("step", self.env.step(action.fresh()))

    def close(self) -> None:
        if hasattr(self.env, "close"):
            self.env.close()

    def draws(self) -> str | None:
        """The next numbers of env.np_random, which every gymnasium.Env has."""
        try:
            return ", ".join(str(float(self.env.np_random.random())) for _ in range(3))
        except Exception:
            return None

    def _read(self, method: str, result: Any) -> Answer:
        is_tuple = isinstance(result, tuple)
        types = [kind_of(part) for part in result] if is_tuple else "other"
        is_well_formed = types[1:] == PARTS[method]
        observation = result[0] if is_well_formed else result
        call: Json = {
            "method": method,
            "types": types,
            "observation": brief(observation),
            "digest": digest_of(observation),
            "inSpace": True,
            "hasNaN": False,
        }
        if not is_well_formed:
            names = [type_name(part) for part in result] if is_tuple else type_name(result)
            return Answer({**call, "pythonTypes": names}, False, None, None)

        if outside := why_outside(self.env.observation_space, observation):
            call.update(inSpace=False, hasNaN=outside.kind == "nan", outside=outside._asdict())
        if method == "step":
            _, reward, terminated, truncated, _ = result
            call["reward"] = str(reward if isinstance(reward, int) else float(reward))
            if terminated:
                call["terminated"] = True
            if truncated or (self._limit is not None and self._steps >= self._limit):
                call["truncated"] = True
        return Answer(call, True, observation, result[-1])
