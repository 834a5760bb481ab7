"""The calls of one script. What each returned is looked at again some calls later."""

from __future__ import annotations

from collections import deque
from typing import Any, NamedTuple

import numpy as np

from .channel import Json
from .instance import Answer
from .values import brief, digest_of

# How much is held on to, to see whether a later call changes it.
MOST_HELD = 64
MOST_BYTES = 64_000_000


class _Held(NamedTuple):
    answer: Answer
    info_digest: str
    info_text: str
    size: int


class Log:
    def __init__(self) -> None:
        self.calls: list[Json] = []
        self._held: deque[_Held] = deque()
        self._bytes = 0

    def add(self, answer: Answer, episode: int, written: str) -> None:
        answer.call.update(episode=episode, input=written)
        self.calls.append(answer.call)
        if not answer.is_well_formed:
            return
        info, size = answer.info, _size_of(answer.observation)
        facts = (digest_of(info), brief(info)) if info else ("[]", "{}")
        self._held.append(_Held(answer, *facts, size))
        self._bytes += size
        while len(self._held) > MOST_HELD or (self._bytes > MOST_BYTES and len(self._held) > 2):
            self._release()

    def release_all(self) -> None:
        while self._held:
            self._release()

    def _release(self) -> None:
        (call, _, observation, info), info_digest, info_text, size = self._held.popleft()
        self._bytes -= size
        if digest_of(observation) != call["digest"]:
            call["changedTo"] = brief(observation)
        if (digest_of(info) if info else "[]") != info_digest:
            call["changedInfo"] = {"from": info_text, "to": brief(info)}


def _size_of(value: Any, depth: int = 4) -> int:
    if isinstance(value, (dict, tuple)) and depth > 0:
        parts = value.values() if isinstance(value, dict) else value
        return sum(_size_of(part, depth - 1) for part in parts)
    return value.nbytes if isinstance(value, np.ndarray) else 0
