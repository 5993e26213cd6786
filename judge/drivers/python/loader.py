"""Loads a learner's file as LeetCode would, without running the tests at its top level."""

from __future__ import annotations
import __future__

import ast
import importlib
import re
import site
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

FILE = "__solution__.py"
# Where two export one name, the later wins. So `pow` is the builtin.
IMPLICIT = [
    "typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math",
    "random", "statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins",
]  # fmt: skip
ENDS_OR_READS = {"input", "raw_input", "readline", "read", "exit", "quit", "main"}
PYTHON_2_ERROR = re.compile(
    r"'(xrange|raw_input|unicode|basestring|long|unichr|cmp|has_key|iteritems|iterkeys"
    r"|itervalues|maxint|lowercase|letters|Queue|sets)'|call to '(print|exec)'"
)
PYTHON_2_LINE = re.compile(r"^\s*(print\s+[^\s(=]|except\s+\w+\s*,)|<>|\b\d+L\b")
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


class InstalledPackages:
    """Python is started without `site`, which can take longer than the cases do.

    This runs it for the first import that needs it.
    """

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        sys.meta_path.remove(self)
        site.main()
        return PathFinder.find_spec(name, path, target)


class Solution:
    def __init__(self, folder: Path, call: dict[str, Any]) -> None:
        self.source = (folder / FILE).read_text(encoding="utf-8")
        self.call = call
        self.module = ModuleType("solution")
        self.owner: Any = None
        self.passed_over: list[str] = []

    def load(self) -> None:
        tree = ast.parse(self.source, FILE)
        # Some syntax errors are found only by compiling, and the whole file must be free of them.
        compile(tree, FILE, "exec", dont_inherit=True)
        self.supply_implicit_names()
        test_names = {self.call["method"], *ENDS_OR_READS}
        for statement in tree.body:
            if not is_test(statement, test_names):
                self.run(statement)
            # A later class may take the same name, so ours is picked up as soon as it exists.
            if self.owner is None and self.call["line"] <= (statement.end_lineno or 0):
                self.owner = self.module
                for name in self.call["owner"]:
                    self.owner = getattr(self.owner, name, None)
        if self.owner is None:
            raise NameError("the class to judge is not defined when the file is imported")

    def supply_implicit_names(self) -> None:
        names = vars(self.module)
        exec("\n".join(f"from {module} import *" for module in IMPLICIT), names)
        names.update({module: importlib.import_module(module) for module in IMPLICIT})
        names.update(TreeNode=TreeNode, exit=sys.exit, quit=sys.exit)
        sys.meta_path.append(InstalledPackages())
        sys.modules["solution"] = self.module

    def run(self, statement: ast.stmt) -> None:
        # Annotations stay unevaluated: they often name things from the author's repository.
        flags = __future__.annotations.compiler_flag
        try:
            exec(compile(ast.Module([statement], []), FILE, "exec", flags), vars(self.module))
        except Exception as failure:
            # What fails below the solution is a test. A missing module may never be needed.
            is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
            if not is_import and self.owner is None:
                raise
            self.passed_over.append(self.headline(failure))

    def fresh_method(self) -> Callable[..., Any]:
        target = self.owner if self.owner is self.module else self.owner()
        method: Callable[..., Any] = getattr(target, self.call["method"])
        return method

    def describe(self, failure: BaseException) -> str:
        lines = [self.headline(failure)]
        if isinstance(failure, (NameError, AttributeError)):
            lines += [f"Perhaps because of {earlier}" for earlier in self.passed_over[:2]]
        is_old_syntax = isinstance(failure, SyntaxError) and PYTHON_2_LINE.search(failure.text or "")
        is_about_names = isinstance(failure, (NameError, AttributeError, SyntaxError))
        if is_old_syntax or (is_about_names and PYTHON_2_ERROR.search("".join(lines))):
            lines.append("This looks like Python 2, and the judge runs Python 3.")
        return "\n".join(lines)

    def headline(self, failure: BaseException) -> str:
        line, detail = None, str(failure)[:500]
        frame = failure.__traceback__
        while frame is not None:
            if frame.tb_frame.f_code.co_filename == FILE:
                line = frame.tb_lineno
            frame = frame.tb_next
        if isinstance(failure, SyntaxError) and failure.filename == FILE:
            line, detail = failure.lineno, failure.msg
        elif isinstance(failure, RecursionError):
            detail = f"stack overflow: {detail}"
        elif isinstance(failure, SystemExit):
            detail = "the program exited before it returned an answer"
        place = f"{FILE}:{line}: " if line else ""
        return place + type(failure).__name__ + (f": {detail}" if detail else "")


def is_test(statement: ast.stmt, test_names: set[str]) -> bool:
    """Whether a top-level statement calls the solution, reads input, or builds on one that does.

    Adds to `test_names` whatever such a statement defines.
    """
    if isinstance(statement, ast.ClassDef):
        return False
    nodes = list(ast.walk(statement))
    calls = [node.func for node in nodes if isinstance(node, ast.Call)]
    used = {call.attr for call in calls if isinstance(call, ast.Attribute)}
    names = [node for node in nodes if isinstance(node, ast.Name)]
    used |= {name.id for name in names if isinstance(name.ctx, ast.Load)}
    if used.isdisjoint(test_names):
        return False
    if isinstance(statement, DEFINITIONS):
        test_names.add(statement.name)
        return False
    if any(isinstance(node, DEFINITIONS) for node in nodes):
        return False
    test_names.update(name.id for name in names if isinstance(name.ctx, ast.Store))
    return True
