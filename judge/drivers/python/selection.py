"""Takes the tests out of a file's top level, and remembers where they were."""

from __future__ import annotations

import ast

import effects
from effects import Effects, Scope
from flow import Flow

MAIN_BLOCK = "the `__main__` block"


class Selection:
    def __init__(self) -> None:
        self.left_out: list[tuple[int, str]] = []
        # The names that only a statement which was left out would set, with its line.
        self.unset: dict[str, int] = {}

    def leave_out(self, statement: ast.stmt, kind: str, names: set[str]) -> None:
        self.left_out.append((statement.lineno, f"left out {kind}"))
        self.unset.update({name: statement.lineno for name in names if name.isidentifier()})

    def without_main_block(self, body: list[ast.stmt], owner: str) -> list[ast.stmt]:
        """A block that holds the only solution is opened instead."""
        outside = [statement for statement in body if not is_main_block(statement)]
        has_owner = owner in effects.bound_names(outside)[0]
        kept: list[ast.stmt] = []
        for statement in body:
            if not (isinstance(statement, ast.If) and is_main_block(statement)):
                kept.append(statement)
                continue
            names = effects.bound_names(statement.body)[0]
            if owner in names and not has_owner:
                kept += statement.body
            else:
                self.leave_out(statement, MAIN_BLOCK, names)
                kept += statement.orelse
        return kept

    def keeps(self, statement: ast.stmt, does: Effects, flow: Flow) -> bool:
        if flow.is_needed(does):
            if flow.calls_solution(does):
                self.prune(statement, flow, effects.MODULE)
        else:
            kind = flow.test_kind(statement, does)
            if kind is None and does.mentions & self.unset.keys():
                kind = "a statement that builds on a test"
            if kind is not None:
                self.leave_out(statement, kind, does.binds - flow.needed)
                return False
        for name in does.binds:
            self.unset.pop(name, None)
        return True

    def prune(self, statement: ast.stmt, flow: Flow, scope: Scope) -> None:
        """Takes calls of the solution out of a class, loop or branch that is needed for the rest."""
        if isinstance(statement, ast.ClassDef):
            scope = effects.class_scope(statement, scope)
        elif not isinstance(statement, (ast.If, ast.For, ast.With, ast.Try)):
            return
        for part in ("body", "orelse", "finalbody"):
            block: list[ast.stmt] = getattr(statement, part, [])
            for at, inner in enumerate(block):
                does = effects.of_statement(inner, scope)
                if not flow.calls_solution(does):
                    continue
                if isinstance(inner, (ast.Expr, ast.Assert)) and not flow.is_needed(does):
                    self.leave_out(inner, "a test", set())
                    block[at] = ast.copy_location(ast.Pass(), inner)
                else:
                    self.prune(inner, flow, scope)


def is_main_block(statement: ast.stmt) -> bool:
    test = statement.test if isinstance(statement, ast.If) else None
    if not isinstance(test, ast.Compare) or not isinstance(test.ops[0], ast.Eq):
        return False
    sides = [test.left, *test.comparators]
    has_name = any(isinstance(side, ast.Name) and side.id == "__name__" for side in sides)
    return has_name and any(getattr(side, "value", None) == "__main__" for side in sides)


def with_single_imports(body: list[ast.stmt]) -> list[ast.stmt]:
    """So that a module which is missing does not take the others on its line with it."""
    statements: list[ast.stmt] = []
    for statement in body:
        parts: list[ast.stmt] = [statement]
        if isinstance(statement, ast.Import):
            parts = [ast.Import([name]) for name in statement.names]
        elif isinstance(statement, ast.ImportFrom):
            module, level = statement.module, statement.level
            parts = [ast.ImportFrom(module, [name], level) for name in statement.names]
        statements += [ast.copy_location(part, statement) for part in parts]
    return statements
