"""Record what record.py leaves out: huge seeds, wide ranges, open and whole-number Boxes, other lakes.

Usage: python record_edges.py --seeds 0,7 --out DIR
"""

import argparse
import json
from pathlib import Path

import gymnasium as gym
import numpy as np
from gymnasium.spaces import Box

from record import episode, tagged

inf = np.inf
BOXES = [
    {"low": [-1, -inf, 0, -inf, -inf, 3], "high": [1, inf, inf, 2, inf, 4], "dtype": "float32"},
    {"low": [[0, 0], [5, 250]], "high": [[1, 255], [5, 255]], "dtype": "uint8"},
    {"low": [-128, -3], "high": [127, 3], "dtype": "int8"},
]
LAKES = [("8x8", True), ("4x4", False), (["SFS", "FHF", "SFG"], True)]
RANGES = [(-5, 5), (7, 8), (-(2**31), 2**31), (0, 2**32 - 1), (0, 2**53), (1 - 2**53, 2**53)]


def stream(seed):
    rng = np.random.default_rng(seed)
    return {"seed": str(seed), "ranges": RANGES * 2, "values": [rng.integers(*r) for r in RANGES * 2]}


def bell(seed, method):
    """Every 2,000th of 40,000 draws and the extremes: one draw too many would shift all the rest."""
    values = getattr(np.random.default_rng(seed), method)(size=40_000)
    return {"seed": seed, "method": method, "draws": len(values), "every": 2000,
            "values": values[1999::2000], "min": values.min(), "max": values.max()}


def box(seed, spec):
    space = Box(*(np.array(spec[k], spec["dtype"]) for k in ("low", "high")), dtype=spec["dtype"], seed=seed)
    return {"seed": seed, "box": {k: tagged(v) for k, v in spec.items()}, "values": [space.sample().ravel() for _ in range(6)]}


def lake(seed, name, slippery):
    env = gym.make("FrozenLake-v1", is_slippery=slippery, **{"map_name" if isinstance(name, str) else "desc": name})
    episodes = [episode(env, lambda t, _: 1 + t % 2, None if i else seed) for i in range(3)]
    return {"options": {"map": name, "slippery": slippery}, "episodes": episodes}


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seeds", required=True, type=lambda text: [int(s) for s in text.split(",")])
parser.add_argument("--out", required=True, type=Path)
args = parser.parse_args()
data = {
    "gymnasium": gym.__version__,
    "numpy": np.__version__,
    "streams": [stream(s + b) for s in args.seeds for b in (0, 2**32 - 1, 2**53 - 1, 2**64, 2**128, 3**200)],
    "bells": [bell(s, method) for s in args.seeds for method in ("normal", "exponential")],
    "boxes": [box(s, spec) for s in args.seeds for spec in BOXES],
    "lakes": [lake(s, *options) for s in args.seeds for options in LAKES],
}
text = json.dumps(data, separators=(",", ":"), allow_nan=False, default=lambda x: x.tolist())
(args.out / "edges.json").write_text(text + "\n")
