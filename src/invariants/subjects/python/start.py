"""The process in which a Python environment runs. `looplab check` starts it, and asks it things."""

import os
import sys

# A worker that the environment starts with multiprocessing imports this file again.
if __name__ == "__main__":
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path.insert(0, here)
    from looplab_bridge.channel import Channel

    # First of all, because even importing a library may print.
    channel = Channel(tag=sys.argv.pop())
    from looplab_bridge.serve import serve

    # The user's imports must find the user's files, and never ours.
    sys.path[:] = [path for path in sys.path if os.path.realpath(path) != os.path.realpath(here)]
    serve(channel)
