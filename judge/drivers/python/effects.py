"""What running a statement, or calling a function, does to a file's global names.

A global is written `name`, an attribute of anything `.name`, an attribute of a global
`owner.name`, and a local variable `:name`.
"""

from __future__ import annotations

import ast

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
MUTATING_METHODS = {
    "add", "append", "appendleft", "clear", "difference_update", "discard", "extend", "extendleft",
    "insert", "intersection_update", "pop", "popitem", "popleft", "remove", "reverse", "rotate",
    "setdefault", "sort", "subtract", "symmetric_difference_update", "update", "put",
}  # fmt: skip
MUTATING_FUNCTIONS = {"heapify", "heappop", "heappush", "insort", "setattr", "shuffle"}


class Scope:
    def __init__(self, local: set[str], visible: set[str], is_class: bool = False) -> None:
        self.local = local
        # What a function inside it sees, which leaves out a class's own names.
        self.visible = visible
        self.is_class = is_class

    def resolve(self, name: str) -> str:
        if name in self.local:
            return f".{name}" if self.is_class else f":{name}"
        return f":{name}" if name in self.visible else name

    def inner(self, names: set[str], declared_global: set[str]) -> Scope:
        visible = (self.visible | names) - declared_global
        return Scope(visible, visible)


MODULE = Scope(set(), set())


class Effects:
    def __init__(self, nodes: list[ast.AST], scope: Scope, is_function: bool = False) -> None:
        self.mentions: set[str] = set()
        self.calls: set[str] = set()
        self.binds: set[str] = set()
        # The part of `binds` that is sure to be set, whatever its value was before.
        self.defines: set[str] = set()
        self.changes: set[str] = set()
        # Pairs of a name and another whose value, or a part of it, the first refers to.
        self.aliases: list[tuple[str, str]] = []
        # Pairs of a function and a name that it is given.
        self.arguments: list[tuple[str, str]] = []
        # The functions that it defines. Those inside a function count as part of that one.
        self.functions: list[tuple[str, Effects]] = []
        self.parameters: set[str] = set()
        self.returns_a_value = False
        self.is_function = is_function
        self.pending = [(node, scope) for node in nodes]
        while self.pending:
            self.visit(*self.pending.pop())

    def later(self, nodes: list[ast.expr] | list[ast.stmt], scope: Scope) -> None:
        self.pending += [(node, scope) for node in nodes]

    def visit(self, node: ast.AST, scope: Scope) -> None:
        if isinstance(node, FUNCTIONS):
            self.visit_function(node, scope, getattr(node, "name", ""))
        elif isinstance(node, ast.ClassDef):
            self.binds.add(scope.resolve(node.name))
            keywords = [keyword.value for keyword in node.keywords]
            self.later([*node.bases, *keywords, *node.decorator_list], scope)
            self.later(node.body, class_scope(node, scope))
        elif isinstance(node, COMPREHENSIONS):
            inner = scope.inner(bound_names([each.target for each in node.generators])[0], set())
            self.later([node.generators[0].iter], scope)
            self.pending += [(child, inner) for child in ast.iter_child_nodes(node)]
        elif isinstance(node, ast.AnnAssign):
            self.later([node.target, node.value] if node.value else [], scope)
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            self.later(node.targets, scope)
            self.visit_function(node.value, scope, getattr(node.targets[0], "id", ""))
        else:
            self.record(node, scope)
            self.pending += [(child, scope) for child in ast.iter_child_nodes(node)]

    def visit_function(
        self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, scope: Scope, name: str
    ) -> None:
        defaults = [each for each in [*node.args.defaults, *node.args.kw_defaults] if each]
        decorators = getattr(node, "decorator_list", [])
        self.later([*defaults, *decorators], scope)
        body: list[ast.AST] = [node.body] if isinstance(node, ast.Lambda) else [*node.body]
        parameters = {each.arg for each in ast.iter_child_nodes(node.args) if hasattr(each, "arg")}
        names, declared_global = bound_names(body)
        inner = scope.inner(names | parameters, declared_global)
        if name:
            self.binds.add(scope.resolve(name))
        if self.is_function:
            self.pending += [(each, inner) for each in body]
            return
        function = Effects(body, inner, is_function=True)
        function.parameters = {f":{each}" for each in parameters}
        if name:
            self.functions.append((scope.resolve(name), function))
        else:
            self.mentions |= function.mentions

    def record(self, node: ast.AST, scope: Scope) -> None:
        self.binds.update(map(scope.resolve, names_bound_by(node)))
        if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
            self.mentions |= references(node, scope)
            if isinstance(node, ast.Name) and scope.is_class:
                # A class's `inf = inf` reads the global.
                self.mentions.add(node.id)
        elif isinstance(node, (ast.Attribute, ast.Subscript)):
            if not isinstance(node.ctx, ast.Load):
                self.changes.add(holder(node, scope))
        elif isinstance(node, ast.AugAssign):
            self.mentions |= references(node.target, scope)
        elif isinstance(node, ast.Call):
            self.record_call(node, scope)
        elif isinstance(node, ast.Return) and node.value:
            self.returns_a_value = True
        elif isinstance(node, ast.Assign):
            self.record_aliases(node.targets, node.value, scope)
        elif isinstance(node, ast.For):
            self.record_aliases([node.target], node.iter, scope)

    def record_call(self, call: ast.Call, scope: Scope) -> None:
        callees = references(call.func, scope)
        self.calls |= callees
        given = [holder(argument, scope) for argument in call.args]
        if any(callee.lstrip(".") in MUTATING_FUNCTIONS for callee in callees):
            self.changes.update(given[:1])
        if isinstance(call.func, ast.Attribute):
            given.append(holder(call.func.value, scope))
            if call.func.attr in MUTATING_METHODS:
                self.changes.add(given[-1])
        self.arguments += [(callee, name) for callee in callees for name in given if name]

    def record_aliases(self, targets: list[ast.expr], value: ast.expr, scope: Scope) -> None:
        if source := holder(value, scope):
            self.aliases += [(scope.resolve(name), source) for name in bound_names(targets)[0]]


def of_statement(statement: ast.stmt, scope: Scope = MODULE) -> Effects:
    effects = Effects([statement], scope)
    may_skip_a_part = hasattr(statement, "body") and not hasattr(statement, "name")
    if not may_skip_a_part and not isinstance(statement, ast.Delete):
        effects.defines = effects.binds - effects.mentions
    return effects


def class_scope(node: ast.ClassDef, outer: Scope) -> Scope:
    return Scope(bound_names(node.body)[0], outer.visible, is_class=True)


def references(node: ast.expr, scope: Scope) -> set[str]:
    if isinstance(node, ast.Name):
        return {scope.resolve(node.id)}
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return {f".{node.attr}", f"{scope.resolve(node.value.id)}.{node.attr}"}
    return {f".{node.attr}"} if isinstance(node, ast.Attribute) else set()


def holder(node: ast.expr, scope: Scope) -> str:
    """`table` for `table[0].rows`, `sys.path` for `sys.path[0]`, and nothing for a new value."""
    attribute = ""
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        attribute = f".{node.attr}" if isinstance(node, ast.Attribute) else ""
        node = node.value
    return scope.resolve(node.id) + attribute if isinstance(node, ast.Name) else ""


def names_bound_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Name):
        return [] if isinstance(node.ctx, ast.Load) else [node.id]
    if isinstance(node, ast.alias):
        return [node.asname or node.name.partition(".")[0]]
    # A definition, an `except ... as`, or a capture in a `match`.
    name = getattr(node, "name", None) or getattr(node, "rest", None)
    return [name] if isinstance(name, str) else []


def bound_names(
    nodes: list[ast.AST] | list[ast.stmt] | list[ast.expr],
) -> tuple[set[str], set[str]]:
    """The names that a body binds in its own scope, and those that it declares global."""
    names: set[str] = set()
    declared_global: set[str] = set()
    pending: list[ast.AST] = [*nodes]
    while pending:
        node = pending.pop()
        names.update(names_bound_by(node))
        if isinstance(node, ast.Global):
            declared_global.update(node.names)
        elif isinstance(node, ast.comprehension):
            pending += [node.iter, *node.ifs]
        elif not isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            pending += ast.iter_child_nodes(node)
    return names - declared_global, declared_global
