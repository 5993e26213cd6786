"""Calls the solution on input.json, and prints its answer. With --pdb it stops at the first line.

call.json names the method and its types. The file is loaded without its tests, among the names
that LeetCode supplies.
"""

from __future__ import annotations

import ast
import json
import os
import struct
import sys
import traceback
from io import BytesIO
from typing import Any

import breakpoints
import deep_stack
import prepare
from debugger import Debugger, flush_prints
from failures import DRIVER_FOLDER, CannotJudge, is_learners
from importing import hide_own_modules
from install import implicit_names
from loader import Solution
from reader import Reader
from writer import Writer

STACK_BYTES = 256 << 20


def read_call() -> dict[str, Any]:
    with open(f"{DRIVER_FOLDER}/call.json", encoding="utf-8") as file:
        call: dict[str, Any] = json.load(file)
    # Under `judge debug` it is a link to the learner's own file.
    is_link = os.path.islink(call["file"])
    call["file"] = os.readlink(call["file"]) if is_link else os.path.abspath(call["file"])
    call["copies"] = {os.path.realpath(copy): copy for copy in call["copies"]}
    return call


def read_request(call: dict[str, Any]) -> bytes:
    try:
        with open("input.json", encoding="utf-8") as file:
            values = list(json.load(file).values())
    except (OSError, ValueError, AttributeError) as failure:
        sys.exit(f"input.json: {failure}")
    if len(values) != len(call["parameters"]):
        sys.exit(f"input.json: it must have {len(call['parameters'])} values, one for a parameter")
    return b"".join(map(encode, values))


def encode(value: Any) -> bytes:
    if isinstance(value, list):
        return struct.pack("<cI", b"l", len(value)) + b"".join(map(encode, value))
    return bytes(Writer([]).encode(value, ["double"] if isinstance(value, float) else []))


def spell(reply: BytesIO) -> str:
    """The next value, in LeetCode's notation."""
    tag = reply.read(1)
    if tag in b"ntf":
        return {b"n": "null", b"t": "true", b"f": "false"}[tag]
    if tag in b"id":
        return repr(struct.unpack("<q" if tag == b"i" else "<d", reply.read(8))[0])
    length = int.from_bytes(reply.read(4), "little")
    if tag == b"l":
        return f"[{', '.join(spell(reply) for _ in range(length))}]"
    text = reply.read(length).decode(errors="replace")
    return json.dumps(text, ensure_ascii=False) if tag == b"s" else text


def answer(solution: Solution, request: bytes, debugger: Debugger | None) -> str:
    plan = solution.plan
    solution.load()
    reader = Reader(request, solution.node_maker)
    arguments = [reader.read(kind) for kind in plan["parameters"]]
    method = solution.fresh_method()
    if debugger is None:
        result = method(*arguments)
    else:
        result = debugger.run_method(method, arguments)
    if plan["changes"] is None:
        return spell(BytesIO(Writer(reader.graph_nodes).encode(result, plan["returns"])))
    return spell(BytesIO(Writer([]).encode(arguments[plan["changes"]], plan["returns"])))


def print_answer(solution: Solution, request: bytes, debugger: Debugger | None) -> bool:
    try:
        text = answer(solution, request, debugger)
    except CannotJudge as misfit:
        print(f"input.json: {misfit}", file=sys.__stderr__)
    except (Exception, SystemExit) as failure:
        entry = failure.__traceback__
        while entry is not None and not is_learners(entry.tb_frame.f_code.co_filename):
            entry = entry.tb_next
        flush_prints()
        traceback.print_exception(type(failure), failure, entry, file=sys.__stderr__)
        if debugger is not None and entry is not None:
            debugger.examine(failure)
    else:
        flush_prints()
        print(os.environ.get("ANSWER_LABEL", "") + text, file=sys.__stdout__, flush=True)
        return True
    return False


def main() -> None:
    call = read_call()
    request = read_request(call)
    sys.setrecursionlimit(prepare.RECURSION_LIMIT)
    tree = prepare.parse(call["file"])
    plan, _ = prepare.make_plan(tree, call, implicit_names())

    debugger = None
    if "--pdb" in sys.argv:
        functions = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        debugger = Debugger(plan["method"] if plan["method"] in functions else "")
        breakpoints.redirect(debugger.stop_in_caller, uses_set_trace=True)
    elif not sys.stdin.isatty() and sys.breakpointhook is sys.__breakpointhook__:
        breakpoints.redirect(breakpoints.pass_over, uses_set_trace=True)

    # The solution gets streams of its own, which it may detach or close.
    sys.stdout, sys.stderr = (open(fd, "w", 1, "utf-8", closefd=False) for fd in (1, 2))
    hide_own_modules()
    deep_stack.allow_recursion(STACK_BYTES)
    folder = os.path.dirname(call["file"])
    folders = [os.path.normpath(folder + "/.." * steps) for steps in call["steps_up"]]
    solution = Solution(plan, call["file"], folders, seed=0)
    answered: list[bool] = []
    deep_stack.run(lambda: answered.append(print_answer(solution, request, debugger)), STACK_BYTES)
    sys.exit(0 if any(answered) or debugger is not None else 1)


if __name__ == "__main__":
    main()
