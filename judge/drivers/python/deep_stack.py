"""Lets a solution recurse as deep on every version of Python."""

from __future__ import annotations

import _thread
import resource
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LEAST_RECURSION_LIMIT = 100_000
# Generous, so that Python's limit is met, and names a line, before the stack really ends.
STACK_BYTES_A_CALL = 640
STACK_BYTES_A_C_CALL = 320
THREAD_STATE_INTS = 24


def allow_recursion(stack_bytes: int) -> None:
    sys.setrecursionlimit(max(LEAST_RECURSION_LIMIT, stack_bytes // STACK_BYTES_A_CALL))
    _thread.stack_size(stack_bytes)
    if not raise_c_call_limit(stack_bytes):
        # `functools` then falls back on a cache written in Python, which makes no C calls.
        sys.modules["_functools"] = None  # type: ignore[assignment]


def raise_c_call_limit(stack_bytes: int) -> bool:
    """Python 3.12 and 3.13 stop a recursion through `@cache`, `sum` or `map` after a few thousand
    calls, and have no setting for it. Each thread counts down the C calls that it has left.
    """
    if not (3, 12) <= sys.version_info < (3, 14):
        return True
    try:
        from ctypes import c_int, c_void_p, pythonapi

        pythonapi.PyThreadState_Get.restype = c_void_p
        state = (c_int * THREAD_STATE_INTS).from_address(pythonapi.PyThreadState_Get())
    except (ImportError, AttributeError):
        return False
    # The counter is found by experiment: it is the one number that this public call raises.
    before = state[:]
    pythonapi.Py_LeaveRecursiveCall()
    after = state[:]
    raised = [at for at in range(THREAD_STATE_INTS) if after[at] == before[at] + 1]
    if len(raised) == 1:
        state[raised[0]] = max(before[raised[0]], stack_bytes // STACK_BYTES_A_C_CALL)
    return len(raised) == 1


def run(work: Callable[[], None], stack_bytes: int) -> None:
    """On the main thread, unless the system would not let its stack grow."""
    if sys.platform != "darwin" and resource.getrlimit(resource.RLIMIT_STACK)[0] >= stack_bytes:
        work()
        return
    running = _thread.allocate_lock()

    def work_and_finish() -> None:
        try:
            raise_c_call_limit(stack_bytes)
            work()
        finally:
            running.release()

    running.acquire()
    _thread.stack_size(stack_bytes)
    _thread.start_new_thread(work_and_finish, ())
    running.acquire()
