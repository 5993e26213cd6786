"""Feeds cases to a Python solution. docs/code.md has the protocol.

call.json, beside this file, says what to call and with which types.
"""

from __future__ import annotations

import json
import os
import struct
import sys
import threading
import time
from pathlib import Path
from typing import Any, BinaryIO

import loader
import wire

END_OF_CASE = b"\0end of case\0"
FLUSH_EVERY_SECONDS = 0.05
RECURSION_LIMIT = 100_000

PRINTER = open(1, "w", encoding="utf-8", errors="backslashreplace", closefd=False)


def flush_prints() -> None:
    if not PRINTER.closed:
        PRINTER.flush()


def answer_all(requests: BinaryIO, replies: BinaryIO, prints: int) -> None:
    def send(kind: bytes, cpu_nanos: int, payload: bytes | bytearray) -> None:
        flush_prints()
        os.write(prints, END_OF_CASE)
        replies.write(struct.pack("<cII", kind, cpu_nanos // 1000, len(payload)))
        replies.write(payload)
        replies.flush()

    def send_failure(kind: bytes, failure: BaseException) -> None:
        if isinstance(failure, MemoryError):
            return send(b"M", 0, b"")
        return send(kind, 0, solution.describe(failure).encode(errors="replace"))

    here = Path(__file__).parent
    call: dict[str, Any] = json.loads((here / "call.json").read_bytes())
    solution = loader.Solution(here, call)
    sys.path.append(os.environ["JUDGE_SOURCE_FOLDER"])
    replies.write(struct.pack("<cII", b"S", 0, 0))
    replies.flush()
    try:
        solution.load()
    except BaseException as failure:
        return send_failure(b"C" if isinstance(failure, SyntaxError) else b"E", failure)
    send(b"R", 0, b"")

    while header := requests.read(4):
        request = requests.read(int.from_bytes(header, "little"))
        try:
            reader = wire.Reader(request, solution.module.TreeNode)
            arguments = [reader.read(kind) for kind in call["types"]]
            start = time.process_time_ns()
            result = solution.fresh_method()(*arguments)
            cpu_nanos = time.process_time_ns() - start
            reply = bytearray()
            wire.write(result, reply)
        except BaseException as failure:
            send_failure(b"E", failure)
        else:
            send(b"A", cpu_nanos, reply)
        # Freed now, so that the next case is not charged for them.
        arguments, result = [], None
    return None


def main() -> None:
    requests, replies, prints, stack_bytes = map(int, os.environ["JUDGE_DRIVER"].split())
    sys.stdout = sys.stderr = PRINTER
    sys.setrecursionlimit(RECURSION_LIMIT)
    threading.stack_size(stack_bytes)
    pipes = (open(requests, "rb"), open(replies, "wb"), prints)
    solution = threading.Thread(target=answer_all, args=pipes)
    solution.start()
    # Prints are buffered for speed, but must be out before the judge ends a slow solution.
    while solution.is_alive():
        solution.join(FLUSH_EVERY_SECONDS)
        flush_prints()
    os._exit(1)


if __name__ == "__main__":
    main()
