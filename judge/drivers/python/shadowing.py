"""Decides whether `import queue` means the standard module or a `queue.py` beside the solution."""

from __future__ import annotations

import ast
import sys
from importlib.machinery import PathFinder

from effects import bound_names


def shadowing_modules(
    imports: list[ast.Import | ast.ImportFrom], local: dict[str, ast.Module], mentions: set[str]
) -> list[str]:
    """The local file is meant if it has what is taken from it. Else it is just a neighbour."""
    names: set[str] = set()
    for statement in imports:
        for alias in statement.names:
            if isinstance(statement, ast.ImportFrom):
                module, taken = statement.module or "", {alias.name}
            else:
                prefix = f"{alias.asname or alias.name}."
                module = alias.name
                taken = {name[len(prefix) :] for name in mentions if name.startswith(prefix)}
            has = bound_names(local[module].body)[0] if module in local else set()
            if taken == {"*"}:
                taken = (has & mentions) - {"Solution"}
            is_submodule = f"{module}.{alias.name}" in local or ("." in module and module in local)
            if is_submodule or (taken and taken <= has):
                names.add(module.partition(".")[0])
    return [name for name in names if is_standard(name)]


def is_standard(name: str) -> bool:
    return name in sys.builtin_module_names or PathFinder.find_spec(name, sys.path[1:]) is not None
