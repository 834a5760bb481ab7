"""The chance that does not come from reset's seed: global generators, and fresh entropy.

Each script fixes all of it. So two plays can be given the same luck or different luck, on
purpose, and a failure that needs luck replays.
"""

from __future__ import annotations

import random
import zlib

import numpy as np

from .channel import Json


class Entropy:
    """Stands in for the system's entropy, from which NumPy seeds a generator that has no seed."""

    def __init__(self, luck: int) -> None:
        self._luck = luck
        self.draws = 0

    def install(self) -> None:
        np.random.bit_generator.randbits = self._randbits  # type: ignore[attr-defined]

    def _randbits(self, bits: int) -> int:
        self.draws += 1
        return random.Random(f"{self._luck} {self.draws}").getrandbits(bits)


class Chance:
    """Seeds the global generators for one script, and notices who draws on them."""

    def __init__(self, script: Json) -> None:
        # An invariant that tries many seeds takes them for independent, so the luck varies too.
        luck = zlib.crc32(f"{script['chance']} {script['episodes'][0].get('seed', 1)}".encode())
        random.seed(luck)
        np.random.seed(luck)
        self.entropy = Entropy(luck)
        self.uses: list[Json] = []
        self._marks = self._read()

    def note_uses(self, by: str) -> None:
        """Whatever has moved since the last look was used `by` the calls in between."""
        before, self._marks = self._marks, self._read()
        moved = [source for source, mark in self._marks.items() if mark != before[source]]
        self.uses += [{"source": source, "by": by} for source in moved]

    def _read(self) -> dict[str, int]:
        state = np.random.get_state(legacy=False)["state"]
        return {
            "np.random": zlib.crc32(state["key"]) + state["pos"] if "pos" in state else 0,
            "random": hash(random.getstate()),
            "entropy": self.entropy.draws,
        }
