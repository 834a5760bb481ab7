"""Answers looplab's requests: start, then load, then any number of scripts."""

from __future__ import annotations

from collections.abc import Iterator

from .channel import Channel, Json
from .errors import Refusal, describe_error


def serve(channel: Channel) -> None:
    try:
        _converse(channel, channel.requests())
    except Refusal as refusal:
        channel.answer({"refusal": str(refusal)})
    except BaseException as error:
        channel.crash(describe_error(error))


def _converse(channel: Channel, requests: Iterator[Json]) -> None:
    next(requests)
    # Imported only now, so that a broken installation is told like any other failure.
    import gymnasium

    from .maker import find_maker
    from .player import Player

    channel.answer({"gymnasium": gymnasium.__version__})

    maker = find_maker(next(requests)["load"])
    channel.answer({"name": maker.name})

    player = Player(maker, channel)
    for request in requests:
        channel.answer(player.play(request["script"], request["careful"], request.get("stopAt")))
