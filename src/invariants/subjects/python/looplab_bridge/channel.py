"""The line to looplab: one JSON value a line, on pipes that the environment does not know of."""

from __future__ import annotations

import io
import json
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from typing import Any, NoReturn

from .errors import where

Json = dict[str, Any]

BEAT_SECONDS = 0.05
BUSY_SECONDS = 0.1


class Channel:
    def __init__(self, tag: str) -> None:
        self._tag = tag
        self._pid = os.getpid()
        self._lock = threading.Lock()
        self._last_beat = 0.0
        self._is_working = False
        self._requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        _silence_standard_streams()
        threading.Thread(target=self._watch, daemon=True).start()

    def requests(self) -> Iterator[Json]:
        for line in self._requests:
            self._last_beat, self._is_working = time.monotonic(), True
            yield json.loads(line)
        _leave()

    def answer(self, value: Json) -> None:
        self._is_working = False
        self._send({"looplab": "answer", "value": value})

    def crash(self, message: str) -> NoReturn:
        self._send({"looplab": "crash", "message": message})
        _leave()

    def beat(self, partial: Json | None = None) -> None:
        """Says that the work goes on. `partial` is what looplab is left with, if it stops."""
        now = time.monotonic()
        if partial is not None or now - self._last_beat >= BEAT_SECONDS:
            self._last_beat = now
            self._send({"looplab": "alive", "partial": partial})

    def _watch(self) -> None:
        """Says where a long call is. That also finds out if looplab has gone meanwhile."""
        main = threading.main_thread().ident or 0
        pause = threading.Event()
        while not pause.wait(BUSY_SECONDS):
            if self._is_working and time.monotonic() - self._last_beat > BUSY_SECONDS:
                frame = sys._current_frames().get(main)
                lines = []
                while frame is not None:
                    lines.append((frame.f_code.co_filename, frame.f_lineno))
                    frame = frame.f_back
                self._send({"looplab": "busy", "where": where(lines)})

    def _send(self, message: Json) -> None:
        if os.getpid() != self._pid:
            os._exit(0)  # A copy that the environment forked must not answer too.
        try:
            with self._lock:
                self._replies.write(f"{self._tag}{json.dumps(message)}\n".encode())
                self._replies.flush()
        except OSError:
            _leave()


def _silence_standard_streams() -> None:
    """By file descriptor, so that it holds for C libraries and for subprocesses too."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    os.close(nowhere)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Or print("✓") would raise on Windows, where a pipe has a narrower encoding than a console.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")


def _leave() -> NoReturn:
    """Ends this process, and whatever the environment has started."""
    if sys.platform != "win32" and os.getpgrp() == os.getsid(0):
        os.killpg(0, signal.SIGKILL)
    os._exit(1)
