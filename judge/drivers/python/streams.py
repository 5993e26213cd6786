"""The solution's stdout and stderr, which it may wrap, detach, close or replace."""

from __future__ import annotations

import _thread
import sys
from io import BufferedWriter, FileIO, TextIOWrapper
from time import sleep

FLUSH_EVERY_SECONDS = 0.05
FLUSHER_STACK_BYTES = 1 << 20


class SharedBuffer(BufferedWriter):
    """Both streams write here, which keeps their order. Closing one leaves the other working."""

    def close(self) -> None:
        self.flush()


BUFFER = SharedBuffer(FileIO(1, "w", closefd=False))


def install() -> None:
    for name in ("stdout", "stderr"):
        stream = TextIOWrapper(BUFFER, "utf-8", "backslashreplace", write_through=True)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    _thread.stack_size(FLUSHER_STACK_BYTES)
    _thread.start_new_thread(keep_flushing, ())


def keep_flushing() -> None:
    """Prints are buffered for speed, but must be out before the judge ends a slow solution."""
    while True:
        sleep(FLUSH_EVERY_SECONDS)
        flush_quietly(BUFFER)


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, BUFFER):
        flush_quietly(stream)


def flush_quietly(stream: object) -> None:
    try:
        stream.flush()  # type: ignore[attr-defined]
    except Exception:
        # Whatever the solution has done to a stream, it is no verdict.
        return
