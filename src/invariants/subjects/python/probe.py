"""Says which Python this is, and whether it has gymnasium. Any version must be able to run it."""

import json
import sys

is_supported = sys.version_info >= (3, 9)
has_gymnasium = False
if is_supported:
    from importlib.util import find_spec

    has_gymnasium = find_spec("gymnasium") is not None

facts = {
    "executable": sys.executable,
    "version": sys.version.split()[0],
    "isSupported": is_supported,
    "hasGymnasium": has_gymnasium,
}
print("\nlooplab found " + json.dumps(facts))
